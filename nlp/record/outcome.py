"""The outcome and the winner, from the lead opinion's own order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.analysis import Outcome, Side
from nlp.caption import Caption
from nlp.caption.lines import LineKind, kind_of
from nlp.document import Document, ParagraphKind, Span
from nlp.record.movers import find_mover
from nlp.record.opinions import Writing
from nlp.record.order_phrases import Act
from nlp.record.orders import Order, find_orders, titled_orders
from nlp.record.rulings import ON_REVIEW, Ruling, add_up
from nlp.record.sides import Litigants

CLOSING_HEADING = re.compile(
    r"\W{0,3}(?:\w{1,4}\W{1,3})?(?:conclusions?|disposition|decree|orders?)(?: and \w+)?\W{0,2}", re.I
)

_SO_ORDERED = re.compile(r"\bso ordered\b", re.I)
_APPENDIX = re.compile(r"\W{0,3}(?:APPENDIX|ADDENDUM|(?:Appendix|Addendum)(?: [A-Z]\W?$| to |\W?$))")
_LATER_HISTORY = re.compile(r"certiorari|rehearing|review|leave|\d{4}", re.I)
_UNDOES = re.compile(r"\bto (?:set aside|vacate|reverse)\b|\bnew (?:trial|award|judgment)|resentenc", re.I)
_LONGEST_CLOSING = 5000  # characters
_LONGEST_OPENING = 3500
_LONGEST_GAP = 500  # with no order, between the paragraphs of one disposition
_LONGEST_LINE = 80
_SHORTEST_OPINION = 5  # paragraphs before an appendix can begin
_LINES_AFTER_ORDER = 4


@dataclass(frozen=True, slots=True)
class Disposition:
    outcome: Outcome | None = None
    winner: Side | None = None
    spans: tuple[Span, ...] = ()
    first_paragraph: int | None = None  # of the closing order


class _LeadOpinion:
    """The three places where an opinion states its result."""

    def __init__(self, document: Document, caption: Caption, lead: Writing, is_commonwealth: bool) -> None:
        self._paragraphs, self._caption, self._lead = document.paragraphs, caption, lead
        self._is_commonwealth = is_commonwealth
        self._text = [
            index
            for index in range(lead.start, self._end_before_appendix())
            if self._paragraphs[index].kind not in (ParagraphKind.FOOTNOTE, ParagraphKind.QUOTE)
        ]

    def ruling(self, orders: list[Order]) -> Ruling | None:
        return add_up(orders, is_appeal=self._caption.is_appeal, is_commonwealth=self._is_commonwealth)

    def closing_orders(self) -> list[Order]:
        orders: list[Order] = []
        read = gap = 0
        for index in reversed(self._text):
            text, found = self._paragraphs[index].text, self._orders_in(index)
            orders, read, gap = found + orders, read + len(text), 0 if found else gap + len(text)
            is_break = gap > _LONGEST_GAP or CLOSING_HEADING.fullmatch(text[:_LONGEST_LINE])
            if read > _LONGEST_CLOSING or (is_break and self.ruling(orders)):
                break
        return orders

    def opening_orders(self) -> Iterator[Order]:
        for index in range(self._lead.start + 1):
            if kind_of(title := self._paragraphs[index].text) is LineKind.TITLE:
                yield from titled_orders(title, index)
        read = 0
        for index in self._text:
            if read > _LONGEST_OPENING:
                break
            yield from self._orders_in(index)
            read += len(self._paragraphs[index].text)

    def summary_orders(self) -> Iterator[Order]:
        """The "Affirmed." of the front matter or syllabus."""
        for index in range(self._lead.start):
            text = self._paragraphs[index].text
            if index not in self._caption.paragraphs and kind_of(text) is not LineKind.HISTORY:
                for order in self._orders_in(index):
                    is_later = _LATER_HISTORY.search(text, order.span.start, order.span.end)
                    if (order.is_formula or self._is_commonwealth) and not is_later:
                        yield order

    def _orders_in(self, index: int) -> list[Order]:
        return find_orders(self._paragraphs[index].text, index, proposes=self._is_commonwealth)

    def _end_before_appendix(self) -> int:
        """The opinion ends at its last "Affirmed." or "It is so ordered", or where an appendix begins."""
        end = self._lead.end
        for index in range(self._lead.start + 1, self._lead.end):
            text = self._paragraphs[index].text
            if len(text) > _LONGEST_LINE:
                continue
            if index > self._lead.start + _SHORTEST_OPINION and _APPENDIX.match(text):
                return index
            is_formula = any(order.is_formula and order.act in ON_REVIEW for order in self._orders_in(index))
            if is_formula or _SO_ORDERED.search(text):
                end = min(index + _LINES_AFTER_ORDER, self._lead.end)
        return end


def find_disposition(
    document: Document, caption: Caption, lead: Writing, litigants: Litigants, is_commonwealth: bool
) -> Disposition:
    opinion = _LeadOpinion(document, caption, lead, is_commonwealth)
    closing = opinion.closing_orders()
    earlier = (
        opinion.ruling(list(orders)) for orders in (opinion.opening_orders(), opinion.summary_orders())
    )
    ruling = _choose(opinion.ruling(closing), [ruling for ruling in earlier if ruling])
    ruling = ruling or _bare_remand(document, closing)
    if not ruling:
        return Disposition()
    return Disposition(
        ruling.outcome,
        _winner(document, lead, ruling, litigants),
        tuple(dict.fromkeys(order.span for order in ruling.orders)),
        closing[0].span.paragraph if closing else None,
    )


def _choose(closing: Ruling | None, earlier: list[Ruling]) -> Ruling | None:
    """The closing order governs, but it may rule on only the last of the points that the opening sums up."""
    on_merits = [ruling for ruling in earlier if ruling.is_on_merits]
    if closing and closing.is_on_merits:
        is_complete = any(order.is_formula for order in closing.orders)
        mixed = [ruling for ruling in on_merits if ruling.outcome is Outcome.MIXED and not is_complete]
        return mixed[0] if mixed else closing
    return next((ruling for ruling in (*on_merits, closing, *earlier) if ruling), None)


def _bare_remand(document: Document, orders: list[Order]) -> Ruling | None:
    """A remand "with instructions to set aside the judgment" vacates it."""
    remands = [order for order in orders if order.act is Act.REMAND]
    if undoing := [order for order in remands if _UNDOES.search(document.quote(order.span))]:
        return Ruling(Outcome.VACATED, undoing)
    return Ruling(Outcome.OTHER, remands) if remands else None


def _winner(document: Document, lead: Writing, ruling: Ruling, litigants: Litigants) -> Side | None:
    if litigants.all_cross_appeal:
        return None
    if ruling.outcome in (Outcome.REVERSED, Outcome.VACATED):
        return Side.PETITIONER
    if ruling.outcome in (Outcome.AFFIRMED, Outcome.DISMISSED):
        return Side.DEFENDANT
    if ruling.outcome in (Outcome.GRANTED, Outcome.DENIED):
        mover = find_mover(document, lead, ruling.orders, litigants)
        if mover and mover is not Side.BOTH:
            return mover if ruling.outcome is Outcome.GRANTED else mover.opposite
    return None
