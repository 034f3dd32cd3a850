from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest
from rest_framework.exceptions import NotFound

from legalsite.errors import RefusedError


@contextmanager
def flashing_refusal(request: HttpRequest) -> Iterator[None]:
    """The view goes on after the block, and the next page says why it was left."""
    try:
        yield
    except (RefusedError, NotFound) as error:
        messages.error(request, str(error))
