"""The word between the two sides of a case's name."""

import re

from nlp.lexicon.lists import word_set

VERSUS_WORDS = word_set("v v. vs vs. versus")  # as printed in running text
VERSUS = r"(?:vs?\.?|versus)"

_BETWEEN_SIDES = rf"(?<![\s,])[\s,]++(?P<word>{VERSUS}|ضد)\s++"
_IN_LOWER_CASE, _IN_ANY_CASE = re.compile(_BETWEEN_SIDES), re.compile(_BETWEEN_SIDES, re.I)


def find_versus(title: str) -> re.Match[str] | None:
    """A capital counts only where there is no other: the "V." of "Ada V. Voll v. Ott" is an initial."""
    return _IN_LOWER_CASE.search(title) or _IN_ANY_CASE.search(title)


def sides_of_title(title: str) -> list[str]:
    """The names before and after the "v.", or the whole title if it has none."""
    found = find_versus(title)
    return [title[: found.start()], title[found.end() :]] if found else [title]
