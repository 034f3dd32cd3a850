"""A team's alerts as one member sees them. Each member has their own unread ones."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, F, Func, Max, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce, Greatest, Least, Now

from accounts.models import User
from cases.alerts import following
from cases.index import profiles
from cases.index.party_lookup import LARGE_CASE_FIELDS
from cases.models import Alert, Inbox, Watch
from cases.scope import team_alerts

_ENTRY = Coalesce("import_id", "id")
_MOST_NAMES_SHOWN = 8


@dataclass(frozen=True, slots=True)
class ImportSummary:
    """The alerts of one bulk import."""

    id: UUID
    raised_at: datetime
    alerts: int
    cases: int
    unread: int
    names: list[tuple[str, int]]  # the commonest, each with its number of alerts
    other_names: int


def alerts(user: User) -> QuerySet[Alert]:
    """Each has `is_unread`. Those from before the user joined are not."""
    read_to = Coalesce(Subquery(Inbox.objects.filter(user=user).values("read_to")), Value(user.date_joined))
    is_unread = Q(raised_at__gt=read_to) & ~Q(read_by__contains=[user.pk])
    return team_alerts(user.team_id).annotate(is_unread=is_unread)


def narrowed(
    found: QuerySet[Alert],
    *,
    watch: UUID | None = None,
    import_id: UUID | None = None,
    unread: bool | None = None,
) -> QuerySet[Alert]:
    given = {"watch": watch, "import_id": import_id, "is_unread": unread}
    return found.filter(**{name: value for name, value in given.items() if value is not None})


def count_unread(user: User) -> int:
    return count_entries(_unread(user))


def count_entries(found: QuerySet[Alert]) -> int:
    """An import counts as one."""
    count: int = found.aggregate(entries=Count(_ENTRY, distinct=True))["entries"]
    return count


def in_full(found: QuerySet[Alert]) -> QuerySet[Alert]:
    large = (f"case__{field}" for field in LARGE_CASE_FIELDS)
    return found.select_related("case").prefetch_related("watch").defer(*large)


def entry_rows(found: QuerySet[Alert], *, by_import: bool = True) -> QuerySet[Alert, Any]:
    """One for each alert or each import, the newest first. `entries` takes a page of them."""
    rows = found.values(entry=_ENTRY if by_import else F("id")).annotate(
        latest=Max("raised_at"),
        alerts=Count("*"),
        cases=Count("case", distinct=True),
        unread=Count("pk", filter=Q(is_unread=True)),
    )
    return rows.order_by("-latest", "entry")


def entries(found: QuerySet[Alert], rows: Iterable[dict[str, Any]]) -> list[Alert | ImportSummary]:
    """An import that raised only one alert needs no summary."""
    page = list(rows)
    lone = in_full(found.filter(_of_entries([row["entry"] for row in page if row["alerts"] == 1])))
    by_entry = {key: alert for alert in lone for key in (alert.pk, alert.import_id)}
    names = _names_by_import(found.filter(import_id__in=[row["entry"] for row in page if row["alerts"] > 1]))
    listed: list[Alert | ImportSummary] = []
    for row in page:
        if row["alerts"] > 1:
            own = names[row["entry"]].most_common()
            figures = row["latest"], row["alerts"], row["cases"], row["unread"]
            shown, rest = own[:_MOST_NAMES_SHOWN], own[_MOST_NAMES_SHOWN:]
            listed.append(ImportSummary(row["entry"], *figures, names=shown, other_names=len(rest)))
        elif alert := by_entry.get(row["entry"]):
            listed.append(alert)
    return listed


@transaction.atomic
def mark_read(user: User, *, ids: Sequence[UUID] = (), until: datetime | None = None) -> None:
    """Those alerts or imports, or with no ids all. What has come since the user looked stays unread."""
    seen = Least(Value(until), Now()) if until else Now()
    if ids:
        chosen = _unread(user).filter(_of_entries(ids), raised_at__lte=seen)
        profiles.lock(user.team_id)  # as a check does before it writes alerts
        Alert.objects.filter(pk__in=chosen.values("pk")).update(
            read_by=Func("read_by", Value(user.pk), function="array_append")
        )
    elif until:
        Inbox.objects.get_or_create(user=user)
        Inbox.objects.filter(user=user).update(read_to=Greatest("read_to", seen, Value(user.date_joined)))


def _of_entries(ids: Sequence[UUID]) -> Q:
    return Q(pk__in=ids) | Q(import_id__in=ids)


def _unread(user: User) -> QuerySet[Alert]:
    return narrowed(alerts(user), unread=True)


def _names_by_import(found: QuerySet[Alert]) -> defaultdict[UUID, Counter[str]]:
    """A search goes by its title, since each of its alerts may have other words."""
    counted = found.values_list("import_id", "watch", "name").annotate(alerts=Count("*")).order_by("name")
    searches = Watch.objects.filter(pk__in=found.values("watch")).exclude(filters={})
    titles = {watch.pk: following.title(watch) for watch in searches}
    names: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    for import_id, watch, name, alerts in counted:
        names[import_id][titles.get(watch, name)] += alerts
    return names
