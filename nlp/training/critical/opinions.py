"""Whole opinions of the corpus, analysed as the product would, with the labels of their sentences."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlp.analysis import Analysis
from nlp.critical.readings import ReadOpinion, read_opinion
from nlp.document import Span
from nlp.pipeline import analyze
from nlp.reading import read_text
from nlp.training.corpus import read_records
from nlp.training.critical.labelled import squeeze

MARKED = "marked"  # by law scholars, as applying the law to the facts

_LONG_BRIEFS = Path(__file__).with_name("long_briefs.jsonl")  # model-labelled, like `briefs/train.jsonl`
_DECISIVE = "Application of Law to Facts"
_FEWEST_LETTERS = 15


@dataclass(frozen=True, slots=True)
class LabelledOpinion:
    analysis: Analysis
    read: ReadOpinion
    passages: Mapping[str, list[str]]  # squeezed, under each label that this opinion was given

    @property
    def has_brief(self) -> bool:
        return "holding" in self.passages

    def is_labelled(self, span: Span, label: str) -> bool:
        text = squeeze(self.analysis.paragraphs[span.paragraph].text[span.start : span.end])
        if label == MARKED:  # marks often start or stop within a sentence, so its middle half is what counts
            middle = text[len(text) // 4 : len(text) * 3 // 4]
            return len(middle) >= _FEWEST_LETTERS and middle in "".join(self.passages[label])
        pairs = (sorted((text, passage), key=len) for passage in self.passages[label])
        return any(short in long and 3 * len(short) >= len(long) for short, long in pairs)

    def truth(self, *labels: str) -> NDArray[np.float64]:
        """For each sentence, 1 if it has one of the labels and 0 if not. NaN where nobody was asked."""
        if labels[0] not in self.passages:
            return np.full(len(self.read.sentences), np.nan)
        return self.read.column(lambda s: any(self.is_labelled(s.span, label) for label in labels))

    def sides(self, label: str) -> NDArray[np.float64]:
        """1 where only the petitioner has the label, -1 where only the defendant has, and otherwise 0."""
        return np.nan_to_num(self.truth(f"{label}_petitioner") - self.truth(f"{label}_defendant"))


def labelled_opinions(corpus: Path, split: str) -> Iterator[LabelledOpinion]:
    files = [corpus / "briefs" / f"{split}.jsonl", *[_LONG_BRIEFS] * (split == "train")]
    rows = (json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines())
    briefs = {row.pop("id"): row for row in rows}
    for record in read_records(corpus, split):
        passages = {
            label: [squeeze(record["body"][start:end]) for start, end in spans]
            for label, spans in briefs.get(record["id"], {}).items()
        }
        if marks := record.get("sections", {}).get(_DECISIVE):
            passages[MARKED] = [squeeze(" ".join(marks))]
        if passages and (read := read_opinion(analysis := _analyze(record))).sentences:
            yield LabelledOpinion(analysis, read, passages)


def _analyze(record: dict[str, Any]) -> Analysis:
    return analyze(read_text(f"{record.get('head', '')}\n{record['body']}".strip().replace("\n", "\n\n")))
