"""A caption that names only a case's subject leaves a side to the list of counsel."""

import re
from collections.abc import Iterator, Sequence

from nlp.analysis import SIDES, Side
from nlp.caption.model import CaptionParty, SideBasis, Signs
from nlp.caption.shapes import bare_words, keeps_full_stop
from nlp.document import Span
from nlp.front_page import FrontPage, Label
from nlp.lexicon.printed_roles import ROLE, ROLE_PATTERN, read_role

_CLIENT = re.compile(
    rf"""\b (?i: for \  (?:the\ )? ) (?: (?P<role> (?i-x:{ROLE_PATTERN}) ) ,?\  (?:the\ )? )?
        (?P<name> [A-Z][\w.&'’-]*+ (?: \ (?:[A-Z][\w.&'’-]*+|of|&) ){{0,9}}+ )
        (?(role) (?= [;:] | $ | (?<=\.) )                                 # for appellant Orca County.
               | (?=:) )                                                  # FOR THE GRAIN BOARD:""",
    re.X,
)
_MOST_LINES, _LONGEST_LINE = 30, 2000
_CHANCE = 0.95  # of the words, which the model does not read as a party's


def clients_for_empty_sides(page: FrontPage, parties: Sequence[CaptionParty]) -> list[CaptionParty]:
    """The first client that counsel name on each side that has no party."""
    sided = [party for party in parties if party.side]
    if not parties or any(party.side is Side.BOTH for party in sided):
        return []
    found: dict[Side, CaptionParty] = {}
    for client in _clients(page, sided[0] if sided else None, group=max(p.group for p in parties) + 1):
        words = set(bare_words(client.name))
        is_new = not any(words & set(bare_words(party.name)) - {"of"} for party in parties)
        if client.side and is_new and all(party.side is not client.side for party in sided):
            found.setdefault(client.side, client)
    return list(found.values())


def _clients(page: FrontPage, subject: CaptionParty | None, group: int) -> Iterator[CaptionParty]:
    """One with no role opposes the subject, and its side is only as sure as the subject's."""
    for line in page.lines_with({Label.COUNSEL})[:_MOST_LINES]:
        for found in _CLIENT.finditer(page.text_of(line), 0, _LONGEST_LINE):
            name = found["name"] if keeps_full_stop(found["name"]) else found["name"].removesuffix(".")
            role = read_role(found["role"] or "")
            side, basis, signs = role.review_side, SideBasis.COUNSEL, Signs(counsel=1)
            if not found["role"] and subject and subject.side:
                side, basis, signs = subject.side.opposite, subject.basis, subject.signs
            elif not role.is_on_appeal:
                continue
            if side in SIDES and not ROLE.search(name):
                span = Span(line, found.start("name"), found.start("name") + len(name))
                yield CaptionParty(
                    name=name,
                    side=side,
                    role=found["role"],
                    basis=basis,
                    signs=signs,
                    group=group,
                    spans=(span,),
                    word_chance=_CHANCE,
                )
