"""The email digest, against a real mail server on loopback."""

import re
from urllib.parse import unquote

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db.models.functions import Now

from accounts.models import Event, User
from cases.alerts import digest
from cases.models import Inbox, Job
from cases.services import trash
from legalsite.mail import mail_settings
from nlp.analysis import Outcome, Side
from tests.site.builders import case_between
from tests.site.mail import mail_server
from tests.site.people import post
from tests.site.watching import check_watches, imported, read_all, watch
from tests.site.workers import bulk_case


@pytest.fixture
def server(settings):
    with mail_server() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        for name, value in mail_settings(server.url).items():
            setattr(settings, name, value)
        yield server


@pytest.fixture
def subscribed(server, api):
    watch(api, names=["Acme", "شركة الأفق"], title="Clients & friends")
    choose(api)
    assert post(api, "alerts/digest/confirm/", {"code": code(server)}).json()["confirmed"]


def choose(api, email="ada@example.org", frequency="daily"):
    return api.put("/api/v1/alerts/digest/", {"frequency": frequency, "email": email}, format="json")


def code(server):
    return unquote(re.search(r"code=(\S+)", server.messages.pop().get_content())[1])


def sent(server):
    check_watches()
    while digest.send_next():
        pass
    messages, server.messages = server.messages, []
    return messages


def let_time_pass():
    Inbox.objects.update(quiet_until=Now())


def test_it_tells_of_each_unread_alert_once(subscribed, server, owner):
    assert sent(server) == []
    case = case_between(
        owner, "Hale", "Acme", outcome=Outcome.REVERSED, winner=Side.PETITIONER, date="2020-03-04"
    )
    [message] = sent(server)
    assert (message["To"], message["Subject"]) == ("ada@example.org", "1 new alert in Legalsite")
    assert message.get_content().splitlines()[:6] == [
        "Hale v. Acme",
        "4 Mar 2020",
        "Reversed the decision below",
        'New case, for the watch "Clients & friends"',
        "- Acme: Responding side, lost",
        f"http://127.0.0.1:8000/cases/{case.pk}/",
    ]
    case_between(owner, "Orr", "شركة الأفق")
    assert sent(server) == []
    let_time_pass()
    [text] = [message.get_content() for message in sent(server)]
    assert ("Orr v. شركة الأفق" in text, "Hale" in text) == (True, False)
    let_time_pass()
    assert sent(server) == []


def test_it_leaves_out_what_was_read_or_trashed(subscribed, server, owner, api):
    case_between(owner, "Hale", "Acme")
    read_all(api)
    trashed = case_between(owner, "Orr", "Acme")
    check_watches()
    trash.discard(trashed, owner)
    assert sent(server) == []


def test_an_import_is_one_summary_when_it_has_ended(subscribed, server, owner):
    bulk_case(owner)
    for name in ("Hale", "Orr", "Pike"):
        imported(owner, name, "Acme")
        assert sent(server) == []
    Job.objects.all().delete()
    [message] = sent(server)
    assert message.get_content().splitlines()[:2] == ["3 cases of an import match", "- Acme: 3"]


def test_one_that_the_server_refuses_is_sent_later(subscribed, server, owner, caplog):
    case_between(owner, "Hale", "Acme")
    server.is_refusing = True
    assert sent(server) == []
    assert "SMTPRecipientsRefused" in caplog.text
    assert "ada@" not in caplog.text
    server.is_refusing = False
    assert sent(server) == []
    let_time_pass()
    assert len(sent(server)) == 1


@pytest.mark.parametrize("change", ["removed", "stopped", "new address"])
def test_it_goes_only_to_a_member_who_wants_it_at_a_confirmed_address(subscribed, server, owner, api, change):
    if change == "removed":
        User.objects.update(is_active=False)
    elif change == "stopped":
        choose(api, frequency="never")
    else:
        choose(api, "ada@example.com")
        server.messages.clear()
    case_between(owner, "Hale", "Acme")
    assert sent(server) == []


@pytest.mark.django_db(transaction=True)
def test_a_restore_brings_back_no_address_that_was_given_up(subscribed, server, api, tmp_path):
    call_command("backup", backup := tmp_path / "library.backup")
    choose(api, "ada@example.com")
    post(api, "alerts/digest/confirm/", {"code": code(server)})
    for revoke_access in (False, True):
        call_command("restore", backup, replace=True, revoke_access=revoke_access)
        assert Inbox.objects.values_list("email", "is_confirmed").get() == (
            "ada@example.com",
            not revoke_access,
        )


def test_a_link_confirms_only_the_address_and_the_member_that_it_was_sent_for(server, api, teammate, api_of):
    choose(api)
    first = code(server)
    choose(api_of(teammate))
    choose(api, "ada@example.com")
    for client in (api, api_of(teammate)):
        assert post(client, "alerts/digest/confirm/", {"code": first}).status_code == 400
    assert not Inbox.objects.filter(is_confirmed=True).exists()


def test_the_audit_log_says_where_alerts_are_mailed(subscribed):
    assert Event.objects.get(action="change_setting").detail == "has alerts mailed to ada@example.org"


def test_a_member_cannot_flood_an_address_with_links(server, api):
    answers = [choose(api).status_code for _ in range(5)]  # enough, even if a new minute begins
    assert (answers[0], 400 in answers, len(server.messages)) == (200, True, answers.count(200))


def test_an_address_that_cannot_be_mailed_is_not_kept(server, api):
    server.is_refusing = True
    assert "did not take the message" in choose(api).json()["detail"]
    assert api.get("/api/v1/alerts/digest/").json() == {
        **{"available": True, "frequency": "never", "email": "", "confirmed": False}
    }


def test_without_a_mail_server_none_is_offered(api, pages):
    assert "no mail server" in choose(api).json()["detail"]
    assert 'name="email"' not in pages.get("/alerts/digest/").text


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://mail.example.org", (587, "", "", True, False)),
        ("smtps://ada%40firm:p%2Fw@mail.example.org", (465, "ada@firm", "p/w", False, True)),
        ("smtp://localhost:25", (25, "", "", False, False)),
    ],
)
def test_mail_that_leaves_the_machine_is_encrypted(url, expected):
    names = ("PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL")
    assert tuple(mail_settings(url)[f"EMAIL_{name}"] for name in names) == expected


@pytest.mark.parametrize(
    "url", ["mail.example.org", "http://mail.example.org:25", "smtp://", "smtp://host:port"]
)
def test_a_mail_server_that_is_written_wrongly_stops_the_start(url):
    with pytest.raises(ImproperlyConfigured, match="LEGALSITE_MAIL_URL must look like"):
        mail_settings(url)
