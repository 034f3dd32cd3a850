"""Chooses the key sentences, and the side that each favours."""

import numpy as np
from scipy.special import expit

from nlp.analysis import CriticalSentence
from nlp.critical.assessment import LEAST_HELP, Assessment
from nlp.critical.choosing import best_first
from nlp.critical.concessions import granted
from nlp.critical.cues import Cue
from nlp.critical.readings import Column
from nlp.critical.roles import Role
from nlp.critical.sentences import side_of

_FEWEST, _MOST, _MOST_HOLDINGS, _MOST_ADVERSE = 6, 8, 2, 2
_SHARE_OF_BEST = 0.7  # what a sentence must score to be listed beyond the fewest
_LEAST_ADVERSE_HOLDING, _MOST_SECONDHAND = 0.25, 0.2
_APPLIES_SHARE = 0.9  # of the score; the rest is for explaining the result
_DOUBT_COST = 6  # the power of the side's probability in the score
_SURE, _SURE_WITH_NO_WINNER, _CONTRARY = 1.5, 0.8, -1.0  # in log odds
_LIKELY, _IF_SAID_OUTRIGHT = 0.0, -0.8  # the log odds that a sentence against the winner needs


def favoured(assessment: Assessment) -> Column:
    """1 or -1 for the side that each sentence helps, and 0 where that is unsure.

    Who won is never enough: a sentence whose content points the other way is the loser's, or nobody's.
    """
    opinion, side = assessment.opinion, assessment.side
    signs, ruling = np.sign(side), opinion.column(lambda sentence: sentence.ruling)
    is_contradicted = (signs * assessment.content < _CONTRARY) | (signs * ruling < 0)
    least = _SURE if opinion.winner else _SURE_WITH_NO_WINNER
    is_sure = (abs(side) >= least) & ~is_contradicted & (signs != -opinion.winner)
    decides = opinion.column(lambda sentence: not sentence.leaves_open)
    return np.asarray(decides * np.where(_is_adverse(assessment), -opinion.winner, signs * is_sure))


def _is_adverse(assessment: Assessment) -> Column:
    """Only a holding or a concession is given as against the winner. With other sentences the models are
    wrong more often than right."""
    opinion, roles = assessment.opinion, assessment.roles
    odds = -opinion.winner * assessment.side
    rules_so = opinion.column(lambda sentence: sentence.ruling * opinion.winner < 0) > 0
    says_we_hold = opinion.column(lambda sentence: Cue.HOLDS in sentence.wording.cues) > 0
    is_plain = rules_so & says_we_hold & (-opinion.winner * assessment.wording >= _SURE)
    is_likely = odds >= np.where(rules_so, _IF_SAID_OUTRIGHT, _LIKELY)
    is_held = (roles[Role.HOLDING] >= _LEAST_ADVERSE_HOLDING) & (is_plain | is_likely)
    concedes = opinion.column(lambda sentence: Cue.CONCEDES in sentence.wording.cues) > 0
    is_conceded = concedes & (odds >= np.where(granted(opinion), _IF_SAID_OUTRIGHT, _LIKELY))
    is_own = (opinion.column(lambda s: s.is_the_courts_own and not s.is_history) > 0) & (
        np.maximum(roles[Role.ARGUMENT], roles[Role.POSTURE]) < _MOST_SECONDHAND
    )
    return np.asarray(bool(opinion.winner) * is_own * (is_held | is_conceded), float)


def select(assessment: Assessment) -> tuple[CriticalSentence, ...]:
    opinion, roles, signs = assessment.opinion, assessment.roles, favoured(assessment)
    is_adverse = signs * opinion.winner < 0
    is_usable = (signs != 0) * (roles[Role.HELPS] >= LEAST_HELP) * opinion.substance**0.25
    bearing = roles[Role.KEY] ** (1 - _APPLIES_SHARE) * roles[Role.APPLIES] ** _APPLIES_SHARE
    agreement = expit(abs(assessment.side)) ** _DOUBT_COST * expit(signs * assessment.content)
    sureness = np.where(is_adverse, 1, agreement)
    scores = is_usable * np.sqrt(bearing * roles[Role.HELPS] * sureness)

    holdings = is_usable * ~is_adverse * roles[Role.HOLDING] * np.sqrt(roles[Role.KEY] * sureness)
    held = best_first(opinion, holdings * (holdings >= _SHARE_OF_BEST * holdings.max()), _MOST_HOLDINGS)
    # The holdings go first, so that no sentence repeats one of them.
    ranked = best_first(opinion, scores * ~is_adverse + np.isin(np.arange(len(scores)), held), _MOST)
    chosen = {
        n for rank, n in enumerate(ranked) if rank < _FEWEST or scores[n] >= _SHARE_OF_BEST * scores.max()
    }
    chosen.update(best_first(opinion, scores * is_adverse, _MOST_ADVERSE))
    spans = {
        number: opinion.sentences[number].span for number in sorted(chosen, key=lambda n: (-scores[n], n))
    }
    return tuple(
        CriticalSentence(span.paragraph, span.start, span.end, side_of(signs[n]), round(float(scores[n]), 3))
        for n, span in spans.items()
    )
