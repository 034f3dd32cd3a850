"""Finds the names in an opinion, asking Stanza only about phrases that it has not yet judged."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from nlp.analysis import EntityKind
from nlp.annotation.name_keys import NameKey, is_sovereign, key_word
from nlp.annotation.name_repairs import LONGEST_NAME, NameInText, names_a_law, past_suffixes, reconcile, tidy
from nlp.annotation.runs import capitalised_runs
from nlp.annotation.stanza_models import tag_names
from nlp.annotation.tokens import POSSESSIVES, Tokens
from nlp.annotation.words import is_capitalised
from nlp.lexicon.folding import fold
from nlp.lexicon.people import PARTICLES

_SIGHTINGS = 2  # how often the tagger sees one phrase before its answer is reused
_CONTEXT = 7  # words shown to the tagger on each side of a phrase

_ADJECTIVAL = ("fully", "ally", "ntly", "ngly", "edly", "ical")

_Reading = tuple[tuple[int, int, EntityKind], ...]  # the names in one run, counted from its start


def find_names(tokens: Tokens) -> list[NameInText]:
    """In order and apart."""
    runs = [run for sentence in tokens.sentences for run in capitalised_runs(tokens.words, sentence)]
    readings = _readings(tokens, runs)
    names = [
        name
        for run in runs
        for start, stop, kind in readings[_phrase(tokens, run)]
        for name in tidy(tokens, run.start + start, run.start + stop, kind)
    ]
    return reconcile(tokens, names)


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
        is_ordinary = word.lower() in in_lower_case or word.endswith(_ADJECTIVAL)
        if len(run) == 1 and (len(fold(word)) < 2 or (opens and is_ordinary)):
            continue
        sightings[_phrase(tokens, run)] += 1
        if sightings[_phrase(tokens, run)] <= _SIGHTINGS:
            yield run


def find_expected(tokens: Tokens, expected: dict[NameKey, EntityKind]) -> Iterator[NameInText]:
    """Where known names stand in full, which the tagger may have cut at a comma or an "and"."""
    keys = {key for key in expected if 1 < len(key) <= LONGEST_NAME and not is_sovereign(key)}
    beginnings = {key[:length] for key in keys for length in range(1, len(key) + 1)}
    for at, word in enumerate(tokens.words):
        if not word.islower() and (key_word(word),) in beginnings:
            for key, stop in _keys_from(tokens, at, beginnings):
                if key in keys and not names_a_law(tokens, stop):
                    yield NameInText(at, past_suffixes(tokens, stop), expected[key], key)


def _keys_from(tokens: Tokens, start: int, beginnings: set[NameKey]) -> Iterator[tuple[NameKey, int]]:
    """Ever longer keys with where they stop, for as long as a known name begins with them."""
    key: NameKey = ()
    for at in range(start, min(tokens.sentence_at(start).stop, start + LONGEST_NAME)):
        printed = tokens.words[at]
        if word := key_word(printed):
            key += (word,)
            if key not in beginnings or (printed.islower() and word not in PARTICLES):
                return
            yield key, at + 1
        elif printed in POSSESSIVES and not is_capitalised(tokens.words[at + 1]):
            return
