"""The one outcome that several orders add up to."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from nlp.analysis import Outcome
from nlp.record.order_targets import OFF_THE_MERITS, Thing
from nlp.record.order_verbs import Act
from nlp.record.orders import Form, Order

ON_REVIEW = (Act.AFFIRM, Act.REVERSE, Act.VACATE)

_PROCEEDINGS = frozenset({Thing.APPEAL, Thing.PETITION})
_TO_DISMISS_APPEAL = re.compile(r"to (?:dismiss|quash) (?:the|this) appeal", re.I)
# "Leave granted" and "We grant review" only let the case be heard.
_A_HEARING = re.compile(
    r"[\W\d]*(?:special )?(?:leave|review|certiorari|transfer)\W*(?:is |but |and |$)", re.I
)
_ONE_OF_THE_APPEALS = re.compile(r"\w['’]s? appeal|appeal (?:of|by) (?!the (?:order|judg))|No\. ?\d")
_THE_WHOLE_APPEAL = re.compile(r"[\W\d]*(?:the |this )?appeal(?: is| should be| with costs)?\W*", re.I)
_WHOLE_CASE = re.compile(r"(?:the|this|['’]s) (?:amended )?(?:complaint|action|case|suit)\b", re.I)
_NAMES_ITS_OWNER = re.compile(r"\w['’]s? (?:petition|motion)", re.I)
_COURTS_HIGHEST_FIRST = (
    re.compile(r"court of (?:\w+ )?appeals?|appellate|(?:st|nd|rd|th) circuit|(?:supreme|high) court", re.I),
    re.compile(r"(?:district|trial|circuit|superior|county) (?:court|judge)|conviction", re.I),
    re.compile(r"\b(?:commission|board|agency|department|hearing officer|director)\b", re.I),
)
_AGENCY = re.compile(r"\b(?:commission|board|agency|secretary|ALJ|administrative)", re.I)
_MOST_COMPARED = 10


@dataclass(frozen=True, slots=True)
class Forum:
    is_appeal: bool | None
    is_commonwealth: bool


@dataclass(frozen=True, slots=True)
class Ruling:
    outcome: Outcome
    orders: list[Order]  # those that it rests on
    is_on_merits: bool = False  # of an appeal
    is_incidental: bool = False  # on costs, a stay or the like, since the passage decides nothing else
    is_contested: bool = False  # by a judge who would order the opposite

    @property
    def is_weak(self) -> bool:
        return self.is_incidental or all(order.form is Form.HINT for order in self.orders)


def add_up(orders: list[Order], forum: Forum) -> Ruling | None:
    """Hints count only where nothing is plainly ordered, and side issues only where there is no other."""
    orders = [order for order in orders if not (forum.is_commonwealth and _sets_the_scene(order))]
    main = [order for order in orders if not _is_incidental(order)]
    plain = [order for order in main if order.form is not Form.HINT]
    if ruling := _add_up(plain, forum) or _add_up(main, forum):
        return _with_cross_appeal(ruling, orders)
    side_issues = [order for order in orders if order.act not in ON_REVIEW]
    # There the application that matters, such as for leave to appeal, follows those that clear its way.
    ruling = _add_up(side_issues[-1:] if forum.is_commonwealth else side_issues, forum)
    return ruling and replace(ruling, is_incidental=True)


def _is_incidental(order: Order) -> bool:
    """A court vacates its own hearings and stays, but it affirms and reverses only what is under review."""
    if order.act in (Act.AFFIRM, Act.REVERSE):
        return False
    return order.target.is_incidental or _grants_a_hearing(order)


def _grants_a_hearing(order: Order) -> bool:
    return order.act is Act.GRANT and bool(_A_HEARING.match(order.target.phrase))


def _sets_the_scene(order: Order) -> bool:
    """A Commonwealth judgment may open with "Leave granted", or the defence: "Those claims are denied"."""
    return _grants_a_hearing(order) or (order.act is Act.DENY and order.target.thing is Thing.CLAIM)


def _add_up(orders: list[Order], forum: Forum) -> Ruling | None:
    reviewing = [order for order in orders if order.act in ON_REVIEW]
    if (forum.is_commonwealth or not reviewing) and (ruling := _on_appeal_itself(orders, forum)):
        return _with_lost_appeals(ruling, orders)
    has_motions = any(order.act in (Act.GRANT, Act.DENY) for order in orders)
    on_requests = _on_requests(orders, forum)
    if reviewing and (not has_motions or forum.is_appeal is not False or _only_frame(on_requests, reviewing)):
        ruling = _on_review(reviewing, modifying=[order for order in orders if order.act is Act.MODIFY])
        return _with_lost_appeals(ruling, orders)
    return on_requests


def _only_frame(motions: Ruling | None, reviewing: list[Order]) -> bool:
    """A trial court reviews an agency on motions from both sides, so one is granted and one denied."""
    return (
        motions is not None
        and motions.outcome is Outcome.MIXED
        and not any(order.is_partial for order in motions.orders)
        and any(order.act is not Act.VACATE and _AGENCY.search(order.target.words) for order in reviewing)
    )


def _on_appeal_itself(orders: list[Order], forum: Forum) -> Ruling | None:
    """To allow an appeal is to reverse. In the Commonwealth, to dismiss or refuse it is to affirm."""
    acts = (Act.GRANT, Act.DENY, Act.DISMISS) if forum.is_commonwealth else (Act.GRANT,)
    orders = [order for order in orders if order.act in acts and order.target.thing is Thing.APPEAL]
    orders = [order for order in orders if not OFF_THE_MERITS.search(order.target.phrase)]
    if not orders:
        return None
    allowed = {order.act is Act.GRANT for order in orders}
    if len(allowed) > 1 and all(_THE_WHOLE_APPEAL.fullmatch(order.target.phrase) for order in orders):
        return _of_the_majority(orders)
    if len(allowed) > 1 or any(order.is_partial for order in orders):
        return Ruling(Outcome.MIXED, orders, is_on_merits=True)
    return Ruling(Outcome.REVERSED if True in allowed else Outcome.AFFIRMED, orders, is_on_merits=True)


def _of_the_majority(orders: list[Order]) -> Ruling:
    """Judges who speak in turn may propose opposite ends for one appeal. The first usually leads."""
    made = [order for order in orders if order.form is not Form.PROPOSAL]
    votes = Counter(order.act is Act.GRANT for order in made or orders)
    is_allowed = votes.most_common(1)[0][0]
    return Ruling(
        Outcome.REVERSED if is_allowed else Outcome.AFFIRMED,
        [order for order in orders if (order.act is Act.GRANT) == is_allowed],
        is_on_merits=True,
        is_contested=len(votes) > 1,
    )


def _with_cross_appeal(ruling: Ruling, orders: list[Order]) -> Ruling:
    """A cross-appeal that succeeds changes the judgment that the appeal left standing."""
    allowed = [order for order in orders if order.act is Act.GRANT and order.target.is_cross_appeal]
    if allowed and ruling.is_on_merits:
        return replace(ruling, outcome=Outcome.MIXED, orders=[*ruling.orders, *allowed])
    return ruling


def _with_lost_appeals(ruling: Ruling, orders: list[Order]) -> Ruling:
    """One appellant's success is not the side's, where another's appeal is turned away."""
    lost = [
        order
        for order in orders
        if order.act in (Act.DISMISS, Act.DENY)
        and order.target.thing is Thing.APPEAL
        and _ONE_OF_THE_APPEALS.search(order.target.words)
    ]
    if lost and ruling.outcome in (Outcome.REVERSED, Outcome.VACATED):
        return replace(ruling, outcome=Outcome.MIXED, orders=[*lost, *ruling.orders])
    return ruling


