"""Give each block of a case its side in this proceeding."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from nlp.analysis import Side
from nlp.caption.blocks import CaptionCase, RoleBlock
from nlp.caption.forum import Forum
from nlp.caption.hints import first_wing_hints
from nlp.caption.model import SideBasis
from nlp.caption.subjects import is_applicant
from nlp.lexicon.places import SOVEREIGN
from nlp.lexicon.printed_roles import PrintedRole

_PETITIONS_AFTER_APPEAL = {(word, "petitioner") for word in ("appellant", "appellee", "respondent")}
_APPEALS_AFTER_PETITION = set(product(("petitioner", "respondent"), ("appellant", "appellee")))
_BARE_PETITION_ROLES = {("petitioner",), ("respondent",)}


@dataclass(frozen=True, slots=True)
class PrintedSide:
    side: Side | None
    basis: SideBasis


def decide_sides(
    case: CaptionCase, text: str, first_names: Sequence[str], forum: Forum
) -> dict[RoleBlock, PrintedSide]:
    """`first_names` holds the name that heads each wing."""
    roles = {block.role for block in case.blocks if block.role}
    if any(role.review_side for role in roles):
        return _by_review_roles(case, roles)
    first, basis = _side_of_first_wing(case, first_names, roles, forum)
    standings = {}
    for index, wing in enumerate(case.wings):
        for block in wing:
            side: Side | None = first.opposite if index else first
            if block.role and block.role.trial_side:
                side = first if block.role.trial_side is Side.PETITIONER else first.opposite
            elif block.role and "third party" in block.role.words:
                side = first.opposite
            elif len(case.wings) == 1 and block.is_subject and is_applicant(text, block):
                side = Side.PETITIONER
            elif len(case.wings) == 1 or (block.role and (block.role.is_amicus or block is not wing[0])):
                side = None
            standings[block] = PrintedSide(side, basis)
    return standings


def _by_review_roles(case: CaptionCase, roles: set[PrintedRole]) -> dict[RoleBlock, PrintedSide]:
    side_of = _sides_of_roles(roles)
    sides = {block: side_of[block.role] if block.role else None for block in case.blocks}
    taken = {side for side in sides.values() if side}
    for wing in case.wings:
        # "Lee v. Ott, Appellant": the wing with no word of review answers the one that has it.
        if len(taken) == 1 and len(case.wings) > 1 and not any(sides[block] for block in wing):
            for block in wing:
                if not block.role or block.role.trial_side or block.role.review_side or block is wing[0]:
                    sides[block] = next(iter(taken)).opposite
    return {block: PrintedSide(side, SideBasis.ROLE) for block, side in sides.items()}


def _sides_of_roles(roles: set[PrintedRole]) -> dict[PrintedRole, Side | None]:
    """What a role means can depend on the others that the caption uses."""
    endings = {role.words[-2:] for role in roles}
    # New York prints cross-appellants as "Appellant-Respondent" and "Respondent-Appellant".
    crossed = {("appellant", "respondent"), ("respondent", "appellant")}
    # Wisconsin adds "-Petitioner" to the roles of the appeal below, and leaves the other side's as they were.
    is_further_review = any(
        len(role.words) > 2 and role.words[-2:] in _PETITIONS_AFTER_APPEAL for role in roles
    )
    # Beside a "Respondent-Appellant", a bare "Petitioner" has only its role below.
    began_by_petition = any(role.words in _APPEALS_AFTER_PETITION for role in roles)

    def side(role: PrintedRole) -> Side | None:
        if (
            role.is_amicus
            or not role.review_side
            or (began_by_petition and role.words in _BARE_PETITION_ROLES)
        ):
            return None
        if is_further_review:
            return Side.PETITIONER if role.words[-1:] == ("petitioner",) else Side.DEFENDANT
        return Side.BOTH if crossed <= endings and role.words[-2:] in crossed else role.review_side

    return {role: side(role) for role in roles}


def _side_of_first_wing(
    case: CaptionCase, first_names: Sequence[str], roles: set[PrintedRole], forum: Forum
) -> tuple[Side, SideBasis]:
    has_trial_roles = any(role.trial_side for role in roles)
    if has_trial_roles and (forum.is_supreme_court or not forum.is_appeal):
        return Side.PETITIONER, SideBasis.ROLE
    if forum.is_supreme_court:
        return Side.PETITIONER, SideBasis.SUPREME_COURT_ORDER
    if forum.is_appeal is False and len(case.wings) > 1:
        return Side.PETITIONER, SideBasis.COUNSEL  # a trial court names the plaintiff first
    if len(case.wings) > 1:
        hints = {side for line in forum.lines for side in first_wing_hints(line, first_names)}
        if len(hints) == 1:
            return hints.pop(), SideBasis.COUNSEL
        if forum.is_appeal and SOVEREIGN.fullmatch(first_names[0]):
            return Side.DEFENDANT, SideBasis.ORDER  # a prosecution, and prosecutors seldom appeal
    return Side.PETITIONER, SideBasis.ORDER
