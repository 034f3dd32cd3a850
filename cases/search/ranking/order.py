"""The order of relevance: the cases named, then the best after a second look, then the rest."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from uuid import UUID

import numpy as np
from django.db.models import Q, QuerySet

from accounts.models import Team
from cases.index import full_text
from cases.index.citations.lookup import links_from, links_to
from cases.index.places import Places, case_numbers
from cases.models import Case
from cases.search import connectors
from cases.search.asking import Asked
from cases.search.matching import among, among_in_turn, in_turn
from cases.search.ranking import evidence, naming, topics
from cases.search.ranking.evidence import Evidence
from cases.search.ranking.shortlist import Scores, Shortlist, shortlist

_LOOKED_AT_AGAIN = 100  # cases
_LEAST = 0.4  # of the best case's score. One with less is not about the question
_CITING_CASES = 30  # the best, whose citations are followed
_FIRST_BATCH = 200
_SHORT = 2000  # words. A case gains nothing by being shorter still
# docs/ranking.md says how these were fitted.
_WORDS, _PAIRS, _PASSAGE, _CITED, _LENGTH = 8.3, 5.9, 9.5, 1.8, -0.4


class Ranking:
    """Nothing is worked out until it is needed, since counting the cases needs only the first pass."""

    def __init__(self, team: Team, asked: Asked) -> None:
        self._team, self._asked = team, asked

    @cached_property
    def topics(self) -> list[topics.Topic]:
        if self._asked.question:
            return topics.of_text(self._team.pk, self._asked.question)
        return topics.of_query(self._asked.query) if self._asked.query else []

    @cached_property
    def named(self) -> list[UUID]:
        return naming.named(self._team, self._asked.name) if self._asked.name else []

    @cached_property
    def shortlist(self) -> Shortlist:
        return shortlist(self._team, self.topics)

    def answering(self) -> Q:
        """A filter for the cases that are about the question. No other filter changes which those are."""
        if not (reference := connectors.lone_reference(self._asked.question)):
            return among_in_turn([*self.named, *self._about])
        # A citation or a docket number is printed or it is not.
        citing = Q(pk__in=links_to(self.named).values("case"))
        return in_turn(among(self.named) | citing | full_text.containing([reference.phrase]))

    def in_order(self, cases: QuerySet[Case]) -> Iterator[UUID]:
        """Those of the cases that answer. Their filters are tried only as far as the iterator is read."""
        if self._is_bounded:
            ranked, rest = self._about, cases.none()
        else:
            cases = cases.filter(self.answering()) if self._asked.question else cases
            ranked, rest = self.shortlist.ids, cases
        yield from (named := list(_passing(cases, [case.hex for case in self.named])))
        others = (case for case in _passing(cases, ranked) if case not in named)
        best = self._after_second_look(list(islice(others, _LOOKED_AT_AGAIN)))
        yield from (case for case in best if case not in named)
        shown = set(best)
        yield from (case for case in others if case not in shown)
        placed = {*ranked, *(case.hex for case in self.named)}
        yield from (case for case in rest.values_list("pk", flat=True).iterator() if case.hex not in placed)

    def by_first_pass(self, cases: Iterable[UUID]) -> list[UUID]:
        """The order in which `in_order` takes them up. Its second look rearranges only the best few."""
        ids = dict.fromkeys([*(case.hex for case in self.named), *self.shortlist.ids])
        places = {case: place for place, case in enumerate(ids)}
        return sorted(cases, key=lambda case: places.get(case.hex, len(places)))

    def evidence(self, places: Places) -> Evidence:
        return Evidence(self.topics, self.shortlist.rarities, places)

    @cached_property
    def _is_bounded(self) -> bool:
        """Whether the first pass says which cases there are, and not only their order."""
        return bool(self._asked.question) and not connectors.lone_reference(self._asked.question)

    @cached_property
    def _about(self) -> list[str]:
        scores = self.shortlist.scores
        return self.shortlist.ids[: np.count_nonzero(scores >= _LEAST * scores.max(initial=0))]

    def _after_second_look(self, best: list[UUID]) -> list[UUID]:
        if not best:
            return []
        measures = self.measures(best)
        scores = np.array([_WORDS, _PAIRS, _PASSAGE, _CITED, _LENGTH]) @ measures
        return [best[number] for number in np.argsort(-scores, kind="stable")]

    def measures(self, best: list[UUID]) -> Scores:
        found = self.evidence(Places.read(best, evidence.words_read(self.topics)))
        length = np.log(found.places.lengths.clip(min=_SHORT))
        return np.array(
            [found.words(), found.pairs(), found.best_passages(), _cited_for_it(best, found), length]
        )


def _cited_for_it(best: Sequence[UUID], found: Evidence) -> Scores:
    """For each case, how much of the search is in a paragraph that cites it. Many opinions repeat a rule,
    and they point to the one that laid it down."""
    numbers = {case: number for number, case in enumerate(best)}
    firsts = np.searchsorted(case_numbers(found.places.paragraphs), range(len(best) + 1)).tolist()
    links = links_from(best[:_CITING_CASES]).filter(form__cited__isnull=False)
    scores = np.zeros(len(best))
    for citing, cited, references in links.values_list("case", "form__cited", "references"):
        if cited in numbers:
            own = found.paragraphs[firsts[numbers[citing]] : firsts[numbers[citing] + 1]]
            said = (own[paragraph] for paragraph, *_ in references if paragraph < len(own))
            scores[numbers[cited]] = max([scores[numbers[cited]], *said])
    return scores


def _passing(cases: QuerySet[Case], ids: Sequence[str]) -> Iterator[UUID]:
    """Those that are among the cases, in the same order. The batches grow, so there are few."""
    start, size = 0, _FIRST_BATCH
    while batch := ids[start : start + size]:
        found = {
            case.hex: case for case in cases.filter(among(batch)).order_by().values_list("pk", flat=True)
        }
        yield from (found[one] for one in batch if one in found)
        start, size = start + size, size * 5
