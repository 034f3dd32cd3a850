"""A conflict check's report, to rows and back. It reads as it did, whatever is added or corrected later.

A hit is stored with its case, so that deleting the case for good deletes it. Its name's counts remain."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import date
from typing import Any
from uuid import UUID

from accounts.models import User
from cases.conflicts.checking import SHOWN_OF_CASE
from cases.conflicts.coverage import Coverage
from cases.conflicts.excerpts import Excerpt
from cases.conflicts.findings import ConflictHit, ConflictHits, Finding, Report
from cases.models import Case, Matter, SavedCheck, SavedHits
from cases.services import matters


def save(user: User, matter: Matter, report: Report) -> SavedCheck:
    check = SavedCheck(
        matter=matter,
        checked_by=report.checked_by,
        checked_at=report.checked_at,
        coverage=asdict(report.coverage),
        names=[finding.name for finding in report.findings],
        counts=[[(hits.count, len(hits.listed)) for hits in one.kinds.values()] for one in report.findings],
    )
    rows: dict[UUID, SavedHits] = {}
    for at, hit in _hits(report):
        if hit.case.pk not in rows:
            facts = {field: getattr(hit.case, field) for field in SHOWN_OF_CASE}
            rows[hit.case.pk] = SavedHits(saved_check=check, case=hit.case, facts=facts, hits=[])
        fields = {field: getattr(hit, field) for field in hit.__slots__ if field != "case"}
        rows[hit.case.pk].hits.append((at, fields | {"excerpt": hit.excerpt and asdict(hit.excerpt)}))
    matters.add_check(user, check, rows.values())
    return check


def report_of(check: SavedCheck) -> Report:
    placed: defaultdict[tuple[int, int], dict[int, ConflictHit]] = defaultdict(dict)
    for row in check.found.all():
        decided = row.facts["date"] and date.fromisoformat(row.facts["date"])
        case = Case(pk=row.case_id, **row.facts | {"date": decided})
        for (name, kind, position), fields in row.hits:
            placed[name, kind][position] = _hit(case, fields)

    def kinds(name: int) -> Iterator[ConflictHits]:
        for kind, (count, listed) in enumerate(check.counts[name]):
            left = [hit for _, hit in sorted(placed[name, kind].items())]
            yield ConflictHits(count, left, deleted=listed - len(left))

    findings = [Finding(entry, *kinds(name)) for name, entry in enumerate(check.names)]
    return Report(check.checked_at, check.checked_by, Coverage(**check.coverage), findings)


def _hits(report: Report) -> Iterator[tuple[tuple[int, int, int], ConflictHit]]:
    """Each after the numbers of its name, of its kind, and of its place among those."""
    for name, finding in enumerate(report.findings):
        for kind, hits in enumerate(finding.kinds.values()):
            yield from (((name, kind, position), hit) for position, hit in enumerate(hits.listed))


def _hit(case: Case, fields: dict[str, Any]) -> ConflictHit:
    return replace(
        ConflictHit(case, **fields),
        party_id=fields["party_id"] and UUID(fields["party_id"]),
        excerpt=fields["excerpt"] and Excerpt(**fields["excerpt"]),
    )
