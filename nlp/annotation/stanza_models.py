"""The project's Stanza models, loaded on first use and fed with our own tokens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from nlp.analysis import EntityKind
from nlp.annotation.runs import LONGEST_WORD
from nlp.stanza_runtime import load_pipeline
from nlp.version import WEIGHTS

_VECTORS = str(WEIGHTS / "vectors.pt")
_BATCH = 256


@dataclass(frozen=True, slots=True)
class WordVectors:
    """The word2vec table. Row 0 is all zeros."""

    rows: dict[str, int]
    table: Any

    def row(self, word: str) -> int:
        lowered = word.lower()
        return self.rows.get(lowered) or self.rows.get(lowered.rpartition("-")[2], 0)


@cache
def word_vectors() -> WordVectors:
    vectors = _tagger().foundation_cache.load_pretrain(_VECTORS)
    return WordVectors({word: row for row, word in enumerate(vectors.vocab)}, vectors.emb.numpy())


def tag_names(sentences: Sequence[list[str]]) -> list[list[tuple[int, int, EntityKind]]]:
    """The start, stop and kind of each name in each sentence."""
    from stanza.models.ner.utils import decode_from_bioes

    return [
        [
            (name["start"], name["end"] + 1, EntityKind(name["type"].lower()))
            for name in decode_from_bioes(tags)
        ]
        for batch in _batches(sentences)
        for tags in _tags(batch)
    ]


def find_subjects(sentences: Sequence[list[str]]) -> list[list[int]]:
    """The positions of the grammatical subjects in each sentence."""
    parsed = (sentence for batch in _batches(sentences) for sentence in _parsed(batch))
    return [[word.id - 1 for word in s.words if word.deprel.startswith("nsubj")] for s in parsed]


def _batches(sentences: Sequence[list[str]]) -> Iterator[list[list[str]]]:
    """Stanza's objects for the whole of a long opinion would take a gigabyte."""
    for first in range(0, len(sentences), _BATCH):
        yield [[word[:LONGEST_WORD] for word in words] for words in sentences[first : first + _BATCH]]


@dataclass(frozen=True, slots=True)
class _Untagged:
    """All that the tagger's loader asks of a `stanza.Document`, which would add a fifth to its time."""

    sentences: list[list[str]]

    def get(self, *_: object, **__: object) -> list[list[tuple[str, None, None]]]:
        return [[(word, None, None) for word in words] for words in self.sentences]


def _tags(sentences: list[list[str]]) -> list[list[str]]:
    import torch
    from stanza.models.ner.data import DataLoader

    tagger = _tagger().processors["ner"]
    settings = {"vocab": tagger.vocab, "evaluation": True, "preprocess_tags": False}
    (batch,) = DataLoader(_Untagged(sentences), len(sentences), tagger.config, **settings)
    with torch.inference_mode():
        return list(tagger.trainer.predict(batch))


def _parsed(sentences: list[list[str]]) -> Any:
    from stanza import Document

    # The parser insists on lemmas and part-of-speech tags, though ours is trained without them.
    rows = [[{"id": at, "text": w, "lemma": w, "upos": "X"} for at, w in enumerate(s, 1)] for s in sentences]
    return _parser()(Document(rows)).sentences


@cache
def _tagger() -> Any:
    return load_pipeline(
        "en",
        WEIGHTS,
        "ner",
        ner_check_requirements=False,
        ner_model_path=str(WEIGHTS / "names.pt"),
        ner_pretrain_path=_VECTORS,
    )


@cache
def _parser() -> Any:
    return load_pipeline(
        "en",
        WEIGHTS,
        "depparse",
        depparse_model_path=str(WEIGHTS / "parser.pt"),
        depparse_pretrain_path=_VECTORS,
        depparse_pretagged=True,
        foundation_cache=_tagger().foundation_cache,
    )
