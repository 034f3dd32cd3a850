"""A sentence's words, with what the rules find in them."""

from dataclasses import dataclass
from functools import cached_property
from operator import sub

import numpy as np
from numpy.typing import NDArray

from nlp.annotation.stanza_models import word_vectors
from nlp.critical.cues import Cue, find_cues
from nlp.critical.replies import reply_of
from nlp.critical.rulings import ruling_on_court_below, ruling_on_government, ruling_on_parties
from nlp.critical.sentences import PETITIONER, SIGNS, Words
from nlp.lexicon.lists import word_set

_NEGATIONS = word_set("not no never cannot failed fails without nor neither")
_NEGATED_WORDS = 5


@dataclass(frozen=True)
class SentenceWording:
    """Each thing is found when it is first asked for, since a dissent needs few of them."""

    words: Words
    is_of_cross_appeals: bool = False

    @cached_property
    def text(self) -> str:
        return " ".join(self.words)

    @cached_property
    def mentions(self) -> tuple[int, ...]:
        """Where the parties are."""
        return tuple([at for at, word in enumerate(self.words) if word in SIGNS])

    @cached_property
    def cues(self) -> frozenset[Cue]:
        return find_cues(self.text)

    @cached_property
    def on_parties(self) -> int:
        return ruling_on_parties(self.text)

    @cached_property
    def on_court_below(self) -> int:
        """Where both sides appeal, the words do not tell who complained of the ruling below."""
        return 0 if self.is_of_cross_appeals else ruling_on_court_below(self.text)

    @cached_property
    def on_government(self) -> int:
        return ruling_on_government(self.text)

    @cached_property
    def reply(self) -> int:
        return reply_of(self.text)

    @cached_property
    def owners(self) -> list[int]:
        """The sign of the side that each word speaks of: the last mentioned, or else the first to come."""
        owner = SIGNS[self.words[self.mentions[0]] if self.mentions else PETITIONER]
        return [owner := SIGNS.get(word, owner) for word in self.words]

    @cached_property
    def negated(self) -> list[bool]:
        negated, reach = [], 0
        for word in self.words:
            reach = 0 if word in (",", ";") else reach
            negated.append(reach > 0)
            reach = _NEGATED_WORDS if word in _NEGATIONS else reach - 1
        return negated

    def quoted_share(self) -> float:
        if '"' not in self.words:
            return 0
        marks = [at for at, word in enumerate(self.words) if word == '"'] + [len(self.words)]
        return sum(map(sub, marks[1::2], marks[::2])) / len(self.words)

    def vectors(self) -> NDArray[np.float32]:
        vectors = word_vectors()
        return np.asarray(vectors.table[[vectors.row(word) for word in self.words]])
