"""Who corrected what in a case, and when."""

from dataclasses import dataclass
from datetime import datetime

from cases import analyses, publishing
from cases.models import Case
from cases.overlay.apply import overlay


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """`problem` says why a correction no longer matches the case, as may happen after a re-analysis."""

    number: int
    action: str
    summary: str
    made_by: str
    made_at: datetime
    undone_by: str | None
    undone_at: datetime | None
    redone_by: str | None
    redone_at: datetime | None
    problem: str | None


def history(case: Case) -> list[HistoryEntry]:
    """Oldest first, with those that have been undone."""
    models = analyses.load(case)
    problems = overlay(models, publishing.in_force(case)).problems if models else {}
    return [
        HistoryEntry(
            number=row.number,
            action=row.change["action"],
            summary=row.summary,
            made_by=row.made_by,
            made_at=row.made_at,
            undone_by=row.undone_by,
            undone_at=row.undone_at,
            redone_by=row.redone_by,
            redone_at=row.redone_at,
            problem=problems.get(row.number),
        )
        for row in case.corrections.all()
    ]
