"""A mock OpenID Connect provider on loopback, and an authenticator app, for the tests of signing in.

It is strict about the client's secret, redirect address, nonce and PKCE, and takes anyone's word for who they
are. It does not use Authlib, so that the two ends cannot share a mistake."""

import json
import time
from base64 import b32decode, b64encode, urlsafe_b64encode
from hashlib import sha256
from http.server import BaseHTTPRequestHandler
from secrets import token_hex
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from django_otp.oath import totp
from joserfc import jwt
from joserfc.jwk import RSAKey

from harness.background_server import BackgroundServer

Fields = dict[str, str]

_ENDPOINTS = ("authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri")
_PAGE = "<form method=post><input name=sub placeholder=sub><button>Authorize</button></form>"


class LocalProvider(BackgroundServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.issuer = f"http://localhost:{self.server_port}"  # another site than 127.0.0.1, to a browser
        self.key = RSAKey.generate_key(auto_kid=True)
        self.userinfo: dict[str, Any] = {}  # claims that are left out of the ID token
        self._clients: dict[str, tuple[str, str]] = {}  # by id: the secret and the redirect address
        self._claims: dict[str, dict[str, object]] = {}
        self._codes: dict[str, Fields] = {}

    def register(self, site_url: str) -> Fields:
        """The settings for a site."""
        id, secret = token_hex(8), token_hex(16)
        self._clients[id] = secret, f"{site_url}/sign-in/provider/callback/"
        settings = {"ISSUER": self.issuer, "CLIENT_ID": id, "CLIENT_SECRET": secret, "NAME": "Firm Login"}
        return {f"LEGALSITE_OIDC_{name}": value for name, value in settings.items()}

    def set_claims(self, subject: str, **claims: object) -> None:
        """They may replace the standard ones, such as `aud`."""
        self._claims[subject] = claims

    def answer(self, address: str, sub: str | None) -> str:
        """Where a browser that was sent to `address` is sent back to. No subject means a refusal."""
        asked = dict(parse_qsl(urlsplit(address).query))
        assert asked["redirect_uri"] == self._clients[asked["client_id"]][1]
        assert (asked["response_type"], "openid" in asked["scope"].split()) == ("code", True)
        result = {"code": token_hex(16)} if sub else {"error": "access_denied"}
        if sub:
            self._codes[result["code"]] = asked | {"sub": sub}
        return f"{asked['redirect_uri']}?{urlencode(result | {'state': asked['state']})}"

    def exchange(self, form: Fields, authorization: str) -> dict[str, str]:
        if not (asked := self._codes.pop(form["code"], None)):
            return {"error": "invalid_grant"}
        client, subject, now = asked["client_id"], asked["sub"], int(time.time())
        secret, redirect = self._clients[client]
        if authorization != f"Basic {b64encode(f'{client}:{secret}'.encode()).decode()}":
            return {"error": "invalid_client"}
        challenge = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).decode().rstrip("=")
        if (challenge, form["redirect_uri"]) != (asked["code_challenge"], redirect):
            return {"error": "invalid_grant"}
        claims = {"iss": self.issuer, "aud": client, "sub": subject, "iat": now, "exp": now + 300}
        claims |= {"nonce": asked["nonce"], **self._claims.get(subject, {"email": subject})}
        id_token = jwt.encode({"alg": "RS256", "kid": self.key.kid}, claims, self.key)
        return {"token_type": "Bearer", "access_token": subject, "id_token": id_token}


class _Handler(BaseHTTPRequestHandler):
    server: LocalProvider

    def do_GET(self) -> None:
        issuer = self.server.issuer
        match urlsplit(self.path).path:
            case "/.well-known/openid-configuration":
                self._json({"issuer": issuer} | {name: f"{issuer}/{name}" for name in _ENDPOINTS})
            case "/jwks_uri":
                self._json({"keys": [self.server.key.as_dict(private=False)]})
            case "/userinfo_endpoint":
                subject = self.headers["Authorization"].removeprefix("Bearer ")
                self._json({"sub": subject} | self.server.userinfo)
            case _:
                self._send(200, {"Content-Type": "text/html"}, _PAGE)

    def do_POST(self) -> None:
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if self.path == "/token_endpoint":
            self._json(self.server.exchange(form, self.headers["Authorization"]))
        else:
            self._send(303, {"Location": self.server.answer(self.path, form.get("sub"))})

    def _json(self, body: dict[str, Any]) -> None:
        self._send(400 if "error" in body else 200, {"Content-Type": "application/json"}, json.dumps(body))

    def _send(self, status: int, headers: Fields, body: str = "") -> None:
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())


def app_code(key: str, steps_ahead: int = 0) -> str:
    """What an app shows once it is given the key as the page prints it."""
    return f"{totp(b32decode(key.replace(' ', '')), drift=steps_ahead):06}"
