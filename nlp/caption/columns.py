"""Blank out what is printed beside the names: brackets, docket numbers, the document's title."""

import re

from nlp.caption.lines import ends_in_role
from nlp.caption.patterns import DATE_PATTERN, DOCKET_LABEL, DOCUMENT_TITLE, VERSUS
from nlp.lexicon.places import STATE_PATTERN

_BRACKET = re.compile(r"[()]|(?<!\S)[§:*|}\]]{1,3}(?!\S)|[\ue000-\uf8ff│┃]")
_GAP = re.compile(r"(?<=\S)(?:\t| {4})\s*+(?=\S)")
_DOCKET_NUMBER = r"(?:\d:)?\d{2,4}[-–][\w:–-]{2,24}|\d\d[A-Z]\d{2,5}"
# "School Dist. No. 1" is a name; a docket number is longer, or its label says more than "No."
_DOCKET = (
    rf"(?!nos?\b|number|#)(?:{DOCKET_LABEL})|nos?\.? (?=(?:[A-Z]{{1,3}} )?\S{{0,12}}(?:\d[-–:/A-Z]|\d{{5}}))"
)
_TITLE = rf"(?-i:(?=[A-Z]{{3}}))(?:{DOCUMENT_TITLE}|filed|unpublished|for publication)"
_HISTORY = r"ON (?:PETITION|APPEAL|WRIT)|PETITION FOR (?:REVIEW|WRIT)|APPEAL FROM|CERTIORARI TO"
_BESIDE = re.compile(
    rf"(?<![^\s-])\(?(?:{_DOCKET})"
    rf"|(?<!\S)(?:filed|decided|argued|submitted):? {DATE_PATTERN}"
    rf"|(?<!\S){_TITLE}(?:$| (?:and|&|granting|denying|on) )"
    rf"|(?<=\S )(?-i:{_HISTORY})\b",
    re.I,
)
_DOCKET_BY_VERSUS = re.compile(rf"(?<!\S)(?:\(?(?:{_DOCKET_NUMBER})\)? ){{1,2}}(?=vs?\.)")
_FOOTNOTE_MARK = re.compile(
    r"\[(?:\*+|\d|†)\]|(?<=[a-zA-Z][.,])\d(?!\S)|[*†‡⁰¹²³⁴-⁹]+|l{6,}|_{2,}|[-=─]{3,}x?|\.{3,}|…+"
)
_COURT_RUN_IN = re.compile(rf"IN THE [A-Z ]{{0,30}}COURT [A-Z ]{{0,40}}?(?i:{STATE_PATTERN}) ")
_DOCKET_RUN_IN = re.compile(
    rf"^[\W_]{{0,40}}(?:Nos?\. (?:{_DOCKET_NUMBER})\.?|(?:[A-Z]\d\d[A-Z]\d{{4}}(?:\.|[,;] ))+)"
    r"(?=[\W_]{1,40}[A-Z].{0,300} v\. )"
)
_STAR_PAGE = re.compile(r"\[\*\d+\]|\*\d+")
_DASHES_AROUND_AND = re.compile(r"(?<!\S)[-–](?= ?and ?[-–])|(?:(?<=[-–]and)|(?<=[-–] and ))[-–]", re.I)
_LONGEST_COLUMN_LINE = 160


def bracket_at(text: str) -> int | None:
    """Where the column of brackets crosses this line."""
    if len(text) > _LONGEST_COLUMN_LINE and "  " not in text:
        return None
    depth = 0
    for mark in _BRACKET.finditer(text):
        if mark[0] == "(":
            depth += 1
        elif mark[0] == ")" and depth:
            depth -= 1
        elif not (mark[0] == ")" and re.fullmatch(r"\s*\d\d?", text[: mark.start()])):
            return mark.start()
    return None


def left_column(text: str) -> str:
    """The line with all else turned to spaces, so that offsets still hold."""
    length = len(text)
    if (at := bracket_at(text)) is not None and not _closes_wrapped_parenthesis(text, at):
        right = text[at + 1 :]
        if text[:at].strip() or not (_is_caption_text(right) or re.search(r", ?[)§:]\s*$", right)):
            text = text[:at]
        else:  # the bracket of the line above has slipped onto this one
            text = " " * (at + 1) + right[: bracket_at(right)]
    if (court := _COURT_RUN_IN.match(text)) and text[court.end() :].strip().endswith(","):
        text = " " * court.end() + text[court.end() :]
    for pattern in (_STAR_PAGE, _DASHES_AROUND_AND, _DOCKET_RUN_IN, _DOCKET_BY_VERSUS, _FOOTNOTE_MARK):
        text = pattern.sub(lambda found: " " * len(found[0]), text)
    for pattern in (_BESIDE, _GAP):
        if (beside := pattern.search(text)) and _is_second_column(text, beside):
            text = text[: beside.start()]
    return text.ljust(length)


def _is_second_column(text: str, beside: re.Match[str]) -> bool:
    left, right = text[: beside.start()], text[beside.start() :]
    is_gap_after_versus = beside.re is _GAP and VERSUS.search(left[-8:])
    return bool(left.strip()) and not is_gap_after_versus and not _is_caption_text(right)


def _is_caption_text(text: str) -> bool:
    return bool(VERSUS.search(text)) or ends_in_role(text.strip())


def _closes_wrapped_parenthesis(text: str, at: int) -> bool:
    return text[at] == ")" and at > 0 and text[at - 1].isalnum() and text[at + 1 : at + 2] in (",", ";", ".")
