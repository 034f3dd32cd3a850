"""Part-of-speech tags from a small Stanza model, which stands in for the paper's MADAMIRA."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from nlp.arabic.gazetteer import WEIGHTS
from nlp.stanza_runtime import load_pipeline

TAGGER_FILE = "tagger.pt"
_WORDS_AT_ONCE = 100  # judgments run for pages without a full stop
_PIECES_AT_ONCE = 200


@cache
def load_tagger() -> Any:
    return load_pipeline(
        "ar", WEIGHTS, "pos", pos_check_requirements=False, pos_model_path=str(WEIGHTS / TAGGER_FILE)
    )


def tag_parts_of_speech(passages: Sequence[Sequence[str]]) -> list[list[str]]:
    """A Universal Dependencies tag for each normalised word."""
    from stanza import Document

    pieces = [
        [{"id": at, "text": word} for at, word in enumerate(words[start : start + _WORDS_AT_ONCE], 1)]
        for words in passages
        for start in range(0, len(words), _WORDS_AT_ONCE)
    ]
    batches = (Document(pieces[at : at + _PIECES_AT_ONCE]) for at in range(0, len(pieces), _PIECES_AT_ONCE))
    tags = (word.upos for batch in batches for word in load_tagger()(batch).iter_words())
    return [[next(tags) for _ in words] for words in passages]
