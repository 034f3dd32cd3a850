"""Merging parties, splitting them, and taking either back."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import groupby
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Now

from accounts import audit
from accounts.models import Team, User
from cases import names, news
from cases.index import party_ids, profiles, tallies
from cases.index.conditions import fits_pattern
from cases.models import Case, EventType, FormerParty, Party, PartyDecision, Profile, SplitCase
from cases.names import terms
from cases.services import events
from legalsite.errors import RefusedError

Kind = PartyDecision.Kind
LONGEST_NOTE = 80
_NO_NOTE = "A namesake"


@transaction.atomic
def merge(user: User, other: Profile, into: Profile) -> PartyDecision:
    """`other`'s cases go to `into`, and so do later cases under its spellings."""
    if other.identity == into.identity:
        raise RefusedError("Those are one party already.")
    profiles.lock(user.team_id)
    source_name, source_split = _reference(other)
    target_name, target_split = _reference(into)
    decision = PartyDecision.objects.create(
        team=user.team,
        kind=Kind.MERGE,
        source_name=source_name,
        source_split=source_split,
        target_name=target_name,
        target_split=target_split,
        decided_by=user,
    )
    audit.record(user, audit.Action.MERGE_PARTIES, decision)
    _reassign(user.team_id, {other.identity})
    return decision


@transaction.atomic
def split(
    user: User, party: Profile, spellings: Collection[str], cases: Collection[UUID], note: str = ""
) -> PartyDecision:
    """Make a new party of some spellings, in later cases too, and of some cases whatever their spelling."""
    profiles.lock(user.team_id)
    source_name, source_split = _reference(party)
    rows = set(Party.objects.filter(team=user.team, identity=party.identity).values_list("case", "name"))
    if {*spellings} - {name for _, name in rows} or {*cases} - {case for case, _ in rows}:
        raise RefusedError("Choose among this party's own spellings and cases.")
    chosen = {(case, name) for case, name in rows if name in spellings or case in cases}
    if not chosen:
        raise RefusedError("Choose the spellings or the cases that are someone else's.")
    if chosen == rows:
        raise RefusedError("Leave this party at least one case.")
    decision = PartyDecision.objects.create(
        team=user.team,
        kind=Kind.SPLIT,
        source_name=source_name,
        source_split=source_split,
        target_name=profiles.commonest(Counter(name for _, name in chosen))[0],
        spellings=sorted({*spellings}),
        note=note or _NO_NOTE,
        decided_by=user,
    )
    SplitCase.objects.bulk_create(
        SplitCase(decision=decision, case_id=case, name=name) for case, name in chosen if case in cases
    )
    audit.record(user, audit.Action.SPLIT_PARTY, decision)
    _reassign(user.team_id, {party.identity})
    return decision


@transaction.atomic
def undo(user: User, decision: PartyDecision) -> None:
    profiles.lock(decision.team_id)
    if PartyDecision.objects.filter(Q(source_split=decision) | Q(target_split=decision)).exists():
        raise RefusedError("The party that this split made was merged or split later. Undo that first.")
    audit.record(user, audit.Action.UNDO_DECISION, decision)
    _delete(decision.team_id, [decision])


@transaction.atomic
def forget_unused(team: Team) -> None:
    """After a purge: no decision may keep a name that only the purged cases held."""
    profiles.lock(team.pk)
    decisions = list(PartyDecision.objects.filter(team=team).prefetch_related("cases"))
    if not decisions:
        return
    borne = _still_borne(team, {name for one in decisions for name in _names(one)})
    links = Counter(end for one in decisions for end in (party_ids.source(one), party_ids.target(one)))

    def is_unused(decision: PartyDecision) -> bool:
        if decision.kind == Kind.SPLIT:
            return not decision.cases.all() and borne.isdisjoint(decision.spellings)
        # A name that links two merges holds the others together.
        ends = (decision.source_name, decision.target_name)
        return any(name not in borne and links[names.party_id(name)] == 1 for name in ends)

    _delete(team.pk, [decision for decision in decisions if is_unused(decision)])


