"""Finds cases that seem to be one decision: their wording is much the same, and no fact tells them apart."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from django.db.models import F, Q

from cases.index import full_text, likeness
from cases.index.binary import add_rows, bigints
from cases.index.places import Text
from cases.index.words import words
from cases.models import Case, DuplicatePair, Fingerprint, SearchText
from nlp.lexicon.months import MONTHS

_LEAST_SHARED = 0.4
_MOST_COMPARED = 25  # a court may have issued one form of order thousands of times
_LIKELIEST_FIRST = ("docket", "title", "date")


def fingerprint_of(case: Case, text: Text) -> Fingerprint:
    """Not yet saved."""
    sketch, length = likeness.sketch(chain(*text.words)), sum(map(len, text.words))
    return Fingerprint(case=case, words=length, sketch=sketch, bands=likeness.bands(sketch))


def replace(case: Case, new: Fingerprint | None, *, is_first: bool) -> bool:
    """Returns whether it has copies. Call it once the case's parties and text are written. The caller holds
    the team's lock, so that of two copies published at once, the second sees the first."""
    if not is_first:
        DuplicatePair.objects.filter(Q(earlier=case) | Q(later=case), is_dismissed=False).delete()
        Fingerprint.objects.filter(case=case).delete()
    if not new:
        return False
    add_rows([new])
    pairs = [_pair(case, copy) for copy in _copies(case, new)]
    return bool(DuplicatePair.objects.bulk_create(pairs, ignore_conflicts=True))


def _pair(one: Case, other: Case) -> DuplicatePair:
    earlier, later = sorted((one, other), key=lambda case: (case.created_at, case.pk))
    return DuplicatePair(team_id=one.team_id, earlier=earlier, later=later)


def _copies(case: Case, own: Fingerprint) -> Iterator[Case]:
    alike = Fingerprint.objects.filter(case__team=case.team_id, bands__overlap=bigints(own.bands))
    alike = alike.exclude(case=case)
    agreeing = {f"same_{fact}": Q(**{f"case__{fact}": getattr(case, fact)}) for fact in _LIKELIEST_FIRST}
    likeliest = alike.alias(**agreeing).order_by(*(F(name).desc(nulls_last=True) for name in agreeing))
    facts = _Facts(case)
    for other in likeliest.select_related("case").defer("case__analysis", "case__labels")[:_MOST_COMPARED]:
        is_alike = likeness.shared(own.sketch, other.sketch) >= _LEAST_SHARED
        if is_alike and not facts.tell_it_from(_Facts(other.case)):
            yield other.case


class _Facts:
    """One file may lack a fact, or have it misread. So a fact tells two apart only if each has its own,
    which the other nowhere prints."""

    def __init__(self, case: Case) -> None:
        self._case = case

    def tell_it_from(self, other: "_Facts") -> bool:
        tests = (_Facts._has_own_docket, _Facts._has_own_date, _Facts._has_own_party)
        return any(test(self, other) and test(other, self) for test in tests)

    def _has_own_docket(self, other: "_Facts") -> bool:
        docket = self._sure("docket")
        if not docket or _numbers(docket) <= _numbers(other._case.docket or ""):
            return False
        return not other._prints([docket])

    def _has_own_date(self, other: "_Facts") -> bool:
        day, theirs = self._case.date, other._case.iso_date
        if not (day and theirs and self._sure("iso_date")) or day.isoformat().startswith(theirs):
            return False
        month = MONTHS[day.month - 1]
        return not other._prints([f"{month} {day.day} {day.year}", f"{day.day} {month} {day.year}"])

    def _has_own_party(self, other: "_Facts") -> bool:
        names = self._case.parties.values_list("name", flat=True)
        return not all(other._prints([word]) for word in {word for name in names for word in words(name)})

    def _sure(self, fact: str) -> str | None:
        is_doubtful = fact.removeprefix("iso_") in self._case.doubtful_fields
        return None if is_doubtful else getattr(self._case, fact)

    def _prints(self, phrases: Iterable[str]) -> bool:
        return any(full_text.line(words(phrase)) in self._text for phrase in phrases)

    @cached_property
    def _text(self) -> str:
        return SearchText.objects.filter(case=self._case).values_list("words", flat=True).first() or ""


def _numbers(docket: str) -> set[str]:
    return {word for word in words(docket) if not word.isalpha()}
