"""Counts requests in Redis, so that every web process sees the same count."""

import math
import time

from django.conf import settings
from django.core.cache import cache
from redis import RedisError
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.models import Token

_WINDOW_SECONDS = 60


def seconds_to_wait(key: str, per_minute: int) -> int:
    """Counts one request. 0 lets it through, as does a Redis that is down: work matters more."""
    minute, second = divmod(time.time(), _WINDOW_SECONDS)
    counter = f"throttle:{key}:{minute:.0f}"
    try:
        cache.add(counter, 0, 2 * _WINDOW_SECONDS)
        count = cache.incr(counter)
    except (RedisError, ValueError):  # the second if Redis was emptied between the two steps
        return 0
    return math.ceil(_WINDOW_SECONDS - second) if count > per_minute else 0


class TokenThrottle(BaseThrottle):
    """Each token has an allowance of its own, and the calls that need no token share one.

    DRF's own throttles read and rewrite a list of every recent call, which loses counts between
    processes and is slow at a generous rate."""

    def allow_request(self, request: Request, view: object) -> bool:
        caller = request.auth.id if isinstance(request.auth, Token) else "anonymous"
        self.seconds = seconds_to_wait(f"api:{caller}", settings.API_CALLS_PER_MINUTE)
        return not self.seconds

    def wait(self) -> int:
        return self.seconds
