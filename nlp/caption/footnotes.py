"""Massachusetts prints "& another" in the caption and names that party in a footnote."""

import re

from nlp.caption.names import PartyName, names_by_rule
from nlp.caption.passage import Passage
from nlp.document import Span
from nlp.front_page import FrontPage
from nlp.lexicon.english import AUXILIARIES
from nlp.lexicon.sentences import SUPERSCRIPT_DIGITS, sentence_breaks

_MARK = re.compile(rf"(?<=other)(?P<plural>s?)[.,]? ?\[?(?P<number>[{SUPERSCRIPT_DIGITS}]|\d\b)")
_NOTE = re.compile(rf"\[?(?P<number>[{SUPERSCRIPT_DIGITS}\d])\]? ?(?=[A-Z])")
_DIGITS = str.maketrans(SUPERSCRIPT_DIGITS, "0123456789")
_REACH = 60  # paragraphs
_LONGEST_NOTE = 5000


def named_in_footnote(page: FrontPage, others: Span) -> list[PartyName]:
    mark = _MARK.search(page.text_of(others.paragraph), others.start, others.end + len(". [1"))
    if not mark:
        return []
    for index in range(others.paragraph + 1, min(others.paragraph + _REACH, len(page.document.paragraphs))):
        text = page.text_of(index)[:_LONGEST_NOTE]
        note = _NOTE.match(text)
        if note and note["number"].translate(_DIGITS) == mark["number"].translate(_DIGITS):
            end = next((stop.start() for stop in sentence_breaks(text)), len(text))
            if AUXILIARIES.intersection(text[:end].split()):
                return []
            passage = Passage(page.document, [(Span(index, note.end(), end), "")])
            return [name for name in names_by_rule(passage, is_plural=bool(mark["plural"])) if name.spans]
    return []
