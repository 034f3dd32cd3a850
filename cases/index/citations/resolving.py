"""Brings the claims up to date after a change, reading only the rows that the change can touch."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import connection

from cases.index.binary import bigints
from cases.index.citations import claims
from cases.models import Citable, CitedForm

CITABLES = Citable.objects.select_related("case").defer("case__analysis", "case__labels")

_FOR_MANY_ROWS = ("enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit")


def resolve(changed: Collection[int], gone: Iterable[Citable] = ()) -> None:
    """`changed` holds the terms of each form and case that has come, gone or changed."""
    with _by_index():
        cases = list(CITABLES.filter(watched__overlap=bigints(changed)))
        shelf = _Shelf()
        shelf.fetch_forms(term for one in (*cases, *gone) for term in (*one.terms, *one.watched))
        watched = {one.pk: claims.watched_terms(one, shelf) for one in cases}
        shelf.fetch_forms(term for terms in watched.values() for term in terms)
        shelf.fetch_cases(term for terms in watched.values() for term in terms)

    for one in (*gone, *cases):
        shelf.withdraw(one)
    altered = []
    for one in cases:
        claimed = claims.claims_of(one, shelf)
        shelf.record(one, claimed.forms)
        if (claimed.learned, watched[one.pk]) != (one.learned, set(one.watched)):
            one.learned, one.watched = claimed.learned, sorted(watched[one.pk])
            altered.append(one)
    Citable.objects.bulk_update(altered, ["learned", "watched"])
    CitedForm.objects.bulk_update(shelf.altered_forms(), ["claims", "cited"])


@contextmanager
def _by_index() -> Iterator[None]:
    """Postgres has no statistics of the terms. It expects a share of each table, and would read it all."""
    with connection.cursor() as cursor:
        cursor.execute("".join(f"SET LOCAL {setting} = off;" for setting in _FOR_MANY_ROWS))
        yield
        cursor.execute("".join(f"RESET {setting};" for setting in _FOR_MANY_ROWS))


class _Shelf:
    def __init__(self) -> None:
        self._fetched: set[int] = set()
        self._forms: dict[UUID, CitedForm] = {}
        self._stored_claims: dict[UUID, dict[str, bool]] = {}
        self._forms_under: defaultdict[int, list[CitedForm]] = defaultdict(list)
        self._cases_under: defaultdict[int, list[Citable]] = defaultdict(list)

    def fetch_forms(self, terms: Iterable[int]) -> None:
        wanted = set(terms) - self._fetched
        self._fetched |= wanted
        for form in CitedForm.objects.filter(terms__overlap=bigints(wanted)) if wanted else ():
            if self._forms.setdefault(form.pk, form) is form:
                self._stored_claims[form.pk] = dict(form.claims)
                for term in form.terms:
                    self._forms_under[term].append(form)

    def fetch_cases(self, terms: Iterable[int]) -> None:
        """A case watches its own terms, so that index finds them."""
        wanted = set(terms)
        for one in CITABLES.filter(watched__overlap=bigints(wanted)) if wanted else ():
            for term in one.terms:
                self._cases_under[term].append(one)

    def forms(self, filed_under: Iterable[int]) -> list[CitedForm]:
        return list({form.pk: form for term in filed_under for form in self._forms_under[term]}.values())

    def cases(self, filed_under: Iterable[int]) -> list[Citable]:
        return list({one.pk: one for term in filed_under for one in self._cases_under[term]}.values())

    def withdraw(self, claimant: Citable) -> None:
        for form in self.forms(claimant.watched):
            form.claims.pop(str(claimant.pk), None)

    def record(self, claimant: Citable, forms: dict[UUID, bool]) -> None:
        for pk, is_sure in forms.items():
            self._forms[pk].claims[str(claimant.pk)] = is_sure

    def altered_forms(self) -> list[CitedForm]:
        """A form that two cases are sure of leads to neither."""
        altered = [form for form in self._forms.values() if form.claims != self._stored_claims[form.pk]]
        for form in altered:
            sure = [UUID(pk) for pk, is_sure in form.claims.items() if is_sure]
            form.cited_id = sure[0] if len(sure) == 1 else None
        return altered
