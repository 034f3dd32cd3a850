"""What shows that two decisions are in one dispute, and that one of them reviews the other."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from enum import StrEnum
from itertools import product
from uuid import UUID

from cases import names
from cases.index.disputes.decisions import Decision, Proceeding
from cases.index.disputes.marks import is_telling
from cases.names import titles
from nlp.analysis import Outcome, Treatment
from nlp.lexicon.court_ranks import Rank, hears_appeals

Citing = Mapping[tuple[UUID, UUID], str]  # the treatment, under the citing decision and the cited one

REVIEWS = (Treatment.AFFIRMED, Treatment.REVERSED)

_LONGEST_APPEAL = 5  # years
_SLIP = 0.9  # Ameilia is Amelia, and Danielle is not Daniel
_SENT_BACK = (Outcome.REVERSED, Outcome.VACATED, Outcome.MIXED)


class Ground(StrEnum):
    """The strongest first."""

    USER = "user"
    DOCKET = "docket"
    CITATION = "citation"
    PARTIES = "parties"


def ground(one: Decision, other: Decision, citing: Citing) -> Ground | None:
    both_ways = (one, other), (other, one)
    if _share_docket(one, other):
        return Ground.DOCKET
    if any(_cites_its_own_history(*pair, citing) for pair in both_ways):
        return Ground.CITATION
    return Ground.PARTIES if any(_follows_by_parties(*pair) for pair in both_ways) else None


def may_be_related(one: Decision, other: Decision) -> bool:
    """Enough to offer a user the join."""
    up, down = hears_appeals(one.own.forum, other.own.forum), hears_appeals(other.own.forum, one.own.forum)
    return {up, down, one.own.has_court_of(other.own)} != {False} and _have_same_parties(one, other)


def may_review(upper: Decision, lower: Decision, citing: Citing) -> bool:
    """Of two that are in one dispute. The Supreme Court's "reversed" is not said of the trial court."""
    years, treatment = upper.years_after(lower), citing.get((upper.id, lower.id))
    if (years is not None and years < 0) or upper.own.has_court_of(lower.own):
        return False
    if treatment is None and years is not None and years > _LONGEST_APPEAL:
        return False
    if hears_appeals(upper.own.forum, lower.own.forum) is False:
        return False
    if treatment in REVIEWS:
        return True
    is_unranked = upper.own.forum.rank is None or lower.own.forum.rank is None
    if is_unranked:
        return bool(upper.citable.history) and years is not None and not _is_other_proceeding(upper, lower)
    return _is_next_above(upper, lower) and not _is_other_proceeding(upper, lower)


def _share_docket(one: Decision, other: Decision) -> bool:
    """In one court, or one as the other's below, or as two appeals from one case."""

    def is_same(first: Proceeding, second: Proceeding, *, needs_court: bool) -> bool:
        shared, is_same_court = first.dockets & second.dockets, first.has_court_of(second)
        if not shared or is_same_court is False or (needs_court and not is_same_court):
            return False
        return _have_same_parties(one, other) or (any(map(is_telling, shared)) and _share_a_party(one, other))

    return (
        is_same(one.own, other.own, needs_court=bool(one.case.court and other.case.court))
        or is_same(one.below, other.below, needs_court=not one.own.has_court_of(other.own))
        or any(
            (is_same(upper.below, lower.own, needs_court=False) or _keeps_its_number(upper, lower))
            and hears_appeals(upper.own.forum, lower.own.forum) is not False
            for upper, lower in ((one, other), (other, one))
        )
    )


def _keeps_its_number(upper: Decision, lower: Decision) -> bool:
    """In some states a case has one number in the court of appeals and in the supreme court."""
    return any(map(is_telling, upper.own.dockets & lower.own.dockets)) and _have_same_parties(upper, lower)


def _cites_its_own_history(later: Decision, earlier: Decision, citing: Citing) -> bool:
    treatment = citing.get((later.id, earlier.id))
    if treatment is None:
        return False
    is_above = hears_appeals(later.own.forum, earlier.own.forum)
    if treatment in REVIEWS and is_above is not False and _share_a_party(later, earlier):
        return True
    if not _have_same_parties(later, earlier):
        return False
    if is_above and may_review(later, earlier, {}):
        return True
    are_two_cases = later.below.dockets and earlier.below.dockets and later.own.has_court_of(earlier.own)
    return may_be_related(later, earlier) and not are_two_cases and _are_well_named(later, earlier)


