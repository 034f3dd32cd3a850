"""A sentence's words, with what the rules find in them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nlp.annotation.stanza_models import word_vectors
from nlp.critical.cues import Cue, find_cues
from nlp.critical.rulings import ruling_on_court_below, ruling_on_parties
from nlp.critical.sentences import PETITIONER, SIGNS, Words
from nlp.lexicon.lists import word_set

_NEGATIONS = word_set("not no never cannot failed fails without nor neither")
_NEGATED_WORDS = 5


@dataclass(frozen=True, slots=True)
class SentenceWording:
    words: Words
    mentions: tuple[int, ...]  # where the parties are
    cues: frozenset[Cue]
    on_parties: int
    on_court_below: int

    @classmethod
    def of(cls, words: Words) -> "SentenceWording":
        text = " ".join(words)
        mentions = tuple(at for at, word in enumerate(words) if word in SIGNS)
        return cls(words, mentions, find_cues(text), ruling_on_parties(text), ruling_on_court_below(text))

    def owners(self) -> list[int]:
        """The sign of the side that each word speaks of: the last mentioned, or else the first to come."""
        owner = SIGNS[self.words[self.mentions[0]] if self.mentions else PETITIONER]
        return [owner := SIGNS.get(word, owner) for word in self.words]

    def negated(self) -> list[bool]:
        negated, reach = [], 0
        for word in self.words:
            reach = 0 if word in (",", ";") else reach
            negated.append(reach > 0)
            reach = _NEGATED_WORDS if word in _NEGATIONS else reach - 1
        return negated

    def quoted_share(self) -> float:
        is_open, quoted = False, 0
        for word in self.words:
            is_open ^= word == '"'
            quoted += is_open
        return quoted / len(self.words)

    def vectors(self) -> NDArray[np.float32]:
        vectors = word_vectors()
        return np.asarray(vectors.table[[vectors.row(word) for word in self.words]])
