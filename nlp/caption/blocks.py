"""Cut a printed caption into cases, and each case into blocks of names under one role."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from nlp.caption.patterns import APPEAL_OF, IN_RE_PATTERN, VERSUS
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.folding import bare
from nlp.lexicon.printed_roles import ROLE, PrintedRole, read_role

_IN_RE = re.compile(rf"(?:^|(?<=[.;] ))(?:[^\S\n]*+{IN_RE_PATTERN})+|(?-i:In re\b)", re.I | re.M)
_AFTER_ROLE = re.compile(r"[^\S\n]*+(?:[,.;:)\n]|$|(?:and|vs?|versus)\b|[-–]v|\d)", re.I)
_BEFORE_ROLE = re.compile(
    r"(?:\b(?:as|an?|the|of|for|by|all|other|unknown|doe|public|class|judgment)|&)\s+$", re.I
)
_SETS_OFF = re.compile(r"[,;(\n]\s{0,2}$|\s{3}$")
_ALSO_IN_NAMES = re.compile(r"defender|claim(?!ant)|credit|accused|bankrupt|pursuer|part|interested", re.I)
_STATUS = re.compile(r"\b(?:child(?:\(?ren\)?)?|minors?|juveniles?|deceased|incapacitated person)[,.;]", re.I)
_FULL_STOP = re.compile(
    r"(?:\bet\.? al\.|\b(?:[^\W\d_]{4,}|inc|co|ltd|llc)\.)(?=\s+[A-Z])|\n|(?-i:\sand\s(?=[A-Z]{3}))", re.I
)


@dataclass(frozen=True, slots=True)
class RoleBlock:
    """`start` and `end` bound the names in the caption's text."""

    start: int
    end: int
    role: PrintedRole | None = None
    is_subject: bool = False  # of an "In re"
    is_closed: bool = False  # by a full stop after the role


@dataclass(frozen=True, slots=True)
class CaptionCase:
    """The blocks before the first "v.", then those after each "v."."""

    wings: tuple[tuple[RoleBlock, ...], ...]

    @property
    def blocks(self) -> list[RoleBlock]:
        return [block for wing in self.wings for block in wing]


def split_cases(text: str) -> list[CaptionCase]:
    stretches, start = [], 0
    for versus in VERSUS.finditer(text):
        stretches.append(_blocks(text, start, versus.start()))
        start = versus.end()
    appeal_of = APPEAL_OF.search(text, start)
    stretches.append(_blocks(text, start, appeal_of.start() if appeal_of else len(text)))
    if appeal_of and stretches[-1] and _has_name(text[appeal_of.end() :]):
        stretches[-1].append(
            RoleBlock(appeal_of.end(), len(text), replace(read_role("Appellant"), is_plural=True))
        )
    stretches = [blocks for blocks in stretches if blocks]
    if len(stretches) < 2:
        return [CaptionCase(((*_cut_after_status(text, blocks[0]), *blocks[1:]),)) for blocks in stretches]

    subjects, first = _cut_subject(text, stretches[0])
    cases = [CaptionCase((tuple(subjects),))] if subjects else []
    wings = [tuple(first)]
    for blocks in stretches[1:-1]:
        ending, opening = _cut_between_cases(text, blocks, stretches)
        wings.append(tuple(ending))
        if opening:
            cases.append(CaptionCase(tuple(wings)))
            wings = [tuple(opening)]
    return [*cases, CaptionCase((*wings, tuple(stretches[-1])))]


def _blocks(text: str, start: int, end: int) -> list[RoleBlock]:
    blocks: list[RoleBlock] = []
    marks = [*_IN_RE.finditer(text, start, end), *_roles(text, start, end)]
    is_subject = False
    for mark in sorted(marks, key=lambda mark: mark.start()):
        role = read_role(mark[0]) if mark.re is ROLE else None
        if _has_name(text[start : mark.start()]):
            is_closed = role is None or text[mark.end() : mark.end() + 1] == "."
            blocks.append(RoleBlock(start, mark.start(), role, is_subject, is_closed))
        start, is_subject = mark.end(), role is None
    # What follows the last role and its full stop is a docket number, a note or the court below.
    is_trailing = end == len(text) and not is_subject and bool(blocks) and blocks[-1].is_closed
    if _has_name(text[start:end]) and not is_trailing:
        blocks.append(RoleBlock(start, end, None, is_subject))
    return blocks


