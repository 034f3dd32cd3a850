"""Reads the Arabic parts of a corpus folder."""

import json
import lzma
from pathlib import Path
from typing import Any

from nlp.arabic.tokens import tokenize
from nlp.lexicon.arabic import normalise
from nlp.training.trial import sampled

TaggedSentence = list[tuple[str, str]]


def read_judgments(corpus: Path, split: str) -> list[dict[str, Any]]:
    return _read_records(corpus / "ar" / f"{split}.jsonl.xz")


def read_named_sentences(corpus: Path, split: str) -> list[TaggedSentence]:
    """Our own tokens with the paper's tags (Table 2-2), in which miscellaneous names are O."""
    paths = sorted((corpus / "ar-ner").glob(f"*-{split}.jsonl.xz"))
    sentences = (_retokenize(record) for path in paths for record in _read_records(path))
    return [sentence for sentence in sentences if sentence]


def _retokenize(record: dict[str, Any]) -> TaggedSentence:
    sentence = []
    for printed, tag in zip(record["tokens"], record["tags"], strict=True):
        tag = "O" if tag.endswith("MISC") else tag
        for token in tokenize(normalise(printed)):
            is_word = token.text.isalnum()
            sentence.append((token.text, tag if is_word else "O"))
            tag = tag.replace("B-", "I-") if is_word else tag
    return sentence


def _read_records(path: Path) -> list[dict[str, Any]]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in sampled(lines, one_in=5)]
