"""Gathers a case's dispute from the decisions that share a number or a pair of opponents with it."""

import datetime
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import F, Func, IntegerField, Q, Value

from cases.index.citations.resolving import CITABLES
from cases.index.disputes import grounds
from cases.index.disputes.decisions import Decision
from cases.index.disputes.grounds import Ground
from cases.models import Case, CitationLink, DisputeDecision

_MOST_CANDIDATES = 200  # at each step; those nearest in time
_MOST_DECISIONS = 200


@dataclass(frozen=True, slots=True)
class Join:
    ground: Ground
    one: Decision
    other: Decision


@dataclass(frozen=True, slots=True)
class Dispute:
    own: Decision | None = None  # the case that was asked about, or its first copy
    decisions: list[Decision] = field(default_factory=list)  # the earliest first
    grounds: dict[Decision, Ground] = field(default_factory=dict)  # the strongest that holds each in it
    reviewed_by: dict[Decision, Decision] = field(default_factory=dict)
    cited_on_appeal: set[Decision] = field(default_factory=set)  # so it is surely they that were reviewed
    possible: list[Decision] = field(default_factory=list)  # they have its parties, and are not in it

    def later_history(self) -> Iterator[Decision]:
        """The appeal from the case, then the appeal from that."""
        decision = self.own
        while decision and (decision := self.reviewed_by.get(decision)):
            yield decision


def dispute_of(case: Case) -> Dispute:
    """Empty for a case that is not analysed, or is in the trash."""
    first_copy = CITABLES.filter(case__copies__case=case).first()
    if not first_copy:
        return Dispute()
    own = Decision.of(first_copy)
    pool = _Pool(own)
    members, joins = {own}, list[Join]()
    while (unread := members - pool.read) and len(pool.read) < _MOST_DECISIONS:
        pool.read_around(unread)
        members, joins = _connect(own, pool.joins(), pool.apart)
    decisions = sorted(members, key=lambda one: one.place)
    reviewed_by = _reviews(decisions, pool.citing)
    return Dispute(
        own,
        decisions,
        {one: join.ground for join in reversed(joins) for one in (join.one, join.other) if one in members},
        reviewed_by,
        {lower for lower, upper in reviewed_by.items() if (upper.id, lower.id) in pool.citing},
        sorted(filter(pool.may_belong, {*pool.decisions.values()} - members), key=lambda one: one.place),
    )


def _connect(
    own: Decision, joins: list[Join], apart: set[frozenset[UUID]]
) -> tuple[set[Decision], list[Join]]:
    """The strongest joins are made first, and none that would bring together two that a user has parted."""
    groups: dict[Decision, set[Decision]] = {}
    made = []
    for join in joins:
        first, second = (groups.get(one, {one}) for one in (join.one, join.other))
        ids = {one.id for one in first | second}
        if not any(pair <= ids for pair in apart):
            groups |= dict.fromkeys(first | second, first | second)
            made.append(join)
    return groups.get(own, {own}), made


def _reviews(decisions: list[Decision], citing: grounds.Citing) -> dict[Decision, Decision]:
    """An appeal is from the decision that it cites, or else from the last before it."""
    reviewed_by: dict[Decision, Decision] = {}
    for at, upper in enumerate(decisions):
        lower = [one for one in decisions[:at] if grounds.may_review(upper, one, citing)]
        cited = [one for one in lower if (upper.id, one.id) in citing]
        if lower and _takes_over(upper, reviewed_by.get(last := (cited or lower)[-1]), reviewed_by):
            reviewed_by[last] = upper
    return reviewed_by


def _takes_over(appeal: Decision, earlier: Decision | None, reviewed_by: Collection[Decision]) -> bool:
    """A rehearing replaces the first answer. A second appeal is from a decision that the library lacks."""
    if earlier is None:
        return True
    is_same_appeal = not appeal.own.dockets.isdisjoint(earlier.own.dockets) and earlier not in reviewed_by
    return bool(appeal.citable.history) and (is_same_appeal or not earlier.citable.history)


