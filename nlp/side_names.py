"""What to call each side for a reader. The API's "defendant" may be the state that prosecuted."""

from collections.abc import Iterable
from typing import Protocol

from nlp.analysis import SIDES, Side
from nlp.cross_appeals import CROSS_ROLE
from nlp.lexicon.roles import ROLE_SIDES, ROLE_WORDS

ACROSS_CASES = {
    Side.PETITIONER: "Appellant / petitioner / plaintiff",
    Side.DEFENDANT: "Appellee / respondent / defendant",
    Side.BOTH: "Both sides (cross-appeal)",
}
# For a case that prints no role.
PLAIN_SIDES = {
    Side.PETITIONER: "petitioning side",
    Side.DEFENDANT: "responding side",
    Side.BOTH: "both sides",
}

# Of a compound role, the word that says what the party is in this proceeding comes first here.
_ROLE_WORDS = {
    side: [word for role, held in ROLE_SIDES.items() if held == side for word in ROLE_WORDS[role]]
    for side in SIDES
}
_OPPONENTS = {
    **{"appellant": "appellee", "appellee": "appellant", "plaintiff": "defendant"},
    **{"petitioner": "respondent", "applicant": "respondent"},
}
_IN_ERROR = " in error"


class Placed(Protocol):
    @property
    def side(self) -> str | None: ...

    @property
    def role(self) -> str | None: ...


class SideNames:
    """The words of one case. A side with no printed role is named as the other's opponent."""

    def __init__(self, parties: Iterable[Placed] = ()) -> None:
        placed = list(parties)
        printed = {side: _printed_word(side, placed) for side in SIDES}
        self._words = {side: printed[side] or _OPPONENTS.get(printed[side.opposite] or "") for side in SIDES}
        self._several = {side for side in SIDES if sum(party.side == side for party in placed) > 1}

    def heading(self, side: Side) -> str:
        """As in "Appellants", or "Responding side"."""
        return self._parties(side).capitalize()

    def those_on(self, side: Side) -> str:
        """As in "in favour of the appellants"."""
        return f"{'the ' * (side != Side.BOTH)}{self._parties(side)}"

    def side(self, side: Side) -> str:
        """As in "on the appellant side"."""
        word = self._words.get(side)
        return f"the {word} side" if word else self.those_on(side)

    def _parties(self, side: Side) -> str:
        if not (word := self._words.get(side)):
            return PLAIN_SIDES[side]
        first, space, rest = word.partition(" ")
        return f"{first}{'s' * (side in self._several and word != 'accused')}{space}{rest}"


def _printed_word(side: Side, parties: list[Placed]) -> str | None:
    roles = (party.role for party in parties if party.role and party.side in (side, Side.BOTH))
    printed = CROSS_ROLE.sub("", " ".join(roles).lower())
    word = next((word for word in _ROLE_WORDS[side] if word in printed), None)
    return f"{word}{_IN_ERROR}" if word in ("plaintiff", "defendant") and _IN_ERROR in printed else word