def _roles(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    while mark := ROLE.search(text, start, end):
        if _is_role(mark, end):
            yield mark
            start = mark.end()
        else:  # in "Committee of Creditors, Plaintiff" a role still follows the comma
            start = mark.start() + (mark[0].find(",") + 1 or len(mark[0]))


def _has_name(text: str) -> bool:
    return any(word.lower() not in ("and", "s") for word in re.findall(r"[^\W\d_]+", text))


def _is_role(mark: re.Match[str], end: int) -> bool:
    """Not the "Creditors" of "Committee of Unsecured Creditors", nor a "Public Defender"."""
    text = mark.string
    before = text[max(mark.start() - 40, 0) : mark.start()]
    is_set_off = not before.strip() or bool(_SETS_OFF.search(before))
    is_unmistakable = not _ALSO_IN_NAMES.match(mark[0])
    if _AFTER_ROLE.match(text, mark.end(), end):
        return is_set_off or (is_unmistakable and not _BEFORE_ROLE.search(before))
    return is_set_off and is_unmistakable and text[mark.end() : mark.end() + 2].istitle()


def _cut_subject(text: str, blocks: list[RoleBlock]) -> tuple[list[RoleBlock], list[RoleBlock]]:
    """Part "In re Estate of Lee, Deceased." from the "Ann Lee, Appellant," that follows it."""
    first = blocks[0]
    if not first.is_subject:
        return [], blocks
    if len(blocks) > 1 and (first.is_closed or not first.role or not first.role.review_side):
        return [first], blocks[1:]
    if len(halves := _cut_after_status(text, first)) > 1 or (halves := _cut_at_full_stop(text, first) or ()):
        return [halves[0]], [halves[1], *blocks[1:]]
    return [], blocks


def _cut_after_status(text: str, block: RoleBlock) -> tuple[RoleBlock, ...]:
    """In "In re A.V., Minor Child, C.V., Mother, Appellant" the role is the mother's."""
    status = _STATUS.search(text, block.start, block.end) if block.is_subject and block.role else None
    return _halves(block, status.end()) if status and _has_name(text[status.end() : block.end]) else (block,)


def _cut_between_cases(
    text: str, blocks: list[RoleBlock], stretches: list[list[RoleBlock]]
) -> tuple[list[RoleBlock], list[RoleBlock]]:
    """Between two "v."s one case ends and the next begins, unless the caption has three sides."""
    if len(blocks) > 1:
        cut = next((i + 1 for i, block in enumerate(blocks[:-1]) if block.is_closed), len(blocks) - 1)
        return blocks[:cut], blocks[cut:]
    block = blocks[0]
    halves = _cut_at_repeated_name(text, block, stretches) or _cut_at_full_stop(text, block)
    return ([halves[0]], [halves[1]]) if halves else (blocks, [])


def _cut_at_repeated_name(
    text: str, block: RoleBlock, stretches: list[list[RoleBlock]]
) -> tuple[RoleBlock, RoleBlock] | None:
    def printed(other: RoleBlock) -> str:
        return text[other.start : min(other.end, other.start + 200)].strip(" ,.\n").lower()

    own = text[block.start : block.end].lower()
    first, last = printed(stretches[0][0]), printed(stretches[-1][0])
    if (at := own.rfind(first)) > 3 and not own[at + len(first) :].strip(" ,.\n"):
        return _halves(block, block.start + at)
    if own.lstrip().startswith(last) and _has_name(own.lstrip()[len(last) :]) and "\n" not in own.strip():
        return _halves(block, block.start + own.index(last) + len(last))
    return None


def _cut_at_full_stop(text: str, block: RoleBlock) -> tuple[RoleBlock, RoleBlock] | None:
    def is_cut(stop: re.Match[str]) -> bool:
        before = text[max(block.start, stop.start() - 79) : stop.start() + 1]
        after = text[stop.end() : min(block.end, stop.end() + 80)]
        return (
            _has_name(before)
            and _has_name(after)
            and not before.rstrip().endswith(",")
            and bare(after.split()[0]) not in COMPANY_FORMS | {"et", "of"}
        )

    stops = [stop for stop in _FULL_STOP.finditer(text, block.start, block.end) if is_cut(stop)]
    best = next((stop for stop in stops if stop[0].endswith(".")), stops[0] if stops else None)
    return _halves(block, best.end()) if best else None


def _halves(block: RoleBlock, at: int) -> tuple[RoleBlock, RoleBlock]:
    return RoleBlock(block.start, at, is_subject=block.is_subject), replace(block, start=at, is_subject=False)
