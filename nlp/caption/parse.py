"""The caption parser's stages, in order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count, repeat

from nlp.caption.blocks import RoleBlock
from nlp.caption.cases import CaptionCase, split_cases
from nlp.caption.certainty import with_chances
from nlp.caption.chunks import OTHERS
from nlp.caption.clients import clients_for_empty_sides
from nlp.caption.footnotes import named_in_footnote
from nlp.caption.forum import Forum, read_forum
from nlp.caption.front_matter import find_front_matter, find_opening
from nlp.caption.merge import MergedParties
from nlp.caption.model import Caption, CaptionParty
from nlp.caption.names import read_names
from nlp.caption.printings import find_printings
from nlp.caption.recurrence import OtherText
from nlp.caption.sides import decide_sides
from nlp.caption.subjects import heading_of
from nlp.caption.titles import title_as_caption
from nlp.document import Document, Span
from nlp.front_page import FrontPage, Label, read_front_page
from nlp.linear import shipped_models

_MOST_CASES_WITH_HINTS = 50  # each reads all the lines of counsel again


@dataclass(frozen=True, slots=True)
class _Group:
    number: int
    parties: list[CaptionParty]
    is_open: bool
    opens_wing: bool
    matter: str | None


def parse_caption(document: Document) -> Caption:
    """The parties that the caption names. It is empty for a document without one."""
    return with_chances(read_caption(read_front_page(document)), shipped_models("front_page/certainty"))


def read_caption(page: FrontPage) -> Caption:
    opening = find_opening(page)
    official, repeats = find_printings(page, opening)
    official = official or title_as_caption(page, opening)
    front_matter = find_front_matter(page, [*official, *repeats], opening)
    cases = [case for printing in official for case in split_cases(page, printing)]
    has_appeal_roles = any(block.role and block.role.is_on_appeal for case in cases for block in case.blocks)
    forum = read_forum(page, front_matter, opening, has_appeal_roles=has_appeal_roles)

    in_caption = frozenset(index for printing in (*official, *repeats) for index in printing.paragraphs)
    elsewhere = OtherText(page, (i for i in range(len(page.document.paragraphs)) if i not in in_caption))
    numbers, roster = count(), MergedParties()
    forums = chain(repeat(forum, _MOST_CASES_WITH_HINTS), repeat(replace(forum, lines=(), statements=())))
    read = [list(_read_case(page, case, next(forums), elsewhere, numbers)) for case in cases]
    for case, groups in zip(cases, read, strict=True):
        parties = [party for group in groups for party in group.parties]
        roster.add_case(parties, is_further_claim=case.is_further_claim)
    for case in (case for printing in repeats for case in split_cases(page, printing)):
        groups = list(_read_case(page, case, next(forums), elsewhere, numbers))
        roster.add_repeat([party for group in groups for party in group.parties])
    roster.add_case(clients_for_empty_sides(page, roster.parties))
    wings = ([group.number for group in groups if group.opens_wing] for groups in read)
    return Caption(
        page=page,
        opening=opening,
        parties=tuple(roster.parties),
        paragraphs=in_caption,
        front_matter=front_matter,
        open_groups=frozenset(group.number for groups in read for group in groups if group.is_open),
        versus=next(((firsts[0], firsts[1]) for firsts in wings if len(firsts) > 1), None),
        matter=next((group.matter for groups in read for group in groups if group.matter), None),
        is_appeal=forum.is_appeal,
        cases=len(cases),
    )


def _read_case(
    page: FrontPage, case: CaptionCase, forum: Forum, elsewhere: OtherText, numbers: Iterator[int]
) -> Iterator[_Group]:
    names = {block: read_names(page, block, elsewhere) for block in case.blocks}
    headings = {block: heading_of(page, block) for block in case.blocks if block.matter}
    listed = {block: [name.text for name in own] for block, own in names.items()}
    standings = decide_sides(case, listed, headings, forum)
    openers = {wing[0] for wing in case.wings}
    for block in case.blocks:
        number, others = next(numbers), _others(page, block)
        noted = named_in_footnote(page, others) if others else []
        standing = standings[block]
        parties = [
            CaptionParty(
                name=name.text,
                side=standing.side,
                role=block.role.printed if block.role else None,
                basis=standing.basis,
                signs=standing.signs,
                group=number,
                aliases=name.aliases,
                description=name.description,
                is_amicus=bool(block.role and block.role.is_amicus),
                spans=name.spans,
                word_chance=name.chance,
                is_disputed=name.is_disputed,
            )
            for name in (*names[block], *noted)
        ]
        yield _Group(number, parties, bool(others) and not noted, block in openers, headings.get(block))


def _others(page: FrontPage, block: RoleBlock) -> Span | None:
    """Where the block says "et al." or "& another"."""
    for span in (span for item in block.items if item.label is not Label.ADDRESS for span in item.spans):
        if found := OTHERS.search(page.text_of(span.paragraph), max(span.start - len("& "), 0), span.end):
            return Span(span.paragraph, *found.span())
    return None
