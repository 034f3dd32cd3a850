"""A conflict check as CSV. Like the page, it states what was not searched, and has a row for every name."""

from collections.abc import Iterator

from django.http import HttpRequest, StreamingHttpResponse

from cases.conflicts.findings import Report
from cases.pages.record import docket_label
from legalsite.spreadsheet import csv_response

_HEADER = (
    *("Name checked", "Finding", "Name in the opinion", "Capacity", "Side", "Role", "Uncertain", "Evidence"),
    *("Case", "Court", "Date", "Docket", "Link", "Checked at", "Checked by", "Words matched", "Namesake"),
)


def spreadsheet(request: HttpRequest, report: Report) -> StreamingHttpResponse:
    stamp = {"Checked at": f"{report.checked_at:%Y-%m-%d %H:%M} UTC", "Checked by": report.checked_by}
    rows = ([(row | stamp).get(column) for column in _HEADER] for row in _rows(request, report))
    return csv_response(f"conflict-check-{report.checked_at:%Y-%m-%d}.csv", _HEADER, rows)


def _rows(request: HttpRequest, report: Report) -> Iterator[dict[str, object]]:
    yield {"Finding": f"Cases searched: {report.coverage.searched}"}
    for limit in (*report.coverage.unsearched, *report.coverage.incomplete):
        link = request.build_absolute_uri(limit.url)
        yield {"Finding": f"Cases {limit.description}: {limit.cases}", "Link": link}
    for finding in report.findings:
        if not finding.has_hits:
            yield {"Name checked": finding.name, "Finding": "Not found in the cases searched"}
        for kind, hits in finding.kinds.items():
            for hit in hits.listed:
                yield {
                    "Name checked": finding.name,
                    "Finding": kind,
                    "Words matched": hit.matched,
                    "Namesake": hit.note,
                    "Name in the opinion": hit.name,
                    "Capacity": hit.capacity,
                    "Side": hit.side,
                    "Role": hit.role,
                    "Uncertain": "yes" if hit.uncertain else None,
                    "Evidence": hit.evidence or hit.excerpt,
                    "Case": hit.case,
                    "Court": hit.case.court,
                    "Date": hit.case.iso_date,
                    "Docket": docket_label(hit.case.docket),  # a bare 10-2014 would become October 2014
                    "Link": request.build_absolute_uri(hit.case.get_absolute_url()),
                }
            if hits.unlisted:
                yield {"Name checked": finding.name, "Finding": f"{kind}: {hits.unlisted} more, not listed"}
            if hits.deleted:
                yield {"Name checked": finding.name, "Finding": f"{kind}: {hits.deleted} deleted for good"}
