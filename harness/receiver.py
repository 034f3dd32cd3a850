"""A receiver of webhooks on loopback, which notes all that it hears."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from typing import Any

from standardwebhooks import Webhook

from harness.background_server import BackgroundServer


@dataclass(frozen=True, slots=True)
class Message:
    path: str
    headers: dict[str, str]
    body: bytes

    @property
    def id(self) -> str:
        return self.headers["webhook-id"]

    @property
    def event(self) -> Any:
        return json.loads(self.body)

    def verified(self, secret: str) -> Any:
        """The event, if the specification's own library accepts its signature. Otherwise it raises."""
        return Webhook(secret).verify(self.body, self.headers)


Answer = Callable[[BaseHTTPRequestHandler], None]


def answering(status: int, headers: dict[str, str] | None = None) -> Answer:
    def answer(request: BaseHTTPRequestHandler) -> None:
        request.send_response_only(status)
        for name, value in (headers or {}).items():
            request.send_header(name, value)
        request.end_headers()

    return answer


class Receiver(BackgroundServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}/in"
        self.heard: list[Message] = []
        self.connections = 0
        self.answer = answering(204)


class _Handler(BaseHTTPRequestHandler):
    server: Receiver

    def handle(self) -> None:
        self.server.connections += 1
        with suppress(OSError):  # the sender hung up
            super().handle()

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(length)) == length:
            self.server.heard.append(Message(self.path, dict(self.headers), body))
            self.server.answer(self)
