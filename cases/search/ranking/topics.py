"""What a search is about: each of its words, with the other words that can stand for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cases.index import vocabulary
from cases.index.stems import FUNCTION_WORDS, stem
from cases.index.words import words
from cases.search.query import Query, sought, terms
from nlp.neighbours import neighbours

_NEIGHBOUR = 0.5  # what the closest counts for, beside the word itself
_MOST_FORMS = 8  # stems of one root
_SHORTEST_PART, _LONGEST_COMPOUND = 3, 16  # letters
_OFTEN = 0.3  # of the cases that join a compound. Fewer that part it may only be scans
_FEW_WORDS = 12  # a longer search has enough words without its compounds


@dataclass(frozen=True, slots=True)
class Topic:
    place: int  # among the words typed
    forms: dict[str, float]  # one word for each stem, with what it counts for. The word typed comes first

    @property
    def stem(self) -> str:
        return stem(next(iter(self.forms)))


def of_text(team_id: int, typed: str) -> list[Topic]:
    spelled = _with_compounds_split(team_id, words(typed))
    own = {stem(word) for word in spelled}
    joined: list[dict[str, float]] = [{} for _ in spelled]
    for place, two in enumerate(pairwise(spelled)):
        if FUNCTION_WORDS.isdisjoint(two) and (whole := "".join(two)).isalpha():
            joined[place][whole] = joined[place + 1][whole] = 1
    topics = []
    for place, word in enumerate(spelled):
        near = {
            other: _NEIGHBOUR * share for other, share in neighbours(word).items() if stem(other) not in own
        }
        if word not in FUNCTION_WORDS:
            topics.append(_topic(place, {word: 1, **joined[place], **near}))
    return topics


def of_query(query: Query) -> list[Topic]:
    """Terms and connectors ask for the very words, so no neighbour stands for one."""
    slots = [slot for part in sought(query) for term in terms(part) for slot in term.phrase]
    found = []
    for place, slot in enumerate(slots):
        # The first word of an abbreviation's long form, or of a parallel citation, would say little alone.
        forms = sorted((form for form in slot if " " not in form), key=lambda form: (len(form), form))
        if forms and FUNCTION_WORDS.isdisjoint(forms):
            found.append(_topic(place, dict.fromkeys(forms, 1)))
    return found


def _topic(place: int, forms: dict[str, float]) -> Topic:
    first_of_stem: dict[str, str] = {}
    for word in forms:
        if word not in FUNCTION_WORDS:
            first_of_stem.setdefault(stem(word), word)
    return Topic(place, {word: forms[word] for word in list(first_of_stem.values())[:_MOST_FORMS]})


def _with_compounds_split(team_id: int, spelled: list[str]) -> list[str]:
    """Makes "cell phone" of "cellphone" if the library writes it so. Either spelling then counts for both."""
    splits = [parts for word in spelled for parts in _splits(word)] if len(spelled) <= _FEW_WORDS else []
    apart = Counter(dict(zip(splits, _holders(team_id, splits), strict=True)))
    found = [parts for parts, cases in reversed(apart.most_common()) if cases]
    too_many = int(max(apart.values(), default=0) / _OFTEN) + 2
    joined = _holders(team_id, [("".join(parts),) for parts in found], too_many)
    chosen = {
        "".join(parts): parts
        for parts, cases in zip(found, joined, strict=True)
        if apart[parts] >= cases * _OFTEN
    }
    return [part for word in spelled for part in chosen.get(word, [word])]


def _holders(team_id: int, phrases: Sequence[tuple[str, ...]], most: int | None = None) -> list[int]:
    """In the singular or the plural, whichever has more."""
    asked = [(*first, last.removesuffix("s") + ending) for *first, last in phrases for ending in ("", "s")]
    counts = vocabulary.count_holders(team_id, asked, most)
    return list(map(max, counts[::2], counts[1::2]))


def _splits(word: str) -> Iterator[tuple[str, str]]:
    if word.isalpha() and len(word) <= _LONGEST_COMPOUND and word not in FUNCTION_WORDS:
        parts = ((word[:cut], word[cut:]) for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1))
        yield from (two for two in parts if FUNCTION_WORDS.isdisjoint(two))
