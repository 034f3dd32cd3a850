"""The figures that the manifest keeps for the party models: F1 on the dev opinions' first 350 words."""

from collections.abc import Callable, Sequence
from pathlib import Path

from nlp.analysis import SIDES, Entity, PartyModel
from nlp.caption import Caption
from nlp.parties.combined import find_parties
from nlp.parties.extractor import THRESHOLD
from nlp.parties.paper import find_parties_by
from nlp.training.corpus import CorpusOpinion
from nlp.training.evaluation.scoring import Trial, measure, trials


def sides(corpus: Path) -> dict[str, float]:
    return _by_side(corpus, lambda trial: find_parties_by(PartyModel.SIDES, trial.annotations).entities)


def evidence(corpus: Path) -> dict[str, float]:
    return _by_side(corpus, lambda trial: find_parties(trial.document, Caption()).entities)


def subject(corpus: Path) -> dict[str, float]:
    return _as_party(corpus, PartyModel.SUBJECT)


def seq2seq(corpus: Path) -> dict[str, float]:
    return _as_party(corpus, PartyModel.SEQ2SEQ)


def member(corpus: Path) -> dict[str, float]:
    return _as_party(corpus, PartyModel.MEMBER)


def _by_side(corpus: Path, find: Callable[[Trial], Sequence[Entity]]) -> dict[str, float]:
    tested = trials(corpus, CorpusOpinion.opening)
    results = [find(trial) for trial in tested]
    return {f"{side} F1": round(measure(tested, results, side).f1, 3) for side in SIDES}


def _as_party(corpus: Path, model: PartyModel) -> dict[str, float]:
    tested = trials(corpus, CorpusOpinion.opening)
    results = [
        [e for e in find_parties_by(model, trial.annotations).entities if (e.party or 0) >= THRESHOLD]
        for trial in tested
    ]
    return {"party F1": round(measure(tested, results).f1, 3)}
