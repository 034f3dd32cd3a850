"""Cuts a printed caption into cases, and each case into the wings on either side of its "v."."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nlp.analysis import Side
from nlp.caption.blocks import RoleBlock, do_roles_lead, read_blocks
from nlp.caption.printings import Printing
from nlp.caption.shapes import bare_words
from nlp.caption.subjects import cut_after_subject, is_ex_parte
from nlp.document import Span
from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.places import SOVEREIGN, STATE
from nlp.lexicon.printed_roles import FURTHER_CLAIM, PrintedRole, read_role

Wing = Sequence[RoleBlock]

_LONGEST_PAIR = 200  # characters, of two names that were read as one


@dataclass(frozen=True, slots=True)
class CaptionCase:
    """The blocks before the first "v.", then those after each "v."."""

    wings: tuple[Wing, ...]

    @property
    def blocks(self) -> list[RoleBlock]:
        return [block for wing in self.wings for block in wing]

    @property
    def is_further_claim(self) -> bool:
        roles = [block.role for block in self.wings[0] if block.role]
        return bool(roles) and all(role.words == (FURTHER_CLAIM,) for role in roles)


def split_cases(page: FrontPage, printing: Printing) -> list[CaptionCase]:
    roles_lead = do_roles_lead(page, printing.items)
    parts = _between_versus(printing.items)
    read = [read_blocks(page, part, roles_lead=roles_lead, is_last=part is parts[-1]) for part in parts]
    stretches, spare = [blocks for blocks, _ in read if blocks], read[-1][1]
    if printing.is_joined_by_and and len(stretches) > 2 and _are_allies(*stretches[:2]):
        stretches[:2] = [
            [replace(b, role=b.role or stretches[1][0].role) for own in stretches[:2] for b in own]
        ]
    if len(stretches) < 2:
        return [_without_versus(page, blocks) for blocks in stretches]
    subjects, opening = _cut_subjects(page, stretches[0])
    cases: list[CaptionCase] = []
    wings: list[Wing] = [opening]
    for blocks in stretches[1:-1]:
        ending, opening = _cut_between_cases(page, blocks, is_joined_by_and=printing.is_joined_by_and)
        wings.append(ending)
        if opening:
            cases.append(CaptionCase(tuple(wings)))
            wings = [_cut_subjects(page, opening)[1]]
    cases.append(_with_roles_from_column(CaptionCase((*wings, stretches[-1])), spare))
    first, *others = (_place_restated(CaptionCase(tuple(map(_with_role_above, c.wings)))) for c in cases)
    return [*_with_subjects(subjects, first), *others]


def _are_allies(first: Wing, second: Wing) -> bool:
    """The first "and" of "Between A and B, Applicants, and C" parts no sides."""
    role = second[0].role
    is_bringing = role and role.is_plural and Side.PETITIONER is (role.review_side or role.trial_side)
    return bool(is_bringing) and not any(block.role for block in first)


def _between_versus(items: Sequence[Item]) -> list[list[Item]]:
    parts: list[list[Item]] = [[]]
    for item in items:
        if item.label is Label.VERSUS:
            parts.append([])
        else:
            parts[-1].append(item)
    return parts


def _with_roles_from_column(case: CaptionCase, spare: Sequence[PrintedRole]) -> CaptionCase:
    """Roles that stood in a column of their own come after all the names."""
    first, last = case.wings[0], case.wings[-1]
    printed = [*(block.role for block in last if block.role), *spare]
    if not spare or len(printed) < 2 or len(case.wings) > 2 or any(block.role for block in first):
        return case
    if printed[0].words == printed[-1].words:  # each of the accused has the word beside his name
        return case
    return CaptionCase(
        ([*first[:-1], replace(first[-1], role=printed[0])], [replace(b, role=printed[-1]) for b in last])
    )


def _with_role_above(wing: Wing) -> Wing:
    """A plural role that is level with the first name of a list belongs to the rest too.

    So does any role, if the names after it go on with the list's numbers.
    """
    *above, last = wing
    if len(above) == 1 and (role := above[0].role) and not (above[0].is_closed or last.matter or last.role):
        is_numbered = last.items[0].text[0].isdigit() and last.items[0].label is Label.DETAIL
        return [*above, replace(last, role=role)] if role.is_plural or is_numbered else wing
    return wing


def _without_versus(page: FrontPage, blocks: Wing) -> CaptionCase:
    first, parties = blocks[0], blocks[0].parties
    if len(blocks) == 1 and not first.matter and len(parties) == 2:
        is_prosecution = first.role and not first.role.is_plural and SOVEREIGN.fullmatch(parties[0].text)
        if is_prosecution or not first.role:
            return CaptionCase(tuple([half] for half in first.cut_before(parties[1])))
    return CaptionCase(([h for b in blocks for h in (cut_after_subject(page, b) if b.role else [b])],))


def _cut_subjects(page: FrontPage, blocks: Wing) -> tuple[Wing, Wing]:
    """Parts "In re Estate of Lee, Deceased." from the "Ann Lee, Appellant," that follows it."""
    last = max((n for n, block in enumerate(blocks) if block.matter), default=0)
    subject, after = blocks[last], blocks[last + 1 :]
    if subject.matter and after and (subject.is_closed or not subject.review_side):
        return blocks[: last + 1], after
    halves = cut_after_subject(page, subject)
    if len(halves) == 1 and subject.matter and not (last and is_ex_parte(blocks[0])):
        second = _after_strongest_break(page, subject, is_sure=False)
        halves = subject.cut_before(second) if second else halves
    return [*blocks[:last], *halves[:-1]], [halves[-1], *after]


def _with_subjects(subjects: Wing, case: CaptionCase) -> list[CaptionCase]:
    """In "Ex parte Ott (In re: Voll v. Ott)", Ott petitions against the other wing of the case below."""
    if not subjects:
        return [case]
    if is_ex_parte(subjects[0]) and not any(block.review_side for block in case.blocks):
        wing = _wing_listing(subjects[0], case.wings)
        if wing is not None:
            petitioners = replace(subjects[0], role=subjects[0].role or read_role("Petitioners"))
            answering = [replace(block, matter=()) for block in case.wings[0 if wing else 1]]
            # Co-parties below who do not petition have no side here.
            below = [replace(block, role=None) for block in (*subjects[1:], *case.wings[wing])]
            return [CaptionCase(([petitioners, *below], answering))]
    return [CaptionCase((subjects,)), case]


def _cut_between_cases(page: FrontPage, blocks: Wing, *, is_joined_by_and: bool) -> tuple[Wing, Wing]:
    """Between two "v."s one case ends and the next begins, unless the caption has three sides."""
    if len(blocks) > 1:
        ends = (n for n in range(1, len(blocks)) if blocks[n - 1].is_closed or blocks[n].matter)
        cut = next(ends, None) or _first_of_other_role(blocks)
        return blocks[:cut], blocks[cut:]
    block = blocks[0]
    role = block.role
    if is_joined_by_and or (role and (role.trial_side is Side.DEFENDANT or role.has_further_claim)):
        return blocks, []  # a "Defendant and Third-Party Plaintiff"
    if block.review_side is Side.BOTH:
        return blocks, []  # they answer the wing before, and appeal against the wing after
    block = _with_two_names(page, block)
    if not (second := _after_strongest_break(page, block, is_sure=True)):
        return blocks, []
    ending, opening = block.cut_before(second)
    return [ending], [opening]


def _with_two_names(page: FrontPage, block: RoleBlock) -> RoleBlock:
    """Parts the one name in "Ott v. California United States v. Voll", at a line's end or a government."""
    if len(block.parties) != 1 or len((party := block.parties[0]).text) > _LONGEST_PAIR:
        return block
    halves = [party.spans[:-1], party.spans[-1:]]
    if len(party.spans) == 1:
        span, text = party.spans[0], party.text
        gaps = list(re.finditer(r"\.? ", text))
        cuts = [gap for gap in reversed(gaps) if _is_government(text[: gap.start()])]
        cuts += [
            gap for gap in gaps if _is_government(text[gap.end() :]) and text[: gap.start()][-3:] != " of"
        ]
        if not cuts or _is_government(text):
            return block
        end, start = (span.start + offset for offset in cuts[0].span())
        halves = [(Span(span.paragraph, span.start, end),), (Span(span.paragraph, start, span.end),)]
    two = (replace(party, text=" ".join(map(page.document.quote, own)), spans=own) for own in halves)
    at = block.items.index(party)
    return replace(block, items=(*block.items[:at], *two, *block.items[at + 1 :]))


