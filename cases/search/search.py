"""A search of the text: which cases it finds, and what it marks in them."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Func, JSONField, Value

from accounts.models import Team
from cases.index.places import Places, Text
from cases.models import Case
from cases.search import asking, connectors, hits
from cases.search.filters import Filters
from cases.search.ranking import evidence, passages
from cases.search.ranking.order import Ranking
from nlp.analysis import Analysis, BriefPart
from nlp.document import Span

_HOLDING_PATH = f'$.brief[*] ? (@.part == "{BriefPart.HOLDING}")'
_HOLDINGS = Func(
    "analysis", Value(_HOLDING_PATH), function="jsonb_path_query_array", output_field=JSONField()
)


class Search:
    """With a question, the passages that answer it are marked. Otherwise every hit is."""

    def __init__(self, team: Team, filters: Filters) -> None:
        self.team = team
        self.asked = asking.read(team.pk, q=filters.q, about=filters.about)
        self.ranking = Ranking(team, self.asked)
        reference = connectors.lone_reference(self.asked.question)
        self.shows_passages = bool(self.asked.question) and not reference
        self.sought = reference or self.asked.query

    def marked(self, cases: Sequence[UUID]) -> list[list[hits.MarkedParagraph]]:
        """From the index."""
        if not cases:
            return []
        if self.shows_passages:
            holdings = [[one.paragraph for one in own] for own in _holdings(cases)]
            places = Places.read(cases, evidence.words_read(self.ranking.topics))
            return passages.best(self.ranking.evidence(places), holdings)
        if self.sought:
            return hits.of_query(self.sought, Places.read(cases, hits.words_read(self.sought)))
        return [[] for _ in cases]

    def holdings_of_named(self, cases: Sequence[UUID]) -> dict[UUID, list[Span]]:
        """Of those that the box names. A snippet of its own name would tell the reader nothing."""
        is_only_name = self.asked.question and not self.asked.query
        named = [case for case in cases if case in self.ranking.named] if is_only_name else []
        return dict(zip(named, _holdings(named), strict=True))

    def spans(self, analysis: Analysis) -> list[Span]:
        """The same, in the order of the text."""
        if not (self.shows_passages or self.sought):
            return []
        text = Text.of(analysis.paragraphs)
        if self.sought and not self.shows_passages:
            return hits.spans(text, hits.of_query(self.sought, Places.of(text))[0])
        holdings = [one.paragraph for one in analysis.brief if one.part == BriefPart.HOLDING]
        return hits.spans(text, passages.best(self.ranking.evidence(Places.of(text)), [holdings])[0])


def _holdings(cases: Sequence[UUID]) -> list[list[Span]]:
    """For each case, those of its brief, the best first."""
    stored = dict(Case.objects.filter(pk__in=cases).values_list("pk", _HOLDINGS))
    return [
        [Span(one["paragraph"], one["start"], one["end"]) for one in stored.get(case) or ()] for case in cases
    ]
