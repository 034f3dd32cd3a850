"""Decides which forms mean one case, and which citations that teaches it. It reads no rows itself."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol
from uuid import UUID

from cases.index.citations import terms
from cases.models import Citable, CitedForm
from cases.names import identifiers, titles
from cases.names.identifiers import citation_keys

_OVERWHELMING = 4  # times as many opinions
_UNREPORTED = re.compile(r"wl|lexis|appx")


class Shelf(Protocol):
    """The forms, and the cases, that are filed under any of some terms."""

    def forms(self, filed_under: Iterable[int]) -> list[CitedForm]: ...
    def cases(self, filed_under: Iterable[int]) -> list[Citable]: ...


@dataclass(frozen=True, slots=True)
class Claims:
    forms: dict[UUID, bool]  # whether each surely means the case
    learned: list[str]


def watched_terms(citable: Citable, shelf: Shelf) -> set[int]:
    """`claims_of` reads nothing that is not filed under one of these."""
    by_citation, by_name = _candidates(citable, shelf)
    return {*citable.terms, *(term for form in (*by_citation, *by_name) for term in form.terms)}


def claims_of(citable: Citable, shelf: Shelf) -> Claims:
    by_citation, by_name = _candidates(citable, shelf)
    rivals = [one for one in shelf.cases(watched_terms(citable, shelf)) if one.pk != citable.pk]
    others_keys = {key for one in rivals for key in citation_keys(one.printed)}
    by_name = [form for form in by_name if others_keys.isdisjoint(_keys(form))]
    alone = [form for form in by_name if not any(_fits_by_name(form, rival) for rival in rivals)]

    if _may_have_missing_namesake([*{*by_name} - {*alone}], alone, rivals):
        alone = []

    election = _Election(citable, shelf, others_keys)
    learned = election.winners([*by_citation, *alone])
    forms = {form.pk: False for form in by_name if not form.may_be_order}
    forms |= {form.pk: True for form in by_citation}
    if not election.is_contested:
        forms |= {form.pk: True for form in alone if not _keys(form) and not form.may_be_order}
    for form in shelf.forms(terms.of_keys(citable.team_id, learned)):
        if not _contradicts(form, citable):
            forms[form.pk] = True
    return Claims(forms, list(learned.values()))


def _candidates(citable: Citable, shelf: Shelf) -> tuple[list[CitedForm], list[CitedForm]]:
    """Those that give a citation which the case prints, and those that give only its name, court and year."""
    own, by_citation, by_name = set(citation_keys(citable.printed)), [], []
    for form in shelf.forms(citable.terms):
        if own.isdisjoint(_keys(form)):
            if _fits_by_name(form, citable):
                by_name.append(form)
        elif not _contradicts(form, citable):
            by_citation.append(form)
    return by_citation, by_name


def _may_have_missing_namesake(
    shared: list[CitedForm], alone: list[CitedForm], rivals: list[Citable]
) -> bool:
    """A trial court may issue three orders in a year. If the library has two, the one citation that only
    this case can have may as well be the third's."""
    namesakes = sum(any(_fits_by_name(form, rival) for form in shared) for rival in rivals)
    others = {key for form in shared if not form.may_be_order for key in _keys(form)}
    others -= {key for form in alone for key in _keys(form)}
    return any(count > namesakes for count in Counter(map(identifiers.series, others)).values())


def _fits_by_name(form: CitedForm, citable: Citable) -> bool:
    case, keys = citable.case, _keys(form)
    if not (case.date and form.court_id and (form.court_id, form.year) == (case.court_id, case.date.year)):
        return False
    own_series = set(map(identifiers.series, citation_keys(citable.printed)))
    dockets = identifiers.docket_keys(form.docket), identifiers.docket_keys(case.docket)
    is_another_decision = (
        not own_series.isdisjoint(map(identifiers.series, keys))
        or not set(keys).isdisjoint(citation_keys(citable.disowned))
        or _was_cited_before(form, citable)
        or (form.date and not case.partial_date and form.date != case.date)
        or (all(dockets) and dockets[0].isdisjoint(dockets[1]))
        or (case.unpublished and keys and not any(map(_UNREPORTED.search, keys)))
    )
    return not is_another_decision and titles.are_same(form.title, case.title)