def _follows_by_parties(upper: Decision, lower: Decision) -> bool:
    """An appeal, or the remand that it ordered."""
    years = upper.years_after(lower)
    if years is None or abs(years) > _LONGEST_APPEAL or (years < 0 and upper.case.outcome not in _SENT_BACK):
        return False
    if not _may_stand_above(upper, lower) or _is_other_proceeding(upper, lower):
        return False
    is_same_judge = not upper.below.judges.isdisjoint(lower.own.judges)
    is_that_court = lower.own.forum.rank == Rank.TRIAL and _is_next_above(upper, lower)
    if upper.below.judges and lower.own.judges and is_that_court and not is_same_judge:
        return False
    return _have_same_parties(upper, lower) and (is_same_judge or _are_well_named(upper, lower))


def _may_stand_above(upper: Decision, lower: Decision) -> bool:
    """A court's name often gives its rank and not its state."""
    high, between, low = upper.own.forum, upper.below.forum, lower.own.forum
    if high.rank is None or low.rank is None:
        return bool(upper.below.has_court_of(lower.own))
    is_by_way_of_another = between.rank is not None and between.rank > low.rank
    return hears_appeals(high, low) is not False and not (
        is_by_way_of_another and hears_appeals(between, low) is False
    )


def _is_next_above(upper: Decision, lower: Decision) -> bool:
    high, low = upper.own.forum, lower.own.forum
    if high.rank == Rank.HIGHEST:  # its front page may name the trial court, whichever court it reviews
        is_after_appeal = upper.citable.follows_an_appeal or upper.below.forum.rank == Rank.APPEAL
        if low.rank == Rank.APPEAL:
            return is_after_appeal or upper.below.forum.rank is None
        return not is_after_appeal
    if upper.below.has_court_of(lower.own):
        return True
    if high.rank is None or low.rank is None or upper.below.forum.rank not in (None, low.rank):
        return False
    if high.rank == Rank.SUPREME_COURT:
        return low.rank == (Rank.APPEAL if low.is_federal else Rank.HIGHEST)
    return high.rank == low.rank + 1


def _is_other_proceeding(upper: Decision, lower: Decision) -> bool:
    """The appeal says that it comes from another court of that rank, or from another case."""
    below, own = upper.below, lower.own
    is_of_that_rank = below.forum.rank in (None, own.forum.rank) or own.forum.rank is None
    if is_of_that_rank and below.has_court_of(own) is False:
        return True
    has_other_docket = (
        below.dockets and own.dockets and below.dockets.isdisjoint(own.dockets | lower.below.dockets)
    )
    return bool(is_of_that_rank and has_other_docket)


def _have_same_parties(one: Decision, other: Decision) -> bool:
    """Those whom either title names are parties in both."""

    def is_titled_after(titled: Decision, having: Decision) -> bool:
        sides = titles.sides(titled.case.title)
        return len(sides) > 1 and all(
            any(titles.is_same_party(s, p) for p in having.litigants) for s in sides
        )

    is_alike = titles.have_same_sides(one.case.title, other.case.title) or (
        (is_titled_after(one, other) or is_titled_after(other, one)) and _share_a_party(one, other)
    )
    return is_alike and all(
        _whole_names(side, one, other) is not False for side in _private_sides(one, other)
    )


def _share_a_party(one: Decision, other: Decision) -> bool:
    pairs = product(*([p for p in each.litigants if not p.is_sovereign] for each in (one, other)))
    return any(_is_same_name(*pair) for pair in pairs)


def _are_well_named(one: Decision, other: Decision) -> bool:
    """A court hears many a United States v. Smith, so there a surname is not enough."""
    if len(titles.sides(one.case.title)) > 1 and not any(s.is_public for s in titles.sides(one.case.title)):
        return True
    return any(_whole_names(side, one, other) for side in _private_sides(one, other))


def _private_sides(one: Decision, other: Decision) -> list[titles.Litigant]:
    return [side for each in (one, other) for side in titles.sides(each.case.title) if not side.is_public]


def _whole_names(side: titles.Litigant, one: Decision, other: Decision) -> bool | None:
    """Whether both captions give this party more than a surname, and agree. None unless both give more."""
    own, theirs = (
        [party for party in each.litigants if titles.is_same_party(side, party) and _is_whole(party, each)]
        for each in (one, other)
    )
    return any(_is_same_name(*pair) for pair in product(own, theirs)) if own and theirs else None


def _is_whole(party: titles.Litigant, decision: Decision) -> bool:
    """ "Acme Corp." is a whole name, though one word of it counts."""
    printed = (name for name in decision.citable.parties if titles.litigant(name) == party)
    return sum(len(word) > 2 for word in party.words) > 1 or any(
        names.parse(n).company_words for n in printed
    )


def _is_same_name(one: titles.Litigant, other: titles.Litigant) -> bool:
    """One caption may misspell a given name, or have a middle name where the other has its initial."""
    has_same_shape = one.initials == other.initials and one.words[-1] == other.words[-1]
    is_one_person = has_same_shape and SequenceMatcher(None, one.words[0], other.words[0]).ratio() >= _SLIP
    return is_one_person or titles.is_same_party(one, other)
