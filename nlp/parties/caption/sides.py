"""Give each block of a case its side in this proceeding."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nlp.analysis import Side
from nlp.parties.caption.blocks import Block, Case
from nlp.parties.caption.forum import Forum
from nlp.parties.caption.model import SideBasis
from nlp.parties.caption.roles import ROLE, Role, opposite, read_role
from nlp.parties.caption.shapes import bare_words
from nlp.parties.caption.subjects import is_applicant
from nlp.parties.caption.vocabulary import CONNECTIVES, ORGANIZATION_WORDS, SOVEREIGN

_PROSECUTOR = re.compile(
    r"\b(?:att(?:orne|['’])?ys?\.?[ -]gen|(?:district|prosecuting|state['’]s|commonwealth['’]s|u\. ?s\.|states) att)",
    re.I,
)
_APPEAL_BY = re.compile(r"\bappeals? (?:by|of):? (?:the )?(?P<who>[^.;]{3,80})", re.I)


@dataclass(frozen=True, slots=True)
class Standing:
    side: Side | None
    basis: SideBasis


def decide_sides(case: Case, text: str, first_names: Sequence[str], forum: Forum) -> dict[Block, Standing]:
    """`first_names` holds the name that heads each wing."""
    roles = [block.role for wing in case.wings for block in wing if block.role]
    if any(role.review_side for role in roles):
        return _by_review_roles(case, roles)
    first, basis = _side_of_first_wing(case, first_names, roles, forum)
    standings = {}
    for index, wing in enumerate(case.wings):
        for block in wing:
            side: Side | None = opposite(first) if index else first
            if block.role and block.role.trial_side:
                side = first if block.role.trial_side is Side.PETITIONER else opposite(first)
            elif block.role and "third party" in block.role.words:
                side = opposite(first)
            elif len(case.wings) == 1 and block.is_subject and is_applicant(text, block):
                side = Side.PETITIONER
            elif len(case.wings) == 1 or (block.role and (block.role.is_amicus or block is not wing[0])):
                side = None
            standings[block] = Standing(side, basis)
    return standings


def _by_review_roles(case: Case, roles: list[Role]) -> dict[Block, Standing]:
    # New York prints cross-appellants as "Appellant-Respondent" and "Respondent-Appellant".
    crossed = {("appellant", "respondent"), ("respondent", "appellant")}
    is_crossed = crossed <= {role.words[-2:] for role in roles}

    # Wisconsin adds "-Petitioner" to the roles of the appeal below, and leaves the other side's as they were.
    is_further_review = any(_petitions_after_appeal(role) for role in roles)

    def printed_side(block: Block) -> Side | None:
        if block.role is None or block.role.is_amicus:
            return None
        if is_further_review and block.role.review_side:
            return Side.PETITIONER if block.role.words[-1:] == ("petitioner",) else Side.DEFENDANT
        if is_crossed and block.role.words[-2:] in crossed:
            return Side.BOTH
        # Among "Respondent-Appellee"s, a bare "Respondent" has stayed out of the appeal.
        is_left_below = not block.role.is_on_appeal and any(
            role.is_on_appeal and role.words[:-1] == block.role.words and "appellee" in role.words
            for role in roles
        )
        return None if is_left_below else block.role.review_side

    sides = {block: printed_side(block) for wing in case.wings for block in wing}
    taken = {side for side in sides.values() if side}
    for wing in case.wings:
        if len(taken) == 1 and len(case.wings) > 1 and not any(sides[block] for block in wing):
            for block in wing:
                if not block.role or block.role.trial_side or block is wing[0]:
                    sides[block] = opposite(next(iter(taken)))
    return {block: Standing(side, SideBasis.ROLE) for block, side in sides.items()}


def _petitions_after_appeal(role: Role) -> bool:
    return (
        len(role.words) > 2
        and role.words[-1] == "petitioner"
        and role.words[-2] in ("appellant", "appellee", "respondent")
    )


def _side_of_first_wing(
    case: Case, first_names: Sequence[str], roles: list[Role], forum: Forum
) -> tuple[Side, SideBasis]:
    has_trial_roles = any(role.trial_side for role in roles)
    if has_trial_roles and (forum.is_supreme_court or not forum.is_appeal):
        return Side.PETITIONER, SideBasis.ROLE
    if forum.is_supreme_court:
        return Side.PETITIONER, SideBasis.SUPREME_COURT_ORDER
    if len(case.wings) > 1:
        votes = {side for line in forum.lines for side in _votes(line, first_names, forum)}
        if len(votes) == 1:
            return votes.pop(), SideBasis.COUNSEL
        if forum.is_appeal and SOVEREIGN.fullmatch(first_names[0]):
            return Side.DEFENDANT, SideBasis.ORDER  # a prosecution, and prosecutors seldom appeal
    return Side.PETITIONER, SideBasis.ORDER


def _votes(line: str, first_names: Sequence[str], forum: Forum) -> list[Side]:
    """What one line of front matter says of the first-named party's side."""
    votes = []
    if appeal := _APPEAL_BY.search(line):
        role = ROLE.match(appeal["who"])
        trial_side = read_role(role[0]).trial_side if role else None
        wing = _wing_named(appeal["who"], first_names)
        if trial_side or wing is not None:
            votes.append(trial_side or (Side.DEFENDANT if wing else Side.PETITIONER))
    for mark in ROLE.finditer(line):
        role = read_role(mark[0])
        side = role.review_side
        if not re.search(r"(?:for|of) (?:the )?$|^$", line[max(mark.start() - 9, 0) : mark.start()], re.I):
            continue
        if side is None and forum.is_appeal is False and role.trial_side:
            votes.append(Side.PETITIONER)
        if side is None or side is Side.BOTH:
            continue
        wing = _wing_named(re.split(r"(?<=\w{3})[.;]", line[mark.end() : mark.end() + 60])[0], first_names)
        if role.trial_side and role.is_on_appeal:
            wing = wing if wing is not None else int(role.trial_side is Side.DEFENDANT)
        if wing is None and _PROSECUTOR.search(line[: mark.start()][-300:]):
            sovereigns = [i for i, name in enumerate(first_names[:2]) if SOVEREIGN.fullmatch(name)]
            wing = sovereigns[0] if len(sovereigns) == 1 else None
        if wing is not None:
            votes.append(opposite(side) if wing else side)
    return votes


def _wing_named(text: str, first_names: Sequence[str]) -> int | None:
    words = set(bare_words(text)) - CONNECTIVES
    named = [
        index
        for index, name in enumerate(first_names[:2])
        if {word for word in words & set(bare_words(name)) if len(word) > 2} - ORGANIZATION_WORDS
        or (SOVEREIGN.fullmatch(name) and words & {"state", "people", "commonwealth"} & set(bare_words(name)))
    ]
    return named[0] if len(named) == 1 else None
