"""Reads a list of names as people paste it. In doubt it checks a name too many, never one too few."""

import re
from collections.abc import Iterable, Iterator

from cases.names import parse, words
from legalsite.errors import RefusedError
from legalsite.limits import MAX_NAME_CHARACTERS
from nlp.lexicon.companies import ARABIC_COMPANY_WORDS, COMPANY_SUFFIXES
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import STATES
from nlp.lexicon.roles import role_of
from nlp.lexicon.titles import DEGREES_IN_TEXT

MOST_NAMES = 200
LONGEST_LIST = 60_000

_INVISIBLE = re.compile("[\0\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_BULLET = re.compile(
    r"""^[^\w("“]*(?:
        \(? (?:\d{1,3}(?:\.\d{1,2})* | [ivx]{1,5}) (?:\.(?!\d) | [)\]:] | \s[-–—]\s | [-–]\s)
      | \(?[A-Za-z]\) | [a-z]\.\s(?=[A-Z]) | o\s(?=[A-Z]) | x?\]
    )?""",
    re.VERBOSE,
)
_CELL_BREAK = re.compile(r'[\t;|؛—]|["”] ?,|, ?["“]| [-–/] |:\s|,(?= (?:an?|as|individually) )')
# An email address, a telephone number, Markdown's bold, and a spouse without a name.
_NO_PART_OF_NAME = re.compile(
    r"""\b[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]+)+ | (?:\(\d{3}\)\ ?|\b\d{3}[-.])\d{3}[-.]\d{4}\b | \*\*
    | \bet\s(?:ux|vir)\b\.? | \bMr\.?\s(?:and|&)\sMrs\b\.?""",
    re.VERBOSE | re.IGNORECASE,
)
_OTHER_NAME = re.compile(
    r"""(?<=[\s(]) (?: (?-i:vs?\.?) | versus | (?:[afn][/.]?k|d[/.]?b)[/.]?a\.? | t/a | c/o | ex\srel\.?
    | formerly(?:\sknown\sas)? | (?:also|now)\sknown\sas | doing\sbusiness\sas | trading\sas | née
    | on\sbehalf\sof ) \s
    | ^\s? (?: in\sre | (?:in\sthe\s)?matter\sof | (?:the\s)?estate\sof ) \s | (?<=\s)the\sestate\sof\s""",
    re.VERBOSE | re.IGNORECASE,
)
_ASIDE = re.compile(r"(?<=\S) ?(?:\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>)")
_NAME_IN_BRACKETS = re.compile(r'\(["“]?([A-Z][^()]*)\)$')
_COUPLE = re.compile(r"(\w+(?: \w\.)?) (?:and|&) (\w+ (?:\w\. )?([\w'’-]+))")
_EDGES = " \"'“”‘’«»„*_,،:()[]"
_LABELS = frozenset(
    words(
        """client clients adverse opposing related other party parties witness witnesses co spouse husband
        wife counsel attorney trustee executor ceo individually as and of"""
    )
)
_TAILS = COMPANY_SUFFIXES | ARABIC_COMPANY_WORDS | GENERATIONS | DEGREES_IN_TEXT | {"et", "al"}
_MOST_COMMAS_IN_NAME = 3


def read_names(text: str) -> list[str]:
    """Each name once, in the order given."""
    if len(text) > LONGEST_LIST:
        raise RefusedError(f"The list is longer than the limit of {LONGEST_LIST:,} characters.")
    lines = [line for line in _INVISIBLE.sub("", text).splitlines() if line.strip()]
    found: dict[str, str] = {}
    for line in _unnumbered(lines):
        for name in _names_in(line):
            found.setdefault(" ".join(words(name)), name)
    _check_lengths(found.values())
    if not found:
        raise RefusedError("There is no name to check. Put one on each line.")
    if len(found) > MOST_NAMES:
        raise RefusedError(f"That is {len(found):,} names. Check at most {MOST_NAMES} at a time.")
    return list(found.values())


