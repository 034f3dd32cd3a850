"""The line that electronic filing systems print on every page."""

import re
from collections.abc import Iterable

from nlp.reading.wording import is_prose

_STAMP_FIELD = re.compile(
    r"(?P<case>^(?:USCA\d* |Appellate |BAP )?(?:Case|Appeal)\b:? ?(?:No\.? ?|#)?\S*\d)"
    r"|(?P<document>\b(?:Doc(?:ument)?|DktEntry|Docket No|ECF No|Dkt)\b[.:# ]{0,4}\d)"
    r"|(?P<filed>\b(?:Filed|Entered)(?: on FLSD Docket)?:? \d\d?/\d\d?/\d\d)"
    r"|(?P<page>\bPage:? ?\d+(?: of \d+|\b))"
    r"|(?P<entry>\b(?:Page ?ID|Entry ID|Desc Main|NYSCEF)\b)",
    re.IGNORECASE,
)
_STAMP_LINE = re.compile(
    r"(?:Page ?ID ?)?#: ?\d+|(?:Main )?Document Page \d+ of \d+"
    r"|NYSCEF DOC\. NO\. .*|FILED: .{1,200} INDEX NO\. .*"
)


def is_filing_stamp(text: str) -> bool:
    text = " ".join(text.split()) if len(text) < 300 else ""
    fields = {match.lastgroup for match in _STAMP_FIELD.finditer(text)}
    return (len(fields) >= 3 and not is_prose(text)) or _STAMP_LINE.fullmatch(text) is not None


def first_filing_stamp(lines: Iterable[str]) -> str | None:
    return next((" ".join(line.split()) for line in lines if is_filing_stamp(line)), None)
