import gc

import pytest

from harness.receiver import Receiver
from harness.site import Site, new_home


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    """One process runs all of a file's tests, which may share a team, and all that need `live_site`."""
    live = {item.path for item in items if "live_site" in item.fixturenames}
    for item in items:
        item.add_marker(pytest.mark.xdist_group("live" if item.path in live else item.path.stem))


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through all the tests, and all that they import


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
