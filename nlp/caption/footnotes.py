"""Massachusetts prints "& another" in the caption and names that party in a footnote."""

import re

from nlp.caption.names import PartyName, read_names
from nlp.caption.page import CaptionLine, FrontPage
from nlp.caption.passage import CaptionText
from nlp.caption.prose import is_prose

_MARK = re.compile(r"[.,]? ?\[?([¹²³⁴-⁹]|\d\b)")
_SENTENCE_END = re.compile(r"(?<=[a-z]{3})(?<!Inc)(?<!Corp)\. +(?=[A-Z])")
_DIGITS = str.maketrans("¹²³⁴⁵⁶⁷⁸⁹", "123456789")
_REACH = 60  # paragraphs
_LONGEST_NOTE = 5000


def named_in_footnote(
    page: FrontPage, passage: CaptionText, others: re.Match[str]
) -> list[tuple[CaptionText, PartyName]]:
    *_, span = passage.spans(*others.span())
    mark = _MARK.match(page.paragraphs[span.paragraph].text, span.end)
    if not mark or "other" not in others[0].lower():
        return []
    for index in range(span.paragraph + 1, min(span.paragraph + _REACH, len(page))):
        text = page.paragraphs[index].text[:_LONGEST_NOTE]
        if page.is_footnote(index) and text[:2].translate(_DIGITS).strip() == mark[1].translate(_DIGITS):
            stop = _SENTENCE_END.search(text)
            end = stop.start() if stop else len(text)
            if is_prose(text[:end]):
                return []
            note = CaptionText([CaptionLine(index, text)])
            return [
                (note, name) for name in read_names(text, 2, end, is_plural="others" in others[0].lower())
            ]
    return []