def history(party: Profile) -> list[PartyDecision]:
    """The decisions that brought cases to this party or took them away, the latest first."""
    within, found = {party.identity}, []
    decisions = PartyDecision.objects.filter(team=party.team_id).select_related("decided_by")
    for decision in decisions.prefetch_related("cases").reverse():
        source, target = party_ids.source(decision), party_ids.target(decision)
        if source in within or target in within:
            found.append(decision)
        if source and target in within and decision.kind == Kind.MERGE:
            within.add(source)
    return found


def _reference(party: Profile) -> tuple[str, PartyDecision | None]:
    """How a decision names the party. The name whose identity it has may be in none of its cases now."""
    if not Profile.objects.filter(team=party.team_id, identity=party.identity).exists():
        raise RefusedError("That party was changed meanwhile. Look at it again.")
    decisions = PartyDecision.objects.filter(team=party.team_id)
    if made_by := decisions.filter(pk=party.identity).first():
        return party.name, made_by
    known = [*profiles.commonest(party.spellings), *decisions.values_list("target_name", flat=True)]
    return next(name for name in known if names.party_id(name) == party.identity), None


def _names(decision: PartyDecision) -> list[str]:
    return [decision.source_name, decision.target_name, *decision.spellings]


def _still_borne(team: Team, wanted: set[str]) -> set[str]:
    """Those of the names that a case has, in the library or in the trash."""
    same = fits_pattern(tuple(way for name in wanted for way in terms.same(name)))
    present = Party.objects.filter(same, team=team).values_list("name", flat=True).order_by().distinct()
    former = FormerParty.objects.filter(case__team=team).values_list("name", flat=True)
    found = set(map(names.party_id, (*present, *former)))
    return {name for name in wanted if names.party_id(name) in found}


def _delete(team_id: int, decisions: list[PartyDecision]) -> None:
    moved_to = set(map(party_ids.target, decisions))
    for later in PartyDecision.objects.filter(team=team_id):
        if party_ids.source(later) in moved_to:
            moved_to.add(party_ids.target(later))
    PartyDecision.objects.filter(pk__in=[decision.pk for decision in decisions]).delete()
    _reassign(team_id, moved_to)


def _reassign(team_id: int, parties: Collection[UUID | None]) -> None:
    """Identify anew everyone in these parties' cases."""
    decisions = list(PartyDecision.objects.filter(team=team_id))
    split_cases = defaultdict(list)
    for split_case in SplitCase.objects.filter(decision__team=team_id):
        split_cases[split_case.case_id].append(split_case)
    cases = Party.objects.filter(team=team_id, identity__in=parties).values("case")
    former_names = defaultdict(list)
    for case, name in FormerParty.objects.filter(case__in=cases).values_list("case", "name"):
        former_names[case].append(name)
    rows = Party.objects.filter(case__in=cases).only("case", "name", "identity").order_by("case", "id")

    moving = defaultdict(list)
    for case, group in groupby(rows, key=lambda row: row.case_id):
        own = list(group)
        found = party_ids.identify(
            [row.name for row in own], decisions, split_cases[case], former_names[case]
        )
        for row, identity in zip(own, found, strict=True):
            if identity != row.identity:
                moving[identity].append(row)
    moved = [row for own in moving.values() for row in own]
    with tallies.following(team_id, {row.case_id for row in moved}):
        for identity, own in moving.items():
            Party.objects.filter(pk__in=[row.pk for row in own]).update(identity=identity)
        profiles.rebuild(team_id, {*moving, *(row.identity for row in moved)})

    # A sync must see the new ids, and that a name now finds more or fewer of these parties' cases.
    # This waits for the commit, since cases are locked before the team.
    affected = Party.objects.filter(team=team_id, identity__in={*moving, *(row.identity for row in moved)})
    news.check_again(affected.values("case"))
    changed = Case.objects.filter(pk__in=affected.values("case"))
    transaction.on_commit(lambda: changed.update(updated_at=Now()))
    events.queue_for_each(EventType.CASE_CHANGED, team_id, changed.only("external_ids"))
