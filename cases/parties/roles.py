"""What a party was in one case: its role, its camp and its result."""

from cases.models.parties import Result
from cases.parties import names
from nlp.analysis import Analysis, Entity, Outcome, Side
from nlp.annotation.roles import role_of
from nlp.cross_appeals import side_in_main_appeal

_ARABIC_ENDINGS = {"ضدها": "ضده", "ضدهم": "ضده", "ضدهما": "ضده", "عليها": "عليه", "عليهم": "عليه"}
_ARABIC_ROLES = names.words("الطاعن المستأنف المدعي المتهم")


def role_words(role: str | None) -> list[str]:
    """The words of a printed or typed role, in the singular: "Defendants-Appellants" gives two."""
    return list(dict.fromkeys(_singular(word) for word in names.words(role or "") if word != "and"))


def camp(entity: Entity) -> Side | None:
    """Opponents are in different camps, even in a cross-appeal."""
    return side_in_main_appeal(entity) if entity.side == Side.BOTH else entity.side


def result(entity: Entity, analysis: Analysis) -> Result:
    if entity.uncertain:
        return Result.UNKNOWN
    if analysis.outcome == Outcome.MIXED or analysis.winner == Side.BOTH:
        return Result.MIXED
    if entity.side == Side.BOTH:
        # An affirmance defeats its appeal and the one against it. Any other order may be on either.
        return Result.MIXED if analysis.outcome == Outcome.AFFIRMED else Result.UNKNOWN
    if analysis.winner is None:
        return Result.UNKNOWN
    return Result.WON if analysis.winner == entity.side else Result.LOST


def _singular(word: str) -> str:
    if role := role_of(word):
        return role.words[0]
    return next((role for role in _ARABIC_ROLES if word.startswith(role)), _ARABIC_ENDINGS.get(word, word))
