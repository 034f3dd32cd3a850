"""Where an opinion goes point by point, sets each argument beside the court's answer."""

from dataclasses import astuple
from itertools import pairwise

import numpy as np

from nlp.analysis import Point, PointSentence
from nlp.critical.assessment import Assessment
from nlp.critical.cues import Cue
from nlp.critical.phrases import ADVERBS, ARGUMENT, WE, WORD, compiled
from nlp.critical.readings import Column, Reading, ReadOpinion
from nlp.critical.roles import Role
from nlp.critical.selection import favoured
from nlp.critical.sentences import side_of

_LEAST_ARGUMENT, _LEAST_ANSWER = 0.6, 0.4
_SURE_OF_ARGUER = 1.5  # in log odds
_FURTHEST = 40  # sentences from an argument to its answer
_FADE = 0.98  # for each of them
_ANY_LIKENESS = 0.25  # "This argument fails" shares no subject with it
_FEWEST, _MOST = 2, 10
_PROMISE = compiled(f"{WE}(?:(?:will|shall|must) {ADVERBS})?(?:address|consider|examine|turn)")
_ANOTHER_POINT = compiled(
    rf"""(?:additional|another|second|third|final|last|next|remaining) {WORD}?(?:{ARGUMENT}|attack|issue);
    {WE}(?:turn|come) {ADVERBS}to"""
)


def find_points(assessment: Assessment) -> tuple[Point, ...]:
    opinion, signs, answers = assessment.opinion, favoured(assessment), _answers(assessment)
    points = []
    for start, end in pairwise([*_openings(assessment), len(answers)]):
        within = range(start + 1, min(end, start + _FURTHEST))
        near = answers[start + 1 : next((n for n in within if _moves_on(opinion, n)), within.stop)]
        if not near.any() or not opinion.substance[start] or abs(assessment.arguer[start]) < _SURE_OF_ARGUER:
            continue
        likeness = opinion.subjects.likeness(start)[start + 1 :][: len(near)]
        answer = start + 1 + int(np.argmax(near * (_ANY_LIKENESS + likeness) * _FADE ** np.arange(len(near))))
        argued, answered = (PointSentence(*astuple(opinion.sentences[n].span)) for n in (start, answer))
        arguer, winner = side_of(assessment.arguer[start]), side_of(signs[answer]) if signs[answer] else None
        if any(opinion.sentences[n].wording.reply < 0 for n in (start + 1, answer)):
            winner = arguer.opposite
        points.append(Point(arguer, argued, answered, winner))
    return tuple(points[:_MOST]) if len(points) >= _FEWEST else ()


def _answers(assessment: Assessment) -> Column:
    """The chance that each sentence is a holding, where it could answer a point."""
    chances = assessment.roles[Role.HOLDING]
    return chances * (chances >= _LEAST_ANSWER) * assessment.opinion.column(_can_answer)


def _can_answer(sentence: Reading) -> bool:
    """The closing order sums up the whole case, and "We now address this claim" only promises an answer."""
    is_promise = Cue.HOLDS not in sentence.wording.cues and _PROMISE.search(sentence.wording.text)
    return sentence.can_be_shown and not sentence.is_order and not is_promise


def _moves_on(opinion: ReadOpinion, number: int) -> bool:
    """It opens a paragraph by announcing another point, so nothing after it answers the last one."""
    last, sentence = opinion.sentences[number - 1 : number + 1]
    if sentence.span.paragraph == last.span.paragraph or Cue.HOLDS in sentence.wording.cues:
        return False
    return bool(_ANOTHER_POINT.search(sentence.wording.text))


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
