"""The names and kinds of courts."""

import re

from nlp.lexicon.lists import word_set

SUPREME_COURT_NAME = "Supreme Court of the United States"

# A name that ends in one of these decides cases or makes law, and is seldom a party.
COURTS = word_set("court courts circuit circuits congress senate legislature jury")
# These stand before "court" both in its name and in running text.
KINDS_OF_COURT = word_set(
    "supreme superior district circuit appellate bankruptcy tax family probate chancery"
)
KINDS_OF_COURT_IN_TEXT = KINDS_OF_COURT | word_set("trial lower juvenile sentencing state")
KINDS_OF_COURT_IN_NAMES = KINDS_OF_COURT | word_set(
    """appeals judicial high federal county municipal commonwealth intermediate crown civil criminal claims
    customs army foreign intelligence surveillance"""
)

SUPREME_COURT = re.compile(
    r"\W{0,3}(?:in the )?(?:supreme court of (?:the )?united states|(?:united states|u\. ?s\.) supreme court)"
    r"|(?:cite as: )?\d{1,3} U\. ?S\. [\d_]",
    re.I,
)
APPELLATE_COURT = re.compile(r"appeal|appellate|supreme|\w(?:st|nd|rd|th) circuit|court of errors", re.I)
# New York's Supreme Court of a county is a trial court.
TRIAL_COURT = re.compile(
    r"district court|bankruptcy|tax court|claims|chancery|international trade"
    r"|superior court (?:of|for) the state of delaware|supreme court.{0,40}county",
    re.I,
)

# Courts that a report or a neutral citation identifies.
CITED_COURTS = {
    r"\d U\. ?S\. \d": SUPREME_COURT_NAME,
    r"\] UKSC ": "Supreme Court of the United Kingdom",
    r"\] UKHL ": "House of Lords",
    r"\] UKPC ": "Judicial Committee of the Privy Council",
    r"\] EWCA ": "Court of Appeal of England and Wales",
    r"\] EWHC ": "High Court of England and Wales",
    r"\d{4} SCC \d": "Supreme Court of Canada",
    r"\] HCA ": "High Court of Australia",
    r"\] NSWCA ": "New South Wales Court of Appeal",
    r"\] NSWCCA ": "New South Wales Court of Criminal Appeal",
    r"\] NZSC ": "Supreme Court of New Zealand",
}
_COMMONWEALTH_COURT = re.compile(
    r"united kingdom|england|wales|scotland|ireland|canada|ontario|british columbia|alberta|australia"
    r"|victoria"
    r"|queensland|zealand|\bindia\b|sri lanka|singapore|africa|kenya|privy council|house of lords|high court",
    re.I,
)
_COMMONWEALTH_CITATION = re.compile(r"\[\d{4}\] (?:\d )?[A-Z]|\d{4} (?:SCC|INSC|FCA|[A-Z]{2}CA) \d")


def is_commonwealth(court: str | None, citation: str | None) -> bool:
    """Whether the court is of the British tradition, where to "dismiss" an appeal is to affirm."""
    return bool(_COMMONWEALTH_COURT.search(court or "") or _COMMONWEALTH_CITATION.search(citation or ""))
