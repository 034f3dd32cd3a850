"""The outcome and the winner, from the lead opinion's own order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nlp.analysis import Outcome, Side
from nlp.document import Document, ParagraphKind, Span
from nlp.parties.caption import Caption
from nlp.parties.caption.lines import LineKind, kind_of
from nlp.parties.caption.roles import opposite
from nlp.record.movers import find_mover
from nlp.record.opinions import Writing
from nlp.record.orders import Act, Order, find_orders, titled_orders
from nlp.record.sides import Litigant

_ON_REVIEW = (Act.AFFIRM, Act.REVERSE, Act.VACATE)
_APPEAL = re.compile(r"(?<!cross-)(?<!cross )\bappeals?\b(?<!of appeals)(?<!of appeal)(?<!to appeal)", re.I)
_PROCEEDING = re.compile(
    r"\b(?:appeals?|petitions?|writs?|applications?|certiorari|review|certificate)\b", re.I
)
_INCIDENTAL = re.compile(
    r"\b(?:stay|rehearing|reconsideration|costs|oral argument|forma pauperis|appoint\w+|as moot|judicial notice|strike"
    r"|(?:our|this court['’]s|prior|former|previous) (?:\w+ )?opinion|leave to (?:amend|file|appeal)|cross-appeal)\b",
    re.I,
)
_SO_ORDERED = re.compile(r"\bso ordered\b", re.I)
_APPENDIX = re.compile(r"\W{0,3}(?:APPENDIX|ADDENDUM|(?:Appendix|Addendum)(?: [A-Z]\W?$| to |\W?$))")
_TIERS = (
    re.compile(r"court of (?:\w+ )?appeals?|appellate|(?:st|nd|rd|th) circuit|supreme court", re.I),
    re.compile(r"(?:district|trial|circuit|superior|county) (?:court|judge)", re.I),
    re.compile(r"\b(?:commission|board|agency|department|hearing officer|director)\b", re.I),
)
_UNDO = re.compile(r"\bto (?:set aside|vacate|reverse)\b|\bnew (?:trial|award|judgment)|resentenc", re.I)
_CLOSING = 5000  # characters at the end of an opinion in which its order is looked for first
_OPENING = 3500
_GAP = 500  # characters with no order that may part the paragraphs of one disposition


@dataclass(frozen=True, slots=True)
class Disposition:
    outcome: Outcome | None = None
    winner: Side | None = None
    spans: tuple[Span, ...] = ()
    first_paragraph: int | None = None  # of the closing order


def find_disposition(
    document: Document,
    caption: Caption,
    lead: Writing,
    litigants: Sequence[Litigant],
    *,
    is_commonwealth: bool,
) -> Disposition:
    text = [
        index
        for index in range(lead.start, _end_before_appendix(document, lead))
        if document.paragraphs[index].kind not in (ParagraphKind.FOOTNOTE, ParagraphKind.QUOTE)
    ]

    def orders_in(index: int) -> list[Order]:
        return find_orders(document.paragraphs[index].text, index, proposes=is_commonwealth)

    closing: list[Order] = []
    read = gap = 0
    for index in reversed(text):
        found = orders_in(index)
        length = len(document.paragraphs[index].text)
        closing, read = found + closing, read + length
        gap = 0 if found else gap + length
        is_settled = _decide(closing, caption, is_commonwealth)[0] is not None
        if read > _CLOSING or (is_settled and (gap > _GAP or _is_heading(document, index))):
            break
    opening: list[Order] = []
    read = 0
    for index in text:
        if read > _OPENING:
            break
        opening += orders_in(index)
        read += len(document.paragraphs[index].text)
    for index in sorted(caption.front_matter & set(range(lead.start))):
        title = document.paragraphs[index].text
        if kind_of(title) is LineKind.TITLE:
            opening += titled_orders(title, index)
    summary = [
        order
        for index in range(lead.start)
        if index not in caption.paragraphs
        and kind_of(document.paragraphs[index].text) is not LineKind.HISTORY
        for order in orders_in(index)
        if (order.is_formula or is_commonwealth)
        and not re.search(r"certiorari|rehearing|review|leave|\d{4}", document.quote(order.span), re.I)
    ]
    candidates = [_decide(orders, caption, is_commonwealth) for orders in (closing, opening, summary)]
    outcome, orders = _choose(candidates)
    if outcome is None and (undoing := _remands_to_undo(document, closing)):
        outcome, orders = Outcome.VACATED, undoing
    if outcome is None:
        return Disposition(Outcome.OTHER if any(order.act is Act.REMAND for order in closing) else None)
    winner = _winner(document, lead, outcome, orders, caption, litigants)
    spans = tuple(dict.fromkeys(order.span for order in orders))
    return Disposition(outcome, winner, spans, closing[0].span.paragraph if closing else None)


def _remands_to_undo(document: Document, orders: list[Order]) -> list[Order]:
    """A remand "with instructions to set aside the judgment" vacates it."""
    return [order for order in orders if order.act is Act.REMAND and _UNDO.search(document.quote(order.span))]


def _end_before_appendix(document: Document, lead: Writing) -> int:
    """The opinion ends at its last "It is so ordered", or where an appendix begins."""
    ordered = None
    for index in range(lead.start + 1, lead.end):
        text = document.paragraphs[index].text
        if len(text) < 60 and (_SO_ORDERED.search(text) or _is_formula(text)):
            ordered = index
        elif len(text) < 80 and index > lead.start + 5 and _APPENDIX.match(text):
            return index
    return min(ordered + 4, lead.end) if ordered else lead.end


def _is_formula(text: str) -> bool:
    return any(order.is_formula and order.act in _ON_REVIEW for order in find_orders(text, 0))


def _is_heading(document: Document, index: int) -> bool:
    return bool(
        re.fullmatch(
            r"(?:\w{1,4}\W{1,3})?(?:conclusions?|disposition|decree)\W?",
            document.paragraphs[index].text,
            re.I,
        )
    )


def _choose(candidates: list[tuple[Outcome | None, list[Order]]]) -> tuple[Outcome | None, list[Order]]:
    """The closing order governs, but may rule on only the last of the points that the opening sums up."""
    on_merits = (Outcome.AFFIRMED, Outcome.REVERSED, Outcome.VACATED, Outcome.MIXED)
    (closing, orders), *others = candidates
    if closing in on_merits:
        is_formula = any(order.is_formula for order in orders)
        mixed = [other for other in others if other[0] is Outcome.MIXED]
        return mixed[0] if mixed and not is_formula else (closing, orders)
    reviews = [
        other for other in others if any(o.act in _ON_REVIEW for o in other[1]) or other[0] in on_merits[:2]
    ]
    ranked = reviews + [candidate for candidate in candidates if candidate[0]]
    return ranked[0] if ranked else (None, [])


def _decide(
    orders: list[Order], caption: Caption, is_commonwealth: bool
) -> tuple[Outcome | None, list[Order]]:
    """The outcome, and the orders that it rests on."""
    if is_commonwealth and (
        on_appeal := [o for o in orders if o.act in (Act.GRANT, Act.DISMISS) and _APPEAL.search(o.target)]
    ):
        if any(order.is_partial for order in on_appeal):
            return Outcome.MIXED, on_appeal
        return (Outcome.REVERSED if on_appeal[-1].act is Act.GRANT else Outcome.AFFIRMED), on_appeal
    main = [
        order
        for order in orders
        if not _INCIDENTAL.search(order.target[:60] if len(order.target) > 120 else order.target)
    ]
    reviewing = [order for order in main if order.act in _ON_REVIEW]
    ruling = [order for order in main or orders if order.act in (Act.GRANT, Act.DENY)]
    if reviewing and not (ruling and caption.is_appeal is False):
        reviewing = _on_highest_court(reviewing)
        formulas = [order for order in reviewing if order.is_formula]
        return _review_outcome(formulas or reviewing), formulas or reviewing
    dismissing = [order for order in main or orders if order.act is Act.DISMISS]
    dismissing += [
        o for o in ruling if o.act is Act.GRANT and re.search(r"to dismiss (?:the|this) appeal", o.target)
    ]
    if ends := [order for order in dismissing if _PROCEEDING.search(order.target)]:
        return Outcome.DISMISSED, ends
    if ruling:
        if caption.is_appeal:
            ruling = [order for order in ruling if _PROCEEDING.search(order.target)] or ruling
        acts = {order.act for order in ruling}
        if len(acts) > 1 or any(order.is_partial for order in ruling):
            return Outcome.MIXED, ruling
        if acts:
            return (Outcome.GRANTED if Act.GRANT in acts else Outcome.DENIED), ruling
    return (Outcome.DISMISSED, dismissing) if dismissing else (None, [])


def _on_highest_court(orders: list[Order]) -> list[Order]:
    """To "reverse the Court of Appeals and affirm the trial court" is to reverse: that judgment is under review."""
    if any(order.is_partial for order in orders):
        return orders

    def tier(order: Order) -> int | None:
        named = [
            (found.start(), rank)
            for rank, court in enumerate(_TIERS)
            if (found := court.search(order.target[:90]))
        ]
        return min(named)[1] if named else None

    highest = min((rank for rank in map(tier, orders) if rank is not None), default=None)
    return [order for order in orders if tier(order) in (None, highest)]


def _review_outcome(orders: list[Order]) -> Outcome:
    acts = {order.act for order in orders}
    if (any(order.is_partial for order in orders) and Act.AFFIRM in acts) or (
        Act.AFFIRM in acts and len(acts) > 1
    ):
        return Outcome.MIXED
    if all(order.is_partial for order in orders) and len(acts) == 1:
        return Outcome.MIXED
    if Act.AFFIRM in acts:
        return Outcome.AFFIRMED
    return Outcome.REVERSED if Act.REVERSE in acts else Outcome.VACATED


def _winner(
    document: Document,
    lead: Writing,
    outcome: Outcome,
    orders: list[Order],
    caption: Caption,
    litigants: Sequence[Litigant],
) -> Side | None:
    if outcome is Outcome.MIXED or (litigants and all(litigant.side is Side.BOTH for litigant in litigants)):
        return None
    if outcome in (Outcome.GRANTED, Outcome.DENIED):
        movers = {find_mover(document, lead, order, caption, litigants) for order in orders}
        mover = movers.pop() if len(movers) == 1 else None
        if mover is None or mover is Side.BOTH:
            return None
        return mover if outcome is Outcome.GRANTED else opposite(mover)
    return Side.PETITIONER if outcome in (Outcome.REVERSED, Outcome.VACATED) else Side.DEFENDANT
