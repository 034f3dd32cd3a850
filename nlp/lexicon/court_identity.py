"""Resolves a court's name to one identity, however a file spells it. What is not clear stays unknown."""

import re
from dataclasses import replace
from itertools import takewhile

from nlp.analysis import Analysis, Section
from nlp.document import ParagraphKind
from nlp.lexicon.court_hints import CourtHints, hinted_state
from nlp.lexicon.court_names import (
    BODIES,
    FEDERAL,
    NUMERALS,
    ORDINALS,
    QUARTERS,
    CourtName,
    read_court_name,
)
from nlp.lexicon.folding import fold
from nlp.lexicon.known_courts import Court, known_courts
from nlp.lexicon.state_names import CITED_STATES

_CIRCUITS = dict(zip(ORDINALS, NUMERALS, strict=True)) | {"federal": "Fed.", "districtofcolumbia": "D.C."}
_CIRCUIT = re.compile(rf"\b({'|'.join(_CIRCUITS)}) (?:judicial )?circuit\b")
_QUARTER = re.compile(rf"\b({'|'.join(QUARTERS)}) (?:judicial )?district\b")
_UNITED_STATES_REPORTS = re.compile(r"\d+ U\. ?S\. [\d_]")
_NATIONAL_KINDS = {"federal", "customs", "patent", "veteran"}
_NO_HINTS = CourtHints()


def with_court_identity(analysis: Analysis) -> Analysis:
    court = court_of(analysis)
    return replace(analysis, court_id=court.id if court else None, court_state=court.state if court else None)


def court_of(analysis: Analysis) -> Court | None:
    heading = takewhile(
        lambda line: line.section == Section.CAPTION and line.kind != ParagraphKind.CAPTION,
        analysis.paragraphs,
    )
    hints = CourtHints(
        None if "citation" in analysis.doubtful_fields else analysis.citation,
        None if "docket" in analysis.doubtful_fields else analysis.docket,
        tuple(line.text for line in heading),
        tuple(entity.name for entity in analysis.entities if entity.side),
    )
    return identify_court(analysis.court, hints)


def identify_court(printed: str | None, hints: CourtHints = _NO_HINTS) -> Court | None:
    """The hints count only where the name does not say which court it is."""
    printed = printed or ""
    if court := listed_court(printed):
        return court
    name = read_court_name(printed)
    if not name.state and FEDERAL not in name.words:
        if court := _by_citation(name, hints.citation or ""):
            return court
        if name.kinds and name.places <= name.seats and (state := hinted_state(printed, hints)):
            return identify_court(f"{printed}, {state}")
    return _unlisted(printed, name)


def listed_court(printed: str) -> Court | None:
    """The one of `known_courts` that these words name by themselves."""
    name = read_court_name(printed)
    if court := _cited_as(printed) or _circuit(printed, name) or _district(name):
        return court
    if FEDERAL in name.words:
        # The Claims Court has the words of the Court of Claims, which it replaced.
        return None if "claims court" in name.spelled else _best(name, FEDERAL)
    if name.state:
        return _best(name, name.state)
    # The Board of Immigration Appeals need not say whose it is, as a "Tax Court" must.
    national = _best(name, FEDERAL) if name.places or name.kinds & _NATIONAL_KINDS else None
    if national and name.places <= read_court_name(national.name).words:
        return national
    return _best(name, None)


def _cited_as(form: str) -> Court | None:
    return known_courts().by_cited_form.get(fold(form[:50]))


def _circuit(printed: str, name: CourtName) -> Court | None:
    """Louisiana has a Court of Appeal, Second Circuit, and Hawaii a Second Circuit Court."""
    if not (circuit := _CIRCUIT.search(name.spelled)):
        return None
    is_panel = name.kinds >= {"bankruptcy", "panel"}
    is_appeals = name.kinds - {"federal"} in (set(), {"court", "appeal"})
    is_elsewhere = name.places or name.state not in (None, "District of Columbia") or "judicial" in name.words
    is_federal = FEDERAL in name.words or not (is_elsewhere or re.search(r"\bappeal\b", printed, re.I))
    is_known = is_federal and (is_panel or is_appeals)
    return _cited_as(f"{'B.A.P.' * is_panel} {_CIRCUITS[circuit[1]]} Cir.") if is_known else None


def _district(name: CourtName) -> Court | None:
    """The District Court of Colorado is the state's, and that for the District of Colorado is federal."""
    if not name.state or not name.kinds <= {"court", "district", "bankruptcy", "federal"}:
        return None
    quarter = _QUARTER.search(name.spelled)
    is_named = re.search(rf"district of (?:the )?{fold(name.state)}", name.spelled)
    is_named = is_named or re.search("court.{0,300} districtofcolumbia", name.spelled)
    if not (quarter or is_named or (FEDERAL in name.words and name.kinds)):
        return None
    kind, part = "Bankr." * ("bankruptcy" in name.kinds), quarter[1][0] if quarter else ""
    return _cited_as(f"{kind} {part} D. {CITED_STATES[name.state]}")


def _best(name: CourtName, place: str | None) -> Court | None:
    """The court with the longest name that lies within this one, and that leaves no kind unexplained."""
    fitting = [
        (len(words - {"county"}), court)
        for words, court in known_courts().by_place.get(place, ())
        if len(words) > 1 and words <= name.words and (name.kinds <= words or not words & {"court"})
    ]
    return max(fitting, key=lambda fit: fit[0])[1] if fitting else None


def _by_citation(name: CourtName, citation: str) -> Court | None:
    known = known_courts()
    if _UNITED_STATES_REPORTS.match(citation):
        return known.by_id["scotus"] if name.words <= {"supreme", "court"} else None
    return next((court for mark, court in known.by_neutral_citation if mark.search(citation)), None)


def _unlisted(printed: str, name: CourtName) -> Court | None:
    """Its id is its place and its kind, as in "bombay-court-high". Many states have a Jefferson County."""
    is_local = not name.state and name.words & {"county", "parish"}
    places = [*filter(None, [name.state and fold(name.state)]), *sorted(name.places)]
    if is_local or not places or not name.kinds & BODIES:
        return None
    return Court("-".join([*name.words & {FEDERAL}, *places, *sorted(name.kinds)]), printed, name.state)
