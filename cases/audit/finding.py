"""Which of a team's events an owner asks for, on the site and over the API alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time
from typing import Any
from uuid import UUID

from django.db.models import QuerySet, Subquery
from django.utils.dateparse import parse_date, parse_datetime
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts import members
from accounts.audit.actions import Action, Kind
from accounts.models import Event, User

SERVER = "(server)"  # which no username can be
_AT_ONCE = 1000


@extend_schema_field(OpenApiTypes.STR)
class _Moment(serializers.CharField):
    """A time, in UTC unless it says otherwise, or else a day, which stands for this time on it."""

    def __init__(self, within_a_day: time, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.within_a_day = within_a_day

    def run_validation(self, data: Any = serializers.empty) -> Any:
        text = super().run_validation(data)
        try:
            day = parse_date(text)
            if moment := datetime.combine(day, self.within_a_day) if day else parse_datetime(text):
                return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
        except (ValueError, OverflowError):
            pass
        raise serializers.ValidationError(
            "Give a day such as 2027-01-31, or a time such as 2027-01-31T09:30Z."
        )


class AuditFilterSerializer(serializers.Serializer[None]):
    actor = serializers.CharField(required=False, max_length=150, help_text=f"A username, or `{SERVER}`.")
    kind = serializers.ChoiceField(Kind.choices, required=False)
    action = serializers.ChoiceField([(action.code, action.label) for action in Action], required=False)
    subject = serializers.CharField(required=False, max_length=150, help_text="A subject's `id`.")
    since = _Moment(time.min, help_text="A day or a time in ISO 8601, itself included.")
    until = _Moment(time.max, help_text="A day or a time in ISO 8601, itself included.")


class AuditPageSerializer(AuditFilterSerializer):
    before = serializers.UUIDField(required=False, help_text="The last event of the previous page.")


@dataclass(frozen=True, slots=True)
class Page:
    events: list[Event]
    has_more: bool


def find(owner: User, filters: dict[str, Any]) -> QuerySet[Event]:
    """Newest first."""
    members.require_owner(owner)
    events = owner.team.events.order_by("-at", "-id")
    if actor := filters.get("actor"):
        events = events.filter(actor="" if actor == SERVER else actor)
    if kind := filters.get("kind"):
        events = events.filter(action__in=[action.code for action in Action if action.kind == kind])
    lookups = {"action": "action", "subject": "subject_id", "since": "at__gte", "until": "at__lte"}
    return events.filter(**{lookup: filters[name] for name, lookup in lookups.items() if name in filters})


def page(events: QuerySet[Event], size: int, before: UUID | None = None) -> Page:
    """It goes on from an event and not from a count, since the log grows at its head while it is read."""
    if before:
        at = Subquery(events.filter(pk=before).values("at"))
        events = events.filter(at__lte=at).exclude(at=at, id__gte=before)
    found = list(events[: size + 1])
    return Page(found[:size], len(found) > size)


def every_page(events: QuerySet[Event]) -> Iterator[list[Event]]:
    current = page(events, _AT_ONCE)
    yield current.events
    while current.has_more:
        current = page(events, _AT_ONCE, current.events[-1].pk)
        yield current.events
