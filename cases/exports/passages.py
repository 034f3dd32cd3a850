"""A stretch of an opinion, and its words as they would be quoted."""

import re
from dataclasses import dataclass

from cases.pages.markup import own_number
from legalsite.errors import RefusedError
from nlp.analysis import Analysis

_BLOCK_QUOTATION_WORDS = 50
_TO_SINGLE_MARKS = str.maketrans({"“": "‘", "”": "’", '"': "'"})
_SPACES = re.compile(r"\s+")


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


def quotation(analysis: Analysis, passage: SelectedPassage) -> str:
    """A short passage goes in quotation marks. A long one is left bare, to be set as a block."""
    indexes = range(passage.start.paragraph, passage.end.paragraph + 1)
    text = "\n\n".join(filter(None, (_words(analysis, index, passage) for index in indexes)))
    if not text or "\n" in text or len(text.split()) >= _BLOCK_QUOTATION_WORDS:
        return text
    return f"«{text}»" if analysis.language == "ar" else f"“{text.translate(_TO_SINGLE_MARKS)}”"


def _words(analysis: Analysis, index: int, passage: SelectedPassage) -> str:
    """Star pages and the paragraph's number belong in the citation, not among the court's words."""
    paragraph = analysis.paragraphs[index]
    start = passage.start.offset if index == passage.start.paragraph else 0
    end = passage.end.offset if index == passage.end.paragraph else len(paragraph.text)
    if number := own_number(paragraph):
        start = max(start, number.end())
    pieces = []
    for star in analysis.star_pages:
        if star.paragraph == index and start < star.end and star.start < end:
            is_bracketed = paragraph.text[max(star.start - 1, 0) : star.end + 1].startswith("[")
            pieces.append(paragraph.text[start : max(start, star.start - is_bracketed)])
            start = star.end + is_bracketed
    return _SPACES.sub(" ", "".join([*pieces, paragraph.text[start:end]])).strip()
