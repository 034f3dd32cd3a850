"""Finds a team's parties by a typed name, or by id."""

from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import Team
from cases.models.parties import FormerParty, Party, PartyDecision, Profile
from cases.parties import identities, terms


def named(team: Team, typed: str) -> QuerySet[Party]:
    """The rows that bear the name, and those of any party that the team has merged with one that does."""
    bears_name = terms.condition(terms.matching(typed))
    merged = Profile.objects.filter(bears_name, team=team, is_merged=True).values_list("identity", flat=True)
    return Party.objects.filter(bears_name | Q(identity__in=list(merged)), team=team)


def profile(team: Team, identity: UUID) -> Profile | None:
    """The party that has this id, or that had it before a merge or a new analysis."""
    profiles = Profile.objects.filter(team=team)
    return (
        profiles.filter(identity=identity).first()
        or profiles.filter(identity=_after_merges(team, identity)).first()
        or profiles.filter(identity=_after_renaming(team, identity)).first()
    )


def _after_merges(team: Team, identity: UUID | None) -> UUID | None:
    for merge in PartyDecision.objects.filter(team=team, kind=PartyDecision.Kind.MERGE):
        if identities.source(merge) == identity:
            identity = identities.target(merge)
    return identity


def _after_renaming(team: Team, identity: UUID) -> UUID | None:
    former = FormerParty.objects.filter(identity=identity, case__team=team, case__deleted_at=None).last()
    if former is None:
        return None
    present = dict(Party.objects.filter(case=former.case_id).values_list("name", "identity"))
    return next((present[name] for name in identities.bearers(former.name, list(present))), None)
