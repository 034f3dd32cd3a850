"""Finds watched names in a few cases, by running the conflict check on those that they could hold."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from uuid import UUID

from accounts.models import Team
from cases.alerts.matches import CaseMatches, Match, MatchKind
from cases.alerts.sieve import rows_of, sieve_of
from cases.conflicts import checking, searching
from cases.conflicts.findings import ConflictHit, Finding
from cases.conflicts.searching import EntryRows
from cases.models import Watch
from cases.models.parties import Capacity

_MOST_ROWS = 10  # of one name in one case
_LISTS = {  # of a `Finding`
    MatchKind.PARTY: "matches",
    MatchKind.NEAR: "near",
    MatchKind.MENTION: "mentions",
    MatchKind.TEXT: "in_text",
}


def find(team: Team, watches: Sequence[Watch], cases: Collection[UUID]) -> dict[Watch, CaseMatches]:
    entries = tuple(sorted({name for watch in watches for name in watch.names}))
    likely = sorted(sieve_of(entries).passed(rows_of(team.pk, cases)))
    if not likely:
        return {watch: {} for watch in watches}
    wanted = set(map(str, cases))
    # The whole library is searched, because what it knows of a name decides how the name is read.
    # A conflict check also follows the Exxon of Exxon Mobil. For a long list, every case would raise alerts.
    rows = [_best_in(wanted, found) for found in searching.search(team, likely, follows_pieces=False)]
    findings = {one.name: one for one in checking.describe(team, likely, rows, whole=True)}
    return {watch: _of_watch(watch, findings) for watch in watches}


def _best_in(cases: set[str], found: EntryRows) -> EntryRows:
    """For each of the cases, the rows of the best kind that it has."""
    best, left = EntryRows({}, {}, {}, {}), set(cases)
    for kept, rows in zip(best, found, strict=True):
        counts = defaultdict[str, int](int)
        for row, stretch in rows.items():
            if row.case in left and counts[row.case] < _MOST_ROWS:
                kept[row] = stretch
                counts[row.case] += 1
        left -= counts.keys()
    return best


def _of_watch(watch: Watch, findings: dict[str, Finding]) -> CaseMatches:
    found: CaseMatches = defaultdict(list)
    own = [findings[name] for name in watch.names if name in findings]
    for kind in [MatchKind.PARTY] if watch.parties_only else _LISTS:
        for finding in own:
            for hit in getattr(finding, _LISTS[kind]).listed:
                found[hit.case.pk].append(_match(kind, finding.name, hit))
    return dict(found)


def _match(kind: MatchKind, name: str, hit: ConflictHit) -> Match:
    in_record = hit.capacity in (Capacity.COUNSEL, Capacity.JUDGE)
    role = hit.capacity.capitalize() if in_record else hit.role
    return Match(kind, name, hit.name, hit.side, role, hit.result, hit.uncertain, excerpt=hit.excerpt)
