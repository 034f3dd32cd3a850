"""The first pass: BM25 over the whole library, from the index alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from accounts.models import Team
from cases.index import ranking_terms
from cases.index.stems import stem
from cases.scope import team_cases
from cases.search.ranking.topics import Topic

Scores = NDArray[np.float64]

_SATURATION = 3.5  # BM25's k1. Opinions are long, and repeat what they are about
_FLOOR = 0.5  # added to each rarity, since even a common word that the user chose says something
_FEW_TOPICS = 8  # with more, the words themselves find the cases, and their neighbours only order the best


@dataclass(frozen=True, slots=True)
class Shortlist:
    ids: list[str]  # of every case that has one of the topics, the best first
    scores: Scores
    rarities: dict[str, float]  # by the stem of each topic. They sum to 1


def shortlist(team: Team, topics: Sequence[Topic]) -> Shortlist:
    least = 0 if len(topics) <= _FEW_TOPICS else 1
    forms = {
        topic.stem: {stem(word): share for word, share in topic.forms.items() if share >= least}
        for topic in topics
    }
    stems = {one: number for number, one in enumerate({one for own in forms.values() for one in own})}
    holders, total = ranking_terms.of_stems(team.pk, list(stems)), team_cases(team).count()
    scores, rarities = np.zeros(len(holders.ids)), {}
    for topic, own in forms.items():
        frequencies, is_holder = np.zeros_like(scores), np.zeros_like(scores, bool)
        for one, share in own.items():
            frequencies[holders.cases[stems[one]]] += share * holders.frequencies[stems[one]]
            is_holder[holders.cases[stems[one]]] |= share == 1
        rarities[topic] = rarity(is_holder.sum(), total) + _FLOOR if frequencies.any() else 0
        scores += rarities[topic] * saturated(frequencies)
    order, whole = np.argsort(-scores, kind="stable"), sum(rarities.values()) or 1
    ids = holders.ids[order].tobytes().hex(" ", 16).split()
    return Shortlist(ids, scores[order] / whole, {topic: own / whole for topic, own in rarities.items()})


def rarity(holders: int, total: int) -> float:
    """BM25's inverse document frequency."""
    return float(np.log((max(total, holders) + 1) / (holders + 0.5)))


def saturated(frequencies: Scores, half: float = _SATURATION) -> Scores:
    """From 0 toward 1. Each further use of a word counts for less."""
    return frequencies / (frequencies + half)
