"""Walks the URL configuration itself, so that a new page or call is checked without being listed."""

import re
from contextlib import contextmanager
from uuid import UUID, uuid4

import lxml.html
import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, resolve, reverse
from rest_framework.test import APIClient

from accounts.access import READ_ONLY_MEMBER
from accounts.models import Event
from accounts.services import add_token, set_password
from tests.site.builders import case_between, upload
from tests.site.firm import OPINION, SECRETS, furnish, value_for

PUBLIC = {"sign-in", "sign-out", "first-account", "link", "api-use-link", "schema", "api-docs", "healthz"}
PUBLIC |= {"second-step", "provider-sign-in", "provider-callback", "provider-join"}
FOR_OWNERS = {"make-link", "withdraw-link", "set-role", "remove-member"}
FOR_OWNERS |= {"api-links", "api-link", "api-role", "api-removal"}
FOR_OWNERS |= {"purge", "empty-trash", "api-trash-detail", "api-trash-empty"}
FOR_OWNERS |= {"require-two-step", "api-two-step"}
FOR_OWNERS |= {"delete-matter", "delete-matter-check"}
DELETED_BY_OWNERS = {"api-matter", "api-matter-check"}  # their other methods are for any member
FOR_OWNERS |= {"audit", "audit-csv", "api-audit", "api-audit-csv"}
FOR_ONESELF = {"rename-token", "revoke-token", "api-token"}
# Where a read-only member may do more than GET, because the view is marked `only_reads` or `personal`.
ONLY_READS = {"conflicts", "api-conflicts", "api-conflicts-csv"}
PERSONAL = FOR_ONESELF | {"sign-out", "change-password", "add-token", "api-password", "api-tokens"}
PERSONAL |= {"two-step-key", "two-step-app", "renew-recovery-codes", "two-step-off"}
PERSONAL |= {"provider-connect", "provider-disconnect"}
PERSONAL |= {"mark-alerts-read", "digest", "confirm-digest"}
PERSONAL |= {"api-alerts-read", "api-digest", "api-digest-confirm"}
# They show a blank form or the visitor's own account, so the audit log has no event of them.
UNRECORDED = re.compile("(/api/v1)?/(paste|conflicts|account)/")
METHODS = ("get", "post", "put", "patch", "delete")
QUESTIONS = (
    *({}, {"name": "Zeph"}, {"name": "Zephyrine Quil"}, {"name": "Xanthic Mills"}, {"q": "Quill"}),
    *({"party": "Xanthic"}, {"party": "Xanthik Mills"}, {"judge": "Wexcombe"}, {"external_id": "MATTER-7"}),
    *({"name": "Wexcombe"}, {"name": "Vantonger"}, {"kind": "firm"}),
    *({"gap": "et_al"}, {"status": "queued"}, {"modified_since": "2000-01-01T00:00:00Z"}),
)
SEARCHES = re.compile(
    "^(library|party|api-parties|people|api-people)$|suggestions|namesakes|csv|counts|case-list"
)
NAMES = ["Zephyrine Quill", "Xanthik Mills", "Umberto Vale", "Wexcombe", "Ida Vantongeren"]
TIMES = r"[\d-]{10}[T ]\d\d:[\d:.+Z]+|\d\d:\d\d|(\d+|an?)\s(second|minute)s? ago|\bnow\b"
CHANGES_BY_ITSELF = re.compile(rf'(?<=csrfmiddlewaretoken" value=")\w+|{TIMES}')


