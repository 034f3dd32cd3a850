"""The addresses of pages. A long list needs thousands, and `reverse` works each one out anew."""

from functools import cache
from uuid import UUID

from django.urls import reverse

_ANY = UUID(int=0)


def address_of(name: str, id: UUID | None = None) -> str:
    return str(id).join(_around_id(name, has_id=id is not None))


@cache
def _around_id(name: str, *, has_id: bool) -> list[str]:
    return reverse(name, args=[_ANY] * has_id).split(str(_ANY))
