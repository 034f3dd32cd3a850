"""Which wing of a caption brought the case here, where no role says so."""

from collections.abc import Sequence, Set

from nlp.analysis import Side
from nlp.caption.forum import Forum
from nlp.caption.hints import Wings, first_wing_hints, wing_of_first_counsel
from nlp.caption.model import PrintedSide, SideBasis, Signs
from nlp.caption.statements import PLAIN, support_for_first_wing
from nlp.lexicon.places import SOVEREIGN
from nlp.lexicon.printed_roles import PrintedRole


def side_of_first_wing(wings: Wings, roles: Set[PrintedRole], forum: Forum) -> PrintedSide:
    has_trial_roles = any(role.trial_side for role in roles)
    if has_trial_roles and (forum.is_supreme_court or not forum.is_appeal):
        return PrintedSide(Side.PETITIONER, SideBasis.ROLE)
    if forum.is_supreme_court:
        return PrintedSide(Side.PETITIONER, SideBasis.SUPREME_COURT_ORDER)
    if len(wings) == 1:
        return PrintedSide(Side.PETITIONER, SideBasis.ORDER)
    if forum.is_first_instance:
        return PrintedSide(Side.PETITIONER, SideBasis.TRIAL_ORDER)
    if forum.is_cross_appeal:
        return PrintedSide(Side.BOTH, SideBasis.STATEMENT)
    signs = _signs(wings, forum)
    is_first, basis = _best_guess(signs, forum)
    if is_first:
        return PrintedSide(Side.PETITIONER, basis, signs)
    return PrintedSide(Side.DEFENDANT, basis, signs.turned())


def _signs(wings: Wings, forum: Forum) -> Signs:
    hints = {side for line in forum.lines for side in first_wing_hints(line, wings)}
    support = support_for_first_wing(forum.statements, wings, forum.definitions)
    return Signs(
        counsel=(Side.PETITIONER in hints) - (Side.DEFENDANT in hints),
        opening=max(-1, min(support / PLAIN, 1)),
        first_counsel={0: 1, 1: -1, None: 0}[wing_of_first_counsel(forum.lines, wings)],
        government=_is_government(wings[1]) - _is_government(wings[0]),
        custom=forum.names_appellant_first,
        order=1,
    )


def _best_guess(signs: Signs, forum: Forum) -> tuple[bool, SideBasis]:
    """Whether the first wing appeals, by the strongest sign. `nlp.parties` weighs them all."""
    if signs.counsel:
        return signs.counsel > 0, SideBasis.COUNSEL
    if abs(signs.opening) == 1:
        return signs.opening > 0, SideBasis.STATEMENT
    if signs.custom or signs.opening:
        return bool(signs.custom) or signs.opening > 0, SideBasis.ORDER
    # Prosecutors seldom appeal.
    return not (forum.keeps_prosecutor_first and signs.government < 0), SideBasis.ORDER


def _is_government(names: Sequence[str]) -> bool:
    return bool(names and SOVEREIGN.fullmatch(names[0]))
