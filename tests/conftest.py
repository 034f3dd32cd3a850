import pytest

from harness.receiver import Receiver
from harness.site import Site, new_home


@pytest.fixture(scope="session")
def live_receiver():
    """The one host to which `live_site` may send webhooks."""
    with Receiver() as receiver:
        yield receiver


@pytest.fixture(scope="session")
def live_site(live_receiver):
    """`./run serve` as a user starts it, with a real worker, shared by the tests that need one."""
    with new_home() as home, Site(home) as site:
        site.environment["LEGALSITE_WEBHOOK_HOSTS"] = live_receiver.host
        yield site.start()
