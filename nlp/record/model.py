"""The record of a case: everything that an opinion says about itself, apart from its parties."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from nlp.analysis import (
    Counsel,
    CourtBelow,
    Opinion,
    OpinionKind,
    Outcome,
    Section,
    Side,
    Source,
    StarPage,
)
from nlp.document import Span

Value = TypeVar("Value", covariant=True)


@dataclass(frozen=True, slots=True)
class Fact(Generic[Value]):
    """A value and the words that it came from. A page's stamp is in no paragraph, so it has no span."""

    value: Value
    span: Span | None
    chance: float = 1.0  # that the front-page model gives its least certain word


@dataclass(frozen=True, slots=True)
class ParagraphRecord:
    section: Section | None
    opinion: OpinionKind | None
    printed_number: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """The fields are those of `Analysis`, but `paragraphs` holds only what the record adds to each."""

    title: str | None
    court: str | None
    date: str | None
    docket: str | None
    citation: str | None
    unpublished: bool
    below: CourtBelow | None
    doubtful_fields: tuple[str, ...]
    judges: tuple[str, ...]
    author: str | None
    counsel: tuple[Counsel, ...]
    outcome: Outcome | None
    winner: Side | None
    opinions: tuple[Opinion, ...]
    star_pages: tuple[StarPage, ...]
    sources: tuple[Source, ...]
    paragraphs: tuple[ParagraphRecord, ...]