def _was_cited_before(form: CitedForm, citable: Citable) -> bool:
    return bool(form.cited_on and citable.case.date and form.cited_on < citable.case.date)


def _contradicts(form: CitedForm, citable: Citable) -> bool:
    """The citation is the case's, and yet the words around it mean another: a slip, or a page of orders."""
    case = citable.case
    is_other_year = bool(form.year and case.date and form.year != case.date.year)
    is_other_court = bool(form.court_id and case.court_id and form.court_id != case.court_id)
    if is_other_year and is_other_court:
        return True
    if not (form.title and case.title):
        return is_other_year and form.year is not None and abs(form.year - _year(citable)) > 1
    if not titles.conflict(form.title, case.title):
        return False
    # A reporter may name a case after another of its parties.
    parties = list(map(titles.litigant, citable.parties))
    return not any(titles.are_akin(side, party) for side in titles.sides(form.title) for party in parties)


def _year(citable: Citable) -> int:
    return citable.case.date.year if citable.case.date else 0


def _keys(form: CitedForm) -> list[str]:
    return citation_keys(form.citations)


class _Election:
    """Each opinion votes for the citations that it gives, and a series of reports has at most one winner."""

    def __init__(self, citable: Citable, shelf: Shelf, others_keys: set[str]) -> None:
        self._citable, self._shelf = citable, shelf
        self._barred = others_keys | set(citation_keys(citable.disowned))
        self.is_contested = False  # so there may be two cases of this name

    def winners(self, voters: list[CitedForm]) -> dict[str, str]:
        """Each citation under its key, the official report first and then the most given."""
        own = set(citation_keys(self._citable.printed))
        voters = [form for form in voters if not (form.may_be_order and own.isdisjoint(_keys(form)))]
        spellings = {
            identifiers.citation_key(one): one for one in sorted(c for f in voters for c in f.citations)
        }
        won: dict[str, str] = {}
        for series in self._series_in_order(voters):
            if series in map(identifiers.series, own):
                continue
            winner = self._winner(series, voters)
            if winner:
                won[winner] = spellings[winner]
            # One that cites another decision in this series cites that decision in the rest.
            voters = [form for form in voters if own & {*_keys(form)} or _in(series, form) <= {winner}]
        return won

    def _series_in_order(self, voters: list[CitedForm]) -> list[str]:
        votes: Counter[str] = Counter()
        for form in voters:
            votes.update(dict.fromkeys(map(identifiers.series, _keys(form)), form.opinions))
        return sorted(votes, key=lambda series: (series != "us", -votes[series], series))

    def _winner(self, series: str, voters: list[CitedForm]) -> str | None:
        votes: Counter[str] = Counter()
        for form in voters:
            votes.update(dict.fromkeys(_in(series, form) - self._barred, form.opinions))
        standing = Counter({key: count for key, count in votes.items() if count > self._against(key)})
        (winner, most), (_, next_most) = [*standing.most_common(2), (None, 0), (None, 0)][:2]
        if most > next_most and (next_most <= 1 or most >= _OVERWHELMING * next_most):
            return winner
        self.is_contested |= most > 0
        return None

    def _against(self, key: str) -> float:
        """How many opinions give this citation for another case."""
        forms = self._shelf.forms(terms.of_keys(self._citable.team_id, [key]))
        if any(_was_cited_before(form, self._citable) for form in forms):
            return float("inf")
        year = _year(self._citable)
        return sum(
            form.opinions
            for form in forms
            if _contradicts(form, self._citable) or (form.year and year and form.year != year)
        )


def _in(series: str, form: CitedForm) -> set[str]:
    return {key for key in _keys(form) if identifiers.series(key) == series}
