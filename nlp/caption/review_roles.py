"""Which of a party's several roles gives its side here. That depends on the caption's other roles."""

from collections.abc import Set
from itertools import product

from nlp.analysis import SIDES, Side
from nlp.lexicon.printed_roles import PrintedRole
from nlp.lexicon.roles import APPELLATE_ROLES

_OF_APPEAL, _OF_PETITION = ("appellant", "appellee"), ("petitioner", "respondent")
_PETITIONS_AFTER_APPEAL = set(product((*_OF_APPEAL, "respondent"), ["petitioner"]))
_APPEALS_AFTER_PETITION = set(product(_OF_PETITION, _OF_APPEAL))
_CROSSED = {("appellant", "respondent"), ("respondent", "appellant")}


def sides_of_roles(roles: Set[PrintedRole], *, is_commonwealth: bool) -> dict[PrintedRole, Side | None]:
    reviewing = {role for role in roles if role.review_side and not role.is_amicus}
    sides = _in_commonwealth(reviewing) if is_commonwealth else _in_america(reviewing)
    return {role: sides.get(role) for role in roles}


def _in_commonwealth(roles: Set[PrintedRole]) -> dict[PrintedRole, Side | None]:
    """India's "Petitioner/Respondent" gives the role here first; England gives it last."""
    sides = {role: role.review_side for role in roles if not _is_left_below(role, roles)}
    if any(role.words[-1:] == ("appellant",) and role.words[0] != "appellant" for role in roles):
        return sides
    slashed = (role for role in sides if "/" in role.printed and role.words and not role.cross_words)
    by_first = sides | {r: APPELLATE_ROLES[r.words[0]] for r in slashed if r.words[0] in _OF_PETITION}
    return by_first if set(by_first.values()) >= set(SIDES) or len(roles) == 1 else sides


def _in_america(roles: Set[PrintedRole]) -> dict[PrintedRole, Side | None]:
    # Wisconsin adds "-Petitioner" to the roles of the appeal below, and leaves the other side's as they were.
    is_further_review = any(len(r.words) > 2 and r.words[-2:] in _PETITIONS_AFTER_APPEAL for r in roles)
    # New York prints cross-appellants as "Appellant-Respondent" and "Respondent-Appellant".
    is_crossed = {role.words[-2:] for role in roles if role.printed.count("/") < 2} >= _CROSSED

    def side(role: PrintedRole) -> Side | None:
        if _puts_petition_first(role):
            return APPELLATE_ROLES[role.words[0]]
        if is_further_review:
            return Side.PETITIONER if role.words[-1:] == ("petitioner",) else Side.DEFENDANT
        return Side.BOTH if is_crossed and role.words[-2:] in _CROSSED else role.review_side

    return {role: side(role) for role in roles if not _is_left_below(role, roles)}


def _puts_petition_first(role: PrintedRole) -> bool:
    """As Hawaii does on certiorari: "Petitioner/Plaintiff-Appellee"."""
    here, _, below = role.printed.lower().partition("/")
    is_history = len(role.words) > 2 and role.words[-1] in _OF_APPEAL and not role.has_further_claim
    return is_history and here.strip().removesuffix("s") in _OF_PETITION and "counter" not in below


def _is_left_below(role: PrintedRole, roles: Set[PrintedRole]) -> bool:
    """Beside a "Respondent-Appellant", a bare "Petitioner" has only its role below."""
    is_bare = len(role.words) == 1 and role.words[0] in _OF_PETITION
    return is_bare and any(other.words in _APPEALS_AFTER_PETITION for other in roles)
