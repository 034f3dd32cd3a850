"""The part of a citation that finds the case: its report or docket, and its court and date."""

import re
from dataclasses import dataclass

from cases.exports.pins import Pin, Unit
from cases.pages.record import docket_label
from nlp.analysis import Analysis
from nlp.lexicon.court_citations import abbreviate_court
from nlp.lexicon.court_identity import court_of
from nlp.lexicon.dates import DecisionDate

_SUPREME_COURT_REPORTER = re.compile(r"\d+ (?:U\.S\.|S\. ?Ct\.|L\. ?Ed\.(?: 2d)?) \d+")
# It names the court and the year by itself.
_NEUTRAL_CITATION = re.compile(
    r"""
      \[\d{4}\]\ .+                                             # [2021] UKSC 12
    | \d{4} [ -] (?!WL) [A-Z][A-Za-z]{1,6} (?:\ App)?           # 2022-NCSC-1
      (?:\ \(\d\w\w?\))? [ -] \d+ (?:-[A-Z]{1,2})?              # 2019 IL App (1st) 180123-U
    """,
    re.X,
)
# A database's number, or a volume whose pages are not yet known.
_UNREPORTED = re.compile(" WL |LEXIS|__")


@dataclass(frozen=True, slots=True)
class Reference:
    parts: list[str]
    pin: Pin | None  # unless it would be a page of one print under the citation of another
    court_and_date: str
    fields: set[str]  # those of the record that it gives, or would give if they were known


def reference_to(analysis: Analysis, pin: Pin | None) -> Reference:
    citation, docket = analysis.citation or "", docket_label(analysis.docket)
    is_slip = pin and pin.unit in (Unit.SLIP_PAGE, Unit.FILE_PAGE)
    if is_slip and docket and _UNREPORTED.search(citation):
        citation = ""
    is_reported = bool(citation) and not _UNREPORTED.search(citation)
    shown = {"docket": None if is_reported else docket, "citation": citation}
    if not _NEUTRAL_CITATION.fullmatch(citation):
        if not _SUPREME_COURT_REPORTER.fullmatch(citation):
            court = court_of(analysis)
            shown["court"] = abbreviate_court(court) if court else analysis.court
        shown["date"] = _date(analysis, is_reported=is_reported)
    return Reference(
        [part for part in (shown["docket"], citation) if part],
        None if is_slip and citation and analysis.language != "ar" else pin,
        " ".join(filter(None, (shown.get("court"), shown.get("date")))),
        {field for field, value in shown.items() if value or field == "court"},
    )


def _date(analysis: Analysis, *, is_reported: bool) -> str:
    """A gap is marked, so that it is seen in the brief."""
    if not analysis.date:
        return "[year]" if is_reported else "[date and year]"
    decided = DecisionDate.of(analysis.date)
    return str(decided.year) if is_reported else decided.cited()
