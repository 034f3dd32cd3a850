"""Search results as a spreadsheet, a row for each case."""

from collections.abc import Iterable, Iterator
from itertools import islice

from django.conf import settings
from django.http import StreamingHttpResponse

from cases.index.citations.warnings import CaseWarning, gravest_warnings
from cases.models import Case, Party
from cases.pages.record import docket_label
from legalsite.spreadsheet import csv_response
from nlp.analysis import Side

_HEADER = (
    *("Title", "Court", "Date", "Docket", "Citation", "Petitioner side", "Defendant side"),
    *("Outcome", "Winner", "Judges", "Counsel", "To review", "Status", "File", "External id", "Link"),
    *("Court id", "State", "Unpublished", "Doubtful", "Warning"),
)
_AT_ONCE = 500


def results_response(cases: Iterable[Case]) -> StreamingHttpResponse:
    return csv_response("cases.csv", _HEADER, _rows(cases))


def _rows(cases: Iterable[Case]) -> Iterator[tuple[object, ...]]:
    for case, warning in _with_warnings(cases):
        yield (
            *(case.title, case.court, case.iso_date),
            docket_label(case.docket),  # a spreadsheet would read a bare 10-2014 as October 2014
            case.citation,
            *(_names(case.parties.all(), side) for side in (Side.PETITIONER, Side.DEFENDANT)),
            *(case.outcome, case.winner),
            *("; ".join(case.judges), "; ".join(case.counsel)),
            "yes" if case.needs_review else "no",
            *(case.status, case.filename, "; ".join(case.external_ids)),
            settings.SITE_URL + case.get_absolute_url(),
            *(case.court_id, case.court_state, "yes" if case.unpublished else "no"),
            "; ".join(case.doubtful_fields),
            warning.in_words if warning else None,
        )


def _with_warnings(cases: Iterable[Case]) -> Iterator[tuple[Case, CaseWarning | None]]:
    remaining = iter(cases)
    while batch := list(islice(remaining, _AT_ONCE)):
        warnings = gravest_warnings([case.pk for case in batch])
        yield from ((case, warnings.get(case.pk)) for case in batch)


def _names(parties: Iterable[Party], side: Side) -> str:
    return "; ".join(_described(party) for party in parties if party.side in (side, Side.BOTH))


def _described(party: Party) -> str:
    notes = ", ".join(filter(None, (party.note, party.role, "uncertain" if party.uncertain else None)))
    return f"{party.name} ({notes})" if notes else party.name
