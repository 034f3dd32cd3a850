"""A form that is sent twice, as by a double click, is acted on once and gets the same answer both times.

A browser drops the first answer when it sends the form again. That answer may hold a new token, or the
cookies of a sign-in, so it is kept for a minute. It is encrypted with a key made from the form's contents,
which are not kept: only the same form can open it.

Django scrambles the CSRF token anew for each page that it draws, so that token tells one page from another.
"""

import json
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from hashlib import sha256

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import FormAnswer
from legalsite.middleware import Handler

_KEPT_FOR = timedelta(minutes=1)


def repeat_if_resent(response: HttpResponse) -> HttpResponse:
    """For the answer to a form that has changed something. A redirect is taken to be one without this."""
    vars(response)["is_repeated"] = True
    return response


def answer_once(get_response: Handler) -> Handler:
    """It stands outside the session and the CSRF check, since the first click may have replaced both."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not (page := _page_of(request)):
            return get_response(request)
        with _taking_turns(page):
            if earlier := _earlier_answer(page, request):
                return earlier
            response = get_response(request)
            _replace_answer(page, request, response)
        return response

    return middleware


def _page_of(request: HttpRequest) -> str | None:
    """Uploads are left out. They are too large to read here, and a file is known by its contents."""
    is_form = request.method == "POST" and request.content_type == "application/x-www-form-urlencoded"
    if not is_form or request.path.startswith("/api/") or settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return None
    try:
        token = request.POST.get("csrfmiddlewaretoken")
    except RequestDataTooBig:  # which is refused further on, with the limit
        return None
    return sha256(token.encode()).hexdigest() if token else None


@contextmanager
def _taking_turns(page: str) -> Iterator[None]:
    """Not a transaction's lock, because a view may make several transactions."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [page])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(hashtextextended(%s, 0))", [page])


def _earlier_answer(page: str, request: HttpRequest) -> HttpResponse | None:
    stored = FormAnswer.objects.filter(page=page, expires_at__gt=timezone.now()).first()
    if stored is None:
        return None
    try:
        answer = json.loads(_cipher(request).decrypt(stored.encrypted))
    except InvalidToken:  # another form of the same page, or this one filled in otherwise
        return None
    if _browser(request.COOKIES) not in answer["browsers"]:
        return None
    headers = answer["headers"]
    if "Location" in headers:
        response: HttpResponse = HttpResponseRedirect(headers["Location"], headers=headers)
    else:
        response = HttpResponse(answer["text"], headers=headers)
    for name, (value, attributes) in answer["cookies"].items():
        response.cookies[name] = value
        response.cookies[name].update(attributes)
    return response


def _replace_answer(page: str, request: HttpRequest, response: HttpResponseBase) -> None:
    """Only a page's last answer is kept, so that doing a thing again after another is no repetition."""
    now = timezone.now()
    (FormAnswer.objects.filter(page=page) | FormAnswer.objects.filter(expires_at__lte=now)).delete()
    if isinstance(response, HttpResponse) and (
        response.status_code == 302 or hasattr(response, "is_repeated")
    ):
        given = {name: cookie.value for name, cookie in response.cookies.items()}
        answer = {
            "headers": dict(response.headers),
            "text": response.text,
            "cookies": {name: (cookie.value, dict(cookie)) for name, cookie in response.cookies.items()},
            "browsers": [_browser(request.COOKIES), _browser(request.COOKIES | given)],
        }
        encrypted = _cipher(request).encrypt(json.dumps(answer).encode()).decode()
        FormAnswer.objects.create(page=page, encrypted=encrypted, expires_at=now + _KEPT_FOR)


def _cipher(request: HttpRequest) -> Fernet:
    form = json.dumps([request.get_full_path(), list(request.POST.lists())])
    return Fernet(urlsafe_b64encode(salted_hmac("form answer", form, algorithm="sha256").digest()))


def _browser(cookies: dict[str, str]) -> list[str]:
    """Only the browser that sent the form gets its answer, with the cookies of before it or of after."""
    return [cookies.get(name, "") for name in (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)]
