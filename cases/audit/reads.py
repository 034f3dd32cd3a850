"""Records every read, download and refusal from the answer itself, so that a new view cannot forget to.

Of an address, only its first word and the id of its subject are kept. The rest may hold a search, or the id
of a party or a person, which is made from their name."""

import re
from uuid import UUID

from django.db.models import Model
from django.http import HttpRequest, HttpResponseBase
from django.urls import ResolverMatch
from django.views import View

from accounts import audit
from accounts.models import User
from cases.models import Case, Matter
from legalsite.middleware import Handler

# An address's first word, and the parameter and model of the subject that may follow it.
_SUBJECTS: dict[str, tuple[str, type[Model]]] = {
    **dict.fromkeys(("cases", "review", "trash"), ("pk", Case)),
    "matters": ("matter_id", Matter),
}
_SECTIONS = {"": "library", "cases": "library", "audit": "audit log"}  # any other goes by its first word
# They show a blank form, or only what is the visitor's own. A conflict check records itself.
_NOT_BROWSED = set("account conflicts healthz link paste session setup sign-in".split())
_PARAMETER = re.compile(r"\(\?P<[^)]{0,99}\)|<[^<>]*>")  # (?P<pk>[^/.]+) from a router, or <uuid:pk>
_DOWNLOADS = {
    name: what
    for what, names in {
        "the original file": ("original", "api-case-original"),
        "as Word": ("export-docx", "api-case-docx", "matter-docx", "api-matter-docx"),
        "as JSON": ("export-json",),
        "a list of cases": ("export-csv", "api-case-csv"),
        "a conflict check": ("conflicts", "api-conflicts-csv"),
        "a saved conflict check": ("matter-check-sheet", "api-matter-check-sheet"),
        "the corrected cases": ("export-corrections", "api-export-corrections"),
        "the audit log": ("audit-csv", "api-audit-csv"),
    }.items()
    for name in names
}


def record_reads(get_response: Handler) -> Handler:
    """If the event cannot be written, the answer is not sent."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        match, is_of_note = request.resolver_match, response.status_code in (200, 201, 202, 403)
        # The user comes last, since finding them needs the database. The API has set them from the token.
        if is_of_note and match and isinstance(request.user, User):
            _record(request.user, request, match, response)
        return response

    return middleware


def _record(user: User, request: HttpRequest, match: ResolverMatch, response: HttpResponseBase) -> None:
    word = request.path_info.removeprefix("/api/v1").split("/")[1]
    subject, name = _subject(word, match), str(match.url_name)
    if response.status_code == 403:  # with no subject, since nothing has shown that it is the team's
        method = request.method if str(request.method).lower() in View.http_method_names else "Another"
        audit.record(user, audit.Action.REFUSED, detail=f"{method} {_pattern(match)}")
    elif "Content-Disposition" in response:
        audit.record(user, audit.Action.EXPORT, subject, _DOWNLOADS.get(name, name))
    elif subject:  # by any method, since a change is often answered with the whole of what it changed
        audit.record(user, audit.Action.READ, subject)
    elif request.method in ("GET", "HEAD") and word not in _NOT_BROWSED:
        audit.record(user, audit.Action.BROWSE, detail=_SECTIONS.get(word, word))


def _subject(word: str, match: ResolverMatch) -> Model | None:
    try:
        parameter, model = _SUBJECTS[word]
        return model(pk=UUID(str(match.kwargs[parameter])))
    except (KeyError, ValueError):
        return None


def _pattern(match: ResolverMatch) -> str:
    """As in "/cases/…/purge/"."""
    return "/" + _PARAMETER.sub("…", match.route).replace("^", "").removesuffix("$")
