from typing import Any

from django import template
from django.http import QueryDict
from django.utils.http import urlencode

from cases.alerts import following, inbox
from cases.alerts.matches import MATCHES, Match
from cases.scope import team_watches
from legalsite.errors import RefusedError

register = template.Library()
register.filter("watch_title", following.title)
register.simple_tag(inbox.count_unread, name="unread_alerts")


@register.filter
def as_matches(stored: object) -> list[Match]:
    return MATCHES.validate_python(stored)


@register.inclusion_tag("cases/alerts/offer.html", takes_context=True)
def offer_watch(
    context: template.Context, what: str, query: str = "", size: str = "", **filters: object
) -> dict[str, Any]:
    """A button that watches those filters, or a link to the watch that does."""
    try:
        wanted = following.read_filters(QueryDict(query or urlencode(filters)).dict())  # type: ignore[arg-type]
    except RefusedError:  # there are none
        return {}
    user = context["user"]
    watch = team_watches(user.team).filter(filters=wanted).only("pk").first()
    return {"what": what, "size": size, "filters": urlencode(wanted), "watch": watch, "user": user}
