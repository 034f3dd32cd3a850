import pytest

from harness.site import Site, new_home


@pytest.fixture(scope="session")
def live_site():
    """`./run serve` as a user starts it, with a real worker, shared by the tests that need one."""
    with new_home() as home, Site(home) as site:
        yield site.start()
