"""Part-of-speech tags from a small Stanza model, which stands in for the paper's MADAMIRA."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from nlp.arabic.gazetteer import WEIGHTS

TAGGER_FILE = "tagger.pt"
_WORDS_AT_ONCE = 100  # judgments run for pages without a full stop


@cache
def load_tagger(weights: Path = WEIGHTS) -> Any:
    import stanza

    return stanza.Pipeline(
        "ar",
        dir=str(weights),
        package=None,
        processors="tokenize,pos",
        tokenize_pretokenized=True,
        pos_model_path=str(weights / TAGGER_FILE),
        download_method=None,
        use_gpu=False,
        logging_level="ERROR",
    )


def tag_parts_of_speech(passages: Sequence[Sequence[str]], weights: Path = WEIGHTS) -> list[list[str]]:
    """A Universal Dependencies tag for each normalised word."""
    pieces = [
        list(words[start : start + _WORDS_AT_ONCE])
        for words in passages
        for start in range(0, len(words), _WORDS_AT_ONCE)
    ]
    tags = (word.upos for word in (load_tagger(weights)(pieces).iter_words() if pieces else ()))
    return [[next(tags) for _ in words] for words in passages]
