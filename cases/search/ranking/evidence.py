"""The second pass: how well a few cases answer a search, going by where its words stand in them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from cases.index.places import PARAGRAPH, SENTENCE, Places, Positions, case_numbers, units
from cases.index.ranking_terms import frequency
from cases.search.ranking.shortlist import Scores, rarity, saturated
from cases.search.ranking.topics import Topic

_OUTSIDE_LEAD = 0.5  # what a word counts for in a dissent, a concurrence or the front page
_OPENING, _IN_OPENING = 150, 3  # the lead opinion's first words say what it is about, and count so many times


@dataclass(frozen=True, slots=True)
class Uses:
    """Of one topic."""

    positions: Positions
    shares: Scores  # what the word there counts for: 1 for the word typed, and less for a neighbour
    into_lead: Positions

    @property
    def weights(self) -> Scores:
        return self.shares * np.where(self.into_lead < 0, _OUTSIDE_LEAD, 1)


def words_read(topics: Sequence[Topic]) -> set[str]:
    return {PARAGRAPH, SENTENCE, *(word for topic in topics for word in topic.forms)}


class Evidence:
    """Each measure is about 1 for a case that has every word of the search, and 0 for one that has none."""

    def __init__(self, topics: Sequence[Topic], rarities: Mapping[str, float], places: Places) -> None:
        self.places, self._topics, self._rarities = places, topics, rarities
        self.uses = {topic.stem: self._uses(topic) for topic in topics}

    def words(self) -> Scores:
        """For each case: BM25 again, with the exact counts."""
        total = np.zeros(self.places.cases)
        for topic, uses in self.uses.items():
            is_opening = (uses.into_lead >= 0) & (uses.into_lead < _OPENING)
            counts = self._by_case(uses.positions, uses.weights * np.where(is_opening, _IN_OPENING, 1))
            total += self._rarities[topic] * saturated(frequency(counts, self.places.lengths))
        return total

    def pairs(self) -> Scores:
        """For each case: BM25 of the words that stand together as they were typed."""
        total = np.zeros(self.places.cases)
        for counts in self._pair_counts():
            # Among the best cases, a pair that most of them have tells none apart.
            own = rarity(int(np.count_nonzero(counts)), self.places.cases)
            total += own * saturated(counts, 1)
        return total / max(len(self.uses), 1)

    @cached_property
    def paragraphs(self) -> Scores:
        """For each paragraph, how much of the search it has."""
        return self._coverage(self.places.paragraphs)

    @cached_property
    def passages(self) -> Scores:
        """For each sentence, how much of the search it and its paragraph have."""
        sentences = self.places.sentences
        own = (self._coverage(sentences) + self.paragraphs[units(self.places.paragraphs, sentences)]) / 2
        return own * np.where(self.places.into_lead(sentences) < 0, 0.85, 1)

    def best_passages(self) -> Scores:
        best = np.zeros(self.places.cases)
        np.maximum.at(best, case_numbers(self.places.sentences), self.passages)
        return best

    def _uses(self, topic: Topic) -> Uses:
        found = [self.places.of_stem(word) for word in topic.forms]
        positions, shares = (
            np.concatenate(found),
            np.repeat(list(topic.forms.values()), list(map(len, found))),
        )
        order = np.argsort(positions, kind="stable")
        return Uses(positions[order], shares[order], self.places.into_lead(positions[order]))

    def _pair_counts(self) -> Iterator[Scores]:
        gaps = {(one.stem, other.stem): other.place - one.place for one, other in pairwise(self._topics)}
        for (first, second), gap in gaps.items():
            one, other = self.uses[first], self.uses[second]
            if first != second and len(other.positions):
                following = np.searchsorted(other.positions, one.positions).clip(max=len(other.positions) - 1)
                apart = other.positions[following] - one.positions  # by 0, for a compound written as one word
                is_pair = (apart >= 0) & (apart <= gap + 1)
                yield self._by_case(one.positions, is_pair * one.weights * other.shares[following])

    def _coverage(self, marks: Positions) -> Scores:
        total = np.zeros(len(marks))
        for topic, uses in self.uses.items():
            counts = np.bincount(units(marks, uses.positions), uses.shares, len(marks))
            total += self._rarities[topic] * np.minimum(counts, 1)
        return total

    def _by_case(self, positions: Positions, weights: Scores) -> Scores:
        return np.bincount(case_numbers(positions), weights, self.places.cases).astype(float)
