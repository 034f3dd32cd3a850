"""Lists each word's nearest neighbours in the word vectors, so that a search needs no model to find them."""

import json
from pathlib import Path

from gensim.models import KeyedVectors

from nlp.annotation.stanza_models import word_vectors
from nlp.neighbours import NEIGHBOURS

_LEAST_ALIKE, _SYNONYM = 0.62, 0.85  # cosines
_MOST = 4


def train(corpus: Path) -> None:
    trained = word_vectors()
    words = [word for word in trained.rows if word.isalpha() and word.isascii() and len(word) > 2]
    vectors = KeyedVectors(trained.table.shape[1])
    vectors.add_vectors(words, trained.table[[trained.rows[word] for word in words]])
    found = {word: own for word in words if (own := _neighbours(vectors, word))}
    NEIGHBOURS.write_text(json.dumps(found, indent=0) + "\n", encoding="utf-8")


def _neighbours(vectors: KeyedVectors, word: str) -> str:
    """Each with how far it can stand for the word. One that is much commoner says much less."""
    found = []
    for other, cosine in vectors.most_similar(word, topn=3 * _MOST):
        likeness = min((cosine - _LEAST_ALIKE) / (_SYNONYM - _LEAST_ALIKE), 1)
        # The words are in order of frequency.
        rarity = min((vectors.get_index(other) + 1) / (vectors.get_index(word) + 1), 1) ** 0.5
        if (tenths := round(10 * likeness * rarity)) > 1 and other[:4] != word[
            :4
        ]:  # its own forms match anyway
            found.append(f"{other} {tenths}")
    return " ".join(found[:_MOST])