class _Pool:
    """The decisions that may be in the dispute, and what is known between them. Each is a first copy."""

    def __init__(self, own: Decision) -> None:
        self._own = own
        self.decisions = {own.id: own}
        self.read: set[Decision] = set()
        self.citing: dict[tuple[UUID, UUID], str] = {}
        self.apart: set[frozenset[UUID]] = set()
        self._together: set[frozenset[UUID]] = set()

    def read_around(self, decisions: set[Decision]) -> None:
        self.read |= decisions
        ids, terms = (
            [one.id for one in decisions],
            {t for one in decisions for t in one.citable.dispute_terms},
        )
        known = self._read_users_decisions(ids) | self._read_reviews(ids)
        first_copies = CITABLES.filter(team=self._own.case.team_id, first_copy=F("case"))
        decided = Value(self._own.case.date or datetime.date.min)
        days_apart = Func(
            F("case__date"),
            decided,
            template="abs(%(expressions)s)",
            arg_joiner=" - ",
            output_field=IntegerField(),
        )
        near = first_copies.filter(dispute_terms__overlap=sorted(terms)).order_by(days_apart, "case__sha256")
        for citable in (*near[:_MOST_CANDIDATES], *first_copies.filter(pk__in=known)):
            self.decisions.setdefault(citable.pk, Decision.of(citable))
        if len(self.decisions) > 1:
            self._read_citing()

    def _read_citing(self) -> None:
        among = CitationLink.objects.filter(case__in=self.decisions, form__cited__in=self.decisions)
        for citing, cited, treatment in among.values_list("case", "form__cited", "treatment").order_by(
            "treatment"
        ):
            self.citing[citing, cited] = treatment

    def joins(self) -> list[Join]:
        """The strongest first, in an order that does not depend on which case was asked about."""
        ordered = sorted(self.decisions.values(), key=lambda one: one.place)
        found = [
            Join(ground, one, other)
            for at, one in enumerate(ordered)
            for other in ordered[at + 1 :]
            if (one in self.read or other in self.read) and (ground := self._ground(one, other))
        ]
        sure = [join for join in found if join.ground != Ground.PARTIES or not _has_rival(join, found)]
        return sorted(sure, key=lambda join: list(Ground).index(join.ground))

    def may_belong(self, other: Decision) -> bool:
        is_parted = frozenset((self._own.id, other.id)) in self.apart
        return is_parted or grounds.may_be_related(self._own, other)

    def _ground(self, one: Decision, other: Decision) -> Ground | None:
        is_joined = frozenset((one.id, other.id)) in self._together
        return Ground.USER if is_joined else grounds.ground(one, other, self.citing)

    def _read_users_decisions(self, ids: list[UUID]) -> set[UUID]:
        """One that was made of a copy holds for its decision. The later of two such prevails."""
        copies = CITABLES.filter(first_copy__in=ids).values("pk")
        made = DisputeDecision.objects.filter(Q(one__in=copies) | Q(other__in=copies)).order_by(
            "decided_at", "id"
        )
        named: set[UUID] = set()
        for *cases, is_joined in made.values_list(
            "one__citable__first_copy", "other__citable__first_copy", "is_joined"
        ):
            if None not in cases and len(pair := frozenset(cases)) > 1:
                self._together.discard(pair)
                self.apart.discard(pair)
                (self._together if is_joined else self.apart).add(pair)
                named |= pair
        return named

    def _read_reviews(self, ids: list[UUID]) -> set[UUID]:
        """A caption may change on appeal, and leave only the citation."""
        links = CitationLink.objects.filter(treatment__in=grounds.REVIEWS).values_list("case", "form__cited")
        pairs = links.filter(case__in=ids).union(links.filter(form__cited__in=ids))
        return {pk for pair in pairs for pk in pair if pk}


def _has_rival(join: Join, joins: list[Join]) -> bool:
    """The parties alone cannot say which of two cases in one court an appeal came from."""
    lower, upper = sorted((join.one, join.other), key=lambda one: one.own.forum.rank or 0)
    others = (
        each.other if each.one is upper else each.one for each in joins if upper in (each.one, each.other)
    )
    return any(
        other.own.forum.rank == lower.own.forum.rank and _are_two_cases(other, lower)
        for other in others
        if other is not lower
    )


def _are_two_cases(one: Decision, other: Decision) -> bool:
    if one.own.has_court_of(other.own) is False:
        return True
    is_one_below = not one.below.dockets.isdisjoint(other.below.dockets)
    return (
        bool(one.own.dockets and other.own.dockets)
        and one.own.dockets.isdisjoint(other.own.dockets)
        and not is_one_below
    )
