"""Give each block of a case its side in this proceeding."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from nlp.analysis import Side
from nlp.caption.appellant import side_of_first_wing
from nlp.caption.blocks import RoleBlock
from nlp.caption.cases import CaptionCase
from nlp.caption.forum import Forum
from nlp.caption.model import PrintedSide, SideBasis, Signs
from nlp.caption.review_roles import sides_of_roles
from nlp.caption.shapes import bare_words
from nlp.caption.statements import support_for_subject
from nlp.caption.subjects import is_applicant, is_ex_parte, is_litigant
from nlp.lexicon.printed_roles import FURTHER_CLAIM, THIRD_PARTY, PrintedRole

_CALLED_IN_TEXT = ("applicant", "relator", "respondent")  # what the text calls the subject of an "In re"


def decide_sides(
    case: CaptionCase,
    names: Mapping[RoleBlock, Sequence[str]],
    headings: Mapping[RoleBlock, str],
    forum: Forum,
) -> dict[RoleBlock, PrintedSide]:
    """`headings` holds each "In re" as printed."""
    roles = {block.role for block in case.blocks if block.role}
    if any(role.review_side for role in roles) and not _are_roles_below(roles, forum):
        return _by_review_roles(case, roles, forum)
    if len(case.wings) == 1 and not any(role.trial_side for role in roles):
        return {
            block: _side_of_subject(block, names[block], headings.get(block, ""), forum)
            for block in case.blocks
        }
    if any("vice versa" in item.text.lower() for item in case.blocks[-1].items):
        return dict.fromkeys(case.blocks, PrintedSide(Side.BOTH, SideBasis.ROLE))
    wings = [[name for block in wing for name in names[block]] for wing in case.wings]
    first = side_of_first_wing(wings, roles, forum)
    turned = replace(first, side=first.side and first.side.opposite)
    given = {Side.PETITIONER: first, Side.DEFENDANT: turned, None: replace(first, side=None)}
    return {block: given[side] for block, side in _sides_at_trial(case).items()}


def _sides_at_trial(case: CaptionCase) -> dict[RoleBlock, Side | None]:
    """By each block's role, or else by its place before or after the "v."."""
    # Beside a plaintiff, a "Claimant" after the "v." defends the property that is sued for.
    has_plaintiff = any(block.role and "plaintiff" in block.role.printed.lower() for block in case.wings[0])

    def side(block: RoleBlock, wing: int) -> Side | None:
        role, by_place = block.role, Side.DEFENDANT if wing else Side.PETITIONER
        if role and wing and has_plaintiff and role.printed.lower().startswith("claimant"):
            return Side.DEFENDANT
        if role and role.trial_side:
            return role.trial_side
        if role and (THIRD_PARTY in role.words or role.words == ("respondent",)):
            return Side.DEFENDANT
        if role and (
            role.is_amicus or FURTHER_CLAIM in role.words or wing > 1 or block is not case.wings[wing][0]
        ):
            return None
        return by_place if len(case.wings) > 1 else None

    return {block: side(block, index) for index, wing in enumerate(case.wings) for block in wing}


def _are_roles_below(roles: Set[PrintedRole], forum: Forum) -> bool:
    """A board keeps "Complainant" and "Respondent" from the hearing, whichever of them appeals."""
    if forum.is_first_instance and all(role.trial_side for role in roles if role.review_side):
        return True  # a "Defendant/Applicant" only makes a motion
    return (
        not forum.is_commonwealth
        and all(not role.review_side or role.words == ("respondent",) for role in roles)
        and (len(roles) == 1 or any(role.trial_side is Side.PETITIONER for role in roles))
    )


def _side_of_subject(block: RoleBlock, names: Sequence[str], heading: str, forum: Forum) -> PrintedSide:
    """The subject of an "In re" has a side if it applies, or is called the respondent."""
    if is_applicant(heading):
        return PrintedSide(Side.PETITIONER, SideBasis.COUNSEL, Signs(counsel=1, order=1))
    is_own_case = not block.role and is_litigant(block, heading)
    called = bare_words(block.role.printed) if block.role else _CALLED_IN_TEXT * is_own_case
    support = 1 if is_own_case and forum.is_for_writ else support_for_subject(forum.statements, names, called)
    if support > 0:
        return PrintedSide(Side.PETITIONER, SideBasis.STATEMENT, Signs(opening=support, order=1))
    if forum.is_discipline and block.matter and (block.review_side or len(names) == 1):
        return PrintedSide(block.review_side or Side.DEFENDANT, SideBasis.TRIAL_ORDER)
    if block.review_side is Side.DEFENDANT and forum.is_appeal and not support:
        # The "Respondent" of a hearing keeps that name on appeal, and more often lost than won.
        return PrintedSide(Side.PETITIONER, SideBasis.ORDER, Signs(order=1))
    return PrintedSide(block.review_side, SideBasis.ORDER, Signs(opening=-support))


def _by_review_roles(
    case: CaptionCase, roles: Set[PrintedRole], forum: Forum
) -> dict[RoleBlock, PrintedSide]:
    side_of = sides_of_roles(roles, is_commonwealth=forum.is_commonwealth)
    sides = {
        block: side_of[block.role] if block.role else Side.PETITIONER if is_ex_parte(block) else None
        for block in case.blocks
    }
    taken = {side for side in sides.values() if side}
    for wing in case.wings:
        # "Lee v. Ott, Appellant": the wing with no word of review answers the one that has it.
        if len(taken) == 1 and len(case.wings) > 1 and not any(sides[block] for block in wing):
            for block in wing:
                if block.matter and not block.role and wing is not case.wings[0]:
                    continue  # the subject of a further matter
                if not block.role or block.role.trial_side or block.role.review_side or block is wing[0]:
                    sides[block] = next(iter(taken)).opposite
    return {block: PrintedSide(side, SideBasis.ROLE) for block, side in sides.items()}
