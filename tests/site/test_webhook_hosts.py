"""Which addresses the operator's list allows. Nothing here opens a connection."""

from urllib.parse import urlsplit

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given, settings
from hypothesis import strategies as st

from legalsite.errors import RefusedError
from legalsite.webhook_hosts import Address, allowed_address, read

HOSTS = read("Hooks.invalid, intranet.invalid:80 [::1]:8080")


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("HTTPS://HOOKS.invalid", Address(True, "hooks.invalid", 443, "/")),
        ("https://hooks.invalid:443?Key=a@b", Address(True, "hooks.invalid", 443, "/?Key=a@b")),
        ("http://intranet.invalid/In/%20", Address(False, "intranet.invalid", 80, "/In/%20")),
        ("http://[::1]:8080/in", Address(False, "::1", 8080, "/in")),
    ],
)
def test_an_address_on_a_listed_host_and_port_is_allowed(url, address):
    assert allowed_address(url, HOSTS) == address


@pytest.mark.parametrize(
    ("url", "entry"),
    [
        ("https://other.invalid/", "other.invalid"),
        ("https://a.hooks.invalid/", "a.hooks.invalid"),
        ("https://hooks.invalid.other.invalid/", "hooks.invalid.other.invalid"),
        ("https://hooks.invalid:8443/", "hooks.invalid:8443"),
        ("http://hooks.invalid/", "hooks.invalid:80"),
    ],
)
def test_any_other_is_refused_with_the_entry_that_would_allow_it(url, entry):
    with pytest.raises(RefusedError, match=f"can add {entry} to"):
        allowed_address(url, HOSTS)
    assert allowed_address(url, read(entry))


@pytest.mark.parametrize(
    "url",
    [
        *("hooks.invalid", "ftp://hooks.invalid/", "https://hooks.invalid@other.invalid/"),
        *("https://ada:secret@hooks.invalid/", "https://hooks.invalid\\.other.invalid/"),
        *("https://hooks.invalid/a b", "https://hooks.invalid/a\r\nHost: other", "https://hooks.invalid/\n"),
        *("https://hooks.invalid/#part", "https://hooks.invalid/é", "https://hoo\N{KELVIN SIGN}s.invalid/"),
    ],
)
def test_an_address_that_could_be_read_in_two_ways_is_refused(url):
    with pytest.raises(RefusedError, match="Give an address"):
        allowed_address(url, HOSTS)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(["hooks.invalid", "other.invalid", "443", *"@:/\\?#.[] \t%"]), max_size=5))
def test_whatever_is_allowed_has_that_host_for_another_parser_too(pieces):
    url = "https://hooks.invalid" + "".join(pieces)
    try:
        address = allowed_address(url, HOSTS)
    except RefusedError:
        return
    assert (urlsplit(url).hostname, urlsplit(url).port or 443) == (address.host, address.port)


def test_with_no_list_everything_is_refused():
    with pytest.raises(RefusedError, match="Webhooks are off"):
        allowed_address("https://hooks.invalid/", read(""))


@pytest.mark.parametrize(
    "setting", ["*", "*.invalid", "https://hooks.invalid", "a.invalid:70000", "a..invalid"]
)
def test_a_list_that_is_not_of_hosts_stops_the_start(setting):
    with pytest.raises(ImproperlyConfigured, match="must list hosts"):
        read(setting)
