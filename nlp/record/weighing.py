"""Chooses among the places where an opinion states its result, and says why the choice may be wrong."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from nlp.analysis import Outcome
from nlp.document import Document
from nlp.record.order_targets import Thing
from nlp.record.order_verbs import Act
from nlp.record.orders import Form, Order
from nlp.record.rulings import Forum, Ruling, add_up


class Doubt(StrEnum):
    DISAGREEMENT = "disagreement"  # the closing order, the opening and the headline do not say the same
    NO_CLOSING_ORDER = "no_closing_order"  # only one passage gives it, and not the last
    WEAK_WORDING = "weak_wording"  # a hint, a bare remand or a ruling on a side issue
    PIECED_TOGETHER = "pieced_together"  # "mixed" from separate rulings, none of which says "in part"
    PART_ONLY = "part_only"  # the order names one count or one party, and there may be others


@dataclass(frozen=True, slots=True, kw_only=True)
class Statements:
    closing: list[Order]
    opening: list[Order]  # with the title
    summary: list[Order]  # in the front matter or the syllabus
    last: list[Order]  # the last passage that orders anything, however far from the end
    introduction: str


_UNDOES = re.compile(r"\bto (?:set aside|vacate|reverse)\b|\bnew (?:trial|award|judgment)|resentenc", re.I)
_ONE_PART = re.compile(
    r"""\b(?: (?:that|the|those)\ (?:part|portion)s?\ of | so\ much\ of | insofar\ as
            | to\ (?:\w+\ ){1,2}extent | as\ to | with\ respect\ to | in\ respect\ of )\b""",
    re.I | re.X,
)
# Outcomes that are one result in different words.
_ALIKE = (
    {Outcome.AFFIRMED, Outcome.DISMISSED, Outcome.DENIED},
    {Outcome.REVERSED, Outcome.VACATED, Outcome.GRANTED},
    {Outcome.GRANTED, Outcome.DISMISSED},  # a motion to dismiss
    {Outcome.MIXED},
)


def weigh(
    document: Document, statements: Statements, forum: Forum
) -> tuple[Ruling | None, tuple[Doubt, ...]]:
    """No ruling where there is none, or where the best is more likely wrong than right."""
    closing, opening, summary, last = (
        add_up(orders, forum)
        for orders in (statements.closing, statements.opening, statements.summary, statements.last)
    )
    ruling = _choose(closing, opening, summary, last)
    if not ruling or (forum.is_appeal and _is_beside_the_point(ruling, statements.introduction)):
        ruling = _without_result(document, statements.closing)
    if not ruling:
        return None, ()
    others = [other for other in (closing or last, opening, summary) if other and other is not ruling]
    is_closing = closing is not None and closing.orders[-1] in ruling.orders
    doubts = tuple(_doubts(document, ruling, others, is_closing=is_closing))
    if ruling is not summary and _is_likely_wrong(ruling, doubts):
        return None, ()
    return ruling, doubts


def _choose(
    closing: Ruling | None, opening: Ruling | None, summary: Ruling | None, last: Ruling | None
) -> Ruling | None:
    """The closing order governs, but it may rule on only the last of the points that the opening sums up."""
    on_merits = [ruling for ruling in (opening, summary) if ruling and ruling.is_on_merits]
    if closing and closing.is_on_merits and not closing.is_weak:
        # What one judge "would" do yields to the court's own order: it may end a dissent with no heading.
        if _is_proposed(closing) and summary and summary.is_on_merits and not _is_proposed(summary):
            return summary
        is_complete = any(order.is_formula for order in closing.orders)
        mixed = [ruling for ruling in on_merits if ruling.outcome is Outcome.MIXED and not is_complete]
        if mixed:
            return mixed[0]
        if opening and not is_complete and _is_other_half(opening, closing):
            return Ruling(Outcome.MIXED, [*opening.orders, *closing.orders], is_on_merits=True)
        return closing
    if opening and not on_merits and any(order.is_partial for order in opening.orders):
        return closing if closing and closing.outcome is Outcome.MIXED else opening
    found = [ruling for ruling in (*on_merits, closing, opening, summary, last) if ruling]
    return min(found, key=lambda ruling: (ruling.is_incidental, ruling.is_weak), default=None)


def _is_beside_the_point(ruling: Ruling, introduction: str) -> bool:
    """A ruling on a stay or on costs is an appeal's outcome only if the opinion sets out to decide it."""
    return ruling.is_incidental and not any(
        order.target.is_raised_in(introduction) for order in ruling.orders
    )


def _is_proposed(ruling: Ruling) -> bool:
    return all(order.form is Form.PROPOSAL for order in ruling.orders)


def _is_other_half(opening: Ruling, closing: Ruling) -> bool:
    """The opening turns one appeal away, and the closing order undoes what another challenged."""
    is_undone = closing.outcome in (Outcome.REVERSED, Outcome.VACATED)
    is_turned_away = all(o.act is Act.DENY and o.target.thing is Thing.APPEAL for o in opening.orders)
    return is_undone and is_turned_away


def _without_result(document: Document, orders: list[Order]) -> Ruling | None:
    """A remand "with instructions to set aside the judgment" vacates it."""
    remands = [order for order in orders if order.act is Act.REMAND]
    if undoing := [order for order in remands if _UNDOES.search(document.quote(order.span))]:
        return Ruling(Outcome.VACATED, undoing)
    closings = remands or [order for order in orders if order.act is Act.CLOSE]
    return Ruling(Outcome.OTHER, closings) if closings else None


def _doubts(document: Document, ruling: Ruling, others: list[Ruling], *, is_closing: bool) -> Iterator[Doubt]:
    rivals = [o for o in others if not o.is_weak and (o.is_on_merits or not ruling.is_on_merits)]
    agreeing = [other for other in others if _agree(ruling, other)]
    is_formula = is_closing and any(order.is_formula for order in ruling.orders)
    is_confirmed = is_formula or any(not set(other.orders) & set(ruling.orders) for other in agreeing)
    is_in_part = ruling.outcome is Outcome.MIXED and any(order.is_partial for order in ruling.orders)
    if ruling.is_contested or (not is_in_part and any(other not in agreeing for other in rivals)):
        yield Doubt.DISAGREEMENT
    if is_confirmed:
        return
    if ruling.is_weak or all(order.act in (Act.REMAND, Act.CLOSE) for order in ruling.orders):
        yield Doubt.WEAK_WORDING
    if not is_closing and ruling.orders[0].act not in (Act.REMAND, Act.CLOSE):
        yield Doubt.NO_CLOSING_ORDER
    sentences = {order.span for order in ruling.orders}
    if ruling.outcome is not Outcome.MIXED:
        if ruling.is_on_merits and all(_ONE_PART.search(document.quote(span)) for span in sentences):
            yield Doubt.PART_ONLY
    elif not is_in_part and (len(sentences) > 1 or not ruling.is_on_merits):
        yield Doubt.PIECED_TOGETHER


def _is_likely_wrong(ruling: Ruling, doubts: tuple[Doubt, ...]) -> bool:
    """A lone passage that another contradicts; or an early "Leave granted", which only starts the case."""
    if Doubt.NO_CLOSING_ORDER not in doubts:
        return False
    return Doubt.DISAGREEMENT in doubts or (ruling.is_incidental and ruling.outcome is Outcome.GRANTED)


def _agree(one: Ruling, other: Ruling) -> bool:
    return any({one.outcome, other.outcome} <= alike for alike in _ALIKE)
