"""The one outcome that several orders add up to."""

import re
from dataclasses import dataclass

from nlp.analysis import Outcome
from nlp.record.order_phrases import Act
from nlp.record.orders import Order

ON_REVIEW = (Act.AFFIRM, Act.REVERSE, Act.VACATE)

_APPEAL = re.compile(r"(?<!cross-)(?<!cross )(?<!of )(?<!to )\bappeals?\b", re.I)
_PROCEEDING = re.compile(
    r"\b(?:appeals?|petitions?|writs?|applications?|certiorari|review|certificate)\b", re.I
)
_TO_DISMISS_APPEAL = re.compile(r"to dismiss (?:the|this) appeal", re.I)
_INCIDENTAL = re.compile(
    r"\b(?:stay|rehearing|reconsideration|costs|oral argument|forma pauperis|appoint\w+|as moot|strike"
    r"|judicial notice|leave to (?:amend|file|appeal)|cross-appeal|our decision"
    r"|(?:our|this court['’]s|prior|former|previous) (?:\w+ )?opinion)\b",
    re.I,
)
_COURTS_HIGHEST_FIRST = (
    re.compile(r"court of (?:\w+ )?appeals?|appellate|(?:st|nd|rd|th) circuit|supreme court", re.I),
    re.compile(r"(?:district|trial|circuit|superior|county) (?:court|judge)|conviction", re.I),
    re.compile(r"\b(?:commission|board|agency|department|hearing officer|director)\b", re.I),
)
_HEAD_OF_TARGET = 90  # characters; further on, a target only describes what the court below did


@dataclass(frozen=True, slots=True)
class Ruling:
    outcome: Outcome
    orders: list[Order]  # those that it rests on
    is_on_merits: bool = False  # of an appeal


def add_up(orders: list[Order], *, is_appeal: bool | None, is_commonwealth: bool) -> Ruling | None:
    if is_commonwealth and (ruling := _on_commonwealth_appeal(orders)):
        return ruling
    main = [order for order in orders if not _INCIDENTAL.search(order.target[:_HEAD_OF_TARGET])]
    reviewing = [order for order in main if order.act in ON_REVIEW]
    on_motions = [order for order in main or orders if order.act in (Act.GRANT, Act.DENY)]
    if reviewing and not (on_motions and is_appeal is False):
        return _on_review(reviewing, is_modified=any(order.act is Act.MODIFY for order in orders))
    dismissing = [order for order in main or orders if order.act is Act.DISMISS]
    ending = [order for order in dismissing if _PROCEEDING.search(order.target)]
    ending += [
        order for order in on_motions if order.act is Act.GRANT and _TO_DISMISS_APPEAL.search(order.target)
    ]
    if ending or (dismissing and not on_motions):
        return Ruling(Outcome.DISMISSED, ending or dismissing)
    if is_appeal:
        on_motions = [order for order in on_motions if _PROCEEDING.search(order.target)] or on_motions
    return _on_motions(on_motions) if on_motions else None


def _on_commonwealth_appeal(orders: list[Order]) -> Ruling | None:
    orders = [
        order for order in orders if order.act in (Act.GRANT, Act.DISMISS) and _APPEAL.search(order.target)
    ]
    if not orders:
        return None
    if any(order.is_partial for order in orders):
        return Ruling(Outcome.MIXED, orders, is_on_merits=True)
    return Ruling(
        Outcome.REVERSED if orders[-1].act is Act.GRANT else Outcome.AFFIRMED, orders, is_on_merits=True
    )


def _on_review(orders: list[Order], *, is_modified: bool) -> Ruling:
    orders = _on_highest_court(orders)
    orders = [order for order in orders if order.is_formula] or orders
    acts = {order.act for order in orders}
    if acts == {Act.AFFIRM}:
        is_mixed = any(order.is_partial for order in orders) and not is_modified
    else:
        is_mixed = Act.AFFIRM in acts or (len(acts) == 1 and all(order.is_partial for order in orders))
    if is_mixed:
        outcome = Outcome.MIXED
    elif Act.AFFIRM in acts:
        outcome = Outcome.AFFIRMED
    else:
        outcome = Outcome.REVERSED if Act.REVERSE in acts else Outcome.VACATED
    return Ruling(outcome, orders, is_on_merits=True)


def _on_highest_court(orders: list[Order]) -> list[Order]:
    """To "reverse the Court of Appeals and affirm the trial court" is to reverse."""
    if any(order.is_partial for order in orders):
        return orders
    ranks = [_rank_of_court(order.target[:_HEAD_OF_TARGET]) for order in orders]
    highest = min((rank for rank in ranks if rank is not None), default=None)
    return [order for order, rank in zip(orders, ranks, strict=True) if rank in (None, highest)]


def _rank_of_court(target: str) -> int | None:
    named = {
        found.start(): rank
        for rank, court in enumerate(_COURTS_HIGHEST_FIRST)
        if (found := court.search(target))
    }
    return named[min(named)] if named else None


def _on_motions(orders: list[Order]) -> Ruling:
    acts = {order.act for order in orders}
    if len(acts) > 1 or any(order.is_partial for order in orders):
        return Ruling(Outcome.MIXED, orders)
    return Ruling(Outcome.GRANTED if Act.GRANT in acts else Outcome.DENIED, orders)
