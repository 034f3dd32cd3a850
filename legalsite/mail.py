"""Django's mail settings, from the one address that an operator gives."""

from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def mail_settings(url: str) -> dict[str, object]:
    """Mail that leaves the machine is always encrypted, and the server's certificate is checked."""
    if not url:
        return {"EMAIL_HOST": ""}
    try:
        server = urlsplit(url)
        port = server.port or _PORTS[server.scheme]
        if server.scheme not in _PORTS or not server.hostname:
            raise ValueError
    except (KeyError, ValueError):
        raise ImproperlyConfigured(
            "LEGALSITE_MAIL_URL must look like smtp://user:password@mail.example.org:587."
        ) from None
    return {
        "EMAIL_HOST": server.hostname,
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": unquote(server.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(server.password or ""),
        "EMAIL_USE_SSL": server.scheme == "smtps",
        "EMAIL_USE_TLS": server.scheme == "smtp" and server.hostname not in _THIS_MACHINE,
        "EMAIL_TIMEOUT": 10,
    }
