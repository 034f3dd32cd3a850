"""The names and kinds of courts."""

import re

from nlp.lexicon.lists import word_set
from nlp.lexicon.places import STATE_PATTERN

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
SUPREME_COURT_OF_INDIA = re.compile(r"supreme court of india|\d{4} INSC \d", re.I)
# These courts put the appellant first, where others keep the title that the case had at trial.
NAMES_APPELLANT_FIRST = re.compile(
    r"""\b (?: alabama | alaska | arkansas | delaware | florida | georgia | indiana | kentucky | maryland
            | mississippi | nevada | texas | (?<!west\ )virginia | wyoming
            | district\ of\ columbia\ court | australia | singapore | SGCA | south\ africa ) \b""",
    re.I | re.X,
)
APPELLATE_COURT = re.compile(r"appeal|appellate|supreme|\w(?:st|nd|rd|th) circuit|court of errors", re.I)
# New York's Supreme Court of a county is a trial court.
TRIAL_COURT = re.compile(
    r"district court|bankruptcy|tax court|claims|chancery|international trade"
    r"|superior court (?:of|for) the state of delaware|supreme court.{0,40}county",
    re.I,
)

# Courts that a report or a neutral citation identifies.
_CITED_COURTS = {
    r"\d U\. ?S\. \d": SUPREME_COURT_NAME,
    r"\] UKSC ": "Supreme Court of the United Kingdom",
    r"\] UKHL ": "House of Lords",
    r"\] UKPC ": "Judicial Committee of the Privy Council",
    r"\] EWCA ": "Court of Appeal of England and Wales",
    r"\] EWHC ": "High Court of England and Wales",
    r"\d{4} SCC \d": "Supreme Court of Canada",
    r"\d{4} INSC \d": "Supreme Court of India",
    r"\] HCA ": "High Court of Australia",
    r"\] NSWCA ": "New South Wales Court of Appeal",
    r"\] NSWCCA ": "New South Wales Court of Criminal Appeal",
    r"\] NZSC ": "Supreme Court of New Zealand",
}
CITED_COURTS = {re.compile(mark): name for mark, name in _CITED_COURTS.items()}
_COMMONWEALTH_PLACES = (
    "united kingdom|england|wales|scotland|ireland|isle of man|guernsey|jersey|gibraltar"
    "|canada|ontario|british columbia|alberta|saskatchewan|manitoba|qu[eé]bec|nova scotia|new brunswick"
    "|newfoundland|prince edward island|yukon|nunavut|northwest territories"
    "|australian?|victoria|queensland|tasmania|northern territory|zealand|fiji|papua|tonga|vanuatu|solomon"
    "|india|pakistan|bangladesh|sri lanka|singapore|malaysia|brunei|hong kong"
    "|african?|kenya|uganda|tanzania|nigeria|ghana|zambia|zimbabwe|malawi|namibia|botswana|lesotho|eswatini"
    "|swaziland|sierra leone|gambia|mauritius|seychelles"
    "|caribbean|jamaica|trinidad|barbados|bahamas|bermuda|cayman|belize|guyana"
)
_COMMONWEALTH_COURT = re.compile(
    rf"""\b (?: (?-x:{_COMMONWEALTH_PLACES})
              | privy\ council | house\ of\ lords | (?:high|crown|sheriff|royal|labour)\ court
              | court\ of\ (?:session|protection|final\ appeal) | (?:king|queen)\W?s\ bench
              | (?:upper|first.tier|employment|appeals?|appellate)\ tribunal | federal\ court\ of\ appeal
            ) \b""",
    re.I | re.X,
)
# New York has an Ontario County, Texas a Victoria, and American Samoa a High Court.
_AMERICAN = re.compile(rf"\b(?:{STATE_PATTERN}|united states|american)\b", re.I)
_COMMONWEALTH_CITATION = re.compile(
    r"""\[\d{4}\] \s (?:\d\ )? [A-Z]
    | \d{4} \s (?: SCC | INSC | FCA? | TCC | (?:ON|BC|AB|SK|MB|QC|NS|NB|NL|PE|YK|NWT|NU)[A-Z]{2} ) \s \d""",
    re.X,
)


def is_commonwealth(court: str | None, citation: str | None) -> bool:
    """Whether the court is of the British tradition, where to "dismiss" an appeal is to affirm."""
    if _AMERICAN.search(court or ""):
        return False
    return bool(_COMMONWEALTH_COURT.search(court or "") or _COMMONWEALTH_CITATION.search(citation or ""))
