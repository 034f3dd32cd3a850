"""What a name is indexed under, and the patterns of those terms that find it.

Most terms are plain words. `term_kinds` names the others.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from cases.names import term_kinds
from cases.names.abbreviations import other_forms
from cases.names.parsing import FILLER, ParsedName, parse, words

Choice = frozenset[str]  # a name must have one of these terms
Way = tuple[Choice, ...]  # it must meet every choice
Pattern = tuple[Way, ...]  # it may match in any of these ways

_MOST_WORDS = 30  # of a typed name; more would only make the query slow


def index_terms(names: Iterable[str], aliases: Iterable[str] = ()) -> list[str]:
    """An alias counts only when it is typed whole."""
    terms = {parse(alias).whole for alias in aliases}
    for name in names:
        if (parsed := parse(name)).parts:
            terms |= {*words(name), *_word_terms(parsed), *_marked_terms(parsed)}
    return sorted(terms - {""})


def prefix_terms(names: Iterable[str]) -> list[str]:
    found = {word for name in names for word in (*parse(name).parts, *words(name.replace("-", "")))}
    return sorted({term_kinds.word_begins(word[:end]) for word in found for end in range(2, len(word))})


def matching(typed: str) -> Pattern:
    """The names that count as the typed one."""
    name = parse(typed)
    if not name.parts:
        return ()
    return (*_ways_by_words(name), *_ways_by_initials(name), way(name.whole), *same(typed))


def same(typed: str) -> Pattern:
    """Only the other ways of writing this very name."""
    return (way(term_kinds.same_name(parse(typed).key)),)


def completing(typed: str) -> Pattern:
    """The names that it would find with its last word made longer."""
    if not (typed_words := words(typed)):
        return ()
    *done, last = typed_words
    earlier = parse(" ".join(done))
    kept = [part for part in earlier.distinctive[:_MOST_WORDS] if part not in FILLER]
    choices = (
        frozenset([term_kinds.word_begins(part)]) if len(part) == 1 else forms(part, earlier) for part in kept
    )
    return ((*choices, *way(term_kinds.word_begins(last))),)


def fits(pattern: Pattern, terms: Iterable[str]) -> bool:
    held = set(terms)
    return any(all(held & choice for choice in way) for way in pattern)


def way(*terms: str) -> Way:
    return tuple(frozenset([term]) for term in terms)


def forms(part: str, name: ParsedName) -> Choice:
    """The word and its other forms. Beside other words, an abbreviation needs no full stop."""
    readings = name.readings.get(part, ())
    if len(name.parts) > 1 and len(part) > 1:
        shortest = 3 if name.is_personal else 2  # John West is not John W. Smith
        readings += tuple(form for form in other_forms(part) if len(form) >= shortest)
    return frozenset([part, *("".join(reading.split()[:2]) for reading in readings)])


def required_words(name: ParsedName) -> list[str]:
    """A lone initial is not one of them, unless the name has nothing else."""
    parts = list(name.distinctive[:_MOST_WORDS])
    return [part for part in parts if len(part) > 1 or part.isdigit()] or parts


def telling_initial(name: ParsedName) -> Way:
    """Beside a lone surname, an initial is all that tells J. Smith from Mary Smith."""
    required = required_words(name)
    letters = [part for part in name.distinctive if part not in required and part not in name.readings]
    return way(_begins(letters[0], required[0])) if letters and len(required) == 1 else ()


def _word_terms(name: ParsedName) -> set[str]:
    """Each word and what it abbreviates, and each two neighbours run together (Wal-Mart as "walmart")."""
    terms = {name.whole}
    readings = [reading.split() for readings in name.readings.values() for reading in readings]
    for run in (name.as_written, name.parts, name.distinctive, *readings):
        terms |= {*run, *(a + b for a, b in pairwise(run))}
    return terms


def _marked_terms(name: ParsedName) -> set[str]:
    initials = [letter for part in name.distinctive if part in name.initials for letter in part]
    beginnings = Counter([*initials, *(word[0] for word in name.full_words)])
    terms = {term_kinds.same_name(name.key), term_kinds.whole_name(name.whole)}
    terms |= set(map(term_kinds.initial, initials))
    terms |= set(map(term_kinds.word_begins, (*beginnings, *(part[0] for part in name.parts))))
    terms |= {term_kinds.two_words_begin(letter) for letter, count in beginnings.items() if count > 1}
    if name.is_personal:
        terms |= (
            {term_kinds.PERSON, term_kinds.LONE_SURNAME} if len(name.full_words) == 1 else {term_kinds.PERSON}
        )
    return terms


def _ways_by_words(name: ParsedName) -> list[Way]:
    required = required_words(name)
    every_word = tuple(forms(part, name) for part in required)
    if initial := telling_initial(name):
        return [every_word + initial, way(term_kinds.whole_name(required[0]))]
    return [every_word, *_with_places_shortened(required, every_word)]


def _with_places_shortened(required: list[str], every_word: Way) -> list[Way]:
    """Two words can have one abbreviation: New York Times finds N.Y. Times."""
    shorts = (other_forms(" ".join(two)) for two in pairwise(required) if len(required) > 2)
    return [(*every_word[:at], short, *every_word[at + 2 :]) for at, short in enumerate(shorts) if short]


def _ways_by_initials(name: ParsedName) -> list[Way]:
    full = name.full_words
    if not name.is_personal or not full or name.distinctive[-1] != full[-1]:
        return []
    *given, surname = name.distinctive
    if len(full) == 1:  # J.B. Hunt finds Johnnie Hunt
        runs = (part for part in given[:1] if len(part) > 1)
        return [way(surname, _begins(run[0], surname), term_kinds.PERSON) for run in runs]
    # John Smith finds J. Smith
    ways = [way(surname, term_kinds.initial(given[0][0]), term_kinds.LONE_SURNAME)]
    if len(full) == 3:  # John Quincy Smith finds John Q. Smith
        ways.append(way(full[0], term_kinds.initial(full[1][0]), surname))
    elif any(len(part) > 1 and part in name.initials for part in given):  # Ann E. C. Lee finds Ann Lee
        ways.append(way(*full))
    return ways


def _begins(letter: str, beside: str) -> str:
    return term_kinds.two_words_begin(letter) if beside.startswith(letter) else term_kinds.word_begins(letter)
