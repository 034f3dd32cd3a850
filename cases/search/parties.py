"""The filters on a party: its name or id, and its side, role, result, opponent and counsel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import BooleanField, Exists, Func, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.expressions import BaseExpression

from accounts.models import Team
from cases.index import party_lookup, standings
from cases.index.conditions import fits_pattern
from cases.models import Party, Profile
from cases.models.people import GROUPS
from cases.names import terms
from cases.names.roles import role_words
from cases.search.filters import Filters
from cases.search.matching import in_turn
from nlp.analysis import Side

_Narrowing = Callable[[QuerySet[Party]], QuerySet[Party]]

_FEW_PARTIES = 3000  # up to here, fetching all their cases is the quicker way
EVERYWHERE = 8000  # cases of one party. From here, trying each case of the library soon fills a page
_COMMON = 15  # rows, among that many of the newest


@dataclass(frozen=True, slots=True)
class FoundParties:
    profile: Profile | None  # the party that `party_id` names
    opponent: Profile | None  # and `opponent_id`
    rows: QuerySet[Party]  # those that meet the filters, in any of the team's cases
    with_standing: _Narrowing  # applies the filters, but for the name
    of_cases: Q | BaseExpression


def find_parties(team: Team, filters: Filters, by_counsel: Q) -> FoundParties:
    profile = party_lookup.profile(team, filters.party_id) if filters.party_id else None
    opponent = party_lookup.profile(team, filters.opponent_id) if filters.opponent_id else None
    with_standing = partial(_with_standing, filters, opponent, by_counsel)
    in_its_case = standings.of_each_party if filters.party_id else standings.of_each_name
    rows = with_standing(in_its_case(_named(team, filters, profile)))
    of_cases: Q | BaseExpression
    # Postgres cannot tell a rare name from a common one. Taking it for common, it would try every case.
    if not filters.concerns_a_party:
        of_cases = Q()
    elif _is_everywhere(team, filters, profile) and _are_common_of_late(team, rows):
        of_cases = _having_in_turn(rows)
    elif _are_many(by_index := _named(team, filters, profile, by_index=True), with_standing):
        of_cases = Exists(rows.filter(case=OuterRef("pk")).order_by())
    else:
        of_cases = _having_one_of(with_standing(in_its_case(by_index)))
    return FoundParties(profile, opponent, rows, with_standing, of_cases)


def _having_one_of(few: QuerySet[Party]) -> BaseExpression:
    theirs = ArraySubquery(few.order_by().values("case"))
    return Func("pk", theirs, template="%(expressions)s)", arg_joiner=" = ANY(", output_field=BooleanField())


def _having_in_turn(parties: QuerySet[Party]) -> BaseExpression:
    """Postgres expects few rows to pass a filter on the side, so given a join it would fetch them all."""
    return Subquery(parties.filter(case=OuterRef("pk")).order_by().values(has=Value(True))[:1])


def _are_many(named: QuerySet[Party], with_standing: _Narrowing) -> bool:
    """It only chooses a plan, so it goes by each row's own side and result, which are quicker to tell."""
    return with_standing(standings.of_each_name(named)).order_by().values("pk")[_FEW_PARTIES:].exists()


def _are_common_of_late(team: Team, parties: QuerySet[Party]) -> bool:
    """The newest rows lie together, so they are quicker to read than as many of one name."""
    newest = Party.objects.filter(team=team).order_by("-added_at").values("added_at")
    recent = parties.filter(added_at__gte=Subquery(newest[EVERYWHERE : EVERYWHERE + 1]))
    return bool(recent.order_by("-added_at").values("pk")[_COMMON : _COMMON + 1])


def _is_everywhere(team: Team, filters: Filters, profile: Profile | None) -> bool:
    if filters.party_id or not filters.party:
        return profile is not None and profile.cases > EVERYWHERE
    return (
        party_lookup.profiles(team)
        .filter(fits_pattern(terms.matching(filters.party)), cases__gt=EVERYWHERE)
        .exists()
    )


def _named(
    team: Team, filters: Filters, profile: Profile | None, *, by_index: bool = False
) -> QuerySet[Party]:
    parties = Party.objects.filter(team=team)
    if filters.party:
        parties = party_lookup.named(team, filters.party, by_index=by_index)
    if not filters.party_id:
        return parties
    return parties.filter(identity=profile.identity) if profile else parties.none()


def _with_standing(
    filters: Filters, opponent: Profile | None, by_counsel: Q, parties: QuerySet[Party]
) -> QuerySet[Party]:
    """Side, role, result and the rest must hold for one and the same party."""
    nobody, on_both = Q(pk__in=[]), Q(case_side=Side.BOTH.value)
    conditions = [by_counsel]
    if filters.side:
        conditions.append(Q(case_side__in=[filters.side, Side.BOTH.value]))
    if filters.role:
        words = role_words(filters.role)
        has_role = Q(roles__contains=words) if words else nobody
        # A role's index lists half the library, which takes longer to read than a name's own rows.
        conditions.append(in_turn(has_role) if words and (filters.party or filters.party_id) else has_role)
    if filters.result:
        conditions.append(Q(case_result__in=GROUPS.get(filters.result, [filters.result])))
    if filters.spelling:
        conditions.append(Q(name=filters.spelling))
    if filters.both_sides is not None:
        conditions.append(on_both if filters.both_sides else ~on_both)
    if filters.uncertain is not None:
        conditions.append(Q(uncertain=filters.uncertain))
    if filters.opponent_id:
        conditions.append(
            standings.facing(Party.objects.filter(identity=opponent.identity)) if opponent else nobody
        )
    if filters.counsel and filters.counsel_relation:
        conditions.append(standings.with_counsel(filters.counsel, filters.counsel_relation))
    return parties.filter(*conditions)
