"""Runs the linear models over the lead opinion: what each sentence does, and for which side."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from nlp.critical.arguers import arguer_features
from nlp.critical.concessions import concession_features, result_features
from nlp.critical.readings import Column, ReadOpinion
from nlp.critical.roles import Role, Roles, context_features
from nlp.critical.sentiment import Raters, rate_chosen
from nlp.critical.stance import content_features, side_signals, whole_opinion_features, wording_features
from nlp.critical.traits import sentence_features
from nlp.linear import Linear, score_rows

LINEAR_MODELS = "critical/ranking"
LEAST_HELP = 0.25  # a sentence that is less likely to help a side is not rated, and is never a key sentence


@dataclass(frozen=True, slots=True)
class Assessment:
    """Apart from the roles, each column is the log odds of the petitioner against the defendant."""

    opinion: ReadOpinion
    roles: Roles
    arguer: Column  # whose argument it is, if it is one
    wording: Column  # whom it helps, by its own words
    content: Column  # the same, read with the sentences on its question
    side: Column  # the same, knowing also the whole opinion and who won


def assess(opinion: ReadOpinion, raters: Raters, models: Mapping[str, Linear]) -> Assessment:
    odds = score_rows([models[role] for role in Role], sentence_features(opinion))
    context = context_features(opinion, dict(zip(Role, odds, strict=True)))
    roles = {role: expit(_score(models[f"{role}, in context"], context)) for role in Role}
    [arguer] = score_rows([models["arguer"]], arguer_features(opinion))
    [wording] = score_rows([models["wording"]], wording_features(opinion, roles))
    wordings = [sentence.wording for sentence in opinion.sentences]
    sentiments = rate_chosen(wordings, roles[Role.HELPS] >= LEAST_HELP, raters)
    signals = side_signals(opinion, roles, wording, arguer)
    content = content_features(opinion, roles, wording, signals, sentiments)
    [concession] = score_rows([models["concession"]], concession_features(opinion, roles))
    result = whole_opinion_features(opinion, roles, signals) | result_features(opinion, roles, concession)
    side = _score(models["side"], content | result)
    return Assessment(opinion, roles, arguer, wording, _score(models["content"], content), side)


def _score(model: Linear, columns: Mapping[str, Column]) -> Column:
    model.declared.check_declared(columns)
    return np.asarray(sum(model.weights[name] * column for name, column in columns.items()))
