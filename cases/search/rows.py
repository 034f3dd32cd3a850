"""One case as the library page lists it."""

from collections.abc import Collection
from dataclasses import dataclass
from textwrap import shorten

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from cases.models import Case, Party
from cases.search.snippets import Sample, Snippet
from legalsite.addresses import address_of
from nlp.lexicon.court_names import with_state

_MOST_PARTIES = 6
_LONGEST_DOCKET = 50


@dataclass(frozen=True, slots=True)
class LibraryRow:
    case: Case
    url: str
    references: dict[str, str]  # by their fields
    parties: list[tuple[Party, str | None]]  # each with its page
    other_parties: int
    hit_count: int
    snippets: list[tuple[int, SafeString]]  # each with its paragraph


def describe(case: Case, sample: Sample | None, marking: str, sought: Collection[int]) -> LibraryRow:
    """`marking` is the query string that marks the hits on the case's own page. `sought` has the ids of the
    parties that the search was for."""
    parties = list(case.parties.all())
    # However many parties there are, those that the search was for are shown.
    shown = sorted(parties, key=lambda party: party.pk not in sought)[:_MOST_PARTIES]
    return LibraryRow(
        case,
        case.get_absolute_url() + (f"?{marking}" if sample and sample.hit_count else ""),
        _references(case),
        [(party, _page_of(party)) for party in sorted(shown, key=lambda party: party.pk)],
        len(parties) - len(shown),
        sample.hit_count if sample else 0,
        [(snippet.paragraph, _html(snippet)) for snippet in sample.snippets] if sample else [],
    )


def _references(case: Case) -> dict[str, str]:
    docket = case.docket and shorten(case.docket, _LONGEST_DOCKET, placeholder=" …")
    court = case.court and with_state(case.court, case.court_state)
    facts = {"court": court, "date": case.short_date, "docket": docket, "citation": case.citation}
    return {field: fact for field, fact in facts.items() if fact}


def _page_of(party: Party) -> str | None:
    return address_of("party-page", party.identity) if party.identity else None


def _html(snippet: Snippet) -> SafeString:
    pieces, done = ["… " if snippet.start else ""], 0
    for hit in snippet.hits:
        before, inside = escape(snippet.text[done : hit.start]), escape(snippet.text[hit.start : hit.end])
        pieces.append(f'{before}<mark class="hit">{inside}</mark>')
        done = hit.end
    return mark_safe("".join([*pieces, escape(snippet.text[done:]), "" if snippet.ends_paragraph else " …"]))