def _is_government(text: str) -> bool:
    return bool(SOVEREIGN.fullmatch(text) or STATE.fullmatch(text)) and len(text) > len("R.")


def _first_of_other_role(blocks: Wing) -> int:
    """The blocks at the end that are on one side, as "First Applicant" and "Second Applicant" are."""
    sides = [block.role and (block.role.review_side or block.role.trial_side) for block in blocks]
    cut = len(blocks) - 1
    while cut > 1 and sides[cut - 1] and sides[cut - 1] is sides[cut]:
        cut -= 1
    return cut


def _after_strongest_break(page: FrontPage, block: RoleBlock, *, is_sure: bool) -> Item | None:
    """The party with which the next case begins. `is_sure` says that there must be one."""
    later = set(block.parties[1:])

    def strengths() -> Iterator[tuple[int, Item]]:
        for before, item in pairwise(block.items):
            if item in later:
                marks, lines = page.marks_after(before), item.paragraph - before.spans[-1].paragraph
                runs_on = "," in marks or "&" in marks or bare_words(before.text)[-1:] == ["and"]
                yield min(lines, 2) * 2 + bool(re.search("[.;:]", marks)) * 2 - runs_on * 3, item

    strength, item = max(strengths(), key=lambda found: found[0], default=(0, None))
    return item if is_sure or strength > 0 else None


def _place_restated(case: CaptionCase) -> CaptionCase:
    """Moves a closing "Ben Ott, Appellant" or "Appeal of: Ben Ott" to the wing that lists Ben Ott."""
    *others, last = case.wings[-1]
    if not last.review_side or not last.parties:
        return case
    wings = [*map(list, case.wings[:-1]), others]
    if not others and not any(block.role for block in wings[0]) and len(last.parties) > 1:
        listed, last = last.cut_before(last.parties[-1])
        wings[-1] = [listed]
        if _wing_listing(last, wings) is None:
            return case
    wing = _wing_listing(last, wings) if wings[-1] else None
    wings[-1 if wing is None else wing].append(last)
    return CaptionCase(tuple(wings))


def _wing_listing(restated: RoleBlock, wings: Sequence[Wing]) -> int | None:
    """The wing that has the restated name, word for word, in a block with no side of its own."""
    wanted = set(bare_words(restated.parties[0].text))
    for index, wing in enumerate(wings):
        free = (block for block in wing if not block.review_side)
        if any(wanted <= set(bare_words(party.text)) for block in free for party in block.parties):
            return index
    return None
