"""What a long list repeats for each case, party or figure. A template takes several times as long."""

from collections.abc import Iterable
from functools import lru_cache
from types import SimpleNamespace
from typing import Protocol
from uuid import UUID

from django import template
from django.template.defaultfilters import truncatechars

from cases.figures.company import Companion
from cases.figures.tables import Breakdown, Figure
from cases.models import Case
from cases.templatetags.case_tags import own_side
from legalsite.addresses import address_of
from legalsite.quick_html import each, html
from nlp.side_names import Placed

register = template.Library()

_LONGEST_DOCKET = 40


class _Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def note(self) -> str | None: ...


class _PartyInCase(Placed, _Named, Protocol):
    @property
    def uncertain(self) -> bool: ...


class _InParagraph(Protocol):
    @property
    def paragraph(self) -> int: ...


@register.filter
def namesake_note(note: str | None) -> str:
    """What tells a party from its namesakes."""
    return html(' <span class="hint">(<bdi>{}</bdi>)</span>', note) if note else ""


@register.filter
def doubtful(case: Case, field: str) -> str:
    return html(' <span class="doubtful">(doubtful)</span>') if field in case.doubtful_fields else ""


@register.filter
def references(case: Case) -> str:
    docket = case.docket
    if docket and len(docket) > _LONGEST_DOCKET:
        docket = truncatechars(docket, _LONGEST_DOCKET)
    facts = {"court": case.court, "date": case.short_date, "docket": docket}
    known = ((fact, doubtful(case, field)) for field, fact in facts.items() if fact)
    return _hints(each(" ", "<span><bdi>{}</bdi>{}</span>", known))


@register.simple_tag
def case_line(case: Case, place: _InParagraph | None = None, *, new_tab: bool = False) -> str:
    url = case.get_absolute_url() + (f"#p{place.paragraph}" if place else "")
    target = ' target="_blank"' if new_tab else ""
    line = f'<a class="case-name" href="{{}}"{target}><bdi>{{}}</bdi></a> {{}}'
    return html(line, url, case, references(case))


@register.simple_tag
def standing(party: _PartyInCase, party_id: UUID | None = None, printed: str = "") -> str:
    """A party as one case prints it, on its side."""
    classes = f"{party.side} uncertain" if party.uncertain else party.side
    name = html('<mark class="{}"><bdi>{}</bdi></mark>', classes, printed or party.name)
    if party_id:
        url, note = address_of("party-page", party_id), namesake_note(party.note)
        name = html('<a href="{}" target="_blank">{}</a>{}', url, name, note)
    return html("{} {}", name, _part_in_case(party.side, party.role, party.uncertain))


@register.simple_tag
def linked_name(one: _Named, id: UUID, of_people: bool = False, without_note: bool = False) -> str:
    url = address_of("person-page" if of_people else "party-page", id)
    note = "" if without_note else namesake_note(one.note)
    return html('<a href="{}"><bdi>{}</bdi></a>{}', url, one.name, note)


@register.simple_tag
def name_counts(companions: Iterable[Companion], of_people: bool = False, without_notes: bool = False) -> str:
    lines = ((linked_name(one, one.id, of_people, without_notes), _count(one)) for one in companions)
    return html('<ul class="name-list">{}</ul>', each("\n", "<li><span>{}</span> {}</li>", lines))


@register.filter
def linked_figure(figure: Figure) -> str:
    if not figure.cases:
        return "0"
    return html('<a href="{}">{}</a>', _search(figure.query), f"{figure.cases:,}")


@register.simple_tag
def figure_cells(row: Breakdown, with_totals: bool = False) -> str:
    """`with_totals` puts "of 12" after each part."""
    of_total = html(' <span class="hint">of {}</span>', f"{row.total.cases:,}") if with_totals else ""
    cells = [(row.total, ""), *((part, of_total) for part in row.parts.values())]
    filled = (("" if figure.cases else " none", linked_figure(figure), after) for figure, after in cells)
    return each("\n", '<td class="number{}">{}{}</td>', filled)


@lru_cache(maxsize=1000)
def _part_in_case(side: str | None, role: str | None, is_uncertain: bool) -> str:
    named = own_side(SimpleNamespace(side=side, role=role))
    facts = (named not in (role or "") and named, role, is_uncertain and "uncertain")
    return _hints(each(" ", "<span><bdi>{}</bdi></span>", zip(filter(None, facts))))


def _count(one: Companion) -> str:
    link = '<a class="count" href="{}" aria-label="{} together with {}">{}</a>'
    return html(link, _search(one.query), one.cases, one.name, f"{one.cases:,}")


def _search(query: str) -> str:
    return f"{address_of('library')}?{query}"


def _hints(facts: str) -> str:
    return html('<span class="references hint">{}</span> ', facts)
