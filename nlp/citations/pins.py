"""The page or paragraph that a citation points to."""

import re

from nlp.citations.reporters import BLANK, REPORTER

_NUMBER = r"(?:¶¶? ?|\*{1,2})?\d{1,5}+(?: ?[-–—] ?\*?\d{1,5}+)?"
_PLACE = rf"{_NUMBER}(?! {REPORTER},? ?(?:at )?[\d_])(?![a-z]|-[A-Z])"  # not the next citation's volume
_NOTE = r"(?:,? (?:and |& )?nn?\. ?\d{1,3})?"
_PIN = re.compile(
    rf"""
    (?: ,?\ at\  | ,\ ? | \ (?=¶) ) (?: pp?\.\ ? | pages?\  )?
    (?-x:(?:(?P<pin>{_PLACE})|{BLANK}){_NOTE}(?:, ?{_PLACE}{_NOTE}){{0,6}})
    """,
    re.X,
)
_LONGEST_CASE = 250  # pages


def read_pin(text: str, start: int) -> tuple[str | None, int]:
    """The first pin of those at `start`, and where the last ends."""
    found = _PIN.match(text, start)
    if not found:
        return None, start
    return found["pin"] and re.sub(r" ?[-–—] ?", "-", found["pin"]), found.end()


def pages_into(citation: str, pin: str | None) -> int | None:
    """How far into the case the pin is, if it can be one of its pages."""
    first, page = citation.rpartition(" ")[2], (pin or "").partition("-")[0]
    if not (first.isdecimal() and page.isdecimal()):
        return None
    return int(page) - int(first) if 0 <= int(page) - int(first) <= _LONGEST_CASE else None
