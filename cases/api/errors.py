from typing import Any

from django.http import Http404
from rest_framework.response import Response

from cases.models import Case
from legalsite.api import errors


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    """A case that was purged during the call is answered like one that never existed."""
    return errors.handle(Http404() if isinstance(error, Case.DoesNotExist) else error, context)
