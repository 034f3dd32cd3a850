"""What counsel lines and the like say of the sides, where the caption itself does not."""

import re
from collections.abc import Iterator, Sequence

from nlp.analysis import SIDES, Side
from nlp.caption.shapes import refers_to
from nlp.lexicon.places import SOVEREIGN
from nlp.lexicon.printed_roles import ROLE, read_role

_PROSECUTOR = re.compile(
    r"\batt(?:orne|['’])?ys?\.?[ -]gen|\b(?:district|prosecuting|\w+['’]s|u\. ?s\.|states) att", re.I
)
_APPEAL_BY = re.compile(r"^\W{0,3}(?:on )?appeals? (?:by|of):? (?:the )?(?P<who>[^.;]{3,80})", re.I)
_ACTS_FOR = re.compile(r"\bfor (?P<who>[^.;:]{3,40})", re.I)
_INTRODUCES_ROLE = re.compile(r"(?:(?:for|of) (?:the )?|^)$", re.I)
_CLIENT = re.compile(r".{0,60}?(?=(?<=\w{3})[.;]|$)|.{60}")
_LONGEST_LINE = 2000
_MOST_NAMES = 6

Wings = Sequence[Sequence[str]]  # the names on each side of the "v."


def first_wing_hints(line: str, wings: Wings) -> Iterator[Side]:
    """Each is the side of the party before the "v."."""
    line = line[:_LONGEST_LINE]
    if appeal := _APPEAL_BY.search(line):
        printed = ROLE.match(appeal["who"])
        wing = _wing_of_role(printed[0]) if printed else _wing_named(appeal["who"], wings)
        if wing is not None:
            yield _for_first_wing(Side.PETITIONER, wing)
    for mark in ROLE.finditer(line):
        if not _INTRODUCES_ROLE.search(line[max(mark.start() - 9, 0) : mark.start()]):
            continue
        role = read_role(mark[0])
        if role.review_side in SIDES and role.review_side:
            wing = _wing_of_client(mark, wings)
            if wing is not None:
                yield _for_first_wing(role.review_side, wing)


def wing_of_first_counsel(lines: Sequence[str], wings: Wings) -> int | None:
    clients = (found for line in lines for found in _ACTS_FOR.finditer(line, 0, _LONGEST_LINE))
    named = (wing for c in clients for wing in (_wing_named(c["who"], wings), _wing_of_role(c["who"])))
    return next((wing for wing in named if wing is not None), None)


def _for_first_wing(side: Side, wing: int) -> Side:
    return side.opposite if wing else side


def _wing_of_client(mark: re.Match[str], wings: Wings) -> int | None:
    """Whom "for appellant" means: the party named after it, the plaintiff, or a prosecutor's government."""
    client = _CLIENT.match(mark.string[mark.end() :])
    wing = _wing_named(client[0], wings) if client else None
    if wing is None:
        wing = _wing_of_role(mark[0])
    if wing is None and _PROSECUTOR.search(mark.string, 0, mark.start()):
        sovereigns = [n for n, names in enumerate(wings[:2]) if any(map(SOVEREIGN.fullmatch, names[:1]))]
        return sovereigns[0] if len(sovereigns) == 1 else None
    return wing


def _wing_of_role(printed: str) -> int | None:
    trial_side = read_role(printed).trial_side
    return None if trial_side is None else int(trial_side is Side.DEFENDANT)


def _wing_named(text: str, wings: Wings) -> int | None:
    named = [n for n, names in enumerate(wings[:2]) if any(refers_to(text, x) for x in names[:_MOST_NAMES])]
    return named[0] if len(named) == 1 else None
