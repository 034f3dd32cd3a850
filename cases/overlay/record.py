"""Lays a lawyer's facts over the record."""

from dataclasses import replace

from cases.overlay.changes import Facts
from cases.overlay.sides import WINNER_ON_REVIEW
from nlp.analysis import Analysis, Counsel, OpinionKind, Outcome, Side, Source


def with_facts(analysis: Analysis, facts: Facts) -> Analysis:
    if "outcome" in facts and "winner" not in facts:
        analysis = replace(analysis, winner=_winner(analysis, facts["outcome"]))
    if "author" in facts:
        opinions = (
            replace(opinion, author=facts["author"]) if opinion.kind == OpinionKind.LEAD else opinion
            for opinion in analysis.opinions
        )
        analysis = replace(analysis, opinions=tuple(opinions))
    if "counsel" in facts:
        facts = facts | {"counsel": _with_firms(facts["counsel"], analysis)}
    return replace(
        analysis,
        **facts,
        corrected_fields=tuple(dict.fromkeys((*analysis.corrected_fields, *facts))),
        doubtful_fields=tuple(field for field in analysis.doubtful_fields if field not in facts),
    )


def without_stale_sources(analysis: Analysis) -> Analysis:
    """The words that a fact came from are no authority for the fact that replaced it."""
    return replace(analysis, sources=tuple(source for source in analysis.sources if _holds(analysis, source)))


def _with_firms(counsel: tuple[Counsel, ...], analysis: Analysis) -> tuple[Counsel, ...]:
    """A lawyer who is given without a firm keeps the one that was read. An empty firm clears it."""
    read = {lawyer.name: lawyer.firm for lawyer in analysis.counsel}
    return tuple(
        replace(one, firm=read.get(one.name) if one.firm is None else one.firm or None) for one in counsel
    )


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
