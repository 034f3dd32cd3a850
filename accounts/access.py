from django.http import HttpRequest
from rest_framework.request import Request

from accounts.models import User


def member(request: HttpRequest | Request) -> User:
    """The signed-in user. Pages and API calls both turn anonymous requests away before a view runs."""
    assert isinstance(request.user, User)
    return request.user
