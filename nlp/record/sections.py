"""The section and the opinion that each paragraph belongs to."""

import re
from collections.abc import Sequence

from nlp.analysis import OpinionKind, Section
from nlp.caption import Caption
from nlp.document import Document, ParagraphKind
from nlp.record.model import ParagraphRecord
from nlp.record.numbering import printed_numbers
from nlp.record.opinions import NOTES_HEADING, Writing
from nlp.record.outcome import CLOSING_HEADING

_LABEL = r"\W{0,3}(?:(?:[IVX]{1,4}|[A-H]|\d{1,2})[.):]? {0,3})?"
_REASONING_HEADING = re.compile(
    rf"{_LABEL}(?:the )?(?:legal |applicable |governing )?"
    r"(?:discussion|analysis|standards?\b|law\b|merits|reasons"
    r"|conclusions of law|consideration|argument|scope of review|summary judgment standard)",
    re.I,
)
_LEGAL = re.compile(r" v\. |§|\b(?:[Ww]e|[Oo]ur|must|is|does|argues|contends|Id\.|See)\b")
_NARRATIVE = re.compile(r"\b(?:was|were|had|[a-z]{3,}ed)\b")
_LONGEST_HEADING = 70
_LEGAL_WEIGHT = 2.5  # legal words are rarer than past tenses
_LONGEST_DISPOSITION = 12  # paragraphs


def describe_paragraphs(
    document: Document,
    caption: Caption,
    writings: Sequence[Writing],
    counsel: Sequence[int],
    order_at: int | None,
) -> tuple[ParagraphRecord, ...]:
    """`order_at` is the first paragraph of the lead opinion's closing order."""
    count = len(document.paragraphs)
    sections: list[Section | None] = [None] * count
    opinions: list[OpinionKind | None] = [None] * count
    start = writings[0].start if writings else count
    caption_start = min(caption.paragraphs, default=-1)
    sections[:start] = [Section.SYLLABUS if i > caption_start else Section.CAPTION for i in range(start)]
    for writing in writings:
        length = writing.end - writing.start
        opinions[writing.start : writing.end] = [writing.kind] * length
        is_lead = writing.kind is OpinionKind.LEAD
        sections[writing.start : writing.end] = (
            _lead_sections(document, writing, order_at) if is_lead else [Section.REASONING] * length
        )
        for index in range(writing.end, writing.afterword_end):
            if document.paragraphs[index].kind is ParagraphKind.FOOTNOTE:
                opinions[index] = writing.kind
            else:
                sections[index] = Section.SYLLABUS
    for writing, first in _endnotes(document, writings):
        opinions[first:] = [writing.kind] * (count - first)
    for index in caption.front_matter:
        sections[index] = Section.CAPTION
    for index in counsel:
        sections[index] = Section.COUNSEL
    numbers = printed_numbers(document, start, writings[-1].end) if writings else {}
    return tuple(
        ParagraphRecord(sections[index], opinions[index], numbers.get(index)) for index in range(count)
    )


def _endnotes(document: Document, writings: Sequence[Writing]) -> list[tuple[Writing, int]]:
    """Where each opinion's notes start, if there is one opinion or each has its heading of notes."""
    after = range(writings[-1].end, len(document.paragraphs)) if writings else ()
    starts = [index for index in after if NOTES_HEADING.fullmatch(document.paragraphs[index].text)]
    return list(zip(writings, starts, strict=False)) if len(writings) in (1, len(starts)) else []


def _lead_sections(document: Document, lead: Writing, order_at: int | None) -> list[Section]:
    disposition = lead.end if order_at is None else order_at
    for index in range(
        min(disposition, lead.end - 1), max(lead.start, disposition - _LONGEST_DISPOSITION), -1
    ):
        if CLOSING_HEADING.fullmatch(document.paragraphs[index].text[:_LONGEST_HEADING]):
            disposition = index
            break
    reasoning = _reasoning_start(document, lead.start, disposition)
    return (
        [Section.FACTS] * (reasoning - lead.start)
        + [Section.REASONING] * (disposition - reasoning)
        + [Section.DISPOSITION] * (lead.end - disposition)
    )


def _reasoning_start(document: Document, start: int, end: int) -> int:
    """At the court's own heading; else where narrative in the past tense best gives way to argument."""
    paragraphs = document.paragraphs
    for index in range(start + 1, end):
        if len(paragraphs[index].text) < _LONGEST_HEADING and _REASONING_HEADING.match(
            paragraphs[index].text
        ):
            return index
    best, balance, cut = 0.0, 0.0, start
    for index in range(start, end):
        if paragraphs[index].kind in (ParagraphKind.BODY, ParagraphKind.HEADING):
            text = paragraphs[index].text[:500]
            balance += len(_NARRATIVE.findall(text)) - _LEGAL_WEIGHT * len(_LEGAL.findall(text))
        if balance > best:
            best, cut = balance, index + 1
        elif balance < best - 80:
            break
    while cut < end and paragraphs[cut].kind in (ParagraphKind.FOOTNOTE, ParagraphKind.QUOTE):
        cut += 1
    return cut
