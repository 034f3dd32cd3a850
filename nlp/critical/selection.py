"""Chooses the key sentences, and the side that each favours."""

import numpy as np
from scipy.special import expit

from nlp.analysis import CriticalSentence
from nlp.critical.assessment import LEAST_HELP, Assessment
from nlp.critical.brief import holdings_of
from nlp.critical.choosing import best_first
from nlp.critical.concessions import granted
from nlp.critical.cues import Cue
from nlp.critical.readings import Column
from nlp.critical.roles import Role
from nlp.critical.sentences import side_of

_FEWEST, _MOST, _MOST_HOLDINGS, _MOST_ADVERSE = 6, 8, 2, 2
_SHARE_OF_BEST = 0.7  # what a sentence must score to be listed beyond the fewest
_LEAST_HOLDING, _MOST_SECONDHAND = 0.25, 0.2
_ADVERSE_SURENESS = 0.5  # of its side
_DOUBT_IN_ORDER = 0.3  # the power of that sureness in the order of the list
_DOUBT_COST = 6  # the power of the side's probability in the score
_SURE, _SURE_WITH_NO_WINNER, _CONTRARY = 1.5, 1.2, -0.5  # in log odds
_LIKELY, _IF_GRANTED = 0.0, -0.8  # the log odds that a sentence against the winner needs
_SURE_BY_CONTENT, _IF_RULED = 0.9, 0.5  # or else those that it needs by its content alone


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
    """Only a holding, a lost factor or a concession is given as against the winner. With other sentences
    the models are wrong more often than right."""
    opinion, roles = assessment.opinion, assessment.roles
    odds, by_content = -opinion.winner * assessment.side, -opinion.winner * assessment.content
    rules_so = opinion.column(lambda sentence: sentence.ruling * opinion.winner < 0) > 0
    is_likely = (by_content >= _SURE_BY_CONTENT) | (odds >= _LIKELY)
    is_holding = roles[Role.HOLDING] >= _LEAST_HOLDING
    is_held = is_holding & is_likely
    weighs = opinion.column(lambda sentence: sentence.weighs_a_factor) > 0
    is_ruled = rules_so & (weighs | (is_holding & (by_content >= _IF_RULED)))
    concedes = opinion.column(lambda sentence: Cue.CONCEDES in sentence.wording.cues) > 0
    is_conceded = concedes & (odds >= np.where(granted(opinion), _IF_GRANTED, _LIKELY))
    is_own = (opinion.column(lambda s: s.is_the_courts_own and not (s.is_history or s.retells)) > 0) & (
        np.maximum(roles[Role.ARGUMENT], roles[Role.POSTURE]) < _MOST_SECONDHAND
    )
    is_hollow = opinion.column(lambda sentence: "harmless" in sentence.wording.words) > 0  # it wins nothing
    is_won = (is_held | is_ruled) & ~is_hollow
    return np.asarray(bool(opinion.winner) * is_own * (is_won | is_conceded), float)


def _with_main_holding(assessment: Assessment, signs: Column) -> tuple[Column, list[int]]:
    """The brief's best holding needs only faint agreement on its side, since a list without it misleads."""
    opinion, leaning = assessment.opinion, np.sign(assessment.side)
    agree = (leaning * assessment.content > 0) & (leaning != -opinion.winner) & signs.any()
    for number in holdings_of(assessment):
        sentence = opinion.sentences[number]
        sign = signs[number] or leaning[number] * agree[number]
        if sign and opinion.substance[number] and sign * sentence.ruling >= 0 and not sentence.leaves_open:
            return np.where(np.arange(len(signs)) == number, sign, signs), [number]
    return signs, []


def select(assessment: Assessment) -> tuple[CriticalSentence, ...]:
    opinion, roles = assessment.opinion, assessment.roles
    signs, main = _with_main_holding(assessment, favoured(assessment))
    is_adverse = signs * opinion.winner < 0
    is_usable = (signs != 0) * (roles[Role.HELPS] >= LEAST_HELP) * opinion.substance**0.25
    bearing = is_usable * np.sqrt(roles[Role.APPLIES] * roles[Role.HELPS])
    agreement = expit(abs(assessment.side)) ** _DOUBT_COST * expit(signs * assessment.content)
    sureness = np.where(is_adverse, _ADVERSE_SURENESS, agreement)
    scores = bearing * np.sqrt(sureness)

    holdings = is_usable * ~is_adverse * roles[Role.HOLDING] * np.sqrt(roles[Role.KEY] * sureness)
    places = np.arange(len(scores))
    holdings = holdings * (holdings >= _SHARE_OF_BEST * holdings.max()) + np.isin(places, main)
    held = best_first(opinion, holdings, _MOST_HOLDINGS)
    # The holdings go first, so that no sentence repeats one of them.
    ranked = best_first(opinion, scores * ~is_adverse + np.isin(places, held), _MOST)
    chosen = {
        n for rank, n in enumerate(ranked) if rank < _FEWEST or scores[n] >= _SHARE_OF_BEST * scores.max()
    }
    chosen.update(best_first(opinion, scores * is_adverse * np.sqrt(roles[Role.HOLDING]), _MOST_ADVERSE))
    if opinion.is_mixed and not opinion.winner:  # each side has won something
        won = scores * roles[Role.HOLDING] * (roles[Role.HOLDING] >= _LEAST_HOLDING)
        for sign in {1, -1} - set(signs[list(chosen)]):
            chosen.update(best_first(opinion, won * (signs == sign), 1))
    # Doubt about its side mostly decides whether a sentence is listed, and its bearing decides where.
    scores = bearing * sureness**_DOUBT_IN_ORDER
    spans = {
        number: opinion.sentences[number].span for number in sorted(chosen, key=lambda n: (-scores[n], n))
    }
    return tuple(
        CriticalSentence(span.paragraph, span.start, span.end, side_of(signs[n]), round(float(scores[n]), 3))
        for n, span in spans.items()
    )
