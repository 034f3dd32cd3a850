"""Full-text search. The index holds each word of a case and each pair of neighbours.

So it answers a word or a phrase of two by itself, however common they are. For a longer phrase it leaves
only the cases that hold every pair, and just those are read.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, pairwise, product
from typing import cast

import numpy as np
from django.db import connection
from django.db.models import BooleanField, Case, ExpressionWrapper, F, OuterRef, Q, Subquery, When
from django.db.models.expressions import RawSQL
from django.db.models.functions import Collate
from django.db.models.lookups import Contains, Regex
from numpy.typing import NDArray

from cases.index.phrases import Phrase, pattern
from cases.models import SearchText

Terms = NDArray[np.int64]

_LOWEST = -(2**63)
_MIXER = 0x9E3779B97F4A7C15 - 2**64  # odd, so multiplying by it loses nothing; it makes a pair's order count
_MOST_PAIRS = 1000  # two roots side by side can make a million


def line(words: Sequence[str]) -> str:
    """As `SearchText` keeps a paragraph. The spaces at the ends make a phrase match only whole words."""
    return f" {' '.join(words)} "


def index_terms(lines: Iterable[str]) -> list[int]:
    split = [words.split() for words in lines]
    singles = terms(chain(*split))
    numbers = np.repeat(np.arange(len(split)), list(map(len, split)))
    neighbours = paired(singles[:-1], singles[1:])[numbers[:-1] == numbers[1:]]
    return distinct(np.append(singles, neighbours))


def containing(phrases: Sequence[Phrase]) -> Q:
    """A filter for the cases that hold every phrase."""
    in_index = holding([choice for phrase in phrases for choice in choices(phrase)])
    if not (to_read := [_is_in_words(phrase) for phrase in phrases if needs_reading(phrase)]):
        return in_index
    is_whole = ExpressionWrapper(Q(*to_read), output_field=BooleanField())
    in_text = Subquery(SearchText.objects.filter(case=OuterRef("pk")).values_list(is_whole))
    # Only CASE makes Postgres ask the index first, and stop reading once it has a page of results.
    return Q(Case(When(in_index, then=in_text), default=False, output_field=BooleanField()))


def holding(needed: list[str]) -> Q:
    """A filter for the cases that have a term of each of those `choices`."""
    return Q(pk__in=RawSQL("SELECT cases_with_choices(%s::text[])", [needed]))


def count_holding(needed: list[str]) -> int:
    """Of every team, so it may choose how to search, and nothing more."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM cases_with_choices(%s::text[])", [needed])
        return int(cursor.fetchone()[0])


def needs_reading(phrase: Phrase) -> bool:
    return sum(max(len(form.split()) for form in slot) for slot in phrase) > 2 or _has_too_many_pairs(phrase)


def choices(phrase: Phrase) -> list[str]:
    """`term_choices`, as the argument of `cases_with_choices` in SQL."""
    return sorted({f"{{{','.join(map(str, sorted(one)))}}}" for one in term_choices(phrase)})


def term_choices(phrase: Phrase) -> list[set[int]]:
    """Sets of terms, of which a case must hold one each."""
    forms = [[[*map(term, form.split())] for form in slot] for slot in phrase]
    if len(forms) == 1 or _has_too_many_pairs(phrase):
        return [{(pairs(form) or form)[end] for form in slot} for slot in forms for end in (0, -1)]
    neighbours = (product(*two) for two in pairwise(forms))
    return [set(pairs(end for one, other in ways for end in (one[-1], other[0]))[::2]) for ways in neighbours]


@lru_cache(maxsize=20_000)
def term(word: str) -> int:
    """64 bits: among a billion terms, a search meets a collision once in ten billion."""
    return int.from_bytes(blake2b(word.encode(), digest_size=8).digest(), signed=True)


def _has_too_many_pairs(phrase: Phrase) -> bool:
    return any(len(first) * len(second) > _MOST_PAIRS for first, second in pairwise(phrase))


def terms(words: Iterable[str]) -> Terms:
    return np.fromiter(map(term, words), np.int64)


def paired(firsts: Terms, seconds: Terms) -> Terms:
    """The arithmetic wraps around at 64 bits."""
    return firsts * _MIXER + seconds + _LOWEST


def pairs(singles: Iterable[int]) -> list[int]:
    """Of each with the next."""
    each = np.fromiter(singles, np.int64)
    return cast(list[int], paired(each[:-1], each[1:]).tolist())


def distinct(repeated: Terms) -> list[int]:
    """In order. `np.unique` takes ten times as long."""
    ordered = np.sort(repeated)
    return cast(list[int], np.append(ordered[:1], ordered[1:][np.diff(ordered) != 0]).tolist())


def _is_in_words(phrase: Phrase) -> Contains | Regex:
    if all(len(slot) == 1 for slot in phrase):  # most are, and need no regular expression, which is slower
        return Contains(F("words"), line([form for (form,) in phrase]))
    return Regex(Collate("words", "C"), f"{pattern([phrase])} ")
