"""Fits the linear models of `nlp.critical.assessment`, in the order in which it runs them.

A later model learns from the earlier ones' answers for opinions that they had not seen, as it will meet them.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, issparse
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from nlp.critical.arguers import arguer_features
from nlp.critical.assessment import LINEAR_MODELS, Assessment
from nlp.critical.concessions import concession_features, result_features
from nlp.critical.readings import Column
from nlp.critical.roles import Role, Roles, context_features
from nlp.critical.sentiment import Sentiment
from nlp.critical.stance import content_features, side_signals, whole_opinion_features, wording_features
from nlp.critical.traits import SAYS, sentence_features
from nlp.features import FEATURES
from nlp.linear import Features, Linear
from nlp.training.critical.opinions import MARKED, LabelledOpinion

_LABELS = {
    Role.POSTURE: ("posture",),
    Role.ISSUE: ("issue",),
    Role.ARGUMENT: ("argues_petitioner", "argues_defendant"),
    Role.HOLDING: ("holding",),
    Role.HELPS: ("helps_petitioner", "helps_defendant"),
    Role.KEY: ("key",),
    Role.APPLIES: (MARKED,),
}
_FOLDS = 4
_LOOSENESS, _SIDES_LOOSENESS = 0.3, 0.15
_FEWEST_OPINIONS = 6  # that use a phrase
_MOST_PHRASES = 2500  # in a model
_MOST_OVERUSE = 3.0


@dataclass(frozen=True, slots=True)
class Fitted:
    models: dict[str, Linear]
    unseen: list[Assessment]  # of each opinion, by the models of the other folds


@dataclass(frozen=True, slots=True)
class _Table:
    names: NDArray[np.str_]
    rows: Any  # one for each sentence of every opinion

    def keeping(self, is_kept: NDArray[np.bool_]) -> "_Table":
        """Only phrases are ever dropped."""
        columns = np.flatnonzero(is_kept | ~np.char.startswith(self.names, SAYS))
        return _Table(self.names[columns], self.rows[:, columns])


def fit_models(opinions: Sequence[LabelledOpinion], sentiments: Sequence[Sequence[Sentiment]]) -> Fitted:
    fitter = _Fitter(opinions)
    sentences = fitter.sparse(row for opinion in opinions for row in sentence_features(opinion.read))
    return _fit_sides(fitter, opinions, _fit_roles(fitter, opinions, sentences), sentiments)


def _fit_sides(
    fitter: "_Fitter",
    opinions: Sequence[LabelledOpinion],
    roles: Sequence[Roles],
    sentiments: Sequence[Sequence[Sentiment]],
) -> Fitted:
    read = [opinion.read for opinion in opinions]
    helps = np.concatenate([opinion.sides("helps") for opinion in opinions])
    argues = np.concatenate([opinion.sides("argues") for opinion in opinions])
    winners = np.array([opinion.winner for opinion in read])[fitter.owners]
    # An opinion with only the scholars' marks teaches nothing about sides.
    taught = [
        (o.read, {role: o.has_brief * own[role] for role in Role})
        for o, own in zip(opinions, roles, strict=True)
    ]
    concessions = fitter.sparse(row for pair in taught for row in concession_features(*pair))
    concession = fitter.fit("concession", concessions, _is_positive(-helps * winners), _SIDES_LOOSENESS)
    arguers = fitter.sparse(row for opinion in read for row in arguer_features(opinion))
    arguer = fitter.fit("arguer", arguers, _is_positive(argues))
    words = fitter.sparse(row for pair in taught for row in wording_features(*pair))
    wording = fitter.fit("wording", words, _is_positive(helps), _SIDES_LOOSENESS)

    signals = list(map(side_signals, read, roles, wording, arguer))
    settings = list(map(content_features, read, roles, wording, signals, sentiments))
    content = fitter.fit("content", _dense(settings), _is_positive(helps))
    results = [
        settings[n]
        | whole_opinion_features(read[n], roles[n], signals[n])
        | result_features(read[n], roles[n], concession[n])
        for n in range(len(opinions))
    ]
    side = fitter.fit("side", _dense(results), _is_positive(helps))
    return Fitted(fitter.models, list(map(Assessment, read, roles, arguer, wording, content, side)))


def _fit_roles(
    fitter: "_Fitter", opinions: Sequence[LabelledOpinion], sentences: _Table
) -> list[dict[Role, Column]]:
    truth = {role: np.concatenate([opinion.truth(*_LABELS[role]) for opinion in opinions]) for role in Role}
    general = _without_jargon(sentences, ~np.isnan(truth[Role.APPLIES]))
    odds = {
        role: fitter.fit(role, general if role == Role.APPLIES else sentences, truth[role]) for role in Role
    }
    context = _dense(
        [context_features(o.read, {role: odds[role][n] for role in Role}) for n, o in enumerate(opinions)]
    )
    odds = {role: fitter.fit(f"{role}, in context", context, truth[role]) for role in Role}
    return [{role: expit(odds[role][n]) for role in Role} for n in range(len(opinions))]


def _without_jargon(sentences: _Table, is_marked: NDArray[np.bool_]) -> _Table:
    """The marked opinions are all about negligence. So that their model suits any subject, it may not read a
    phrase that they use far more often than the other opinions do."""
    own, usual = (sentences.rows[rows].getnnz(axis=0) / rows.sum() for rows in (is_marked, ~is_marked))
    return sentences.keeping(own <= _MOST_OVERUSE * usual)


def _is_positive(signs: Column) -> Column:
    return np.where(signs == 0, np.nan, signs > 0)


def _dense(opinions: Sequence[Mapping[str, Column]]) -> _Table:
    rows = np.vstack([np.column_stack(list(columns.values())) for columns in opinions])
    return _Table(np.array(list(opinions[0])), rows.astype(np.float32))


class _Fitter:
    def __init__(self, opinions: Sequence[LabelledOpinion]) -> None:
        sizes = [len(opinion.read.sentences) for opinion in opinions]
        self.owners = np.repeat(np.arange(len(opinions)), sizes)  # the opinion of each row
        self._ends = np.cumsum(sizes)[:-1]
        self.models: dict[str, Linear] = {}

    def sparse(self, rows: Iterable[Features]) -> _Table:
        vectorizer = DictVectorizer(sort=False)
        found = vectorizer.fit_transform(rows)
        table = csr_matrix((found.data, found.indices.astype(np.int32), found.indptr.astype(np.int32)))
        places = np.arange(len(self.owners))
        users = (csr_matrix((places + 1.0, (self.owners, places))) @ abs(table)).getnnz(axis=0)
        names = vectorizer.feature_names_
        kept = [
            n for n, name in enumerate(names) if users[n] >= _FEWEST_OPINIONS or not name.startswith(SAYS)
        ]
        return _Table(np.array([names[n] for n in kept]), table[:, kept])

    def fit(self, name: str, table: _Table, truth: Column, looseness: float = _LOOSENESS) -> list[Column]:
        """Keeps a model of all rows whose truth is not NaN. Gives each opinion's log odds when unseen."""
        is_known, folds, unseen = ~np.isnan(truth), self.owners % _FOLDS, np.zeros(len(truth))
        for fold in range(_FOLDS):
            seen = _weights(table, truth, is_known & (folds != fold), looseness)
            unseen[folds == fold] = table.rows[folds == fold] @ seen
        weights = zip(table.names.tolist(), _weights(table, truth, is_known, looseness).tolist(), strict=True)
        kept = {feature: round(w, 3) for feature, w in sorted(weights) if w or not feature.startswith(SAYS)}
        declared = FEATURES[LINEAR_MODELS][name]
        declared.check_declared(kept)
        self.models[str(name)] = Linear(kept, declared)
        return np.split(unseen, self._ends)


def _weights(table: _Table, truth: Column, rows: NDArray[np.bool_], looseness: float) -> Column:
    """Phrases are fitted twice: all of them, and then only those that moved the answers most."""
    weights, known = np.zeros(len(table.names)), table.rows[rows]
    if len(set(truth[rows])) < 2:  # as in a trial, which has few opinions
        return weights
    solver = "liblinear" if issparse(known) else "newton-cholesky"
    model = LogisticRegression(C=looseness, fit_intercept=False, solver=solver, tol=1e-3)
    weights[:] = model.fit(known, truth[rows]).coef_[0]
    is_phrase = np.char.startswith(table.names, SAYS)
    if is_phrase.sum() > _MOST_PHRASES:
        effect = is_phrase * abs(weights) * np.asarray(known.power(2).sum(axis=0)).ravel() ** 0.25
        is_kept = ~is_phrase | (effect > np.sort(effect)[-_MOST_PHRASES - 1])
        weights[:] = 0
        weights[is_kept] = model.fit(known[:, is_kept], truth[rows]).coef_[0]
    return weights
