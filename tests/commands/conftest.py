import pytest

from harness.site import Site, new_home


@pytest.fixture
def site():
    """A data folder on which nothing has run yet."""
    with new_home() as home, Site(home) as site:
        yield site
