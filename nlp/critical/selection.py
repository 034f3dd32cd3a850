"""Chooses the key sentences, and the side that each favours."""

import numpy as np
from scipy.special import expit

from nlp.analysis import CriticalSentence
from nlp.critical.assessment import Assessment
from nlp.critical.choosing import best_first
from nlp.critical.cues import Cue
from nlp.critical.readings import Column
from nlp.critical.roles import Role
from nlp.critical.sentences import side_of

_FEWEST, _MOST, _MOST_ADVERSE = 5, 8, 2
_SHARE_OF_BEST = 0.6  # what a sentence must score to be listed beyond the fewest
_LEAST_HELP, _LEAST_ADVERSE_HOLDING = 0.35, 0.3
_APPLIES_SHARE = 0.4  # of the score; the rest is for explaining the result
_DOUBT_COST = 4  # the power of the side's probability in the score
_SURE, _CONTRARY = 1.0, -0.3  # in log odds


def favoured(assessment: Assessment) -> Column:
    """1 or -1 for the side that each sentence helps, and 0 where that is unsure.

    Who won is never enough: a sentence whose content points the other way is the loser's, or nobody's.
    """
    opinion, wording, side = assessment.opinion, assessment.wording, assessment.side
    ruling, signs = opinion.column(lambda sentence: sentence.ruling), np.sign(side)
    is_contradicted = (
        (signs * assessment.content < _CONTRARY) | (signs * wording <= -_SURE) | (signs * ruling < 0)
    )
    loser = -opinion.winner
    says_we_hold = opinion.column(lambda sentence: Cue.HOLDS in sentence.wording.cues) > 0
    is_adverse = (
        (loser * wording >= _SURE)
        & (opinion.column(lambda s: s.is_the_courts_own and not s.is_history) > 0)
        & (assessment.roles[Role.HOLDING] >= _LEAST_ADVERSE_HOLDING)
        & ((loser * side > -_SURE) | (says_we_hold & (ruling == loser)))
    )
    decides = opinion.column(lambda sentence: not sentence.leaves_open)
    return np.asarray(decides * np.where(is_adverse, loser, signs * (abs(side) >= _SURE) * ~is_contradicted))


def select(assessment: Assessment) -> tuple[CriticalSentence, ...]:
    opinion, roles, signs = assessment.opinion, assessment.roles, favoured(assessment)
    is_usable = (
        (signs != 0) & (roles[Role.HELPS] >= _LEAST_HELP) & (opinion.column(lambda s: s.can_be_shown) > 0)
    )
    is_adverse = signs * opinion.winner < 0
    bearing = roles[Role.KEY] ** (1 - _APPLIES_SHARE) * roles[Role.APPLIES] ** _APPLIES_SHARE
    sureness = np.where(is_adverse, 1, expit(abs(assessment.side)) ** _DOUBT_COST)
    scores = is_usable * np.sqrt(bearing * roles[Role.HELPS] * sureness)

    ranked = best_first(opinion, scores * ~is_adverse, _MOST - 1)
    chosen = {
        n for rank, n in enumerate(ranked) if rank < _FEWEST or scores[n] >= _SHARE_OF_BEST * scores.max()
    }
    chosen.update(best_first(opinion, is_usable * ~is_adverse * roles[Role.HOLDING] * scores, 1))
    chosen.update(best_first(opinion, scores * is_adverse, _MOST_ADVERSE))
    spans = {
        number: opinion.sentences[number].span for number in sorted(chosen, key=lambda n: (-scores[n], n))
    }
    return tuple(
        CriticalSentence(span.paragraph, span.start, span.end, side_of(signs[n]), round(float(scores[n]), 3))
        for n, span in spans.items()
    )
