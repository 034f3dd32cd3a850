"""Finds the names in an opinion, asking Stanza only about capitalised phrases that it has not yet judged."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.analysis import EntityKind
from nlp.annotation import lexicon
from nlp.annotation.name_keys import NameKey, is_sovereign, key_word, name_key
from nlp.annotation.runs import capitalised_runs, is_suffix, may_be_name
from nlp.annotation.stanza_models import tag_names
from nlp.annotation.tokens import POSSESSIVES, Tokens, longest_apart
from nlp.annotation.words import fold, is_capitalised

_SIGHTINGS = 2  # how often the tagger sees one phrase before its answer is reused
_CONTEXT = 7  # words shown to the tagger on each side of a phrase
_LONGEST_NAME = 20
_NOT_ALONE = lexicon.INSTITUTIONS | lexicon.TITLES | lexicon.NICKNAMES | {"state", "states"}

_ADJECTIVE = re.compile(r"[A-Z]-[a-z]+$|-[a-z]{3,12}ed$")

_Reading = tuple[tuple[int, int, EntityKind], ...]  # the names in one run, counted from its start


@dataclass(frozen=True, slots=True)
class Name:
    start: int
    stop: int
    kind: EntityKind
    key: NameKey
    surname_at: int | None = None  # a surname that it shares with the next name


def find_names(tokens: Tokens) -> list[Name]:
    """In order and apart."""
    runs = [run for sentence in tokens.sentences for run in capitalised_runs(tokens.words, sentence)]
    readings = _readings(tokens, runs)
    names = [
        name
        for run in runs
        for start, stop, kind in readings[_phrase(tokens, run)]
        for name in _tidied(tokens, run.start + start, run.start + stop, kind)
    ]
    return longest_apart([*names, *_partnerships(tokens, names)])


def _partnerships(tokens: Tokens, names: Sequence[Name]) -> Iterator[Name]:
    """Joins "Pike, Orr & Co.", which the tagger reads as a list."""
    for number, last in enumerate(names):
        if tokens.words[last.start + 1] != "&":
            continue
        start = last.start
        for name in reversed(names[max(0, number - 3) : number]):
            if tokens.words[name.stop : start] != [","] or is_suffix(tokens.words[name.stop - 1]):
                break
            if len(name.key) == 1:
                start = name.start
        yield Name(start, last.stop, EntityKind.ORGANIZATION, name_key(tokens.words[start : last.stop]))


def _phrase(tokens: Tokens, run: range) -> tuple[str, ...]:
    return tuple(tokens.words[run.start : run.stop])


def _readings(tokens: Tokens, runs: Sequence[range]) -> defaultdict[tuple[str, ...], _Reading]:
    windows: list[tuple[range, list[range]]] = []
    for run in _unjudged(tokens, runs):
        sentence = tokens.sentence_at(run.start)
        start, stop = max(sentence.start, run.start - _CONTEXT), min(sentence.stop, run.stop + _CONTEXT)
        if windows and start < windows[-1][0].stop:
            windows[-1] = (range(windows[-1][0].start, stop), [*windows[-1][1], run])
        else:
            windows.append((range(start, stop), [run]))
    windows.sort(key=lambda window: len(window[0]))  # less padding in each batch
    votes: defaultdict[tuple[str, ...], Counter[_Reading]] = defaultdict(Counter)
    tagged = tag_names([tokens.words[window.start : window.stop] for window, _ in windows])
    for (window, inside), names in zip(windows, tagged, strict=True):
        for run in inside:
            shift = window.start - run.start
            clipped = ((max(a + shift, 0), min(b + shift, len(run)), kind) for a, b, kind in names)
            if reading := tuple(name for name in clipped if name[0] < name[1]):
                votes[_phrase(tokens, run)][reading] += 1
    return defaultdict(tuple, {phrase: counts.most_common(1)[0][0] for phrase, counts in votes.items()})


def _unjudged(tokens: Tokens, runs: Sequence[range]) -> Iterator[range]:
    in_lower_case = frozenset(tokens.words)
    sightings: Counter[tuple[str, ...]] = Counter()
    for run in runs:
        word = tokens.words[run.start]
        opens = (
            run.start == tokens.sentence_at(run.start).start or not tokens.words[run.start - 1][-1].isalnum()
        )
        # "Section", opening a sentence in a text that also says "section", is no name.
        is_ordinary = word.lower() in in_lower_case or word.endswith(
            ("fully", "ally", "ntly", "ngly", "edly")
        )
        if len(run) == 1 and (len(fold(word)) < 2 or (opens and is_ordinary)):
            continue
        sightings[_phrase(tokens, run)] += 1
        if sightings[_phrase(tokens, run)] <= _SIGHTINGS:
            yield run


def _tidied(tokens: Tokens, start: int, stop: int, kind: EntityKind) -> Iterator[Name]:
    words = tokens.words
    if kind is EntityKind.PERSON and "and" in words[start:stop]:
        seam = words.index("and", start)
        yield from _tidied(tokens, start, seam, kind)
        yield from _tidied(tokens, seam + 1, stop, kind)
        return
    while start < stop and not _may_open(words[start], kind):
        start += 1
    while start < stop and not may_be_name(words[stop - 1]):
        stop -= 1
    stop = _past_suffixes(tokens, stop)
    key = name_key(words[start:stop])
    if not key or stop - start > _LONGEST_NAME or (stop - start == 1 and fold(words[start]) in _NOT_ALONE):
        return
    if is_sovereign(key):
        yield Name(start, stop, EntityKind.LOCATION, key)
    elif len("".join(key)) > 1 and not names_a_law(tokens, stop) and not _is_shorthand(words, stop):
        is_company = any(fold(word) in lexicon.COMPANY_SUFFIXES for word in words[start + 1 : stop])
        yield Name(start, stop, EntityKind.ORGANIZATION if is_company else kind, key)


def _is_shorthand(words: Sequence[str], stop: int) -> bool:
    """A statute's initials before its section ("K.S.A. 22-2514"), or an adjective ("ERISA-governed")."""
    last = words[stop - 1]
    is_numbered = words[stop] == "§" or (last.endswith(".") and words[stop][0].isdigit())
    return (is_numbered and not is_suffix(last)) or bool(_ADJECTIVE.search(last))


