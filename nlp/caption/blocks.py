"""Cuts one side of a caption into blocks: the names that stand under one role, or in one "In re"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from nlp.analysis import Side
from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.printed_roles import FURTHER_CLAIM, ROLE, PrintedRole, read_role

_APPEAL_OF = re.compile(r"(?P<cross>cross.?)?(?:appeals?|petition) of", re.I)
_NEW_MATTER = re.compile(r"(?:and )?(?:in re\b|in the (?:matter|interest)|ex parte)", re.I)


@dataclass(frozen=True, slots=True)
class RoleBlock:
    items: tuple[Item, ...]  # its parties, with their aliases and details
    role: PrintedRole | None = None
    matter: tuple[Item, ...] = ()  # the "In re" that it is the subject of
    is_closed: bool = False  # by a full stop after the role

    def __hash__(self) -> int:
        return hash((self.items[:1], self.matter[:1]))  # a list may have thousands of names

    @property
    def parties(self) -> list[Item]:
        return [item for item in self.items if item.label is Label.PARTY]

    @property
    def review_side(self) -> Side | None:
        return self.role.review_side if self.role else None

    def cut_before(self, party: Item) -> tuple["RoleBlock", "RoleBlock"]:
        """The first half keeps the matter, and the second the role."""
        at = self.items.index(party)
        return RoleBlock(self.items[:at], matter=self.matter), replace(self, items=self.items[at:], matter=())


def do_roles_lead(page: FrontPage, items: Sequence[Item]) -> bool:
    """Whether each role stands before its names, as in "Petitioner: Ann Lee"."""
    frame = [item for item in items if item.label in (Label.PARTY, Label.ROLE)]
    if not frame or frame[0].label is not Label.ROLE:
        return False
    has_more_roles = any(item.label is Label.ROLE for item in frame[1:])
    return ":" in page.marks_after(frame[0]) or (has_more_roles and frame[-1].label is Label.PARTY)


def read_blocks(
    page: FrontPage, items: Sequence[Item], *, roles_lead: bool, is_last: bool
) -> tuple[list[RoleBlock], list[PrintedRole]]:
    """The blocks of the items between two "v."s, and the roles there that have no names of their own."""
    blocks: list[RoleBlock] = []
    spare: list[PrintedRole] = []
    own: list[Item] = []
    matter: list[Item] = []
    leading: PrintedRole | None = None
    last_role: Item | None = None

    def close(role: PrintedRole | None, *, is_closed: bool = False) -> None:
        blocks.append(RoleBlock(tuple(own), role, tuple(matter), is_closed))
        own.clear()
        matter.clear()

    has_party = False
    for item in items:
        if item.label is Label.MATTER and has_party and (not matter or _NEW_MATTER.match(item.text)):
            close(leading)
            leading, has_party = None, False
        if item.label is not Label.ROLE:
            # In "In re Lee for a Writ of Mandamus", the matter goes on after the name.
            (matter if item.label is Label.MATTER and not has_party else own).append(item)
            has_party |= item.label is Label.PARTY
            continue
        role, above = _role(item), blocks[-1].role if blocks else None
        if above and above.words == (FURTHER_CLAIM,) and role.cross_words == ("respondent",):
            role = replace(role, words=above.words, cross_words=())  # to a cross-claim, not a cross-appeal
        is_closed = page.marks_after(item).startswith((".", ")"))
        if roles_lead or _APPEAL_OF.fullmatch(item.text):
            close(leading)
            leading = role
        elif has_party and above and last_role and page.marks_after(last_role).strip() == "/":
            # A role wraps in its column: "APPELLANTS/" beside one name, and the rest beside the next.
            own[:0] = blocks.pop().items
            close(read_role(f"{above.printed}/{item.text}"), is_closed=is_closed)
        elif has_party:
            close(role, is_closed=is_closed)
            leading = None
        elif above and last_role and _goes_on(page, above, last_role, item):
            blocks[-1] = replace(blocks[-1], role=read_role(f"{above.printed}, {item.text}"))
        else:
            spare.append(role)
        last_role, has_party = item, False
    # What follows the last role and its full stop is a note, a place or a repeat of the names.
    if not (is_last and blocks and blocks[-1].is_closed) or leading or matter:
        close(leading)
    kept = [half for block in blocks if block.parties or block.matter for half in _cut_aside(page, block)]
    return _with_shared_roles(kept), spare


def _role(item: Item) -> PrintedRole:
    if appeal := _APPEAL_OF.fullmatch(item.text):
        return read_role("Cross-Appellants" if appeal["cross"] else "Appellants")
    role = read_role(item.text.lstrip("l") if item.text.startswith("ll") else item.text)  # an unseen indent
    closed_up = item.text.replace(" ", "")
    return read_role(closed_up) if not role.is_known and ROLE.fullmatch(closed_up) else role


def _goes_on(page: FrontPage, role: PrintedRole, last: Item, item: Item) -> bool:
    """As "Appellant" does after "Defendant", where "Respondent" after "Petitioner" is another party's."""
    following = _role(item)
    is_aside = item.paragraph == last.paragraph and "(" in page.marks_after(last)
    if following.cross_words or is_aside or (last.text.islower() and not item.text.islower()):
        return True  # "Respondent (Moving Party)"; "Ann Lee, petitioner, Respondent"
    return not (role.review_side and following.review_side) and not (role.trial_side and following.trial_side)


def _cut_aside(page: FrontPage, block: RoleBlock) -> tuple[RoleBlock, ...]:
    """In "Orca, Inc., et al. (Ben Ott, Appellant)" only Ben Ott appeals."""
    if block.review_side is Side.PETITIONER:
        for party in block.parties[1:]:
            start = party.spans[0].start
            is_opened = page.text_of(party.paragraph)[start - 1 : start] in ("(", "[")
            if is_opened and not re.search(r"[)\]]", page.marks_after(party)):
                return block.cut_before(party)
    return (block,)


def _with_shared_roles(blocks: list[RoleBlock]) -> list[RoleBlock]:
    """In "Orca, Employer, and Gem, Surety, Respondents" the first word only describes Orca."""
    for at in reversed(range(len(blocks) - 1)):
        role, following = blocks[at].role, blocks[at + 1].role
        is_description = role and not role.is_known and not blocks[at].is_closed and not blocks[at].matter
        if is_description and following and following.is_plural and not following.is_amicus:
            blocks[at] = replace(blocks[at], role=following)
    return blocks
