"""The caption parser's stages, in order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count, repeat

from nlp.caption.blocks import CaptionCase, RoleBlock, split_cases
from nlp.caption.chunks import OTHERS
from nlp.caption.footnotes import named_in_footnote
from nlp.caption.forum import Forum, read_forum
from nlp.caption.front_matter import find_author_line, find_front_matter
from nlp.caption.locate import PrintedCaption, find_printings
from nlp.caption.merge import MergedParties
from nlp.caption.model import Caption, CaptionParty
from nlp.caption.names import PartyName, read_names
from nlp.caption.page import FrontPage
from nlp.caption.passage import CaptionText
from nlp.caption.restated import place_restated
from nlp.caption.sides import PrintedSide, decide_sides
from nlp.caption.subjects import heading_of, read_subjects
from nlp.document import Document

_MOST_FRONT_LINES = 300
_MOST_CASES_WITH_HINTS = 50  # each reads all those lines again


@dataclass(frozen=True, slots=True)
class _Group:
    number: int
    parties: list[CaptionParty]
    is_open: bool
    opens_wing: bool
    matter: str | None


def parse_caption(document: Document) -> Caption:
    """The parties that the caption names. It is empty for a document without one."""
    page = FrontPage(document)
    printings = find_printings(page)
    author_line = find_author_line(page, printings[0].end if printings else 0)
    paragraphs = frozenset(line.paragraph for printing in printings for line in printing.lines)
    front_matter = find_front_matter(page, printings, author_line)
    official, repeats = _rank(printings, author_line)
    cases = [
        (passage, place_restated(passage.text, case))
        for passage in official
        for case in split_cases(passage.text)
    ]
    forum = read_forum(
        tuple(page.paragraphs[index].text for index in sorted(front_matter - paragraphs)[:_MOST_FRONT_LINES]),
        has_appeal_roles=any(
            block.role and block.role.is_on_appeal for _, case in cases for block in case.blocks
        ),
    )

    numbers, roster = count(), MergedParties()
    forums = chain(repeat(forum, _MOST_CASES_WITH_HINTS), repeat(replace(forum, lines=())))
    read = [list(_read_case(page, passage, case, next(forums), numbers)) for passage, case in cases]
    for groups in read:
        roster.add_case([party for group in groups for party in group.parties])
    for passage in repeats:
        for case in split_cases(passage.text):
            groups = list(_read_case(page, passage, case, next(forums), numbers))
            roster.add_repeat([party for group in groups for party in group.parties])
    wings = ([group.number for group in groups if group.opens_wing] for groups in read)
    return Caption(
        parties=tuple(roster.parties),
        paragraphs=paragraphs,
        front_matter=front_matter,
        open_groups=frozenset(group.number for groups in read for group in groups if group.is_open),
        versus=next(((firsts[0], firsts[1]) for firsts in wings if len(firsts) > 1), None),
        matter=next((group.matter for groups in read for group in groups if group.matter), None),
        is_appeal=forum.is_appeal,
    )


def _rank(
    printings: list[PrintedCaption], author_line: int | None
) -> tuple[list[CaptionText], list[CaptionText]]:
    """The captions that say who the parties are, and those that only repeat them.

    A short title abbreviates names, and a dissent may be captioned for a companion case too.
    """
    leading = [printing for printing in printings if author_line is None or printing.start < author_line]
    official = {printing.start for printing in [p for p in leading if not p.is_short_title] or leading}
    return (
        [CaptionText(printing.lines) for printing in printings if printing.start in official],
        [CaptionText(printing.lines) for printing in printings if printing.start not in official],
    )


def _read_case(
    page: FrontPage, passage: CaptionText, case: CaptionCase, forum: Forum, numbers: Iterator[int]
) -> Iterator[_Group]:
    names = {block: _names(passage, block) for block in case.blocks}
    first_names = [next((name.text for name in names[wing[0]]), "") for wing in case.wings]
    standings = decide_sides(case, passage.text, first_names, forum)
    openers = {wing[0] for wing in case.wings}
    for block in case.blocks:
        number = next(numbers)
        blank = _nameless(block, standings[block], number)
        others = OTHERS.search(passage.text, block.start, block.end)
        noted = named_in_footnote(page, passage, others) if others else []
        parties = [
            replace(
                blank,
                name=name.text,
                aliases=name.aliases,
                description=name.description,
                spans=tuple(source.spans(*name.printed)),
            )
            for source, name in (*((passage, name) for name in names[block]), *noted)
        ]
        yield _Group(
            number,
            parties,
            is_open=bool(others) and not noted,
            opens_wing=block in openers,
            matter=heading_of(passage.text, block) if block.is_subject else None,
        )


def _names(passage: CaptionText, block: RoleBlock) -> list[PartyName]:
    if block.is_subject:
        return read_subjects(passage.text, block)
    return read_names(
        passage.text, block.start, block.end, is_plural=block.role.is_plural if block.role else None
    )


def _nameless(block: RoleBlock, standing: PrintedSide, group: int) -> CaptionParty:
    return CaptionParty(
        name="",
        side=standing.side,
        role=block.role.printed if block.role else None,
        basis=standing.basis,
        group=group,
        is_amicus=bool(block.role and block.role.is_amicus),
    )
