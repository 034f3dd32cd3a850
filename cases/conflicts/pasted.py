"""Parts a pasted list into entries, each of which gets a row in the report.

An entry keeps whatever stands beside its name. `stretches` finds the names within it.
"""

import re
from collections.abc import Iterator

from cases.conflicts.entry_words import CAPTIONS
from cases.names import parse, words
from legalsite.errors import RefusedError
from nlp.lexicon.companies import ARABIC_COMPANY_WORDS, COMPANY_SUFFIXES
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import STATES
from nlp.lexicon.roles import role_of
from nlp.lexicon.titles import DEGREES_IN_TEXT

MOST_NAMES = 1000
LONGEST_LIST = 60_000

_INVISIBLE = re.compile("[\0\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_BULLET = re.compile(
    r"""^[^\w("“]*(?:
        \(? (?:\d{1,3}(?:\.\d{1,2})* | [ivx]{1,5}) (?:\.(?!\d) | [)\]:] | \s[-–—]\s | [-–]\s)
      | \(?[A-Za-z]\) | [a-z]\.\s(?=[A-Z]) | o\s(?=[A-Z]) | x?\]
    )?""",
    re.VERBOSE,
)
_CELL_BREAK = re.compile(r'[\t;|؛—]|["”] ?,|, ?["“]| [-–/] |:\s')
_OTHER_NAME = re.compile(
    r"""(?<=[\s(]) (?: (?-i:vs?\.?) | versus | (?:[afn][/.]?k|d[/.]?b)[/.]?a\.? | t/a | c/o | ex\srel\.?
    | formerly(?:\sknown\sas)? | (?:also|now)\sknown\sas | doing\sbusiness\sas | trading\sas | née
    | on\sbehalf\sof ) \s
    | ^\s? (?: in\sre | (?:in\sthe\s)?matter\sof | (?:the\s)?estate\sof ) \s | (?<=\s)the\sestate\sof\s""",
    re.VERBOSE | re.IGNORECASE,
)
_EDGES = " \"'“”‘’«»„*_,،:"
_TAILS = COMPANY_SUFFIXES | ARABIC_COMPANY_WORDS | GENERATIONS | DEGREES_IN_TEXT | {"et", "al"}


def read_names(text: str) -> list[str]:
    """Each name once, in the order given."""
    if len(text) > LONGEST_LIST:
        raise RefusedError(f"The list is longer than the limit of {LONGEST_LIST:,} characters.")
    lines = [line for line in _INVISIBLE.sub("", text).splitlines() if line.strip()]
    found: dict[str, str] = {}
    for line in _unnumbered(lines):
        for name in _entries(line):
            found.setdefault(" ".join(words(name)), name)
    if not found:
        raise RefusedError("There is no name to check. Put one on each line.")
    if len(found) > MOST_NAMES:
        raise RefusedError(f"That is {len(found):,} names. Check at most {MOST_NAMES:,} at a time.")
    return list(found.values())


def _unnumbered(lines: list[str]) -> list[str]:
    """A bare number may begin a name (84 Lumber), unless the lines count up."""
    numbers = [int(match[0]) for line in lines if (match := re.match(r"\s*\d{1,3}\s", line))]
    counts_up = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return [re.sub(r"^\s*\d{1,3}\s", "", line) for line in lines] if counts_up else lines


def _entries(line: str) -> list[str]:
    cells = (re.sub(r"\s", " ", cell) for cell in _CELL_BREAK.split(_BULLET.sub("", line.strip())))
    listed = (name for cell in cells for part in _OTHER_NAME.split(cell) for name in _members(part))
    entries = [_trimmed(name) for name in listed if any(map(str.isalpha, name))]
    return [entry for entry in entries if not _is_caption(entry)] or entries


def _trimmed(entry: str) -> str:
    trimmed = entry.strip(_EDGES).replace('""', '"')
    return trimmed if trimmed.count("(") == trimmed.count(")") else trimmed.strip("() ")


def _is_caption(entry: str) -> bool:
    """Such as "client" or "defendant", which needs no row of its own."""
    return all(word in CAPTIONS or word.isdigit() or role_of(word) for word in words(entry))


def _members(cell: str) -> list[str]:
    """The names of a list with commas. "Voll, Ada" and a sentence stay whole."""
    pieces = [piece.strip(_EDGES).removeprefix("and ") for piece in _between_commas(cell)]
    names = [piece for piece in pieces if not _is_caption(piece)]
    is_list = len(names) > 1 and all(not name[0].islower() and len(words(name)) > 1 for name in names)
    return names if is_list else [cell]


def _between_commas(cell: str) -> Iterator[str]:
    name: list[str] = []
    for piece in re.split("[,،]", cell):
        parts = parse(piece).parts
        if name and not (_TAILS.issuperset(parts) or " ".join(parts) in STATES):
            yield ",".join(name)
            name = []
        name.append(piece)
    yield ",".join(name)
