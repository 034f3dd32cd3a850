"""The brief and the key sentences of an English case. TensorFlow loads on first use, never on import."""

from dataclasses import replace

import numpy as np

from nlp.analysis import Analysis, Impact
from nlp.critical.assessment import LINEAR_MODELS, Assessment, assess
from nlp.critical.brief import write_brief
from nlp.critical.dissents import dissents_points
from nlp.critical.points import find_points
from nlp.critical.readings import read_opinion
from nlp.critical.roles import Role
from nlp.critical.selection import select
from nlp.critical.sentiment import shipped_raters
from nlp.critical.vote import find_vote
from nlp.linear import shipped_models

_LEAST_IMPACT = 0.05


def critical_sentences(analysis: Analysis) -> Analysis:
    """The same analysis with its `brief`, `points`, `vote`, `critical_sentences` and `impacts`, which stay
    empty unless it is in English and a party has a side."""
    if analysis.language != "en" or not any(entity.side for entity in analysis.entities):
        return analysis
    opinion = read_opinion(analysis)
    if not opinion.sentences:
        return analysis
    return with_assessment(analysis, assess(opinion, shipped_raters(), shipped_models(LINEAR_MODELS)))


def with_assessment(analysis: Analysis, assessment: Assessment) -> Analysis:
    return replace(
        analysis,
        brief=write_brief(assessment, dissents_points(analysis)),
        points=find_points(assessment),
        vote=find_vote(analysis),
        critical_sentences=select(assessment),
        impacts=_impacts(assessment),
    )


def _impacts(assessment: Assessment) -> tuple[Impact, ...]:
    """From the text alone, so that a chart of them is no mere echo of who won."""
    paragraphs = [sentence.span.paragraph for sentence in assessment.opinion.sentences]
    is_own = assessment.opinion.column(lambda sentence: sentence.is_the_courts_own)
    totals = np.bincount(paragraphs, is_own * assessment.roles[Role.HELPS] * np.tanh(assessment.wording))
    values = enumerate(np.tanh(totals).round(2).tolist())
    return tuple(Impact(paragraph, value) for paragraph, value in values if abs(value) >= _LEAST_IMPACT)
