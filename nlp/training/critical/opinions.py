"""Whole opinions of the corpus, analysed as the product would, with what is known to have decided them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nlp.analysis import SIDES, Analysis, Side
from nlp.document import Span
from nlp.pipeline import analyze
from nlp.reading import read_text
from nlp.training.corpus import read_records
from nlp.training.critical.labelled import squeeze

_DECISIVE = "Application of Law to Facts"
_LONGEST_SILVER = 24_000  # characters; longer opinions cost more to analyse than their few rulings teach
_FEWEST_LETTERS = 15


@dataclass(frozen=True, slots=True)
class MarkedOpinion:
    """One in which law scholars marked the passages that apply the law to the facts."""

    analysis: Analysis
    passages: str  # squeezed

    def is_marked(self, span: Span) -> bool:
        """Marks often start or stop within a sentence, so its middle half is what counts."""
        text = squeeze(self.analysis.paragraphs[span.paragraph].text[span.start : span.end])
        middle = text[len(text) // 4 : len(text) * 3 // 4]
        return len(middle) >= _FEWEST_LETTERS and middle in self.passages


@dataclass(frozen=True, slots=True)
class SilverOpinion:
    analysis: Analysis
    winner: Side
    is_coded: (
        bool  # by the Supreme Court Database; any other winner is the product's own reading of the order
    )


def marked_opinions(corpus: Path, split: str) -> Iterator[MarkedOpinion]:
    for record in read_records(corpus, split):
        if passages := record.get("sections", {}).get(_DECISIVE):
            yield MarkedOpinion(_analyze(record), squeeze(" ".join(passages)))


def silver_opinions(corpus: Path) -> Iterator[SilverOpinion]:
    for record in read_records(corpus, "train"):
        if "sections" not in record and len(record["body"]) <= _LONGEST_SILVER:
            analysis = _analyze(record)
            # The other coded winners are Oyez's, whose licence keeps them out of the weights.
            is_coded = "Supreme Court Database" in record.get("label_origin", {}).get("winner", "")
            winner = Side(record["winner"]) if is_coded else analysis.winner
            if winner in SIDES:
                yield SilverOpinion(analysis, Side(winner), is_coded)


def _analyze(record: dict[str, Any]) -> Analysis:
    return analyze(read_text(f"{record.get('head', '')}\n{record['body']}".strip().replace("\n", "\n\n")))
