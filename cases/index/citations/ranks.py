"""The cases that are cited most, each once however it is spelled."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import Count, F, QuerySet, Sum

from cases.models import Case, CitationLink, CitedForm
from cases.names import identifiers, titles
from nlp.lexicon.folding import fold

Value = TypeVar("Value")
Counted = list[tuple[CitedForm, int]]

_MARGIN = 3  # times as many first citations as cases, since one case may be cited from several reporters


@dataclass(frozen=True, slots=True)
class CitedCase:
    title: str | None
    citation: str
    court: str | None  # as citations print it
    year: int | None
    cited_by: int  # opinions
    case: Case | None  # the library's

    @property
    def search(self) -> str:
        """Words that find the opinions which cite it."""
        return self.citation if identifiers.citation_key(self.citation) else f'"{self.title}"'


def most_cited(links: QuerySet[CitationLink], limit: int) -> list[CitedCase]:
    """Among the authorities that these links are, whether or not the library has them."""
    links = links.order_by().annotate(first=F("form__citations__0"))

    def counted(firsts: Collection[str]) -> Counted:
        counts = dict(links.filter(first__in=firsts).values_list("form").annotate(Count("case")))
        forms = CitedForm.objects.filter(pk__in=counts).select_related("cited")
        return [(form, counts[form.pk]) for form in forms.defer("cited__analysis", "cited__labels")]

    return _ranked(links.values_list("first").annotate(total=Count("case")), counted, limit)


def most_cited_lacking(team_id: int, limit: int) -> list[CitedCase]:
    """One that may be in the library, though not surely enough for a link, is left out."""
    forms = CitedForm.objects.filter(team=team_id, claims={}).annotate(first=F("citations__0"))

    def counted(firsts: Collection[str]) -> Counted:
        return [(form, form.opinions) for form in forms.filter(first__in=firsts)]

    return _ranked(forms.values_list("first").annotate(total=Sum("opinions")), counted, limit)


def _ranked(totals: Any, counted: Callable[[Collection[str]], Counted], limit: int) -> list[CitedCase]:
    leading = counted([first for first, _ in totals.order_by("-total", "first")[: limit * _MARGIN]])
    with_parallel = counted({citation for form, _ in leading for citation in form.citations})
    cases = map(_described, _by_case(with_parallel))
    return sorted(cases, key=lambda one: (-one.cited_by, one.title or "", one.citation))[:limit]


def _by_case(counted: Counted) -> Iterable[Counted]:
    """A form joins the most cited one that shares a citation with it, unless it names another case."""
    groups: dict[object, Counted] = defaultdict(list)
    known_as: defaultdict[str, list[CitedForm]] = defaultdict(list)
    for form, count in sorted(counted, key=lambda one: (-len(one[0].citations), -one[1], one[0].pk)):
        keys = identifiers.citation_keys(form.citations) or [f"{form.citations[0]} {fold(form.title or '')}"]
        alike = (one for key in keys for one in known_as[key] if not titles.conflict(one.title, form.title))
        leader = next(alike, form)
        groups[form.cited_id or leader.cited_id or leader.pk].append((form, count))
        for key in keys:
            known_as[key] += [leader] * (leader not in known_as[key])
    return groups.values()


def _described(group: Counted) -> CitedCase:
    def commonest(fact: Callable[[CitedForm], Value | None]) -> Value | None:
        votes: Counter[Value] = Counter()
        for form, count in group:
            if (value := fact(form)) is not None:
                votes[value] += count
        return min(votes, key=lambda value: (-votes[value], str(value)), default=None)

    case = commonest(lambda form: form.cited if form.cited_id else None)
    return CitedCase(
        title=commonest(lambda form: form.title) or (case.title if case else None),
        citation=commonest(lambda form: form.citations[0]) or "",
        court=commonest(lambda form: form.court),
        year=commonest(lambda form: form.year),
        cited_by=sum(count for _, count in group),
        case=case,
    )
