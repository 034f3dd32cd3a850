"""Events as they are shown. One keeps only its subject's id, so the name is looked up, if there is one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone

from accounts.audit.actions import Action
from accounts.models import Event, Team
from cases import scope
from cases.alerts import following
from cases.audit import finding
from cases.models import PartyDecision, Watch
from legalsite.spreadsheet import csv_response

_HEADER = (
    *("Time (UTC)", "Who", "Token", "Kind", "Action", "Description"),
    *("Subject type", "Subject id", "Subject", "Detail", "Event id"),
)
# For each model whose rows have a name, those of a team that still exist.
_NAMED: dict[str, Callable[[Team], QuerySet[Any]]] = {
    "cases.case": lambda team: scope.team_cases_and_trash(team).only("title", "filename"),
    "cases.matter": lambda team: scope.team_matters(team).only("name"),
    "cases.partydecision": lambda team: PartyDecision.objects.filter(team=team),
    "cases.watch": scope.team_watches,
}
_TYPES = {"accounts.user": "member", "cases.partydecision": "decision"}  # any other goes by its model's name


@dataclass(frozen=True, slots=True)
class Subject:
    type: str
    id: str
    name: str | None = None
    url: str | None = None
    is_gone: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    id: UUID
    at: datetime
    actor: str | None
    token: str | None
    action: Action
    subject: Subject | None
    detail: str


def of(team: Team, events: Sequence[Event]) -> list[Line]:
    """It makes one query for each type of subject."""
    ids = defaultdict(set)
    for event in events:
        ids[event.subject_type].add(event.subject_id)
    things = {
        (label, str(thing.pk)): thing
        for label in ids.keys() & _NAMED.keys()
        for thing in _NAMED[label](team).filter(pk__in=ids[label])
    }
    return [
        Line(
            *(event.pk, event.at, event.actor or None, event.token or None, Action[event.action.upper()]),
            _subject(
                event.subject_type, event.subject_id, things.get((event.subject_type, event.subject_id))
            ),
            event.detail,
        )
        for event in events
    ]


def spreadsheet(team: Team, events: QuerySet[Event]) -> StreamingHttpResponse:
    lines = (line for batch in finding.every_page(events) for line in of(team, batch))
    return csv_response(f"audit-log-{timezone.now():%Y-%m-%d}.csv", _HEADER, _rows(lines))


def _subject(label: str, id: str, thing: Any) -> Subject | None:
    if not label:
        return None
    type = _TYPES.get(label, label.partition(".")[2])
    if thing is None:
        return Subject(type, id, id if type == "member" else None, is_gone=label in _NAMED)
    name = following.title(thing) if isinstance(thing, Watch) else str(thing)
    return Subject(type, id, name, thing.get_absolute_url() if hasattr(thing, "get_absolute_url") else None)


def _rows(lines: Iterable[Line]) -> Iterator[tuple[object, ...]]:
    for line in lines:
        action, subject = line.action, line.subject or Subject("", "")
        yield (
            *(f"{line.at:%Y-%m-%d %H:%M:%S}", line.actor or finding.SERVER, line.token),
            *(action.kind.value, action.code, action.label),
            *(subject.type, subject.id, subject.name, line.detail, line.id),
        )
