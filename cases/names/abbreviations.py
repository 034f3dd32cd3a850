"""The other ways of writing a word of a name: "Elec." for Electric, and Electric for "Elec.".

Only searches use them, so a new abbreviation changes no party's id and no index.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from nlp.lexicon.abbreviations import ABBREVIATIONS, ABBREVIATIONS_IN_LONG_NAMES, ABBREVIATIONS_WITH_STOP
from nlp.lexicon.folding import fold
from nlp.lexicon.places import COUNTRIES


def other_forms(written: str) -> frozenset[str]:
    """Of a folded word, or of a few such as "new york". Some of the forms are several words too."""
    return _forms().get(written, frozenset())


@cache
def _forms() -> dict[str, frozenset[str]]:
    shorts = defaultdict(set)
    for short, long in _pairs():
        shorts[long].add(short)
    forms: defaultdict[str, set[str]] = defaultdict(set)
    for long, alike in shorts.items():
        for form in (long, *alike):
            forms[form] |= {long, *alike} - {form}
    return {form: frozenset(others) for form, others in forms.items()}


def _pairs() -> Iterator[tuple[str, str]]:
    # Imported here because it parses megabytes of JSON, which most pages do not need.
    from reporters_db import CASE_NAME_ABBREVIATIONS

    for table in (ABBREVIATIONS, ABBREVIATIONS_WITH_STOP, ABBREVIATIONS_IN_LONG_NAMES, COUNTRIES):
        yield from ((short, long) for short, readings in table.items() for long in readings)
    for printed, readings in CASE_NAME_ABBREVIATIONS.items():
        for long in map(str.lower, readings) if (short := fold(printed)) else ():
            yield short, long
            if len(short) > 2:  # citations add an s for the plural, and opinions often leave it out
                plural = f"{long[:-1]}ies" if long.endswith("y") else f"{long.removesuffix('s')}s"
                yield from [(f"{short}s", plural), (short, plural)]
