"""Checks a list of names, in a number of queries that does not grow with the list."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, zip_longest
from typing import Any

from django.db.models import Func
from django.template.defaultfilters import pluralize
from django.utils import timezone

from accounts import audit
from accounts.models import Team, User
from cases.conflicts import excerpts, searching
from cases.conflicts.coverage import coverage
from cases.conflicts.excerpts import Excerpt
from cases.conflicts.findings import AS_PARTY, IN_TEXT, ConflictHit, ConflictHits, Finding, Report
from cases.conflicts.lookups import Row
from cases.conflicts.searching import Attributed, EntryRows
from cases.index.binary import bigints
from cases.index.party_lookup import with_notes
from cases.models import Case, NonParty, Party
from cases.names import parse, terms
from cases.scope import team_cases
from cases.search.matching import among

MOST_MATCHES = 500  # listed for one entry; its count is always whole
MOST_OTHERS = 100  # of similar names, of other mentions, and of places in the text
SHOWN_OF_CASE = (
    "title",
    "filename",
    "court",
    "date",
    "partial_date",
    "docket",
    "citation",
    "doubtful_fields",
)
_OF_PARTY = "id name aliases terms side role identity note uncertain result reason".split()

_Listed = tuple[str, Row]  # a row, and the stretch that found it


def check(user: User, entries: Sequence[str]) -> Report:
    """Nothing of the names is stored but their number."""
    audit.record(user, audit.Action.CHECK_CONFLICTS, detail=f"{len(entries):,} name{pluralize(entries)}")
    # Counted first, so that a case that is finished meanwhile is reported as waiting, not passed over.
    checked_at, covered = timezone.now(), coverage(user.team)
    findings = describe(user.team, entries, searching.search(user.team, entries))
    return Report(checked_at, user.get_username(), covered, findings)


def describe(
    team: Team, entries: Sequence[str], found: Sequence[EntryRows], *, whole: bool = False
) -> list[Finding]:
    """Lists the first rows of each entry, or with `whole` all of them."""
    limits = (MOST_MATCHES, *[MOST_OTHERS] * 3)
    listed = [list(map(_first, kinds, map(len, kinds) if whole else limits)) for kinds in found]
    matches, near, mentions, in_text = ({*chain(*kind)} for kind in zip(*listed, strict=True))
    ids = {row.case for _, row in chain(matches, near, mentions, in_text)}
    cases = {str(case.pk): case for case in team_cases(team).filter(among(ids)).only(*SHOWN_OF_CASE)}
    described = (
        _parties(matches, cases, says_why=True),
        _parties(near, cases, says_why=False),
        _non_parties(mentions, cases),
        _texts(in_text, cases),
    )

    def hits(rows: Attributed, own: list[_Listed], known: Mapping[_Listed, ConflictHit]) -> ConflictHits:
        # A row is gone if its case was corrected or trashed meanwhile. It is still counted, as not listed.
        return ConflictHits(len(rows), [known[one] for one in own if one in known])

    return [
        Finding(entry, *map(hits, kinds, own, described))
        for entry, kinds, own in zip(entries, found, listed, strict=True)
    ]


def _first(rows: Attributed, most: int) -> list[_Listed]:
    """The stretches take turns, so that a common word cannot crowd out the name beside it."""
    by_stretch = defaultdict(list)
    for row, stretch in rows.items():
        by_stretch[stretch].append(row)
    turns = filter(None, chain(*zip_longest(*(own[:most] for own in by_stretch.values()))))
    chosen = set(list(turns)[: max(most, len(by_stretch))])
    return [(stretch, row) for row, stretch in rows.items() if row in chosen]


def _parties(
    listed: set[_Listed], cases: Mapping[str, Case], *, says_why: bool
) -> dict[_Listed, ConflictHit]:
    ids = Func(bigints(row.id for _, row in listed), template="(SELECT unnest(%(expressions)s))")
    rows = with_notes(Party.objects.filter(pk__in=ids)).order_by().values_list(*_OF_PARTY, named=True)
    parties, other_name = {one.id: one for one in rows} if listed else {}, cache(_other_name)

    def hit(stretch: str, party: Any, case: Case) -> ConflictHit:
        why = says_why and other_name(stretch, party.name, tuple(party.aliases), tuple(party.terms))
        return ConflictHit(
            *(case, stretch, party.name, AS_PARTY, party.side, party.role),
            party_id=party.identity,
            note=party.note,
            uncertain=party.uncertain,
            result=party.result,
            evidence=" ".join(filter(None, (why, party.reason))) if why else party.reason,
        )

    return {
        (stretch, row): hit(stretch, party, cases[row.case])
        for stretch, row in listed
        if row.case in cases and (party := parties.get(row.id))
    }


def _other_name(stretch: str, name: str, aliases: tuple[str, ...], held: tuple[str, ...]) -> str:
    """Says why a party is listed under a name that it does not bear. `held` has its terms."""
    pattern = terms.matching(stretch)
    if not terms.fits(pattern, held):
        return "Your team merged it with a party of this name."
    alias = next((alias for alias in aliases if terms.fits(pattern, [parse(alias).whole])), None)
    if not alias or terms.fits(pattern, terms.index_terms([name])):
        return ""
    return f"The opinion also calls it “{alias}”."


def _non_parties(listed: set[_Listed], cases: Mapping[str, Case]) -> dict[_Listed, ConflictHit]:
    people = NonParty.objects.defer("terms").in_bulk({row.id for _, row in listed})
    texts = excerpts.paragraphs({(str(one.case_id), one.place[0]) for one in people.values() if one.place})

    def excerpt(one: NonParty) -> Excerpt | None:
        text = one.place and texts.get((str(one.case_id), one.place[0]))
        return excerpts.around(text, *one.place) if text and one.place else None

    return {
        (stretch, row): ConflictHit(
            cases[row.case], stretch, one.name, one.capacity, one.side, excerpt=excerpt(one)
        )
        for stretch, row in listed
        if row.case in cases and (one := people.get(row.id))
    }


def _texts(listed: Iterable[_Listed], cases: Mapping[str, Case]) -> dict[_Listed, ConflictHit]:
    wanted = {(stretch, row.case): row for stretch, row in listed if row.case in cases}
    return {
        (stretch, wanted[stretch, case]): ConflictHit(
            cases[case], stretch, excerpt.words if excerpt else stretch, IN_TEXT, excerpt=excerpt
        )
        for (stretch, case), excerpt in excerpts.in_texts(wanted).items()
    }
