"""The court's own words in a selection, without the page numbers and footnotes that the print puts in."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from cases.exports.footnotes import footnote_marks, footnote_numbers, note_label
from cases.exports.passages import Place, SelectedPassage
from cases.pages.markup import own_number
from nlp.analysis import Analysis, StarPage
from nlp.document import ParagraphKind, Span
from nlp.lexicon.sentences import ends_sentence

_BLOCK_QUOTATION_WORDS = 50
_SECOND_REPORTERS_STAR = re.compile(r"(?<!\bat )(?<![\[*])\[?\*{2,3}\d{1,5}\]?")
_INNER_QUOTATION = re.compile(r"“[^“”]*”")
_INNERMOST_QUOTATION = re.compile(r"‘((?:[^‘’]|’(?=\w))*)’")
_TO_SINGLE_MARKS = str.maketrans({"“": "‘", "”": "’", '"': "'", "\0": "“", "\1": "”"})

Cut = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Quotation:
    words: str  # in quotation marks, unless it is a block
    is_block: bool
    passage: SelectedPassage  # from its first word to its last, which is what the pin must cover
    omitted_footnotes: int


def quote(analysis: Analysis, passage: SelectedPassage) -> Quotation | None:
    """None where the selection has no word of the court's."""
    selection = _Selection(analysis, passage)
    indexes = range(passage.start.paragraph, passage.end.paragraph + 1)
    kept = {index: spans for index in indexes if (spans := selection.kept(index))}
    # The notes at the foot of a page lie between its text and the next page's.
    in_text = {i: spans for i, spans in kept.items() if analysis.paragraphs[i].kind != ParagraphKind.FOOTNOTE}
    if not (kept := in_text or kept):
        return None
    text, previous = "", None
    for index, spans in kept.items():
        words = " ".join("".join(map(selection.words, spans)).split())
        runs_on = previous != index - 1 and words[0].islower() and not ends_sentence(text)
        text += (" " if runs_on else "\n\n") + words if text else words
        previous = index
    is_block = "\n" in text or len(text.split()) >= _BLOCK_QUOTATION_WORDS
    return Quotation(
        text if is_block else _in_marks(text, analysis.language),
        is_block,
        selection.trimmed([span for spans in kept.values() for span in spans]),
        sum(len(selection.marks(index)) for index in kept),
    )


class _Selection:
    def __init__(self, analysis: Analysis, passage: SelectedPassage) -> None:
        self._paragraphs, self._passage, self._notes = (
            analysis.paragraphs,
            passage,
            footnote_numbers(analysis),
        )
        self._stars: defaultdict[int, list[StarPage]] = defaultdict(list)
        for star in analysis.star_pages:
            self._stars[star.paragraph].append(star)

    def words(self, span: Span) -> str:
        return self._paragraphs[span.paragraph].text[span.start : span.end]

    def kept(self, index: int) -> list[Span]:
        """Empty where nothing but spaces is left."""
        spans, (start, end) = [], self._bounds(index)
        for left, right in sorted([*self._numbers(index), *self.marks(index), (end, end)]):
            if start < min(left, end):
                spans.append(Span(index, start, min(left, end)))
            start = max(start, right)
        return spans if any(self.words(span).strip() for span in spans) else []

    def marks(self, index: int) -> list[Cut]:
        paragraph, (start, end) = self._paragraphs[index], self._bounds(index)
        start = max(start, label.end()) if (label := note_label(paragraph)) else start
        marks = footnote_marks(paragraph.text, self._notes)
        return [(left, right) for left, right in marks if start < right and left < end]

    def trimmed(self, spans: list[Span]) -> SelectedPassage:
        worded = [span for span in spans if self.words(span).strip()]
        first, last = worded[0], worded[-1]
        return SelectedPassage(
            Place(first.paragraph, first.end - len(self.words(first).lstrip())),
            Place(last.paragraph, last.start + len(self.words(last).rstrip())),
        )

    def _bounds(self, index: int) -> Cut:
        start, end = self._passage.start, self._passage.end
        length = len(self._paragraphs[index].text)
        return (
            start.offset if index == start.paragraph else 0,
            end.offset if index == end.paragraph else length,
        )

    def _numbers(self, index: int) -> Iterator[Cut]:
        """Of pages, of the paragraph and of the note. They belong in the citation."""
        paragraph = self._paragraphs[index]
        if number := own_number(paragraph) or note_label(paragraph):
            yield number.span()
        for star in self._stars[index]:
            is_bracketed = paragraph.text.endswith("[", 0, star.start) and paragraph.text.startswith(
                "]", star.end
            )
            yield star.start - is_bracketed, star.end + is_bracketed
        yield from (star.span() for star in _SECOND_REPORTERS_STAR.finditer(paragraph.text))


def _in_marks(text: str, language: str) -> str:
    """Double marks within it become single, and the single marks within those become double."""
    if language == "ar":
        return f"«{text}»"
    nested = _INNER_QUOTATION.sub(lambda inner: _INNERMOST_QUOTATION.sub("\0\\1\1", inner[0]), text)
    return f"“{nested.translate(_TO_SINGLE_MARKS)}”"
