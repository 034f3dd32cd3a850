"""Lays a lawyer's facts over the record."""

from dataclasses import replace

from cases.overlay.changes import Facts
from cases.overlay.sides import WINNER_ON_REVIEW
from nlp.analysis import Analysis, OpinionKind, Outcome, Side, Source


def with_facts(analysis: Analysis, facts: Facts) -> Analysis:
    if "outcome" in facts and "winner" not in facts:
        analysis = replace(analysis, winner=_winner(analysis, facts["outcome"]))
    if "author" in facts:
        opinions = (
            replace(opinion, author=facts["author"]) if opinion.kind == OpinionKind.LEAD else opinion
            for opinion in analysis.opinions
        )
        analysis = replace(analysis, opinions=tuple(opinions))
    return replace(
        analysis,
        **facts,
        corrected_fields=tuple(dict.fromkeys((*analysis.corrected_fields, *facts))),
        doubtful_fields=tuple(field for field in analysis.doubtful_fields if field not in facts),
    )


def without_stale_sources(analysis: Analysis) -> Analysis:
    """The words that a fact came from are no authority for the fact that replaced it."""
    return replace(analysis, sources=tuple(source for source in analysis.sources if _holds(analysis, source)))


def _winner(analysis: Analysis, outcome: Outcome | None) -> Side | None:
    if outcome == analysis.outcome:
        return analysis.winner
    if {outcome, analysis.outcome} == {Outcome.GRANTED, Outcome.DENIED}:
        return analysis.winner and analysis.winner.opposite
    return WINNER_ON_REVIEW.get(outcome) if outcome else None


def _holds(analysis: Analysis, source: Source) -> bool:
    if source.field == "judges":
        return source.value in analysis.judges
    if source.field == "counsel":
        return any(lawyer.name == source.value for lawyer in analysis.counsel)
    return source.field not in Facts.__optional_keys__ or getattr(analysis, source.field) == source.value
