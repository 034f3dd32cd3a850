"""The paper's two steps: how a sentence treats each party in it, then which of four classes it is in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import compress
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from nlp.critical.bags import Bag, mention_bags, sentence_bag
from nlp.critical.sentences import SIGNS
from nlp.critical.wording import SentenceWording

RATINGS = (-1, 0, 1)


class FourClass(IntEnum):
    """Whether the petitioner lost or won the case, and the sentence's impact on the petitioner."""

    LOSE_NEGATIVE = 0
    LOSE_POSITIVE = 1
    WIN_NEGATIVE = 2
    WIN_POSITIVE = 3

    @property
    def is_win(self) -> bool:
        return self in (FourClass.WIN_NEGATIVE, FourClass.WIN_POSITIVE)

    @property
    def is_positive(self) -> bool:
        return self in (FourClass.LOSE_POSITIVE, FourClass.WIN_POSITIVE)


@dataclass(frozen=True, slots=True)
class Sentiment:
    impact: float = 0.0
    classes: tuple[float, ...] = ()  # a probability for each `FourClass`; none without impact

    @property
    def polarity(self) -> float:
        """The chance of the two positive classes less that of the two negative ones."""
        return sum(p if FourClass(number).is_positive else -p for number, p in enumerate(self.classes))


def impact_on_petitioner(ratings: Sequence[tuple[str, float]]) -> float:
    """From the mask and rating of each mention: half of the petitioner's mean less the defendant's.

    A side that is not mentioned counts 0.
    """
    return sum(sign * fmean([r for m, r in ratings if m == mask] or [0]) for mask, sign in SIGNS.items()) / 2


@dataclass(frozen=True, slots=True)
class Raters:
    """Each gives a row of probabilities for each bag."""

    sentiment: Callable[[Iterable[Bag]], NDArray[np.float32]]
    four_classes: Callable[[Iterable[Bag]], NDArray[np.float32]]


def shipped_raters() -> Raters:
    from nlp.critical.network import shipped_classifier

    return Raters(shipped_classifier("sentiment"), shipped_classifier("four_classes"))


def rate_sentences(sentences: Sequence[SentenceWording], raters: Raters) -> list[Sentiment]:
    bags = (bag for s in sentences if s.mentions for bag in mention_bags(s, s.mentions))
    chances = raters.sentiment(bags)
    # Unless neutral is likeliest, the expected rating stands in for the label, so that doubt weighs less.
    is_neutral = chances.argmax(axis=1) == RATINGS.index(0)
    ratings = iter(np.where(is_neutral, 0, chances @ RATINGS).tolist())
    impacts = [impact_on_petitioner([(s.words[at], next(ratings)) for at in s.mentions]) for s in sentences]

    bags = (sentence_bag(sentence) for sentence, impact in zip(sentences, impacts, strict=True) if impact)
    classes = iter(raters.four_classes(bags).tolist())
    return [Sentiment(impact, tuple(next(classes))) if impact else Sentiment() for impact in impacts]


def rate_chosen(
    sentences: Sequence[SentenceWording], is_chosen: NDArray[np.bool_], raters: Raters
) -> list[Sentiment]:
    """The others have no impact."""
    rated = iter(rate_sentences(list(compress(sentences, is_chosen)), raters))
    return [next(rated) if chosen else Sentiment() for chosen in is_chosen]
