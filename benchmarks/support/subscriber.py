"""The other system in the fault run: it hears a team's webhook, and is not always quick or willing."""

import time
from collections import Counter
from http.server import BaseHTTPRequestHandler

from standardwebhooks import WebhookVerificationError

from harness.receiver import Receiver, answering
from harness.site import Api, wait_for

_REFUSES_ONE_IN = 5
_SLOW_SECONDS = 10  # within the sender's patience


class Subscriber:
    def __init__(self, receiver: Receiver, api: Api) -> None:
        self._receiver, self._api = receiver, api
        self._webhook = api.post("/api/v1/webhooks/", json={"url": receiver.url}).json()
        self._accepted: set[str] = set()
        receiver.answer = self._answer

    def keep_the_sender_waiting(self) -> str:
        """Returns the id of a message that has come, and will not be answered for some seconds."""
        id = str(self._api.post(f"/api/v1/webhooks/{self._webhook['id']}/test/").json()["id"])
        wait_for(lambda: self.times_heard(id))
        return id

    def times_heard(self, id: str) -> int:
        return sum(message.id == id for message in self._receiver.heard)

    def told(self, type: str, field: str) -> Counter[str]:
        """How many events of this type it accepted for each value of the field, without the repeats."""
        events = {each.id: each.event for each in self._receiver.heard if each.id in self._accepted}
        return Counter(event["data"][field] for event in events.values() if event["type"] == type)

    def checks(self) -> list[tuple[str, object, bool]]:
        heard = self._receiver.heard
        ids, bodies = {each.id for each in heard}, {(each.id, each.body) for each in heard}
        accepted, repeats = len(self._accepted), len(heard) - len(ids)
        return [
            ("Messages signed, and accepted at last", f"{accepted} of {len(ids)}", accepted == len(ids)),
            ("Repeats, each with the first one's id and body", repeats, len(bodies) == len(ids) < len(heard)),
        ]

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        id = request.headers["webhook-id"]
        *earlier, message = (each for each in self._receiver.heard if each.id == id)
        try:
            event = message.verified(self._webhook["secret"])  # now, since a signature soon expires
        except WebhookVerificationError:
            return answering(401)(request)
        if not earlier and event["type"] == "webhook.test":
            time.sleep(_SLOW_SECONDS)
        elif not earlier and len(self._receiver.heard) % _REFUSES_ONE_IN == 0:
            return answering(500)(request)
        self._accepted.add(id)
        return answering(204)(request)
