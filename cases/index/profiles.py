"""Keeps each `Profile` equal to the sum of its `Party` rows."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from uuid import UUID

from accounts.models import Team
from cases import names
from cases.models import Party, PartyDecision, Profile
from cases.names import nearness, terms

_INDEXED_FORMS = 50  # the commonest spellings, and as many aliases
_SUMMED_FIELDS = ("name", "cases", "spellings", "aliases", "is_merged", "terms")
_BATCH = 2000


def lock(team_id: int) -> None:
    """One writer of a team's parties at a time, until the transaction ends. Lock cases before this."""
    list(Team.objects.filter(pk=team_id).select_for_update(no_key=True).values_list("pk"))


def count(team_id: int, removed: Collection[Party], added: Collection[Party]) -> None:
    """Take one case's old rows from their profiles, and add its new ones."""
    old, new = _by_identity(removed), _by_identity(added)
    changed = old.keys() | new.keys()
    profiles = _blank(team_id, changed)
    profiles |= {one.identity: one for one in Profile.objects.filter(team=team_id, identity__in=changed)}
    for identity, profile in profiles.items():
        _add(profile, old[identity], -1)
        _add(profile, new[identity], +1)
    _save(team_id, list(profiles.values()))


def rebuild(team_id: int, identities: Collection[UUID | None] | None = None) -> None:
    """From the rows, for these parties or for all the team's."""
    scope = {"team": team_id} if identities is None else {"team": team_id, "identity__in": identities}
    Profile.objects.filter(**scope).delete()
    rows = Party.objects.filter(**scope).only("case", "identity", "name", "aliases").order_by()
    grouped = _by_identity(rows.iterator())
    profiles = _blank(team_id, grouped)
    for identity, profile in profiles.items():
        _add(profile, grouped[identity], +1)
    _save(team_id, list(profiles.values()))


def _by_identity(rows: Iterable[Party]) -> defaultdict[UUID, list[Party]]:
    grouped = defaultdict(list)
    for row in rows:
        if row.identity:
            grouped[row.identity].append(row)
    return grouped


def _blank(team_id: int, identities: Iterable[UUID]) -> dict[UUID, Profile]:
    notes = dict(PartyDecision.objects.filter(team=team_id).exclude(note=None).values_list("id", "note"))
    return {
        one: Profile(team_id=team_id, identity=one, note=notes.get(one), cases=0, spellings={}, aliases={})
        for one in identities
    }


def _add(profile: Profile, rows: list[Party], sign: int) -> None:
    profile.cases += sign * len({row.case_id for row in rows})
    profile.spellings = _tally(profile.spellings, {(row.case_id, row.name) for row in rows}, sign)
    aliases = {(row.case_id, alias) for row in rows for alias in row.aliases}
    profile.aliases = _tally(profile.aliases, aliases, sign)


def _tally(counts: dict[str, int], sightings: set[tuple[UUID, str]], sign: int) -> dict[str, int]:
    total = Counter(counts)
    for _, name in sightings:
        total[name] += sign
    return dict(+total)


def commonest(counts: dict[str, int]) -> list[str]:
    """Of two as common, the one not in capitals comes first, then the fuller."""
    return sorted(counts, key=lambda name: (-counts[name], name.isupper(), -len(name), name))


def index_terms(spellings: Collection[str], aliases: Collection[str] = ()) -> list[str]:
    """A party's terms, and those by which it is suggested."""
    return (
        terms.index_terms(spellings, aliases)
        + terms.prefix_terms(spellings)
        + nearness.index_terms(spellings)
    )


def _name_after_merges(profile: Profile, decisions: Collection[PartyDecision]) -> str:
    """The party that others were merged into keeps its name, however common their spellings are."""
    split = next((decision for decision in decisions if decision.id == profile.identity), None)
    own = names.party_id(split.target_name) if split else profile.identity
    merged_away = {
        names.party_id(one.source_name) for one in decisions if one.kind == PartyDecision.Kind.MERGE
    }
    ids = {spelling: names.party_id(spelling) for spelling in commonest(profile.spellings)}
    return min(ids, key=lambda spelling: (ids[spelling] != own, ids[spelling] in merged_away))


def _save(team_id: int, profiles: list[Profile]) -> None:
    Profile.objects.filter(pk__in=[profile.pk for profile in profiles if not profile.cases]).delete()
    kept = [profile for profile in profiles if profile.cases]
    decisions = PartyDecision.objects.filter(team=team_id)  # read once, and only if a party is merged
    for profile in kept:
        spellings = commonest(profile.spellings)[:_INDEXED_FORMS]
        profile.is_merged = len({names.party_id(spelling) for spelling in profile.spellings}) > 1
        profile.name = _name_after_merges(profile, decisions) if profile.is_merged else spellings[0]
        aliases = commonest(profile.aliases)[:_INDEXED_FORMS]
        profile.terms = index_terms(spellings, aliases)
    Profile.objects.bulk_create(
        kept, _BATCH, update_conflicts=True, update_fields=_SUMMED_FIELDS, unique_fields=["id"]
    )
