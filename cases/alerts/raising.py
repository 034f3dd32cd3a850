"""Decides which matches are news. A case raises one alert for each watch, which later checks only update."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from django.db.models.functions import Now

from cases.alerts.matches import MATCHES, CaseMatches, Match, MatchKind
from cases.models import Alert, Case, CaseNews, Cause, EventType, Watch
from cases.services import events

_UPDATED = ("cause", "import_id", "name", "matches", "known_parties")


def store(checked: Sequence[CaseNews], found: Mapping[Watch, CaseMatches]) -> None:
    """The caller holds the locks of the cases and of their team."""
    stored = Alert.objects.filter(case__in=[one.pk for one in checked], watch__in=found)
    alerts = {(alert.watch_id, alert.case_id): alert for alert in stored}
    new, again, changed = [], [], []
    for watch, of_watch in found.items():
        for one in checked:
            matches = of_watch.get(one.pk, [])
            fresh = [match for match in matches if _is_news(one.happened_at, watch, match)]
            if alert := alerts.get((watch.pk, one.pk)):
                if _parties(watch, fresh) - {*alert.known_parties}:
                    alert.cause, alert.import_id = one.cause, None
                    again.append(alert)
                if _describe(alert, watch, matches):
                    changed.append(alert)
            elif fresh:
                new.append(_new_alert(watch, one))
                _describe(new[-1], watch, matches)
    Alert.objects.bulk_create(new, batch_size=500)
    Alert.objects.bulk_update(changed, _UPDATED, batch_size=100)
    Alert.objects.filter(pk__in=[alert.pk for alert in again]).update(raised_at=Now(), read_by=[])
    _tell_webhooks([*new, *again])


def _tell_webhooks(raised: Sequence[Alert]) -> None:
    cases = Case.objects.only("team", "external_ids").in_bulk({alert.case_id for alert in raised})
    for alert in raised:
        events.queue(EventType.ALERT_RAISED, cases[alert.case_id], alert_id=alert.pk, watch_id=alert.watch_id)


def _is_news(happened_at: datetime | None, watch: Watch, match: Match) -> bool:
    return happened_at is not None and happened_at >= watch.watched_since(match.name)


def _parties(watch: Watch, matches: Sequence[Match]) -> set[str]:
    """If another name of a list proves to be a party, an alert that has been read must not hide that."""
    return {match.name for match in matches if match.kind == MatchKind.PARTY and watch.names}


def _new_alert(watch: Watch, one: CaseNews) -> Alert:
    return Alert(
        team_id=watch.team_id,
        watch=watch,
        case_id=one.pk,
        cause=one.cause,
        import_id=one.import_id if one.cause == Cause.NEW else None,
        raised_at=Now(),
        matches=[],
        known_parties=[],
    )


def _describe(alert: Alert, watch: Watch, matches: list[Match]) -> bool:
    """Returns whether that changed it."""
    before = alert.matches, alert.known_parties
    alert.name = matches[0].name if matches else alert.name
    alert.matches = MATCHES.dump_python(matches, mode="json")
    alert.known_parties = sorted({*alert.known_parties, *_parties(watch, matches)})
    return (alert.matches, alert.known_parties) != before
