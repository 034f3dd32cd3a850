"""Where an opinion goes point by point, sets each argument beside the court's answer."""

from dataclasses import astuple
from itertools import pairwise

import numpy as np

from nlp.analysis import Point, PointSentence
from nlp.critical.assessment import Assessment
from nlp.critical.roles import Role
from nlp.critical.selection import favoured
from nlp.critical.sentences import side_of

_LEAST_ARGUMENT, _LEAST_ANSWER = 0.6, 0.4
_SURE_OF_ARGUER = 1.5  # in log odds
_FURTHEST = 40  # sentences from an argument to its answer
_FADE = 0.98  # for each of them
_ANY_LIKENESS = 0.25  # "This argument fails" shares no subject with it
_FEWEST, _MOST = 2, 10


def find_points(assessment: Assessment) -> tuple[Point, ...]:
    opinion, roles, signs = assessment.opinion, assessment.roles, favoured(assessment)
    can_be_shown = opinion.column(lambda sentence: sentence.can_be_shown)
    # The closing order sums up the whole case, and so answers no one point.
    is_order = opinion.column(lambda sentence: sentence.is_order)
    answers = can_be_shown * (1 - is_order) * roles[Role.HOLDING] * (roles[Role.HOLDING] >= _LEAST_ANSWER)
    points = []
    for start, end in pairwise([*_openings(assessment), len(answers)]):
        near = answers[start + 1 : min(end, start + _FURTHEST)]
        if not near.any() or not can_be_shown[start] or abs(assessment.arguer[start]) < _SURE_OF_ARGUER:
            continue
        likeness = opinion.subjects.likeness(start)[start + 1 :][: len(near)]
        answer = start + 1 + int(np.argmax(near * (_ANY_LIKENESS + likeness) * _FADE ** np.arange(len(near))))
        argued, answered = (PointSentence(*astuple(opinion.sentences[n].span)) for n in (start, answer))
        winner = side_of(signs[answer]) if signs[answer] else None
        points.append(Point(side_of(assessment.arguer[start]), argued, answered, winner))
    return tuple(points[:_MOST]) if len(points) >= _FEWEST else ()


def _openings(assessment: Assessment) -> list[int]:
    """The arguments that open a point. Others in the paragraph, before an answer, only enlarge on it."""
    openings: list[int] = []
    unanswered = None  # the paragraph of the open point
    for number, sentence in enumerate(assessment.opinion.sentences):
        if assessment.roles[Role.ARGUMENT][number] >= _LEAST_ARGUMENT:
            if unanswered != sentence.span.paragraph:
                openings.append(number)
            unanswered = sentence.span.paragraph
        elif assessment.roles[Role.HOLDING][number] >= _LEAST_ANSWER:
            unanswered = None
    return openings
