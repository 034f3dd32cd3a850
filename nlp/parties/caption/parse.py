"""The caption parser's stages, in order."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, count

from nlp.document import Document, Span
from nlp.parties.caption.blocks import Block, Case, split_cases
from nlp.parties.caption.chunks import OTHERS
from nlp.parties.caption.forum import find_front_matter, read_forum
from nlp.parties.caption.locate import Line, Page, find_captions, starts_lead_opinion
from nlp.parties.caption.merge import merge_parties
from nlp.parties.caption.model import Caption, CaptionParty
from nlp.parties.caption.names import Name, read_names
from nlp.parties.caption.sides import decide_sides
from nlp.parties.caption.subjects import heading_of, read_subjects


class _Printing:
    """The lines of one printed caption as a single text."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.text = "\n".join(line.text for line in lines)
        self._starts = [0, *accumulate(len(line.text) + 1 for line in lines)]

    def spans(self, start: int, end: int) -> Iterator[Span]:
        for index in range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1)):
            at = max(start - self._starts[index], 0)
            piece = self.lines[index].text[at : end - self._starts[index]]
            if piece.strip():
                indent = len(piece) - len(piece.lstrip())
                yield Span(self.lines[index].paragraph, at + indent, at + len(piece.rstrip()))

    def names(self, block: Block) -> list[Name]:
        if block.is_subject:
            return read_subjects(self.text, block)
        return read_names(
            self.text, block.start, block.end, is_plural=block.role.is_plural if block.role else None
        )


def parse_caption(document: Document) -> Caption:
    """The parties that the caption names. It is empty for a document without one."""
    page = Page(document)
    captions = find_captions(page)
    paragraphs = frozenset(line.paragraph for lines in captions for line in lines)
    front_matter = find_front_matter(page, captions)
    forum = read_forum(page, front_matter, paragraphs)
    cases: list[tuple[_Printing, Case]] = [
        (printing, case) for printing in map(_Printing, captions) for case in split_cases(printing.text)
    ]

    found: list[tuple[int, CaptionParty]] = []
    open_groups: set[int] = set()
    versus: tuple[int, int] | None = None
    matter: str | None = None
    numbers = count()
    for number, (printing, case) in enumerate(cases):
        names = {block: printing.names(block) for wing in case.wings for block in wing}
        groups = {block: next(numbers) for block in names}
        first_names = [next((name.text for name in names[wing[0]]), "") for wing in case.wings]
        if len(case.wings) > 1 and not versus:
            versus = (groups[case.wings[0][0]], groups[case.wings[1][0]])
        for block, standing in decide_sides(case, first_names, forum).items():
            if block.is_subject and not matter:
                matter = heading_of(printing.text, block)
            if OTHERS.search(printing.text, block.start, block.end):
                open_groups.add(groups[block])
            for name in names[block]:
                party = CaptionParty(
                    name=name.text,
                    side=standing.side,
                    role=block.role.printed if block.role else None,
                    basis=standing.basis,
                    group=groups[block],
                    aliases=name.aliases,
                    description=name.description,
                    is_amicus=bool(block.role and block.role.is_amicus),
                    spans=tuple(printing.spans(*name.printed)),
                )
                found.append((number, party))
    parties = merge_parties(found)
    if len(captions) > 1:
        # A dissent may be captioned for a companion case too, whose parties are not this opinion's.
        lead = starts_lead_opinion(page, captions[0])
        parties = [party for party in parties if party.spans[0].paragraph < lead] or parties
    return Caption(
        parties=tuple(parties),
        paragraphs=paragraphs,
        front_matter=front_matter,
        open_groups=frozenset(open_groups),
        versus=versus,
        matter=matter,
        is_appeal=forum.is_appeal,
    )
