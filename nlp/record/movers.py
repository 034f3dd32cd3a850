"""Which side made the motion that a court grants or denies."""

import re
from collections.abc import Sequence

from nlp.analysis import Side
from nlp.document import Document
from nlp.parties.caption import Caption
from nlp.parties.caption.roles import ROLE, read_role
from nlp.parties.caption.shapes import bare_words
from nlp.parties.caption.vocabulary import CONNECTIVES, ORGANIZATION_WORDS, SOVEREIGN
from nlp.record.opinions import Writing
from nlp.record.orders import Order
from nlp.record.sides import Litigant

_MOVER = re.compile(
    r"(?P<owner>(?:\S{1,30} ){0,2}\S{1,30}?)['’]s? (?:[\w-]{1,20} ){0,3}(?:(?:motions?|applications?|requests?|petitions?)\b|·)"
    r"|(?P<subject>(?:\S{1,30} ){1,3})(?:(?:now|has|have|then) )?(?:move[sd]? (?:to|for|the)|filed (?:a|an|its|their|this) (?:\w+ )?motion)\b"
    r"|\b(?:motions?|applications?) (?:[\w ]{0,40}? (?:filed|brought) )?(?:by|of) (?P<agent>(?:\S{1,30} ?){1,3})",
    re.I,
)
_PETITION = re.compile(r"\b(?:petitions?|writs?|applications?|certificate|review|appeals?|mandamus)\b", re.I)
_OPENING = 3000


def find_mover(
    document: Document, lead: Writing, order: Order, caption: Caption, litigants: Sequence[Litigant]
) -> Side | None:
    if named := _movers(order.target, caption, litigants):
        return named[0]
    if re.search(r"\benforce", document.quote(order.span), re.I) and not _PETITION.search(order.target):
        return None
    if _PETITION.search(order.target):
        return Side.PETITIONER
    opening = " ".join(
        paragraph.text[:_OPENING] for paragraph in document.paragraphs[lead.start : lead.start + 8]
    )
    movers = set(_movers(opening[:_OPENING], caption, litigants))
    return movers.pop() if len(movers) == 1 else None


def _movers(text: str, caption: Caption, litigants: Sequence[Litigant]) -> list[Side]:
    sides = (_side_named(found[found.lastgroup or 0], caption, litigants) for found in _MOVER.finditer(text))
    return [side for side in sides if side]


def _side_named(words: str, caption: Caption, litigants: Sequence[Litigant]) -> Side | None:
    if printed := ROLE.search(words):
        role = read_role(printed[0])
        if role.review_side or not caption.is_appeal:
            return role.review_side or role.trial_side
        sides = {litigant.side for litigant in litigants if litigant.trial_side is role.trial_side}
    else:
        own = set(bare_words(words)) - CONNECTIVES
        is_sovereign = bool(own & {"government", "state", "states", "people", "commonwealth"})
        sides = {
            litigant.side
            for litigant in litigants
            if (own - ORGANIZATION_WORDS) & set(bare_words(litigant.name))
            or (is_sovereign and SOVEREIGN.fullmatch(litigant.name))
        }
    return sides.pop() if len(sides) == 1 else None
