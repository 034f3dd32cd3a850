"""A line in relation to its margins and its neighbours."""

from dataclasses import dataclass

from nlp.reading.layout.columns import Run
from nlp.reading.layout.page import Line, Page


@dataclass(frozen=True, slots=True)
class SetLine:
    line: Line
    run: Run
    page: Page

    @property
    def indent(self) -> float:
        return self.line.left - self.run.frame.left

    @property
    def spare(self) -> float:
        return self.run.frame.right - self.line.right

    @property
    def is_centred(self) -> bool:
        tolerance = self.line.size * (3 if self.page.typed else 1)
        return self.indent > 1.5 * self.line.size and abs(self.indent - self.spare) < tolerance

    def fills(self, share: float) -> bool:
        return self.line.width > share * self.run.frame.width

    def gap_to(self, below: "SetLine | None") -> float | None:
        return below.line.baseline - self.line.baseline if below and below.run is self.run else None
