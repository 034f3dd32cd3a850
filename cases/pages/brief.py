"""The brief at the top of the case page."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from cases.pages.key_sentences import place_of
from cases.pages.markup import Marker
from nlp import brief_layout
from nlp.analysis import Analysis, Point
from nlp.document import Span


@dataclass(frozen=True, slots=True)
class Excerpt:
    span: Span
    html: SafeString
    place: str | None


@dataclass(frozen=True, slots=True)
class ShownPoint:
    point: Point
    arguer: str
    argument: Excerpt
    answer: Excerpt
    result: str


@dataclass(frozen=True, slots=True)
class Brief:
    vote: str | None
    parts: list[tuple[str, list[Excerpt]]]
    points: list[ShownPoint]


def describe(analysis: Analysis) -> Brief | None:
    if not analysis.brief:
        return None
    marker = Marker(analysis)

    def excerpt(span: Span) -> Excerpt:
        html = marker.excerpt(span.paragraph, span.start, span.end)
        return Excerpt(span, html, place_of(analysis.paragraphs[span.paragraph]))

    return Brief(
        brief_layout.vote_in_words(analysis),
        [(heading, list(map(excerpt, spans))) for heading, spans in brief_layout.parts(analysis)],
        [
            ShownPoint(
                point,
                brief_layout.argues(analysis, point.side),
                excerpt(point.argument),
                excerpt(point.answer),
                brief_layout.result_in_words(analysis, point),
            )
            for point in analysis.points
        ],
    )