def _on_review(orders: list[Order], *, modifying: list[Order]) -> Ruling:
    if undoing := [order for order in modifying if order.is_partial]:
        return Ruling(Outcome.MIXED, [*undoing, *orders], is_on_merits=True)
    orders = _on_highest_court(orders)
    orders = [order for order in orders if order.is_formula] or orders
    acts = {order.act for order in orders}
    if acts == {Act.AFFIRM}:
        is_mixed = any(order.is_partial for order in orders) and not modifying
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
    ranks = [_rank_of_court(order.target.phrase) for order in orders]
    highest = min((rank for rank in ranks if rank is not None), default=None)
    ranked = list(zip(orders, ranks, strict=True))
    # What is affirmed in the same breath as an appellate court is reversed is the judgment that it undid.
    restoring = {order.span for order, rank in ranked if rank == 0 and order.act is not Act.AFFIRM}
    return [
        order
        for order, rank in ranked
        if rank == highest
        or (rank is None and not (order.span in restoring and order.target.thing is Thing.JUDGMENT))
    ]


def _rank_of_court(target: str) -> int | None:
    named = {
        found.start(): rank
        for rank, court in enumerate(_COURTS_HIGHEST_FIRST)
        if (found := court.search(target))
    }
    return named[min(named)] if named else None


def _on_requests(orders: list[Order], forum: Forum) -> Ruling | None:
    """For petitions, motions and claims."""
    requests = [order for order in orders if order.act in (Act.GRANT, Act.DENY)]
    dismissing = [order for order in orders if order.act is Act.DISMISS]
    granted = [order for order in requests if order.act is Act.GRANT]
    # To dismiss the rest of a request that is granted, or another party's like it, is to deny it.
    refused = {
        order for order in dismissing if any(_are_alike(order, other) for other in granted[-_MOST_COMPARED:])
    }
    requests += [order for order in dismissing if order in refused]
    ending = [order for order in dismissing if order.target.thing in _PROCEEDINGS and order not in refused]
    ending += [order for order in granted if _TO_DISMISS_APPEAL.search(order.target.words)]
    ending = [order for order in ending if not (order.is_partial and requests)]
    if ending or (dismissing and not requests):
        return Ruling(Outcome.DISMISSED, ending or dismissing)
    if dismissing and not granted and _ends_the_case(orders[0]):  # and what was pending falls with it
        return Ruling(Outcome.DISMISSED, dismissing)
    if forum.is_appeal or any(order.is_formula and order.target.thing in _PROCEEDINGS for order in requests):
        requests = [order for order in requests if order.target.thing in _PROCEEDINGS] or requests
    if not requests:
        return None
    results = {order.act is Act.GRANT for order in requests}
    is_rest_dismissed = results == {False} and bool(dismissing)
    if len(results) > 1 or (any(order.is_partial for order in requests) and not is_rest_dismissed):
        return Ruling(Outcome.MIXED, requests)
    return Ruling(Outcome.GRANTED if True in results else Outcome.DENIED, requests)


def _ends_the_case(order: Order) -> bool:
    return order.act is Act.DISMISS and not order.is_partial and bool(_WHOLE_CASE.search(order.target.phrase))


def _are_alike(one: Order, other: Order) -> bool:
    if one.target.thing is not other.target.thing or one.target.thing not in (Thing.PETITION, Thing.MOTION):
        return False
    is_the_rest = other.is_partial or one.target == other.target
    return is_the_rest or all(_NAMES_ITS_OWNER.search(order.target.phrase) for order in (one, other))
