"""Where the lead opinion, each concurrence and each dissent begin, and who wrote them."""

import re
from dataclasses import dataclass
from itertools import pairwise

from nlp.analysis import OpinionKind
from nlp.caption import Caption
from nlp.caption.lines import LineKind, kind_of
from nlp.caption.patterns import AUTHOR
from nlp.document import Document, ParagraphKind, Span
from nlp.record.judges import judge_names
from nlp.record.model import Fact
from nlp.record.separate import separate_heading

PER_CURIAM = "Per Curiam"

NOTES_HEADING = re.compile(r"\W{0,3}(?:foot|end)?notes\W{0,3}", re.I)
_DELIVERED = re.compile(
    r"\W{0,3}(?:delivered|announced) the (?:opinion|judgment)|.{0,60}(?:was|were) delivered by", re.I
)
_VOTES = re.compile(r"[.,;]? ?(?:specially )?(?:concur|dissent|took no|did not|not partic|and )", re.I)
_RUNS_INTO_TEXT = re.compile(
    r"(?i:ing|part|judgment|result)\)?[.:] .{15}|^.{400}|\bI (?:\w+ )?(?:agree|concur|dissent)\b"
)
_LONGEST_SYLLABUS = 40_000
_LONGEST_SUMMARY = 2000
_LONGEST_HEADING = 260
_CLOSING_LINES = 40
_LONGEST_CLOSING_LINE = 700


@dataclass(frozen=True, slots=True)
class Writing:
    """One opinion. It runs from the paragraph `start` up to `end`."""

    kind: OpinionKind
    author: Fact[str] | None
    start: int
    end: int


def find_writings(document: Document, caption: Caption) -> list[Writing]:
    paragraphs = document.paragraphs
    text = [
        index
        for index, paragraph in enumerate(paragraphs)
        if index not in caption.front_matter and paragraph.kind is not ParagraphKind.FOOTNOTE
    ]
    if not text:
        return []
    lead, author = _lead(document, caption, text)
    starts: list[tuple[int, OpinionKind, Fact[str] | None]] = [(lead, OpinionKind.LEAD, author)]
    end = len(paragraphs)
    # A file may hold a dissent alone, under a heading that counts as front matter.
    for index in range(lead if author else max(lead - 1, 0), len(paragraphs)):
        if index > lead and NOTES_HEADING.fullmatch(paragraphs[index].text):
            end = index
            break
        if heading := separate_heading(document, index):
            start, kind, writer = heading.start, heading.kind, heading.author
            # A heading with no text since the last one repeats it, or the last was only a vote.
            if not _has_text(document, starts[-1][0], start, is_heading=len(starts) > 1):
                writer = writer or starts[-1][2]
                starts.pop()
            starts.append((start, kind, writer))
    ends = [start for start, _, _ in starts[1:]] + [end]
    writings = [
        Writing(kind, writer, start, end) for (start, kind, writer), end in zip(starts, ends, strict=True)
    ]
    return [
        w
        for w in writings
        if w.kind is OpinionKind.LEAD or _has_text(document, w.start, w.end, is_heading=True)
    ]


def closing_lines(document: Document, writing: Writing) -> list[int]:
    """The short paragraphs at the end of an opinion, where its date, votes and signatures stand."""
    indices = range(max(writing.start + 1, writing.end - 2 * _CLOSING_LINES), writing.end)
    short = [
        index
        for index in indices
        if document.paragraphs[index].kind is not ParagraphKind.FOOTNOTE
        and len(document.paragraphs[index].text) < _LONGEST_CLOSING_LINE
    ]
    return short[-_CLOSING_LINES:]


def _lead(document: Document, caption: Caption, text: list[int]) -> tuple[int, Fact[str] | None]:
    """It starts at its author's name. What stands between the caption and that name is a syllabus."""
    caption_start = (
        caption.parties[0].spans[0].paragraph if caption.parties else min(caption.paragraphs, default=-1)
    )
    after_caption = [index for index in text if index > caption_start] or text
    remaining = sum(len(document.paragraphs[index].text) for index in after_caption)
    before = 0
    for index in after_caption:
        printed = document.paragraphs[index].text
        if before > min(remaining, _LONGEST_SYLLABUS) or separate_heading(document, index):
            break
        if author := _author(document, index):
            is_titled = (
                index - 1 in after_caption[:2]
                and kind_of(document.paragraphs[index - 1].text) is LineKind.TITLE
            )
            return index - is_titled, author
        if _DELIVERED.match(printed):
            return index, _author(document, min(index + 1, text[-1]))
        before, remaining = before + len(printed), remaining - len(printed)
    return _after_headnotes(document, caption, after_caption), None


def _after_headnotes(document: Document, caption: Caption, text: list[int]) -> int:
    """With no author named, the opinion starts after any front matter that follows a short summary."""
    total = sum(len(document.paragraphs[index].text) for index in text)
    has_syllabus = any(document.paragraphs[i].text.lower() == "syllabus" for i in caption.front_matter)
    start, read = text[0], 0
    for previous, index in pairwise(text):
        read += len(document.paragraphs[previous].text)
        if read > min(total / 2, _LONGEST_SYLLABUS if has_syllabus else _LONGEST_SUMMARY):
            break
        if not caption.front_matter.isdisjoint(range(previous + 1, index)):
            start = index
    return start


def _author(document: Document, index: int) -> Fact[str] | None:
    text = document.paragraphs[index].text
    found = AUTHOR.match(text[:200])
    if not found or _VOTES.match(text, found.end()):
        return None
    if found["court"]:
        return Fact(PER_CURIAM, Span(index, *found.span("court")))
    return next(iter(judge_names(text, index, *found.span("author"))), None)


def _has_text(document: Document, start: int, end: int, *, is_heading: bool) -> bool:
    """Whether there is more between `start` and `end` than a heading and a repeated caption."""
    texts = [p.text for p in document.paragraphs[start:end] if p.kind is not ParagraphKind.FOOTNOTE]
    if not is_heading:
        return any(re.search(r"[a-z] [a-z]", text) for text in texts)
    return any(_RUNS_INTO_TEXT.search(text) for text in texts[:2]) or any(
        kind_of(text) is LineKind.PROSE or len(text) > _LONGEST_HEADING for text in texts[1:]
    )
