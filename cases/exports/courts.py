"""A court's name as citations abbreviate it, from the Free Law Project's list of American courts."""

import re
from collections import defaultdict
from functools import cache

from courts_db.utils import load_courts_db

_FILLER = frozenset(["the", "of", "for", "in", "state"])
# The list's forms for these are not the ones that lawyers cite.
_OWN_FORMS = {
    "Supreme Court of the United States": "U.S.",
    "United States Tax Court": "T.C.",
    "Colorado Court of Appeals": "Colo. App.",
}
_WORD = re.compile(r"\w+")
_QUARTER = re.compile(r"\b([nsewmc])(?:orthern|outhern|astern|estern|iddle|entral) district of\b")


def abbreviate(court: str) -> str:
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
    return known | {_key(name): form for name, form in _OWN_FORMS.items()}


def _key(name: str) -> frozenset[str]:
    short = _QUARTER.sub(r"\1 d", name.lower()).replace("district of ", "d ")
    return frozenset(_WORD.findall(short)) - _FILLER
