"""The real web server, with clients that are slow, send too much or go away."""

import json
import signal
import socket
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path

import psutil
import psycopg
import pytest

from harness.site import PATIENCE, Site, new_home, wait_for
from legalsite import limits
from legalsite.local.home import prepare_home
from legalsite.local.postgres import Postgres
from legalsite.local.redis import Redis
from legalsite.local.services import running

CASES = "/api/v1/cases/"
MULTIPART = "multipart/form-data; boundary=edge"


@pytest.fixture(scope="module")
def web():
    """As behind an HTTPS proxy, with a temporary folder of its own."""
    with new_home() as home, Site(prepare_home(home)) as site:
        postgres, redis = Postgres(home), Redis(home)
        site.temporary = home / "temporary"
        site.temporary.mkdir()
        site.environment |= {
            "DATABASE_URL": postgres.url,
            "REDIS_URL": redis.url,
            "LEGALSITE_SECRET_KEY": "only for tests",
            "LEGALSITE_URL": "https://cases.example.org",
            "TMPDIR": str(site.temporary),
        }
        with running(home, [postgres, redis]):
            site.client = site.start(command="web").api("ada")
            wait_for(site.is_healthy)
            yield site


def form(content):
    part = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'
    return part + content + b"\r\n--edge--\r\n"


@contextmanager
def posting(web, *headers, path=CASES, content_type=MULTIPART):
    """A connection that has sent its headers, and none of its body."""
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", f"Authorization: Token {web.client.token}"]
    with socket.create_connection(("127.0.0.1", web.port), PATIENCE) as client:
        client.sendall("\r\n".join([*lines, f"Content-Type: {content_type}", *headers, "", ""]).encode())
        yield client


def answer(client):
    with closing(HTTPResponse(client)) as response:
        response.begin()
        return response.status, response.read()


def processes(web):
    return psutil.Process(web.process.pid).children()


def bytes_held(web):
    """In the temporary folder, by files that have no name there."""
    held = 0
    for process in processes(web):
        for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
            with suppress(FileNotFoundError):  # closed meanwhile
                if descriptor.readlink().parent == web.temporary:
                    held += descriptor.stat().st_size
    return held


def test_hundreds_of_slow_uploads_hold_up_nobody_and_all_arrive(web):
    bodies = [form(b"We affirm in No. %d." % number) for number in range(250)]
    with ExitStack() as stack:
        clients = [stack.enter_context(posting(web, f"Content-Length: {len(body)}")) for body in bodies]
        for client, body in zip(clients, bodies, strict=True):
            client.sendall(body[:-20])
        assert web.client.post(CASES, json={"text": "Meanwhile, we reverse."}).status_code == 202
        for client, body in zip(clients, bodies, strict=True):
            client.sendall(body[-20:])
        assert {answer(client)[0] for client in clients} == {202}
    assert "WARNING" not in web.output


def test_slow_downloads_hold_up_nobody(web):
    case = web.client.post(CASES, files={"file": ("long.txt", b"We affirm. " * 2_500_000)}).json()
    with ExitStack() as stack:
        for _ in range(9):  # one more than there are threads
            stack.enter_context(web.client.get(f"{CASES}{case['id']}/original/", stream=True))
        assert web.is_healthy()


def test_a_chunked_upload_arrives_whole(web):
    content = (b"We affirm, in pieces. " * 500 + b"\n") * 100
    pieces = iter(form(content).splitlines(keepends=True))
    case = web.client.post(CASES, data=pieces, headers={"Content-Type": MULTIPART}).json()
    assert web.client.get(f"{CASES}{case['id']}/original/").content == content


@pytest.mark.parametrize(
    ("path", "length", "refusal"),
    [
        (CASES, 2 * limits.MAX_FILE_BYTES, limits.too_large("file", limits.MAX_FILE_BYTES)),
        ("/api/v1/uploads/", 10**12, limits.too_large("upload", limits.MAX_ZIP_BYTES)),
    ],
)
def test_a_body_declared_too_long_is_refused_before_it_is_sent(web, path, length, refusal):
    with posting(web, f"Content-Length: {length}", "Expect: 100-continue", path=path) as client:
        assert client.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 413"
        assert json.loads(answer(client)[1]) == {"detail": refusal}


def test_a_client_that_sends_all_before_it_listens_still_hears_the_refusal(web):
    with posting(web, f"Content-Length: {2 * limits.MAX_FILE_BYTES}") as client:
        client.sendall(bytes(2 * limits.MAX_FILE_BYTES))
        assert answer(client)[0] == 413


def test_a_chunked_body_is_refused_as_it_passes_the_limit(web):
    with posting(web, "Transfer-Encoding: chunked") as client:
        client.sendall(b"%x\r\n" % 10**12 + bytes(limits.MAX_FILE_BYTES + limits.MB))
        status, body = answer(client)
    assert (status, json.loads(body)) == (413, {"detail": limits.too_large("file", limits.MAX_FILE_BYTES)})


def test_a_body_that_is_said_to_be_chunked_and_is_not_is_refused(web):
    with posting(web, "Transfer-Encoding: chunked") as client:
        client.sendall(b"We affirm. " * 6_000)
        assert answer(client)[0] == 400


def test_the_proxy_is_believed_about_https(web):
    def status(**headers):
        return web.client.get("/sign-in/", headers=headers, allow_redirects=False).status_code

    assert (status(), status(**{"X-Forwarded-Proto": "https"})) == (301, 200)


def test_an_answer_to_head_has_no_body_to_spoil_the_next(web):
    with (
        socket.create_connection(("127.0.0.1", web.port), PATIENCE) as client,
        client.makefile("rb") as reply,
    ):
        client.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        head, _, body = reply.read().partition(b"\r\n\r\n")
    assert (head[:12], body) == (b"HTTP/1.1 200", b"")


@pytest.mark.skipif(not psutil.LINUX, reason="it reads /proc")
def test_an_abandoned_upload_leaves_nothing_behind(web):
    wait_for(lambda: not bytes_held(web))
    with posting(web, f"Content-Length: {5 * limits.MB}") as client:
        client.sendall(form(bytes(2 * limits.MB)))
        wait_for(lambda: bytes_held(web) > limits.MB)
    wait_for(lambda: not bytes_held(web))


def test_a_process_killed_while_it_stores_an_upload_leaves_nothing_behind_and_is_replaced(web):
    body = form(b"Privileged. " * 100_000)
    with psycopg.connect(web.environment["DATABASE_URL"]) as database:
        database.execute("LOCK cases_storedfile")
        with posting(web, f"Content-Length: {len(body)}") as client:
            client.sendall(body)
            wait_for(lambda: database.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
            for process in processes(web):
                process.kill()
    wait_for(web.is_healthy)
    assert list(web.temporary.iterdir()) == []


def test_on_stopping_a_request_under_way_is_finished(web):
    body = form(b"We affirm at the last moment.")
    with (
        closing(HTTPConnection("127.0.0.1", web.port)) as idle,
        posting(web, f"Content-Length: {len(body)}", "Expect: 100-continue") as client,
    ):
        idle.connect()
        assert client.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        web.process.send_signal(signal.SIGTERM)
        wait_for(lambda: not web.is_healthy())
        client.sendall(body)
        assert answer(client)[0] == 202
        assert web.process.wait(PATIENCE) == 0
    assert "Traceback" not in web.output
