"""Which court decided a cited case."""

import re
from functools import cache

from nlp.citations.model import Cited
from nlp.lexicon.court_ranks import forum, hears_appeals
from nlp.lexicon.folding import fold
from nlp.lexicon.known_courts import known_courts

_SUPREME_COURT_REPORTS = re.compile(
    r"\d+ (?:U\.S\.|S\. Ct\.|L\. Ed\.(?: 2d)?|Dall\.|Cranch|Wheat\.|Pet\.|How\.|Black|Wall\.) [\d_]+"
)
_SUPREME_COURTS_CIRCUIT = re.compile(r"C\.? ?A\.? ?(\d{1,2}|DC|D\. ?C\.|Fed\.?)")  # it writes "CA9"


def cited_court_id(citations: list[str], printed: str | None) -> str | None:
    """A state's reporter does not say which of its courts is meant, so that needs the bracket."""
    if any(map(_SUPREME_COURT_REPORTS.fullmatch, citations)):
        return "scotus"
    if circuit := _SUPREME_COURTS_CIRCUIT.fullmatch(printed or ""):
        court_id = "ca" + fold(circuit[1]).replace("fed", "fc")
        return court_id if court_id in known_courts().by_id else None
    if printed:
        return _by_cited_form().get(fold(re.sub(r"\b([23])[nr]d\b", r"\1d", printed)))
    neutral = known_courts().by_neutral_citation
    return next((court.id for mark, court in neutral if mark.search(citations[0])), None)


def can_overrule(court_id: str | None, cited: Cited) -> bool:
    """A court overrules only its own cases, and those of the courts below it."""
    own, other = (
        forum(None, id, _state(id)) for id in (court_id, cited_court_id(cited.citations, cited.court))
    )
    return (
        own.id == other.id
        or not (own.is_listed and other.is_listed)
        or hears_appeals(own, other) is not False
    )


def _state(court_id: str | None) -> str | None:
    court = known_courts().by_id.get(court_id or "")
    return court.state if court else None


@cache
def _by_cited_form() -> dict[str, str]:
    return {fold(court.cited): court.id for court in reversed(known_courts().by_id.values()) if court.cited}
