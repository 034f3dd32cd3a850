"""Searches a library for each name of a list, and says what it could not search."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, F, QuerySet, Value, Window
from django.utils import timezone

from accounts.models import User
from cases.models import Case
from cases.models.parties import NonParty, Party
from cases.parties import excerpts, nearness, selectors, terms
from cases.parties.coverage import Coverage, coverage
from cases.parties.excerpts import Excerpt
from cases.parties.names import parse
from cases.scope import team_cases

MOST_MATCHES = 500  # listed for one name; its count is always whole
MOST_OTHERS = 50  # near spellings, other mentions, and places in the text
_LATEST_CASE_FIRST = (F("case__date").desc(nulls_last=True), "case", "id")


@dataclass(frozen=True, slots=True)
class Hit:
    case: Case
    name: str
    capacity: str  # "party", a `Capacity`, or "text"
    side: str | None = None
    role: str | None = None
    party_id: UUID | None = None
    uncertain: bool = False
    evidence: str | None = None
    excerpt: Excerpt | None = None


@dataclass(frozen=True, slots=True)
class Hits:
    count: int
    listed: list[Hit]

    @property
    def unlisted(self) -> int:
        return self.count - len(self.listed)


@dataclass(frozen=True, slots=True)
class Finding:
    name: str
    matches: Hits
    near: Hits
    mentions: Hits
    in_text: Hits

    @property
    def kinds(self) -> dict[str, Hits]:
        return {
            "As a party": self.matches,
            "Parties with a near spelling": self.near,
            "Named, but not as a party": self.mentions,
            "Elsewhere in the text": self.in_text,
        }

    @property
    def has_hits(self) -> bool:
        return any(hits.count for hits in self.kinds.values())


@dataclass(frozen=True, slots=True)
class Report:
    checked_at: datetime
    checked_by: User
    coverage: Coverage
    findings: list[Finding]


def check(user: User, names: Sequence[str]) -> Report:
    """Nothing of the names is stored. The number of queries does not grow with them."""
    team = user.team
    # Counted first, so that a case that is finished meanwhile is reported as waiting, not passed over.
    checked_at, covered = timezone.now(), coverage(team)
    parties = Party.objects.filter(team=team).defer("terms")
    others = NonParty.objects.filter(team=team).defer("terms")
    being = selectors.being(team, names)
    matching = [parties.filter(condition) for condition in being]
    alike = [
        parties.filter(terms.condition(nearness.near(name))).exclude(condition)
        for name, condition in zip(names, being, strict=True)
    ]
    named = [
        others.filter(terms.condition(terms.matching(name))).exclude(case__in=rows.values("case"))
        for name, rows in zip(names, matching, strict=True)
    ]
    worded = [
        excerpts.wordings(team, name)
        .exclude(case__in=rows.values("case"))
        .exclude(case__in=more.values("case"))
        for name, rows, more in zip(names, matching, named, strict=True)
    ]

    found = [
        _each(matching, MOST_MATCHES, selectors.LATEST_FIRST),
        _each(alike, MOST_OTHERS, selectors.LATEST_FIRST),
        _each(named, MOST_OTHERS, _LATEST_CASE_FIRST),
        _each(worded, MOST_OTHERS, _LATEST_CASE_FIRST[:2]),
    ]
    rows = [[row for own in kind for row in own] for kind in found]
    cases = team_cases(team).only("title", "filename", "court", "date", "docket", "citation", "outcome")
    by_id = cases.in_bulk({row.case_id for kind in rows for row in kind})
    texts = excerpts.paragraphs(
        {(row.case_id, row.place[0]) for row in rows[2] if row.place}
        | {(row.case_id, row.paragraph) for row in rows[3]}
    )
    reader = _Reader(by_id, texts)
    findings = [reader.finding(name, *own) for name, *own in zip(names, *found, strict=True)]
    return Report(checked_at, user, covered, findings)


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


@dataclass(frozen=True, slots=True)
class _Reader:
    """Turns rows into hits."""

    cases: dict[UUID, Case]
    texts: dict[tuple[UUID, int], str]

    def finding(self, name: str, *rows: list[Any]) -> Finding:
        readers = (self._match, self._near, self._mention, self._in_text)
        hits = (
            Hits(own[0].total if own else 0, [read(name, row) for row in own if row.case_id in self.cases])
            for read, own in zip(readers, rows, strict=True)
        )
        return Finding(name, *hits)

    def _match(self, typed: str, row: Party) -> Hit:
        pattern = terms.matching(typed)
        if terms.fits(pattern, terms.index_terms([row.name])):
            return self._party(row)
        alias = next((alias for alias in row.aliases if terms.fits(pattern, [parse(alias).whole])), None)
        return self._party(
            row, f"The opinion also calls it “{alias}”." if alias else "Known by this name too."
        )

    def _near(self, typed: str, row: Party) -> Hit:
        return self._party(row)

    def _party(self, row: Party, link: str | None = None) -> Hit:
        evidence = " ".join(filter(None, (link, row.reason))) or None
        return Hit(
            self.cases[row.case_id],
            row.name,
            "party",
            row.side,
            row.role,
            row.identity,
            row.uncertain,
            evidence,
        )

    def _mention(self, typed: str, row: NonParty) -> Hit:
        text = self.texts.get((row.case_id, row.place[0])) if row.place else None
        excerpt = excerpts.around(text, *row.place) if text and row.place else None
        return Hit(self.cases[row.case_id], row.name, row.capacity, row.side, excerpt=excerpt)

    def _in_text(self, typed: str, row: Any) -> Hit:
        excerpt = excerpts.of_name(self.texts.get((row.case_id, row.paragraph), ""), row.paragraph, typed)
        return Hit(self.cases[row.case_id], excerpt.words if excerpt else typed, "text", excerpt=excerpt)
