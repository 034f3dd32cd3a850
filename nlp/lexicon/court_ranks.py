"""Which court stands above which, and whose decisions a state's reporter holds."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from nlp.lexicon.court_identity import identify_court, listed_court
from nlp.lexicon.court_names import FEDERAL, read_court_name
from nlp.lexicon.known_courts import Court, known_courts
from nlp.lexicon.lists import word_set
from nlp.lexicon.state_names import CITED_STATES, NAMED_STATE, POSTAL_STATES, state_named

# The states that became the Eleventh Circuit in 1981 are under the Fifth too.
_CIRCUITS = {
    court: {POSTAL_STATES[code] for code in codes.split()}
    for court, codes in {
        "ca1": "ME MA NH PR RI",
        "ca2": "CT NY VT",
        "ca3": "DE NJ PA VI",
        "ca4": "MD NC SC VA WV",
        "ca5": "LA MS TX AL FL GA",
        "ca6": "KY MI OH TN",
        "ca7": "IL IN WI",
        "ca8": "AR IA MN MO NE ND SD",
        "ca9": "AK AZ CA GU HI ID MP MT NV OR WA",
        "ca10": "CO KS NM OK UT WY",
        "ca11": "AL FL GA",
        "cadc": "DC",
    }.items()
}
# Their names do not say what they are.
_HIGHEST = word_set("texcrimapp oklacrimapp armfor uksc ukhl ukpc iesc scc hca nzsc insc sgca zacc")
_INTERMEDIATE = word_set("pasuperct pacommwct")
_OTHER_REPORTERS = {
    "A.D.": "N.Y. App. Div.",
    "Wn.": "Wash.",
    "Wn. App.": "Wash. App.",
    "Md. App.": "Md. Special App.",
}
_EDITION = re.compile(r" ?\d(?:d|th)$")
_REPORTER = re.compile(r"\d+ (?P<name>\D+(?:\d(?:d|th))?) \d+")
_NEUTRAL = re.compile(r"\d{4}[ -](?P<state>[A-Z]{2}(?![a-z])|Ark\.|Ohio(?= ))(?P<court>[A-Za-z. ]*)")


class Rank(IntEnum):
    BANKRUPTCY = 0
    TRIAL = 1  # and a bankruptcy appellate panel, which stands beside the district court
    APPEAL = 2
    HIGHEST = 3  # of a state, or of another country
    SUPREME_COURT = 4  # of the United States


@dataclass(frozen=True, slots=True)
class Forum:
    """A court, as far as it is known."""

    id: str | None
    rank: Rank | None
    state: str | None
    is_federal: bool
    is_listed: bool


@lru_cache(maxsize=5000)
def forum(printed: str | None, court_id: str | None, state: str | None) -> Forum:
    listed = known_courts().by_id.get(court_id or "")
    words = read_court_name(printed or "").words | read_court_name(listed.name if listed else "").words
    is_federal = FEDERAL in words or court_id == "scotus"
    return Forum(court_id, _rank(words, listed), state, is_federal, listed is not None)


def forum_below(printed: str | None, above: Forum) -> Forum:
    """A state's court does not trouble to say that the court below it is of that state."""
    court = identify_court(printed)
    if printed and above.state and not above.is_federal and not read_court_name(printed).state:
        court = listed_court(f"{printed}, {above.state}") or court
    return forum(printed, court and court.id, court and court.state)


def hears_appeals(upper: Forum, lower: Forum) -> bool | None:
    """Directly or through other courts. None where too little is known of either."""
    if upper.rank is None or lower.rank is None:
        return None
    if upper.rank <= lower.rank:
        return False
    if upper.rank == Rank.SUPREME_COURT:
        return bool(lower.is_federal or lower.state) or (False if lower.is_listed else None)
    if upper.is_federal != lower.is_federal:
        return False if upper.is_listed and lower.is_listed else None
    if upper.id in _CIRCUITS and lower.state:
        return lower.state in _CIRCUITS[upper.id]
    if upper.state and lower.state:
        return upper.state == lower.state
    return (upper.is_listed and lower.is_listed) or None


@lru_cache(maxsize=5000)
def court_of_reporter(citation: str, bracket: str | None) -> Court | None:
    """ "288 Ark. 1" is of that state's highest court, unless the bracket says "(Ct. App. 1986)"."""
    if neutral := _NEUTRAL.match(citation):
        state = POSTAL_STATES.get(neutral["state"]) or state_named(neutral["state"])
        kind = {"": "", "SC": "", "CA": "App.", "COA": "App."}.get(neutral["court"].strip(), neutral["court"])
    elif reporter := _REPORTER.fullmatch(citation):
        name = _EDITION.sub("", reporter["name"])
        name = _OTHER_REPORTERS.get(name, name)
        named = NAMED_STATE.match(name)
        state, kind = (state_named(named[0]), name[named.end() :]) if named else (None, "")
    else:
        return None
    if not state:
        return None
    kind = kind.strip().removesuffix("St.") or bracket or ""
    if not kind or kind == CITED_STATES[state]:
        return next((court for _, court in known_courts().by_place[state] if _is_states_highest(court)), None)
    kinds = (f"{kind} Court", f"{kind} Court".replace("App.", "Appellate"))
    courts = filter(None, (listed_court(f"{state} {each}") for each in kinds))
    return next((court for court in courts if not _is_states_highest(court)), None)


def _rank(words: frozenset[str], listed: Court | None) -> Rank | None:
    if listed and listed.id == "scotus":
        return Rank.SUPREME_COURT
    if listed and (listed.id in _HIGHEST or _is_states_highest(listed)):
        return Rank.HIGHEST
    if "bankruptcy" in words:
        return Rank.TRIAL if "panel" in words else Rank.BANKRUPTCY
    if words & {"appeal", "appellate"} or (listed and listed.id in _INTERMEDIATE):
        return Rank.APPEAL
    if "supreme" in words and not listed:
        return Rank.TRIAL if "county" in words else Rank.HIGHEST
    return Rank.TRIAL if listed or words & {"court", "district"} else None


def _is_states_highest(court: Court) -> bool:
    return court.cited is not None and court.cited == CITED_STATES.get(court.state or "")