def routes(patterns, prefix=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        elif each.name:
            yield each.name, prefix + str(each.pattern), list(each.pattern.regex.groupindex)


ROUTES = list(routes(get_resolver().url_patterns))
FOR_OWNERS |= {name for name, route, _ in ROUTES if "webhooks/" in route}


def addresses(things):
    for name, route, parameters in ROUTES:
        values = {each: value_for(things, route, each) or "unknown" for each in parameters}
        yield name, reverse(name, kwargs=values), values


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.fixture
def things(owner, teammate):
    return furnish(owner, teammate)


@pytest.fixture
def visitor(browser_of):
    """Makes a request as the user, by session or by token, and gives its status and body."""

    def visitor(user, read_only=False):
        browser, api = browser_of(user) if user else Client(), APIClient()
        cookies = browser.cookies.copy()
        if user:
            api.credentials(HTTP_AUTHORIZATION=f"Token {add_token(user, 'Test', read_only)[1]}")

        def visit(method, url, data=None):
            browser.cookies.clear()
            browser.cookies.update({name: value.copy() for name, value in cookies.items()})
            with undone():
                options = {"format": "json"} if "/v1/conflicts/" in url and method == "post" else {}
                response = getattr(api if url.startswith("/api/") else browser, method)(url, data, **options)
                body = response.getvalue().decode(errors="replace")
            return response.status_code, response.get("Location", "") + CHANGES_BY_ITSELF.sub("", body)

        return visit

    return visitor


def test_every_url_has_a_name_so_that_it_is_walked():
    def unnamed(patterns):
        for each in patterns:
            if isinstance(each, URLResolver):
                yield from unnamed(each.url_patterns)
            elif not each.name:
                yield each.callback.__name__

    assert list(unnamed(get_resolver().url_patterns)) == ["no_such_call"]


def test_a_stranger_is_asked_to_sign_in(things, visitor):
    visit = visitor(None)
    for name, url, _ in addresses(things):
        for method in METHODS:
            status, body = visit(method, url)
            assert not any(secret in body for secret in SECRETS), (method, url)
            if name not in PUBLIC:
                assert status == 401 if url.startswith("/api/") else body.startswith("/sign-in/"), (
                    method,
                    url,
                )


def test_a_teammate_can_do_what_the_owner_can_except_manage_people_and_delete_for_good(
    things, owner, teammate, visitor
):
    set_password(teammate, "calm-estuary-4")
    as_owner, as_teammate = visitor(owner), visitor(teammate)
    for name, url, _ in addresses(things):
        if name in PUBLIC:
            continue
        answers = {method: as_owner(method, url)[0] for method in METHODS}
        allowed = {method: status for method, status in answers.items() if status != 405}
        assert allowed, url
        for method, status in allowed.items():
            assert status < 401, (method, url)
            expected = {status}
            if name in FOR_OWNERS | FOR_ONESELF:  # a request with no body may be refused for that first
                expected = {403 if name in FOR_OWNERS else 404} | ({status} & {400})
            elif method == "delete" and name in DELETED_BY_OWNERS:
                expected = {403}
            assert (
                as_teammate(method, url, {"name": "Laptop"} if name == "rename-token" else None)[0]
                in expected
            ), (method, url)


def test_a_read_only_member_reads_what_a_teammate_does_and_is_refused_every_change(
    things, teammate, read_only_member, visitor
):
    for user in (teammate, read_only_member):
        set_password(user, "calm-estuary-4")
    as_teammate, visit = visitor(teammate), visitor(read_only_member)  # whose token is not read-only
    for name, url, _ in addresses(things):
        for method in METHODS if name not in PUBLIC - PERSONAL else ():
            status, body = visit(method, url)
            if method == "get" or name in ONLY_READS | PERSONAL:
                assert status == as_teammate(method, url)[0], (method, url)
            elif not (status == 405 and url.startswith("/api/")):
                assert status == 403, (method, url)
                assert READ_ONLY_MEMBER in body or name in FOR_OWNERS, (method, url)


def test_no_page_offers_a_control_that_its_visitor_would_be_refused(
    things, teammate, read_only_member, visitor
):
    forms_of_corrections = {name for name, _, _ in ROUTES if name.startswith("correct-")}
    for user, allowed in (
        (teammate, {name for name, _, _ in ROUTES} - FOR_OWNERS),
        (read_only_member, ONLY_READS | PERSONAL),
    ):
        visit = visitor(user)
        for name, url, _ in addresses(things):
            if not url.startswith("/api/") and name not in PUBLIC | forms_of_corrections:
                assert posted_to(url, *visit("get", url)) <= allowed, (user, url)


def posted_to(url, status, body):
    """The names of the URLs to which the page's buttons post."""
    if status != 200 or not body.lstrip().startswith("<"):
        return set()
    page = lxml.html.fromstring(body)
    targets = page.xpath("//*[@hx-post][self::button or .//button]/@hx-post | //@formaction")
    targets += [
        form.get("action", url) for form in page.xpath("//form[@method='post'][.//button[not(@type)]]")
    ]
    return {resolve(target.partition("?")[0]).url_name for target in targets}


def test_to_an_outsider_another_teams_thing_is_like_one_that_does_not_exist(things, outsider, visitor):
    visit = visitor(outsider)
    for _, url, values in addresses(things):
        swaps = {str(value): str(uuid4()) for value in values.values() if isinstance(value, UUID)}
        swaps |= {"/ben/": "/nobody/"} if "username" in values else {}
        for method in METHODS if swaps else ():
            status, body = visit(method, url)
            missing = url
            for real, invented in swaps.items():
                missing, body = missing.replace(real, invented), body.replace(real, invented)
            assert (status, body) == visit(method, missing), (method, url)
            assert status >= 300, (method, url)


def test_what_an_outsider_sees_does_not_depend_on_another_teams_library(owner, teammate, outsider, visitor):
    own = case_between(
        outsider, "Ira Quill", "Xanthic Mills", judges=("Ira Wexcombe",), court="Court of Yarrow"
    )
    visit = visitor(outsider)
    mine = dict.fromkeys(("upload", "trashed", "link", "token", "decision_id"), uuid4())
    mine |= dict.fromkeys(("matter_id", "passage_id", "check_id", "watch_id", "alert_id"), uuid4())
    mine |= {"case": own.pk, "identity": own.parties.last().identity, "number": 1}
    mine["webhook"] = uuid4()
    mine["person_id"] = own.appearances.get().sighting
    asked = [
        ("post", "/conflicts/", {"names": "\n".join(NAMES)}),
        *(("post", f"/api/v1/conflicts/{form}", {"names": NAMES}) for form in ("", "csv/")),
    ]
    for name, url, _ in addresses(mine):
        if name not in PUBLIC | {
            "account",
            "api-tokens",
            "export-docx",
            "api-case-docx",
            *("audit-csv", "api-audit-csv"),
        }:  # those hold the time
            asked += [("get", url, question) for question in (QUESTIONS if SEARCHES.search(name) else [{}])]

    before = [visit(*request) for request in asked]
    furnish(owner, teammate)
    for request, answer in zip(asked, before, strict=True):
        assert visit(*request) == answer, request
    assert [status for status, _ in before[:3]] == [200] * 3
    assert visit("post", "/api/v1/cases/", {"file": upload("a.txt", OPINION)})[0] == 202


def test_a_get_and_a_read_only_token_change_nothing(things, owner, visitor):
    visit = visitor(owner, read_only=True)
    models = [model for model in apps.get_models() if model.__name__ not in ("Token", "Event")]
    tables = "|".join(model._meta.db_table for model in models)
    for name, url, _ in addresses(things):
        for method in METHODS if url.startswith("/api/") and name not in PUBLIC else ("get",):
            with CaptureQueriesContext(connection) as queries:
                status, _ = visit(method, url)
            assert not any(
                re.match(f'(INSERT INTO|UPDATE|DELETE FROM) "({tables})"', q["sql"]) for q in queries
            ), url
            assert method == "get" or status in (403, 405) or name in ONLY_READS, (method, url)


def test_all_that_is_shown_is_in_the_audit_log_but_none_of_its_words(things, owner, browser_of, api_of):
    browser, api = browser_of(owner), api_of(owner)
    words = [*(set(SECRETS) - {"Yarrow", "Umberto"}), str(things["identity"]), str(things["person_id"])]
    earlier = list(Event.objects.all())
    for name, url, values in addresses(things):
        with undone():
            answer = (api if url.startswith("/api/") else browser).get(url)
            events = list(Event.objects.exclude(pk__in=[event.pk for event in earlier]))
        stored = str([vars(event) for event in (*events, *earlier)])
        assert not [word for word in words if word in stored], url
        if answer.status_code == 200 and name not in PUBLIC and not UNRECORDED.match(url):
            [event] = events
            is_download = "Content-Disposition" in answer
            assert (event.actor, event.action == "export") == ("ada", is_download), url
            assert event.detail != name or not is_download, f"{url} has no words in the log"
            if things["case"] in values.values():
                assert event.subject_id in map(str, values.values()), url
