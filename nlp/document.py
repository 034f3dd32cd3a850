"""The text of an opinion, fixed at reading. Every later offset points into it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal


class ParagraphKind(StrEnum):
    CAPTION = "caption"
    HEADING = "heading"
    BODY = "body"
    QUOTE = "quote"
    FOOTNOTE = "footnote"


@dataclass(frozen=True, slots=True)
class Paragraph:
    """One paragraph, or one line of a caption. `page` is the uploaded file's, counted from 1."""

    text: str
    kind: ParagraphKind = ParagraphKind.BODY
    page: int | None = None


@dataclass(frozen=True, slots=True, order=True)
class Span:
    """A stretch of one paragraph, in Unicode code points."""

    paragraph: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class PageStart:
    """Where the text of a page of the file begins. `printed` is the number that the court gave the page."""

    page: int
    printed: int | None
    paragraph: int
    start: int


@dataclass(frozen=True, slots=True)
class ArchivedOpinion:
    """One opinion of an archive's record, from the paragraph where it starts."""

    kind: Literal["lead", "concurrence", "dissent"]
    author: str | None  # as the record has it, as in "AMES, J."
    paragraph: int


@dataclass(frozen=True, slots=True)
class ArchiveFacts:
    """What a case-law archive recorded beside the text."""

    title: str | None = None
    court: str | None = None
    date: str | None = None  # ISO 8601, perhaps without its day or month
    unclear_date: str | None = None  # as it is written, where it is not surely one date
    docket: str | None = None
    citation: str | None = None
    opinions: tuple[ArchivedOpinion, ...] = ()


@dataclass(frozen=True, slots=True)
class Document:
    paragraphs: tuple[Paragraph, ...]
    stamp: str | None = None  # the first filing stamp, often a trial order's only date and docket
    unread_pages: tuple[int, ...] = ()  # scanned pages on which no word could be made out
    page_starts: tuple[PageStart, ...] = ()  # in order; only where the file shows how its lines were set
    archive: ArchiveFacts | None = None

    def quote(self, span: Span) -> str:
        return self.paragraphs[span.paragraph].text[span.start : span.end]
