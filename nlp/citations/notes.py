"""Joins footnotes to the marks in the text."""

import re
from collections.abc import Sequence

from nlp.analysis import OpinionKind
from nlp.citations.case_names import LONGEST_CASE_NAME, case_name_ending
from nlp.citations.model import Cite
from nlp.citations.passages import Passage
from nlp.lexicon.abbreviations import is_abbreviation
from nlp.lexicon.sentences import SUPERSCRIPT_DIGITS

_NUMBER = rf"[\d{SUPERSCRIPT_DIGITS}]{{1,3}}"
_OPENS_NOTE = re.compile(rf"\[?(?P<number>{_NUMBER})(?:[\].] ?| (?=[A-Z][a-z]|\d)|(?=[A-Z]))")
_MARK = re.compile(rf"(?:(?<=[a-z.,;:)”\"])| ?\[)(?P<number>{_NUMBER})(?![\w.])")
_LAST_STOP = re.compile(r"\b([A-Z][a-z]+)\.$")
_PLAIN_DIGITS = str.maketrans(SUPERSCRIPT_DIGITS, "0123456789")


def name_from_note_marks(passages: Sequence[Passage], full: Sequence[Sequence[Cite]]) -> None:
    """Names each case whose citation is alone in a note, from the last mark before it with that number."""
    names: dict[int, str | None] = {}
    for passage, cites in zip(passages, full, strict=True):
        text, cited = passage.text, cites[0].cited if cites else None
        if (
            cited
            and cited.is_case
            and not cited.title
            and (note := _OPENS_NOTE.fullmatch(text, 0, cites[0].start))
        ):
            cited.title = names.pop(_number(note), None)
        for mark in _MARK.finditer(text) if " v. " in text else ():
            before = text[max(0, mark.start() - LONGEST_CASE_NAME) : mark.start()]
            named = case_name_ending(
                _LAST_STOP.sub(lambda last: last[0] if is_abbreviation(last[1]) else last[1], before)
            )
            names[_number(mark)] = named[0] if named and " v. " in named[0] else None


def lead_paragraphs(passages: Sequence[Passage]) -> set[int]:
    """Notes that are gathered after all the opinions start with the lead's, which has their marks."""
    lead = [passage for passage in passages if passage.paragraph.opinion is OpinionKind.LEAD]
    numbers = {passage.number for passage in lead}
    last_opinion = max((each.number for each in passages if each.paragraph.opinion), default=len(passages))
    notes = [passage for passage in passages if passage.number > last_opinion]
    marks = {_number(mark) for passage in (lead if notes else ()) for mark in _MARK.finditer(passage.text)}
    last = 0
    for passage in notes:
        if note := _OPENS_NOTE.match(passage.text):
            if _number(note) <= last or marks.isdisjoint((_number(note), _number(note) + 1)):
                break
            last = _number(note)
        elif last and passage.text.startswith(("[*]", "*", "[†]")):
            break
        if last:
            numbers.add(passage.number)
    return numbers


def _number(mark: re.Match[str]) -> int:
    return int(mark["number"].translate(_PLAIN_DIGITS))
