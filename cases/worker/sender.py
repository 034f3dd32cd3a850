"""Sends the deliveries that are due, to many receivers at once."""

import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial

from cases.models import Delivery
from cases.worker import deliveries
from cases.worker.outages import retry_through_outage
from cases.worker.posting import Outcome, post

LOOK_SECONDS = 1.0
MOST_AT_ONCE = 100  # each to a different webhook


class Sender:
    """Its threads only wait on receivers, so it needs one connection to the database."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE)
        self._on_the_way: dict[Future[Outcome], Delivery] = {}

    def run(self) -> None:
        while True:
            if not self.take_a_turn():
                time.sleep(LOOK_SECONDS)

    def take_a_turn(self) -> bool:
        """Starts what is due, and records what ends soon. Returns whether there was anything to do."""
        while len(self._on_the_way) < MOST_AT_ONCE and (delivery := retry_through_outage(deliveries.take)):
            self._on_the_way[self._threads.submit(post, delivery)] = delivery
        if not self._on_the_way:
            return False
        for ended in wait(self._on_the_way, LOOK_SECONDS, FIRST_COMPLETED).done:
            retry_through_outage(partial(deliveries.record, self._on_the_way.pop(ended), ended.result()))
        return True
