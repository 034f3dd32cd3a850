"""The subject of an "In re" caption, which may be a person, a company or no party at all."""

import re

from nlp.caption.blocks import RoleBlock
from nlp.caption.names import PartyName, read_names
from nlp.caption.patterns import IN_RE_PATTERN

_PROCEEDING = re.compile(
    r"\s*+(?:the\s+)?(?:(?:marriage|application|petition|complaints?|claim|appeal|adoption|guardianship|commitment"
    r"|conservatorship|detention|welfare|paternity|parentage|custody|discipline|extradition|arbitration|liquidation"
    r"|personal\s+restraint(?:\s+petition)?|compensation|reinstatement|care\s+and\s+treatment|dependency|civil\s+commitment|will)\s+(?:of|between):?\s+(?:the\s+)?)?",
    re.I,
)
_PURPOSE = re.compile(r"\s(?:for\s+(?:an?\s|exoneration|writ|leave|admission|review|\w+\s+data)|to\s)", re.I)
_THING = re.compile(
    r"\b(?:litigation|subpoenas?|warrants?|grand\s+jury|proceedings?|investigation|application|orders?|rules?"
    r"|amendments?|petition|cases?|search|seizure|motion|request|opinion)\b",
    re.I,
)
_APPLIES = re.compile(
    r"^ex parte|habeas corpus|\b(?:petition|application|appeal|complaint|claim)s? of\b", re.I
)
_OPENING = re.compile(rf"{IN_RE_PATTERN}\s*$", re.I)


def read_subjects(text: str, block: RoleBlock) -> list[PartyName]:
    proceeding = _PROCEEDING.match(text, block.start, block.end)
    start = proceeding.end() if proceeding else block.start
    purpose = _PURPOSE.search(text, start, block.end)
    end = purpose.start() if purpose else block.end
    if _THING.search(text, start, min(end, start + 80)) and not block.role:
        return []
    names = read_names(text, start, end, is_plural=block.role.is_plural if block.role else None)
    return [name for name in names if not _THING.search(name.text)]


def is_applicant(text: str, block: RoleBlock) -> bool:
    """Whether the heading says that its subject brought the case: "Ex parte Lee", "Petition of Lee"."""
    return bool(_APPLIES.search(heading_of(text, block)))


def heading_of(text: str, block: RoleBlock) -> str:
    opening = _OPENING.search(text, max(block.start - 40, 0), block.start)
    return " ".join(text[opening.start() if opening else block.start : block.end].split()).strip(" ,;")
