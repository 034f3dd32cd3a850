"""A labelled front page: runs of words with one label, and the items that they make up."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from nlp.document import Document, Span
from nlp.front_page.labels import ITEMS, PEOPLE, TEXT, Label
from nlp.lexicon.english import CONNECTIVES

_OPENING = {")": "(", "]": "["}
_MARKS = re.compile(r"[\W_¹²³⁰⁴-⁹]*")
# An item cannot go on past these.
_ENDS = {
    Label.VERSUS: (Label.PARTY, Label.ROLE),
    Label.MATTER: (Label.PARTY,),
    Label.PARTY: (Label.ROLE, Label.ALIAS),
    Label.ADDRESS: (Label.PARTY,),
}
_FARTHEST_PART = 4  # lines, between the parts of an item that another column interrupts


@dataclass(frozen=True, slots=True)
class Run:
    """Words that stand together on one line. It starts and ends with a letter or a digit."""

    label: Label
    span: Span
    begins: bool  # an item, and does not go on with an earlier one
    words: int
    chance: float  # of its least certain word
    as_party: float  # the highest chance that one of its words has of being in a party's name


@dataclass(frozen=True, slots=True)
class Item:
    """One party, judge or date, or any other run. It has several spans if it wraps, or a column cuts it."""

    label: Label
    text: str
    spans: tuple[Span, ...]
    chance: float

    @property
    def paragraph(self) -> int:
        return self.spans[0].paragraph


class FrontPage:
    def __init__(self, document: Document, runs: Sequence[Run], *, is_cut_short: bool = False) -> None:
        self.document, self.runs = document, runs
        self.is_cut_short = is_cut_short  # a caption goes on past the last line that was read
        self._words: defaultdict[int, Counter[Label]] = defaultdict(Counter)
        for run in runs:
            self._words[run.span.paragraph][run.label] += run.words
        self._items = [self._item(parts) for parts in self._parts_of_items(runs)]
        self._items_in = {line: list(own) for line, own in groupby(self._items, lambda item: item.paragraph)}

    def items(self, *labels: Label) -> list[Item]:
        return [item for item in self._items if item.label in labels]

    def items_in(self, paragraph: int) -> list[Item]:
        """Those that begin in it."""
        return self._items_in.get(paragraph, [])

    def labels_in(self, paragraph: int) -> Counter[Label]:
        """How many of its words have each label. It is empty for a paragraph that was not read."""
        return self._words.get(paragraph, Counter())

    def has(self, paragraph: int, labels: Collection[Label]) -> bool:
        return any(label in labels for label in self.labels_in(paragraph))

    def lines_with(self, labels: Collection[Label]) -> list[int]:
        return [paragraph for paragraph in self._words if self.has(paragraph, labels)]

    def is_text(self, paragraph: int) -> bool:
        """Whether it is mostly the opinion's or a publisher's sentences."""
        words = self.labels_in(paragraph)
        if not words:
            return any(map(str.isalnum, self.document.paragraphs[paragraph].text))
        return 2 * sum(words[label] for label in TEXT) >= words.total()

    def text_of(self, paragraph: int) -> str:
        return self.document.paragraphs[paragraph].text

    def marks_after(self, item: Item) -> str:
        """What stands between the item and the next word of its line."""
        marks = _MARKS.match(self.text_of(item.spans[-1].paragraph), item.spans[-1].end)
        return marks[0] if marks else ""

    def _item(self, parts: Sequence[Run]) -> Item:
        spans = tuple(self._with_brackets(run.span) for run in parts)
        text = self.document.quote(spans[0])
        for before, span in pairwise(spans):
            text += self._joint(before) + self._opening(span) + self.document.quote(span)
        # An item that is broken within a line has lost a word to another label, or is really two.
        is_broken = len({span.paragraph for span in spans}) < len(spans)
        return Item(parts[0].label, text, spans, min(run.chance for run in parts) / (1 + is_broken))

    def _with_brackets(self, span: Span) -> Span:
        """Takes in the bracket that "2021] UKSC 9" or "Orca (UK" lacks."""
        text, start, end = self.text_of(span.paragraph), span.start, span.end
        for closing, opening in _OPENING.items():
            inside = text[start:end]
            if re.match(rf"[^\{opening}]*\{closing}", inside) and text.endswith(opening, 0, start):
                start -= 1
            if inside.rfind(opening) > inside.rfind(closing) and (
                rest := re.compile(rf"\.? ?\{closing}").match(text, end)
            ):
                end = rest.end()
        return Span(span.paragraph, start, end)

    def _joint(self, before: Span) -> str:
        marks = re.compile(r"\.?(?:,| &|-| -|/)?").match(self.text_of(before.paragraph), before.end)
        joint = marks[0] if marks else ""
        return joint if joint.endswith(("-", "/")) and " " not in joint else f"{joint} "

    def _opening(self, span: Span) -> str:
        return "& " if self.text_of(span.paragraph).startswith("&") and span.start <= len("& ") else ""

    def _parts_of_items(self, runs: Sequence[Run]) -> list[list[Run]]:
        items: list[list[Run]] = []
        latest: dict[Label, list[Run]] = {}
        for run in runs:
            for ended in _ENDS.get(run.label, ()) if run.begins or run.label not in ITEMS else ():
                latest.pop(ended, None)
            if self._ends_name(run):
                latest.pop(Label.PARTY, None)
            parts = latest.get(run.label) if run.label in ITEMS and not run.begins else None
            if not parts or not self._can_go_on(parts[-1], run):
                parts = latest[run.label] = []
                items.append(parts)
            parts.append(run)
        return items

    def _ends_name(self, run: Run) -> bool:
        """A role in a column of its own may stand level with half a name, but not one after a comma."""
        if run.label is Label.ROLE:
            text = self.text_of(run.span.paragraph)
            return text.endswith(", ", 0, run.span.start) and text[run.span.end :] == "."
        return run.label is Label.DETAIL and self.document.quote(run.span).lower() not in CONNECTIVES

    def _can_go_on(self, last: Run, run: Run) -> bool:
        lines = run.span.paragraph - last.span.paragraph
        rest = self.text_of(last.span.paragraph)[last.span.end : last.span.end + len(".;")]
        if run.label in PEOPLE:
            is_initial = rest == "." and len(self.document.quote(last.span).split()[-1]) == 1
            return lines == 1 and (is_initial or rest in ("", "-")) and not run.span.start
        return lines <= _FARTHEST_PART and not rest.lstrip(".").startswith(";")
