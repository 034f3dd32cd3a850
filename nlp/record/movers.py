"""Which side made the motion that a court grants or denies."""

import re
from collections.abc import Sequence

from nlp.analysis import Side
from nlp.document import Document
from nlp.record.opinions import Writing
from nlp.record.orders import Order
from nlp.record.sides import Litigants, only_side

_WORD = r"\S{1,30}"
_MOTION = r"(?:motions?|applications?|requests?|petitions?)\b"
_MOVER = re.compile(
    rf"""
      # "Orca's renewed motion". A title in quotation marks has been replaced with dots.
      (?<!\S) (?P<owner> (?:{_WORD}\ )? {_WORD}? ) ['’]s? \s (?:[\w-]{{1,20}}\ ){{0,3}} (?:{_MOTION}|·)
      # "Orca moves to dismiss", "Orca filed a timely motion"
    | (?<!\S) (?P<subject> (?:{_WORD}\ ){{1,4}} )
      (?: move[sd]?\ (?:to|for|the) | filed\ \w+\ (?:\w+\ )?motion ) \b
      # "the motion of Orca", "the motion to dismiss filed by Orca"
    | \b {_MOTION} \s (?:[^.]{{0,40}}?\ (?:filed|brought)\ )? (?:by|of) \s
      (?P<agent> (?:{_WORD}\ ){{0,2}} {_WORD} )
    """,
    re.I | re.X,
)
_PETITION = re.compile(
    r"\b(?:petitions?|writs?|applications?|certificate|review|appeals?|mandamus|rule is)\b", re.I
)
_OPENING_PARAGRAPHS = 8
_LONGEST_OPENING = 3000


def find_mover(
    document: Document, lead: Writing, orders: Sequence[Order], litigants: Litigants
) -> Side | None:
    """The one side that made every motion. Where an order does not say, the opening may name just one."""
    movers = {_mover_in(target, litigants) for target in {order.target.words for order in orders}}
    if None in movers:
        paragraphs = document.paragraphs[lead.start : lead.start + _OPENING_PARAGRAPHS]
        opening = " ".join(paragraph.text[:_LONGEST_OPENING] for paragraph in paragraphs)
        movers = movers - {None} | {only_side(set(_movers(opening[:_LONGEST_OPENING], litigants)))}
    return only_side(movers)


def _mover_in(target: str, litigants: Litigants) -> Side | None:
    """A petition is the petitioner's, unless the order names another."""
    return next(iter(_movers(target, litigants)), Side.PETITIONER if _PETITION.search(target) else None)


def _movers(text: str, litigants: Litigants) -> list[Side]:
    sides = (litigants.side_of(found[found.lastgroup or 0]) for found in _MOVER.finditer(text))
    return [side for side in sides if side]
