"""Where the operator lets webhooks go. Nothing else is ever connected to."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from django.core.exceptions import ImproperlyConfigured

from legalsite.errors import RefusedError

SETTING = "LEGALSITE_WEBHOOK_HOSTS"

_HOST_AND_PORT = r"""
    (?P<host> [a-z0-9][a-z0-9_-]{0,62} (?:\.[a-z0-9_-]{1,63})*  # hooks.example.org, 10.0.0.5
      | \[ [0-9a-f:]+ \] )                                      # [fd00::5]
    (?: : (?P<port> [0-9]{1,5} ) )?
"""
_FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII
_ENTRY = re.compile(_HOST_AND_PORT, _FLAGS)
# Stricter than a URL, so that no user name, backslash or space can make the host seem to be another.
_ADDRESS = re.compile(
    rf"""(?P<scheme> https? ) :// {_HOST_AND_PORT}
    (?P<target> [/?] [!"$-~]* )?  # /in?team=7: printable ASCII, with no fragment
    """,
    _FLAGS,
)
_PORTS = {"https": 443, "http": 80}

Host = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Address:
    is_https: bool
    host: str
    port: int
    target: str


def read(setting: str) -> frozenset[Host]:
    """A host with no port is allowed only on the port of HTTPS."""
    hosts = set()
    for entry in setting.replace(",", " ").split():
        if not (found := _ENTRY.fullmatch(entry)) or int(found["port"] or 0) >= 2**16:
            raise ImproperlyConfigured(
                f"{SETTING} must list hosts, such as hooks.example.org,10.0.0.5:8080. It has: {entry}"
            )
        hosts.add((found["host"].lower(), int(found["port"] or _PORTS["https"])))
    return frozenset(hosts)


def allowed_address(url: str, hosts: Collection[Host]) -> Address:
    """The parts to connect with, so that what is checked is what is used."""
    if not hosts:
        raise RefusedError(
            f"Webhooks are off until the site’s operator names the hosts allowed in {SETTING}."
        )
    if not (found := _ADDRESS.fullmatch(url)):
        raise RefusedError(
            "Give an address such as https://hooks.example.org/legalsite, in ASCII, "
            "and with no user name, password, space or #."
        )
    scheme, host = found["scheme"].lower(), found["host"].lower()
    port = int(found["port"] or _PORTS[scheme])
    if (host, port) not in hosts:
        entry = host if port == _PORTS["https"] else f"{host}:{port}"
        raise RefusedError(f"That host is not allowed. The site’s operator can add {entry} to {SETTING}.")
    target = "/" + (found["target"] or "").removeprefix("/")
    return Address(scheme == "https", host.strip("[]"), port, target)