def _may_open(word: str, kind: EntityKind) -> bool:
    is_title = kind is EntityKind.PERSON and fold(word) in lexicon.TITLES
    return not is_title and (may_be_name(word) or word in lexicon.PARTICLES)


def _past_suffixes(tokens: Tokens, stop: int) -> int:
    while True:
        step = 1 + (tokens.words[stop] in {",", "&"})
        if not is_suffix(tokens.words[stop + step - 1]) or fold(tokens.words[stop + step - 1]) == "pa":
            return stop
        stop += step


def names_a_law(tokens: Tokens, stop: int) -> bool:
    """True after "Sherman" in "Sherman Act", and "Marion County" in "Marion County Circuit Court"."""
    following = tokens.words[stop]
    return following.istitle() and (
        fold(following) in lexicon.INSTRUMENTS or fold(following) in lexicon.COURTS
    )


def find_expected(tokens: Tokens, expected: dict[NameKey, EntityKind]) -> Iterator[Name]:
    """Where known names stand in full, which the tagger may have cut at a comma or an "and"."""
    by_first_word = defaultdict(list)
    for key in expected:
        if len(key) > 1 and not is_sovereign(key):
            by_first_word[key[0]].append(key)
    for at, word in enumerate(tokens.words):
        for key in by_first_word.get(key_word(word), ()):
            if not word.islower() and (stop := _match_end(tokens, at, key)):
                yield Name(at, _past_suffixes(tokens, stop), expected[key], key)


def _match_end(tokens: Tokens, start: int, key: NameKey) -> int | None:
    matched = 0
    for at in range(start, min(tokens.sentence_at(start).stop, start + _LONGEST_NAME)):
        word = key_word(tokens.words[at])
        if word and (word != key[matched] or tokens.words[at].islower() and word not in lexicon.PARTICLES):
            return None
        if not word and tokens.words[at] in POSSESSIVES and not is_capitalised(tokens.words[at + 1]):
            return None
        matched += bool(word)
        if matched == len(key):
            return None if names_a_law(tokens, at + 1) else at + 1
    return None
