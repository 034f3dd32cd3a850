"""One attempt at a delivery, against receivers of the test's own."""

import os
import socket
import ssl
import subprocess
import sys
import time
from datetime import UTC, datetime
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from standardwebhooks import WebhookVerificationError

from cases.models import Delivery, EventType
from cases.services import events, webhooks
from cases.worker import posting
from harness.receiver import Receiver, answering
from tests.commands.test_docs import DOCS, examples
from tests.site.builders import case_between
from tests.site.hooks import EVERY_EVENT, allow, send_all_that_is_due, webhook_of

LOOPBACK = x509.IPAddress(ip_address("127.0.0.1"))


def attempt(owner, url):
    return posting.post(webhooks.send_test(owner, webhook_of(owner, url).pk))


def test_the_specifications_library_accepts_the_signature_and_the_body_holds_only_ids(owner, receiver):
    webhook = webhooks.add(owner, f"{receiver.url}?team=7", EVERY_EVENT)
    case = case_between(owner, "Zephyrine Quill", "Xanthic Mills")
    case.external_ids = ["قضية-7"]
    events.case_arrived(case)
    send_all_that_is_due()
    [message], delivery = receiver.heard, Delivery.objects.get()
    assert (message.path, message.id) == ("/in?team=7", str(delivery.pk))
    assert message.verified(webhook.secret) == {
        "type": "case.ready",
        "timestamp": delivery.created_at.isoformat(),
        "data": {"case_id": str(case.pk), "external_ids": ["قضية-7"]},
    }
    with pytest.raises(WebhookVerificationError):
        message.verified(webhooks.replace_secret(owner, webhook.pk).secret)


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_is_not_followed_even_to_an_allowed_host(owner, receiver, settings, status):
    with Receiver() as elsewhere:
        allow(settings, receiver.host, elsewhere.host)
        receiver.answer = answering(status, {"Location": elsewhere.url})
        outcome = attempt(owner, receiver.url)
    assert outcome.error == f"The receiver answered {status}. Redirects are not followed."
    assert (receiver.connections, elsewhere.connections) == (1, 0)


def test_a_host_that_is_no_longer_allowed_hears_nothing(owner, receiver):
    with Receiver() as elsewhere:
        assert "not allowed" in attempt(owner, elsewhere.url).error
    assert elsewhere.connections == 0


def test_a_proxy_in_the_environment_is_not_used(owner, receiver, monkeypatch):
    with Receiver() as proxy:
        monkeypatch.setenv("http_proxy", f"http://{proxy.host}")
        monkeypatch.setenv("no_proxy", "")
        assert attempt(owner, receiver.url).error is None
    assert proxy.connections == 0


def test_an_answer_that_trickles_for_ever_is_cut_off(owner, receiver, monkeypatch):
    def trickle(request):
        request.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
        while request.wfile.write(b"."):
            time.sleep(0.01)

    monkeypatch.setattr(posting, "ANSWER_SECONDS", 0.2)
    receiver.answer = trickle
    assert attempt(owner, receiver.url) == posting.Outcome("The receiver did not answer in time.")


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (b"", posting.Outcome("The connection failed.")),
        (b"Quill\0\r\n", posting.Outcome("The receiver’s answer was not HTTP.")),
        (b"HTTP/1.1 200 OK\r\nContent-Length: 999999\r\n\r\n", posting.Outcome(None, 200)),
        (b"HTTP/1.1 503 \r\nRetry-After: \xb2\r\n\r\n", posting.Outcome("The receiver answered 503.", 503)),
    ],
)
def test_an_odd_answer_is_told_in_our_own_words(owner, receiver, answer, outcome):
    receiver.answer = lambda request: request.wfile.write(answer)
    assert attempt(owner, receiver.url) == outcome


def test_a_receiver_that_is_not_listening_is_a_failure(owner, settings):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        allow(settings, host := f"127.0.0.1:{reserved.getsockname()[1]}")
        assert attempt(owner, f"http://{host}").error == "The receiver refused the connection."


def write_certificate(path, host):
    key, name = Ed25519PrivateKey.generate(), x509.Name.from_rfc4514_string("CN=Invented")
    years = datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *years)
    certificate = builder.add_extension(x509.SubjectAlternativeName([host]), False).sign(key, None)
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + private)


@pytest.mark.parametrize(
    ("is_trusted", "host", "is_sent"),
    [(True, LOOPBACK, True), (False, LOOPBACK, False), (True, x509.DNSName("other.invalid"), False)],
)
def test_https_needs_a_trusted_certificate_for_that_host(
    owner, settings, tmp_path, monkeypatch, is_trusted, host, is_sent
):
    write_certificate(path := tmp_path / "receiver.pem", host)
    monkeypatch.setenv("SSL_CERT_FILE", str(path) if is_trusted else os.devnull)
    monkeypatch.setattr(posting, "_tls", posting._tls.__wrapped__)
    receiver, context = Receiver(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    receiver.socket = context.wrap_socket(receiver.socket, server_side=True)
    allow(settings, receiver.host)
    with receiver:
        error = attempt(owner, f"https://{receiver.host}/in").error
    assert len(receiver.heard) == is_sent
    assert error is None if is_sent else "certificate is not trusted" in error


def test_the_manuals_receiver_acts_once_on_a_signed_event_and_refuses_any_other(owner, settings):
    webhook, case = webhook_of(owner), case_between(owner, "Hale", "Acme")
    command = [sys.executable, "-u", "-c", examples(DOCS / "webhooks.md", "python")]
    environment = {"WEBHOOK_SECRET": webhook.secret, "PORT": "0"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as example:
        try:
            allow(settings, host := f"127.0.0.1:{example.stdout.readline().split()[-1]}")
            webhooks.change(owner, webhook.pk, url=f"http://{host}/")
            events.queue(EventType.CASE_READY, case)
            statuses = [posting.post(Delivery.objects.get()).status for _ in range(2)]
            webhooks.replace_secret(owner, webhook.pk)
            statuses.append(posting.post(Delivery.objects.get()).status)
        finally:
            example.terminate()
        assert (statuses, example.stdout.read()) == ([204, 204, 401], f"case.ready {case.pk}\n")
