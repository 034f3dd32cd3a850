"""What else on a front page tells the state of a court that calls itself only "Court of Appeals"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.lexicon.state_names import NAMED_STATE, POSTAL_STATES, state_named

# Only forms that no other state uses.
_DOCKETS = {
    "Arizona": r"[12] CA-[A-Z]{2} \d",  # 1 CA-CR 19-0123
    "California": r"[B-H]\d{6}\b",  # B301234
    "Florida": r"[1-6]D\d{2,4}-\d",  # 2D19-1234
    "Georgia": r"[AS]\d\d[A-Z]\d{4}\b",  # A19A1234
    "Indiana": r"\d\d[AS](?:\d\d-\d{4})?-[A-Z]{2}-\d",  # 19A-CR-123
    "Massachusetts": r"SJC-\d|\d\d-P-\d",  # SJC-12345, 19-P-123
    "Missouri": r"(?:ED|WD|SD) ?\d{5,6}\b",  # WD81234
    "New Jersey": r"A-\d{4}-\d\d(?:T\d)?\b",  # A-1234-19T2
    "North Carolina": r"COA ?\d\d-\d",  # COA19-123
    "Pennsylvania": r"\d+ [EMW](?:DA|AP) \d{4}",  # 123 EDA 2019
    "Tennessee": r"[EMW]\d{4}-\d{5}-[A-Z]{2,3}-R",  # M2019-00123-COA-R3-CV
    "Texas": r"\d\d-\d\d-\d{5}-C[RV]\b",  # 03-19-00123-CV
    "Wisconsin": r"\d{4}AP\d",  # 2019AP123
}
_REPORTER = re.compile(rf"\d+[ -]({NAMED_STATE.pattern})", re.I)  # 288 Ark. 1, 2021-Ohio-12
_NEUTRAL = re.compile(r"\d{4}[ -]([A-Z]{2})(?:SC|CA|COA)?\b")  # 2019 IL App (1st) 12, 2022-NCSC-1
_NEW_YORK = re.compile(r"\d (?:A\.D\.|Misc\.)|appellate (?:division|term)\b.{0,30}dep", re.I)
_FEDERAL_REPORTER = re.compile(r"\d+ (?:F\.|U\.S\.|S\. ?Ct\.|L\. ?Ed\.|B\.R\.)")
_SOVEREIGN = re.compile(
    rf"(?:the )?(?:(?:people|state|commonwealth) of (?:the )?){{1,2}}({NAMED_STATE.pattern})\W{{0,3}}", re.I
)
_LONGEST_LINE = 80


@dataclass(frozen=True, slots=True)
class CourtHints:
    citation: str | None = None
    docket: str | None = None
    heading: tuple[str, ...] = ()  # the lines above the caption
    parties: tuple[str, ...] = ()


def hinted_state(court: str, hints: CourtHints) -> str | None:
    """None unless every hint agrees."""
    if _FEDERAL_REPORTER.match(hints.citation or ""):
        return None
    states = set(_states(court, hints))
    # A state is often a party in a federal district court, and the United States seldom in a state's court.
    may_be_federal = re.search("district court|circuit|bankruptcy", court, re.I) or any(
        party.lower().startswith("united states") for party in hints.parties
    )
    if not states and not may_be_federal:
        states = set(_sovereigns(hints.parties))
    return states.pop() if len(states) == 1 else None


def _states(court: str, hints: CourtHints) -> Iterator[str | None]:
    citation, docket = hints.citation or "", re.sub(r"(?i)^nos?\.? ", "", hints.docket or "")
    if reporter := _REPORTER.match(citation):
        yield state_named(reporter[1])
    elif (neutral := _NEUTRAL.match(citation)) and neutral[1] in POSTAL_STATES:
        yield POSTAL_STATES[neutral[1]]
    if _NEW_YORK.search(citation) or _NEW_YORK.search(court):
        yield "New York"
    yield from (state for state, form in _DOCKETS.items() if re.match(form, docket))
    yield from _sovereigns(hints.heading)


def _sovereigns(lines: tuple[str, ...]) -> Iterator[str | None]:
    found = (_SOVEREIGN.fullmatch(line.strip()) for line in lines if len(line) <= _LONGEST_LINE)
    return (state_named(sovereign[1]) for sovereign in found if sovereign)
