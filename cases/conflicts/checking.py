"""Searches a library for each name of a list, in a number of queries that does not grow with the list."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Value, Window
from django.utils import timezone

from accounts.models import Team, User
from cases.conflicts import excerpts
from cases.conflicts.coverage import coverage
from cases.conflicts.findings import AS_PARTY, IN_TEXT, ConflictHit, ConflictHits, Finding, Report
from cases.index import party_lookup
from cases.index.conditions import fits_pattern
from cases.models import Case, NonParty, Party
from cases.models.parties import Capacity
from cases.names import nearness, parse, terms
from cases.scope import team_cases

MOST_MATCHES = 500  # listed for one name; its count is always whole
MOST_OTHERS = 100  # of near spellings, of other mentions, and of places in the text
_LATEST_CASE_FIRST = (F("case__date").desc(nulls_last=True), "case", "pk")
_SHOWN_OF_CASE = ("title", "filename", "court", "date", "partial_date", "docket", "citation")


def check(user: User, names: Sequence[str]) -> Report:
    """Nothing of the names is stored."""
    # Counted first, so that a case that is finished meanwhile is reported as waiting, not passed over.
    checked_at, covered = timezone.now(), coverage(user.team)
    conditions = party_lookup.name_conditions(user.team, names)
    searches = [
        _searches(user.team, name, is_party) for name, is_party in zip(names, conditions, strict=True)
    ]
    matches, near, mentions, in_text = zip(*searches, strict=True)
    found = (
        _each(matches, MOST_MATCHES, party_lookup.LATEST_FIRST),
        _each(near, MOST_OTHERS, party_lookup.LATEST_FIRST),
        _each(mentions, MOST_OTHERS, _LATEST_CASE_FIRST),
        _each(in_text, MOST_OTHERS, (F("date").desc(nulls_last=True), "pk")),
    )
    rows = [row for kind in found for own in kind for row in own]
    cases = team_cases(user.team).only(*_SHOWN_OF_CASE).in_bulk({row.case_id for row in rows})
    texts = excerpts.paragraphs({(row.case_id, row.paragraph) for row in rows if not isinstance(row, Party)})

    def hits(name: str, own: list[Any]) -> ConflictHits:
        # A case may have gone to the trash meanwhile, or hold the name's words but not together.
        real = [row for row in own if row.case_id in cases and not _is_false_lead(row)]
        listed = [_hit(name, row, cases[row.case_id], texts) for row in real]
        return ConflictHits(own[0].total - len(own) + len(real) if own else 0, listed)

    findings = [
        Finding(name, *(hits(name, own) for own in kinds)) for name, *kinds in zip(names, *found, strict=True)
    ]
    return Report(checked_at, user, covered, findings)


def _searches(team: Team, name: str, is_party: Q) -> tuple[QuerySet[Any], ...]:
    """The last two leave out the cases that an earlier one has found under the same name."""
    bears_name = fits_pattern(terms.matching(name))
    parties = Party.objects.filter(team=team).defer("terms")
    matches = parties.filter(is_party)
    alike = party_lookup.fitting(team, nearness.near(name)).order_by()
    near = parties.filter(identity__in=alike.values("identity")).exclude(is_party)
    # Courts often give a judge or counsel only a surname.
    in_record = fits_pattern(nearness.shorter(name)) & ~Q(capacity=Capacity.OTHER)
    others = NonParty.objects.filter(bears_name | in_record, team=team)
    mentions = others.exclude(case__in=matches.values("case")).defer("terms")
    in_text = excerpts.cases_with(team, name).exclude(pk__in=matches.values("case"))
    return (
        matches.annotate(by_merge=~bears_name),
        near.annotate(by_merge=Value(False)),
        mentions.annotate(paragraph=F("place__0")),
        in_text.exclude(pk__in=others.values("case")),
    )


def _each(searches: Sequence[QuerySet[Any]], limit: int, order: Iterable[Any]) -> list[list[Any]]:
    """The first rows of every search, in one query. Each row bears its search's `total`."""
    first, *rest = (
        rows.annotate(search=Value(number), total=Window(Count("pk"))).order_by(*order)[:limit]
        for number, rows in enumerate(searches)
    )
    found = defaultdict(list)
    for row in first.union(*rest, all=True) if rest else first:
        found[row.search].append(row)
    return [found[number] for number in range(len(searches))]


def _is_false_lead(row: Any) -> bool:
    return isinstance(row, Case) and vars(row)["paragraph"] is None


def _hit(typed: str, row: Any, case: Case, texts: Mapping[tuple[UUID, int], str]) -> ConflictHit:
    if isinstance(row, Party):
        evidence = " ".join(filter(None, (_other_name(typed, row), row.reason))) or None
        return ConflictHit(
            case, row.name, AS_PARTY, row.side, row.role, row.identity, row.uncertain, evidence
        )
    text = texts.get((case.pk, row.paragraph), "")
    if isinstance(row, NonParty):
        excerpt = excerpts.around(text, *row.place) if text and row.place else None
        return ConflictHit(case, row.name, row.capacity, row.side, excerpt=excerpt)
    excerpt = excerpts.of_name(text, row.paragraph, typed)
    return ConflictHit(case, excerpt.words if excerpt else typed, IN_TEXT, excerpt=excerpt)


def _other_name(typed: str, row: Any) -> str | None:
    """Why a party is listed under a name that it does not bear."""
    pattern = terms.matching(typed)
    if terms.fits(pattern, terms.index_terms([row.name])):
        return None
    if alias := next((alias for alias in row.aliases if terms.fits(pattern, [parse(alias).whole])), None):
        return f"The opinion also calls it “{alias}”."
    return "Your team merged it with a party of this name." if row.by_merge else None