def _check_lengths(names: Iterable[str]) -> None:
    if any(len(name) > MAX_NAME_CHARACTERS for name in names):
        raise RefusedError(f"A name is longer than {MAX_NAME_CHARACTERS} characters. Put one on each line.")


def _unnumbered(lines: list[str]) -> list[str]:
    """A bare number may begin a name (84 Lumber), unless the lines count up."""
    numbers = [int(match[0]) for line in lines if (match := re.match(r"\s*\d{1,3}\s", line))]
    counts_up = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return [re.sub(r"^\s*\d{1,3}\s", "", line) for line in lines] if counts_up else lines


def _names_in(line: str) -> Iterator[str]:
    line = _NO_PART_OF_NAME.sub(" ", _BULLET.sub("", line.strip()))
    cells = (" ".join(cell.split()) for cell in _CELL_BREAK.split(line))
    stretches = (stretch for cell in cells for stretch in _OTHER_NAME.split(cell))
    entries = [_trimmed(entry) for stretch in stretches for entry in _NAME_IN_BRACKETS.split(stretch)]
    named = [entry for entry in entries if any(map(str.isalpha, entry))]
    for entry in [entry for entry in named if not _is_label(entry)] or named:
        for name in _with_members(entry):
            first, _, rest = name.partition(" ")
            # The role may be part of the name: Defendant Ada Voll, but also Taxpayers League.
            yield from [name, rest] if role_of(first) and not _is_label(rest) else [name]


def _trimmed(entry: str) -> str:
    return _ASIDE.sub("", entry.strip(' "“”')).strip(_EDGES).replace('""', '"')


def _is_label(entry: str) -> bool:
    """A note beside a name, such as "client" or "defendant"."""
    return all(word in _LABELS or word.isdigit() or role_of(word) for word in words(entry))


def _with_members(entry: str) -> list[str]:
    """Commas and "and" may part names or stand within one, so both readings are checked."""
    if (couple := _COUPLE.fullmatch(entry)) and parse(couple[2]).is_personal:
        return [entry, f"{couple[1]} {couple[3]}", couple[2]]
    pieces = _between_commas(entry)
    _check_lengths(pieces)
    entry = ",".join(pieces).strip(_EDGES)
    members = [
        member.strip(_EDGES).removeprefix("and ")
        for piece in pieces
        for member in _joined_by_and(piece.strip())
    ]
    members = [member for member in members if not _is_label(member)]
    are_whole = [len(parse(member).full_words) > 1 or not parse(member).is_personal for member in members]
    is_csv_row = any(are_whole) and any(not piece.startswith(" ") for piece in pieces[1:])
    is_list = len(members) > 2 or all(are_whole) or is_csv_row
    if not is_list or not members:
        return [entry]
    return members if len(pieces) > _MOST_COMMAS_IN_NAME + 1 else [entry, *members]


def _between_commas(entry: str) -> list[str]:
    """Less the notes among them, since a word too many would hide the name."""
    pieces: list[str] = []
    for piece in re.split("[,،]", entry):
        parts = parse(piece).parts
        if pieces and (_TAILS.issuperset(parts) or " ".join(parts) in STATES):
            pieces[-1] += f",{piece}"
        else:
            pieces.append(piece)
    return [piece for piece in pieces if not _is_label(piece)] or pieces


def _joined_by_and(piece: str) -> list[str]:
    """Two whole names, and not the halves of Orca Fire & Marine Insurance."""
    first, joiner, second = (*re.split(" (and|&) ", piece, maxsplit=1), "", "")[:3]
    before, after = parse(first), parse(second)
    if min(len(before.parts), len(after.parts)) < 2:
        return [piece]
    first_is_whole = before.parts[-1] in before.company_words or (before.is_personal and joiner == "and")
    return [first, *_joined_by_and(second)] if first_is_whole or after.is_personal else [piece]
