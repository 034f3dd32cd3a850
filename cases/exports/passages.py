"""The stretch of an opinion that a reader selected."""

from dataclasses import dataclass

from legalsite.errors import RefusedError
from nlp.analysis import Analysis


@dataclass(frozen=True, slots=True, order=True)
class Place:
    paragraph: int
    offset: int


@dataclass(frozen=True, slots=True)
class SelectedPassage:
    start: Place
    end: Place


def passage_of(
    analysis: Analysis,
    paragraph: int,
    start: int = 0,
    end_paragraph: int | None = None,
    end: int | None = None,
) -> SelectedPassage:
    """What is left out defaults to the whole of one paragraph."""
    last = paragraph if end_paragraph is None else end_paragraph
    if max(paragraph, last) >= len(analysis.paragraphs):
        raise RefusedError(f"The opinion has only {len(analysis.paragraphs)} paragraphs, counted from 0.")
    first_length, last_length = (len(analysis.paragraphs[index].text) for index in (paragraph, last))
    passage = SelectedPassage(Place(paragraph, start), Place(last, last_length if end is None else end))
    if passage.start >= passage.end or start > first_length or passage.end.offset > last_length:
        raise RefusedError("The passage must begin before it ends, and lie within its paragraphs.")
    return passage
