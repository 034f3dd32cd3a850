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
    tagged = _run(_tagger(), sentences)
    return [
        [(e.tokens[0].id[0] - 1, e.tokens[-1].id[0], EntityKind(e.type.lower())) for e in sentence.entities]
        for sentence in tagged
    ]


def find_subjects(sentences: Sequence[list[str]]) -> list[list[int]]:
    """The positions of the grammatical subjects in each sentence."""
    parsed = _run(_parser(), sentences)
    return [[word.id - 1 for word in s.words if word.deprel.startswith("nsubj")] for s in parsed]


def _run(pipeline: Any, sentences: Sequence[list[str]]) -> Iterator[Any]:
    """A batch at a time, since Stanza's objects for a whole long opinion would take a gigabyte."""
    from stanza import Document

    for first in range(0, len(sentences), _BATCH):
        # The parser insists on lemmas and part-of-speech tags, though ours is trained without them.
        batch = [
            [
                {"id": at, "text": w[:LONGEST_WORD], "lemma": w, "upos": "X"}
                for at, w in enumerate(sentence, 1)
            ]
            for sentence in sentences[first : first + _BATCH]
        ]
        yield from pipeline(Document(batch)).sentences


@cache
def _tagger() -> Any:
    return load_pipeline(
        "en",
        WEIGHTS,
        "ner",
        ner_check_requirements=False,
        ner_model_path=str(WEIGHTS / "names.pt"),
        ner_pretrain_path=_VECTORS,
        ner_batch_size=_BATCH,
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
