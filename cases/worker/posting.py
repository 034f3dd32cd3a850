"""One attempt at a delivery: a POST, signed as the Standard Webhooks specification says.

It uses `http.client`, which follows no redirect and takes no proxy or password from the environment.
"""

import hmac
import json
import socket
import ssl
import threading
import time
from base64 import b64decode, b64encode
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPSConnection

from django.conf import settings

from cases.models import Delivery
from cases.services.webhooks import SECRET_PREFIX
from legalsite.errors import RefusedError
from legalsite.webhook_hosts import Address, allowed_address

CONNECT_SECONDS = 5.0
ANSWER_SECONDS = 15.0

# Ours, and not the exception's own words, which may quote whatever the other end sent.
_FAILURES = (
    (TimeoutError, "The receiver did not answer in time."),
    (socket.gaierror, "The receiver’s host was not found."),
    (ConnectionRefusedError, "The receiver refused the connection."),
    (ssl.SSLCertVerificationError, "The receiver’s certificate is not trusted, or is for another host."),
    (ssl.SSLError, "The receiver did not agree on HTTPS."),
    (OSError, "The connection failed."),
    (HTTPException, "The receiver’s answer was not HTTP."),
)


@dataclass(frozen=True, slots=True)
class Outcome:
    error: str | None
    status: int | None = None
    retry_after: int = 0  # seconds


def post(delivery: Delivery) -> Outcome:
    """It does not use the database, so any thread may call it."""
    event = {"type": delivery.type, "timestamp": delivery.created_at.isoformat(), "data": delivery.data}
    body = json.dumps(event, separators=(",", ":"))
    try:
        address = allowed_address(delivery.webhook.url, settings.WEBHOOK_HOSTS)  # the list may have changed
        return _exchange(address, _headers(str(delivery.pk), body, delivery.webhook.secret), body)
    except RefusedError as refusal:
        return Outcome(str(refusal))
    except (OSError, HTTPException) as error:
        return Outcome(next(words for kind, words in _FAILURES if isinstance(error, kind)))


def _headers(id: str, body: str, secret: str) -> dict[str, str]:
    now = str(int(time.time()))
    digest = hmac.digest(
        b64decode(secret.removeprefix(SECRET_PREFIX)), f"{id}.{now}.{body}".encode(), "sha256"
    )
    return {
        "Content-Type": "application/json",
        "User-Agent": "Legalsite",
        "webhook-id": id,
        "webhook-timestamp": now,
        "webhook-signature": f"v1,{b64encode(digest).decode()}",
    }


def _exchange(address: Address, headers: dict[str, str], body: str) -> Outcome:
    """The answer's body is never read."""
    with closing(_connection(address)) as connection:
        connection.connect()
        connection.sock.settimeout(None)
        # A socket's timeout starts anew with each byte, so it would never stop an answer that trickles.
        deadline = threading.Timer(ANSWER_SECONDS, _hang_up, [connection.sock])
        started = time.monotonic()
        deadline.start()
        try:
            connection.request("POST", address.target, body.encode(), headers)
            with connection.getresponse() as response:
                return _outcome(response.status, response.getheader("Retry-After", ""))
        finally:
            deadline.cancel()
            if time.monotonic() - started >= ANSWER_SECONDS:
                raise TimeoutError


def _connection(address: Address) -> HTTPConnection:
    if address.is_https:
        return HTTPSConnection(address.host, address.port, timeout=CONNECT_SECONDS, context=_tls())
    return HTTPConnection(address.host, address.port, timeout=CONNECT_SECONDS)


_tls = cache(ssl.create_default_context)  # loading the certificates takes longer than a delivery


def _hang_up(open_socket: socket.socket) -> None:
    with suppress(OSError):  # it has just been closed
        open_socket.shutdown(socket.SHUT_RDWR)


def _outcome(status: int, retry_after: str) -> Outcome:
    if 200 <= status < 300:
        return Outcome(None, status)
    redirect = " Redirects are not followed." if 300 <= status < 400 else ""
    seconds = int(retry_after[:9]) if retry_after.isdecimal() else 0
    return Outcome(f"The receiver answered {status}.{redirect}", status, seconds)
