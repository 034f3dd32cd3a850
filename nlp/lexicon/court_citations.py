"""A court's name as citations abbreviate it, from the Free Law Project's list of American courts."""

import re
from collections import defaultdict
from functools import cache

from courts_db.utils import load_courts_db

from nlp.lexicon.courts import SUPREME_COURT_NAME

_FILLER = frozenset(["the", "of", "for", "in", "state"])
# The list has these under other names, or not in the form that lawyers cite.
_OWN_FORMS = {
    SUPREME_COURT_NAME: "U.S.",
    "United States Tax Court": "T.C.",
    "United States Court of Appeals, District of Columbia Circuit": "D.C. Cir.",
    "Court of Customs and Patent Appeals": "C.C.P.A.",
    "California Court of Appeal": "Cal. Ct. App.",
    "Colorado Court of Appeals": "Colo. App.",
    "District of Columbia Court of Appeals": "D.C.",
    "Florida District Court of Appeal": "Fla. Dist. Ct. App.",
    "New York Court of Appeals": "N.Y.",
    "New York Supreme Court, Appellate Division": "N.Y. App. Div.",
    "Texas Court of Appeals": "Tex. App.",
    "West Virginia Supreme Court of Appeals": "W. Va.",
}
_RESPELLINGS = ((r"\b([23])[nr]d\b", r"\1d"), (r"^Oh\.", "Ohio"), (r"(.+ Cir\.) BAP", r"B.A.P. \1"))
_WORD = re.compile(r"\w+")
_QUARTER = re.compile(r"\b([nsewmc])(?:orthern|outhern|astern|estern|iddle|entral) district of\b")


def abbreviate_court(court: str) -> str:
    """A name that the list lacks stays whole. A division, after a comma, is not cited."""
    parts = court.split(",")
    names = (" ".join(parts[:count]) for count in range(len(parts), 0, -1))
    return next(filter(None, (_abbreviations().get(_key(name)) for name in names)), court)


@cache
def _abbreviations() -> dict[frozenset[str], str]:
    found = defaultdict(set)
    for court in load_courts_db():
        nation = "United States" if court.get("system") == "federal" else ""
        found[_key(f"{nation} {court['name']}")].add(court["citation_string"])
    known = {key: forms.pop() for key, forms in found.items() if len(forms) == 1}
    for pattern, usual in _RESPELLINGS:
        known = {key: re.sub(pattern, usual, form) for key, form in known.items()}
    return known | {_key(name): form for name, form in _OWN_FORMS.items()}


def _key(name: str) -> frozenset[str]:
    short = _QUARTER.sub(r"\1 d", name.lower()).replace("district of ", "d ")
    return frozenset(_WORD.findall(short)) - _FILLER
