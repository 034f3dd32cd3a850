"""The sentences that decided an English case. TensorFlow loads on first use, never on import."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from nlp.analysis import Analysis, Impact
from nlp.critical.readings import ScoredSentence, read_opinion
from nlp.critical.selection import select
from nlp.critical.stance import stance_features
from nlp.linear import Linear, shipped_models

LINEAR_MODELS = "critical/ranking"


def critical_sentences(analysis: Analysis) -> Analysis:
    """The same analysis with its `critical_sentences` and `impacts`, which stay empty unless it is
    in English and a party has a side."""
    if analysis.language != "en" or not any(entity.side for entity in analysis.entities):
        return analysis
    readings, models = read_opinion(analysis), shipped_models(LINEAR_MODELS)
    return replace(
        analysis,
        critical_sentences=select(readings, analysis.winner, models["importance"], models["stance"]),
        impacts=_impacts(readings, models["stance"]),
    )


def _impacts(readings: Sequence[ScoredSentence], stance: Linear) -> tuple[Impact, ...]:
    """From the text alone, so that a chart of them is no mere echo of who won."""
    totals: dict[int, float] = defaultdict(float)
    for reading in readings:
        if reading.is_the_courts_own:
            totals[reading.span.paragraph] += stance.score(stance_features(reading))
    values = {paragraph: round(math.tanh(total / 2), 2) for paragraph, total in totals.items()}
    return tuple(Impact(paragraph, value) for paragraph, value in values.items() if value)
