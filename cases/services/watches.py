"""Making, changing and stopping a watch, and what becomes of watches when cases are merged or purged."""

from collections.abc import Mapping, Sequence
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models.functions import Now

from accounts import audit
from accounts.models import Team, User
from cases import news
from cases.index import party_lookup, person_lookup, profiles
from cases.models import Alert, Case, Watch
from cases.scope import cases_answering_to, team_watches
from legalsite.errors import RefusedError

MOST_WATCHES = 500
MOST_NAMES = 10_000  # in all of a team's watches


@transaction.atomic
def add(
    user: User,
    *,
    title: str = "",
    names: Sequence[str] = (),
    parties_only: bool = False,
    filters: Mapping[str, str] | None = None,
) -> tuple[Watch, bool]:
    """Returns the watch, and whether the team lacked it. A second one would only repeat its alerts."""
    profiles.lock(user.team_id)
    wanted = {"names": list(names), "parties_only": parties_only, "filters": dict(filters or {})}
    watches = team_watches(user.team)
    if same := watches.filter(**wanted).first():
        return same, False
    if watches.count() >= MOST_WATCHES:
        raise RefusedError(f"A team can have at most {MOST_WATCHES} watches. Stop one first.")
    found = subjects(user.team, filters or {})
    if missing := sorted(_ids(filters or {}).keys() - found.keys()):
        raise RefusedError(f"{missing[0]}: There is no such thing in your team's library.")
    watch = watches.create(
        team=user.team, title=title, subjects=found, created_by=user, created_at=Now(), **wanted
    )
    _check_room(user.team)
    audit.record(user, audit.Action.ADD, watch)
    watch.refresh_from_db()
    return watch, True


@transaction.atomic
def change(
    user: User,
    watch: Watch,
    *,
    title: str | None = None,
    names: Sequence[str] | None = None,
    parties_only: bool | None = None,
) -> None:
    """A name that is added is watched from now on. The alerts that the watch has raised stay."""
    profiles.lock(watch.team_id)
    stored = Watch.objects.filter(pk=watch.pk)
    if not (now := stored.values_list(Now(), flat=True).first()):
        raise RefusedError("That watch has been stopped meanwhile.")
    watch.refresh_from_db()
    if watch.filters and (names is not None or parties_only):
        raise RefusedError("This watch has filters, and so no names. Only its title can be changed.")
    former = _editable(watch)
    if names is not None:
        added = dict.fromkeys({*names} - {*watch.names}, now.isoformat())
        watch.added_later = {name: at for name, at in (watch.added_later | added).items() if name in names}
        watch.names = list(names)
    watch.title = watch.title if title is None else title
    watch.parties_only = watch.parties_only if parties_only is None else parties_only
    watch.save()
    _check_room(watch.team)
    if changed := [part for part, value in _editable(watch).items() if value != former[part]]:
        audit.record(user, audit.Action.EDIT, watch, f"its {' and '.join(changed)}")


@transaction.atomic
def stop(user: User, watch: Watch) -> None:
    """Its alerts go with it."""
    profiles.lock(watch.team_id)
    audit.record(user, audit.Action.DELETE, watch)
    watch.delete()


def subjects(team: Team, filters: Mapping[str, str]) -> dict[str, str]:
    """For each filter that is an id, the name of what it stands for, if the library has that."""
    found = {name: _subject(team, name, id) for name, id in _ids(filters).items()}
    return {name: str(subject) for name, subject in found.items() if subject}


def renew_subjects(watch: Watch) -> None:
    if (found := subjects(watch.team, watch.filters)) != watch.subjects:
        Watch.objects.filter(pk=watch.pk).update(subjects=found)


def forget_absent(team: Team) -> None:
    """Before a purge: no watch may keep a name that only the trash holds. It goes on watching by the id."""
    for watch in team_watches(team).exclude(subjects={}).select_related("team"):
        renew_subjects(watch)


def carry_over(copy: Case, into: Case) -> None:
    """The case that is kept takes the alerts that it lacks. The copy keeps their like, out of sight in the
    trash, so that restoring it raises nothing again."""
    for alert in copy.alerts.exclude(watch__in=into.alerts.values("watch")):
        Alert.objects.filter(pk=alert.pk).update(case=into)
        alert.pk = uuid4()
        alert.save(force_insert=True)
    news.of_merge(copy, into)


def _editable(watch: Watch) -> dict[str, object]:
    """By what the audit log calls each part."""
    return {"title": watch.title, "names": watch.names, "kinds of match": watch.parties_only}


def _ids(filters: Mapping[str, str]) -> dict[str, UUID]:
    named = ("party_id", "opponent_id", "cites", "person_id", "firm_id", "with_person_id")
    return {name: UUID(filters[name]) for name in named if name in filters}


def _subject(team: Team, name: str, id: UUID) -> object:
    if name == "cites":
        return cases_answering_to(team, id).only("title", "filename").first()
    if name in ("party_id", "opponent_id"):
        return party_lookup.profile(team, id)
    return person_lookup.person(team, id)


def _check_room(team: Team) -> None:
    if sum(team_watches(team).values_list("names__len", flat=True)) > MOST_NAMES:
        raise RefusedError(f"A team can watch at most {MOST_NAMES:,} names in all.")
