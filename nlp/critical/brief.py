"""Chooses the few sentences of each part of the brief, best first."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from nlp.analysis import SIDES, BriefPart, BriefSentence, Side
from nlp.critical.assessment import Assessment
from nlp.critical.choosing import best_first
from nlp.critical.readings import Column
from nlp.critical.roles import Role
from nlp.critical.sentences import sign_of
from nlp.document import Span

_MOST = 3  # sentences in a part
# How likely the best sentence must be for the part to be given, and how likely each further one.
_LEAST = {
    Role.POSTURE: (0.3, 0.75),
    Role.ISSUE: (0.2, 0.35),
    Role.ARGUMENT: (0.3, 0.7),
    Role.HOLDING: (0.25, 0.65),
}


def write_brief(assessment: Assessment, dissents: Sequence[Span]) -> tuple[BriefSentence, ...]:
    roles = assessment.roles
    found: list[tuple[BriefPart, Side | None, Sequence[Span]]] = [
        (BriefPart.POSTURE, None, _choose(assessment, Role.POSTURE, roles[Role.POSTURE])),
        (BriefPart.ISSUE, None, _choose(assessment, Role.ISSUE, roles[Role.ISSUE])),
        *((BriefPart.ARGUMENT, side, spans) for side, spans in _arguments(assessment).items()),
        (BriefPart.HOLDING, None, _choose(assessment, Role.HOLDING, roles[Role.HOLDING], roles[Role.KEY])),
        (BriefPart.DISSENT, None, dissents[:_MOST]),
    ]
    return tuple(
        BriefSentence(part, side, span.paragraph, span.start, span.end)
        for part, side, spans in found
        for span in spans
    )


def _arguments(assessment: Assessment) -> dict[Side, list[Span]]:
    """The sides share one part. Each has its best sentence before either has a second."""
    chances = assessment.roles[Role.ARGUMENT]
    found = {
        side: _choose(assessment, Role.ARGUMENT, chances * expit(sign_of(side) * assessment.arguer))
        for side in SIDES
    }
    turns = sorted((turn, SIDES.index(side)) for side in SIDES for turn in range(len(found[side])))[:_MOST]
    return {side: [found[side][turn] for turn, who in turns if SIDES[who] == side] for side in SIDES}


def _choose(assessment: Assessment, role: Role, chances: Column, weight: Column | None = None) -> list[Span]:
    """`weight` says which matter most, of those that are likely enough."""
    first, further = _LEAST[role]
    chances = chances * assessment.opinion.column(lambda sentence: sentence.can_be_shown)
    if chances.max() < first:
        return []
    scores = np.where(chances >= min(further, chances.max()), chances, 0)
    chosen = best_first(assessment.opinion, scores if weight is None else scores * np.sqrt(weight), _MOST)
    return [assessment.opinion.sentences[number].span for number in chosen]
