"""The English corpus: `en/train-*.jsonl.xz` and `en/dev-*.jsonl.xz` in the corpus folder."""

import json
import lzma
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nlp.analysis import Side
from nlp.document import Document, Paragraph
from nlp.training.trial import sampled

_HELD_OUT_PERCENT = 20
_EXCERPT_WORDS = 350


@dataclass(frozen=True, slots=True)
class LabelledParty:
    name: str
    side: Side


@dataclass(frozen=True, slots=True)
class CorpusOpinion:
    id: str
    head: str
    body: str
    parties: tuple[LabelledParty, ...]
    judges: tuple[str, ...]
    is_corrected: bool = False  # its parties are a lawyer's word, and outrank any reading of its caption
    unnamed_parties: frozenset[Side] = frozenset()  # of a corrected one, the sides with "et al."

    @property
    def is_held_out(self) -> bool:
        return is_held_out(self.id)

    def whole(self) -> Document:
        return _document(f"{self.head}\n{self.body}")

    def uncaptioned(self) -> Document:
        return _document(self.body)

    def opening(self, words: int = _EXCERPT_WORDS) -> Document:
        """The first whole paragraphs within a budget; at the default, the size of the paper's samples."""
        kept = []
        for paragraph in self.uncaptioned().paragraphs:
            words -= len(paragraph.text.split())
            if words < 0:
                break
            kept.append(paragraph)
        return Document(tuple(kept))


def is_held_out(opinion_id: str) -> bool:
    """Kept from the networks, so that their probabilities can be calibrated on unseen opinions."""
    return zlib.crc32(opinion_id.encode()) % 100 < _HELD_OUT_PERCENT


def _document(text: str) -> Document:
    return Document(tuple(Paragraph(line.strip()) for line in text.split("\n") if line.strip()))


def read_records(corpus: Path, split: str) -> Iterator[dict[str, Any]]:
    paths = sorted(corpus.glob(f"en/{split}-*.jsonl.xz"))
    if not paths:
        raise SystemExit(f"{corpus} has no en/{split}-*.jsonl.xz. Name the corpus folder with --corpus.")
    for path in paths:
        with lzma.open(path, "rt", encoding="utf-8") as lines:
            yield from map(json.loads, sampled(lines, one_in=40))


def read_opinions(corpus: Path, split: str) -> Iterator[CorpusOpinion]:
    for record in read_records(corpus, split):
        yield CorpusOpinion(
            id=record["id"],
            head=record.get("head", ""),
            body=record["body"],
            parties=tuple(LabelledParty(p["name"], Side(p["side"])) for p in record.get("parties", ())),
            judges=tuple(record.get("judges", ())),
            is_corrected=record.get("corrected", False),
            unnamed_parties=frozenset(map(Side, record.get("unnamed_parties", ()))),
        )
