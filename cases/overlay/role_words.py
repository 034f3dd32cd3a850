"""Tells the role words that belong to a side from those that belong to a party.

Whoever is on the petitioner side is "the appellant", so that word stays with the side when parties move.
"The plaintiff" moves with its party. So does a "petitioner" whom the opinion introduces as such, since a
habeas petitioner may be the appellee.
"""

import re

from nlp.analysis import Analysis, Side
from nlp.arabic.roles import find_role_words
from nlp.cross_appeals import CROSS_ROLE
from nlp.lexicon.arabic import normalise
from nlp.lexicon.roles import APPELLATE_ROLES, role_of, roles_in

_BARE_ROLE = re.compile(r"(?:the\s+)?(?P<role>[a-z/–-]+)(?:['’]s?)?", re.I)


class RoleWords:
    def __init__(self, analysis: Analysis) -> None:
        """Takes the models' own analysis."""
        self._is_arabic = analysis.language == "ar"
        parties = [entity for entity in analysis.entities if entity.side and entity.role]
        held = {word for party in parties for word in roles_in(party.role or "")}
        self._english = {
            word: side
            for word, side in APPELLATE_ROLES.items()
            if word.startswith("appell") or word not in held
        }
        # Each stage of an Arabic case has its own pair of words. Those of this stage belong to the sides.
        self._arabic = {
            word.role
            for party in parties
            for word in find_role_words(normalise(party.role or ""))
            if word.role.side == party.side
        }

    def sides_in(self, text: str) -> set[Side]:
        if self._is_arabic:
            return {word.role.side for word in find_role_words(normalise(text)) if word.role in self._arabic}
        words = roles_in(CROSS_ROLE.sub("", text.lower()))
        return {side for word, side in self._english.items() if word in words}

    def meaning(self, mention: str) -> tuple[Side, bool] | None:
        """For a mention that is nothing but such a word: its side, and whether it is a plural."""
        if self._is_arabic:
            text = normalise(mention)
            whole = [word for word in find_role_words(text) if word.end - word.start == len(text)]
            is_plural = whole[0].is_plural if whole else None
        else:
            role = (match := _BARE_ROLE.fullmatch(mention)) and role_of(match["role"])
            is_plural = role.is_plural if role else None
        sides = set() if is_plural is None else self.sides_in(mention)
        return (sides.pop(), bool(is_plural)) if len(sides) == 1 else None
