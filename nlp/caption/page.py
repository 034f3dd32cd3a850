"""A document's paragraphs, seen as lines of front matter."""

from dataclasses import dataclass

from nlp.caption.columns import bracket_at, left_column
from nlp.caption.lines import LineKind, ends_in_role, kind_of
from nlp.caption.patterns import VERSUS
from nlp.document import Document, ParagraphKind

_LONGEST_COLUMN_LINE = 200
_COLUMN_REACH = 3


@dataclass(frozen=True, slots=True)
class CaptionLine:
    paragraph: int
    text: str  # keeps the paragraph's offsets, with all but the caption's own words blanked


class FrontPage:
    """Each paragraph is examined only when asked for, and once."""

    def __init__(self, document: Document) -> None:
        self.paragraphs = document.paragraphs
        self._lines: dict[int, tuple[CaptionLine, LineKind]] = {}

    def __len__(self) -> int:
        return len(self.paragraphs)

    def line(self, index: int) -> CaptionLine:
        return self._examine(index)[0]

    def words(self, index: int) -> str:
        return self.line(index).text.strip()

    def kind(self, index: int) -> LineKind:
        return self._examine(index)[1] if 0 <= index < len(self) else LineKind.BLANK

    def is_footnote(self, index: int) -> bool:
        return self.paragraphs[index].kind is ParagraphKind.FOOTNOTE

    def is_other_column(self, index: int) -> bool:
        """A line with no bracket among lines that have one belongs to a stamp or the right-hand column."""
        words = self.words(index)
        if self._has_bracket(index):
            return not words
        if words.isupper() or words.endswith((",", ";")) or ends_in_role(words) or VERSUS.search(words):
            return False
        above, below = range(index - _COLUMN_REACH, index), range(index + 1, index + _COLUMN_REACH + 1)
        return all(any(self._has_bracket(i) and self.words(i) for i in side) for side in (above, below))

    def _has_bracket(self, index: int) -> bool:
        return 0 <= index < len(self) and bracket_at(self.paragraphs[index].text) is not None

    def _examine(self, index: int) -> tuple[CaptionLine, LineKind]:
        if index not in self._lines:
            text = self.paragraphs[index].text
            kind = kind_of(text)
            if kind is not LineKind.PROSE or len(text) <= _LONGEST_COLUMN_LINE:
                is_settled = kind is LineKind.BENCH or (
                    kind is LineKind.COUNSEL and not self._has_bracket(index)
                )
                text = left_column(text)
                kind = kind if is_settled else kind_of(text)
            self._lines[index] = (CaptionLine(index, text), kind)
        return self._lines[index]
