"""The outcome and the winner, from the lead opinion's own order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.analysis import Outcome, Side
from nlp.caption import Caption
from nlp.document import Document, ParagraphKind, Span
from nlp.front_page import Label
from nlp.record.movers import find_mover
from nlp.record.opinions import Writing
from nlp.record.orders import Order, find_orders, titled_orders
from nlp.record.quoted_orders import own_words
from nlp.record.rulings import ON_REVIEW, Forum, Ruling, add_up
from nlp.record.sides import Litigants
from nlp.record.tradition import reads_as_commonwealth
from nlp.record.weighing import Doubt, Statements, weigh

CLOSING_HEADING = re.compile(
    r"\W{0,3}(?:\w{1,4}\W{1,3})?(?:conclusions?|disposition|decree|orders?)(?: and \w+)?\W{0,2}", re.I
)

_SO_ORDERED = re.compile(r"\bso ordered\b", re.I)
_ENDS_SO_ORDERED = re.compile(r"(?:So|is so) ordered\W{0,3}$")
# New York puts its order first, in words that also describe the case below.
_DECRETAL = re.compile(r", unanimously \w+ed\b|^(?:It is hereby )?(?:ORDERED|ADJUDGED) that")
_APPENDIX = re.compile(r"\W{0,3}(?:APPENDIX|ADDENDUM|(?:Appendix|Addendum)(?: [A-Z]\W?$| to |\W?$))")
_LATER_HISTORY = re.compile(r"certiorari|rehearing|review|leave|\d{4}", re.I)
_LONGEST_CLOSING = 5000  # characters
_LONGEST_SEARCH = 100_000  # for an order that notes, schedules or an attachment follow
_LONGEST_OPENING = 3500
_LONGEST_GAP = 500  # with no order, between the paragraphs of one disposition
_LONGEST_LINE = 80
_SHORTEST_OPINION = 5  # paragraphs before an appendix can begin
_LINES_AFTER_ORDER = 4
_MOST_ORDERS = 200


@dataclass(frozen=True, slots=True)
class Disposition:
    outcome: Outcome | None = None
    winner: Side | None = None
    spans: tuple[Span, ...] = ()
    first_paragraph: int | None = None  # of the closing order
    doubts: tuple[Doubt, ...] = ()

    @property
    def is_doubtful(self) -> bool:
        return bool(self.doubts)


class _LeadOpinion:
    """The places where an opinion states its result."""

    def __init__(self, document: Document, caption: Caption, lead: Writing, is_commonwealth: bool) -> None:
        self._paragraphs, self._caption, self._lead = document.paragraphs, caption, lead
        self._words = own_words(document, range(lead.end))
        self._is_commonwealth = is_commonwealth or reads_as_commonwealth(
            [self._words[index] for index in range(lead.start)],
            [self._words[index] for index in range(lead.start, lead.end)],
        )
        self._found: dict[int, list[Order]] = {}
        self._text = [
            index
            for index in range(lead.start, self._end_before_appendix())
            if self._paragraphs[index].kind not in (ParagraphKind.FOOTNOTE, ParagraphKind.QUOTE)
        ]

    @property
    def forum(self) -> Forum:
        return Forum(self._caption.is_appeal, self._is_commonwealth)

    def closing_orders(self, within: int) -> list[Order]:
        """The last passage that decides something, no more than `within` characters from the end."""
        orders: list[Order] = []
        read = gap = 0
        is_new = False
        for index in reversed(self._text):
            text, found = self._paragraphs[index].text, self._orders_in(index)
            orders, read, gap = found + orders, read + len(text), 0 if found else gap + len(text)
            is_new |= bool(found)
            if is_new and (gap > _LONGEST_GAP or CLOSING_HEADING.fullmatch(text[:_LONGEST_LINE])):
                if (ruling := add_up(orders, self.forum)) and not ruling.is_weak:
                    break
                is_new = False
            if read > within or len(orders) > _MOST_ORDERS:
                break
        return orders

    def opening_orders(self) -> Iterator[Order]:
        for index in range(self._lead.start + 1):
            if self._caption.page.has(index, {Label.HEADING}):
                yield from titled_orders(self._paragraphs[index].text, index)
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
            if index not in self._caption.paragraphs and not self._caption.page.has(index, {Label.BELOW}):
                for order in self._orders_in(index):
                    is_later = _LATER_HISTORY.search(text, order.span.start, order.span.end)
                    if not is_later if order.is_formula else self._is_commonwealth:
                        yield order

    def decretal_orders(self) -> Iterator[Order]:
        for index in range(self._lead.start):
            if _DECRETAL.search(self._words[index]):
                yield from self._orders_in(index)

    def introduction(self) -> str:
        """The front matter and the first paragraphs, which say what the court has been asked."""
        front = " ".join(self._words[index] for index in range(self._lead.start))
        text = " ".join(self._words[index] for index in self._text)
        return f"{front[-_LONGEST_OPENING:]} {text[:_LONGEST_OPENING]}"

    def _orders_in(self, index: int) -> list[Order]:
        if index not in self._found:
            self._found[index] = find_orders(self._words[index], index, is_commonwealth=self._is_commonwealth)
        return self._found[index]

    def _end_before_appendix(self) -> int:
        """The opinion ends at its last "Affirmed." or "It is so ordered", or where an appendix begins."""
        end = self._lead.end
        for index in range(self._lead.start + 1, self._lead.end):
            text = self._paragraphs[index].text
            if len(text) > _LONGEST_LINE:
                if _ENDS_SO_ORDERED.search(text[-_LONGEST_LINE:]):
                    end = min(index + _LINES_AFTER_ORDER, self._lead.end)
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
    closing = opinion.closing_orders(_LONGEST_CLOSING)
    statements = Statements(
        closing=closing,
        opening=[*opinion.decretal_orders(), *opinion.opening_orders()],
        summary=list(opinion.summary_orders()),
        last=opinion.closing_orders(_LONGEST_SEARCH),
        introduction=opinion.introduction(),
    )
    ruling, doubts = weigh(document, statements, opinion.forum)
    if not ruling:
        return Disposition()
    return Disposition(
        ruling.outcome,
        _winner(document, lead, ruling, closing, litigants),
        tuple(dict.fromkeys(order.span for order in ruling.orders)),
        closing[0].span.paragraph if closing else None,
        doubts,
    )


def _winner(
    document: Document, lead: Writing, ruling: Ruling, closing: list[Order], litigants: Litigants
) -> Side | None:
    if litigants.all_cross_appeal:
        return None
    if ruling.outcome in (Outcome.REVERSED, Outcome.VACATED):
        return Side.PETITIONER
    if ruling.outcome in (Outcome.AFFIRMED, Outcome.DISMISSED):
        return Side.DEFENDANT
    if ruling.outcome in (Outcome.GRANTED, Outcome.DENIED):
        # "The motion must be denied" may be repeated with the mover's name.
        repeated = [order for order in closing if order.act is ruling.orders[0].act][-1:]
        mover = find_mover(document, lead, ruling.orders, litigants)
        mover = mover or find_mover(document, lead, repeated, litigants)
        if mover and mover is not Side.BOTH:
            return mover if ruling.outcome is Outcome.GRANTED else mover.opposite
    return None
