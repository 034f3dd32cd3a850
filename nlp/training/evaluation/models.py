"""The paper's experiments, on the opening 350 words of the dev opinions."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from nlp.analysis import Entity, PartyModel
from nlp.annotation.referents import Annotations
from nlp.caption import Caption
from nlp.parties.combined import find_parties
from nlp.parties.extractor import THRESHOLD, Probabilities, entity_means, side_of
from nlp.parties.findings import entity_of
from nlp.parties.network import SHAPES, Predictor
from nlp.parties.paper import find_parties_by, party_probabilities, with_roles_resolved
from nlp.parties.paper.seq2seq import party_means
from nlp.parties.steps import to_steps
from nlp.training import networks, seq2seq
from nlp.training.corpus import CorpusOpinion, read_opinions
from nlp.training.evaluation.scoring import Trial, by_side, f1, report, trials
from nlp.training.examples import example_of

_SUBJECT_THRESHOLDS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
_CELL_SIZES = (8, 32, 64)
_CELL_EPOCHS = 4


def compare_models(corpus: Path) -> None:
    tested = trials(corpus, CorpusOpinion.opening)
    print(f"Is an entity a party? {len(tested)} openings")
    report("every entity is a party", f1(tested, [_entities(trial.annotations) for trial in tested]))
    for model in (PartyModel.SUBJECT, PartyModel.SEQ2SEQ, PartyModel.MEMBER):
        thresholds = _SUBJECT_THRESHOLDS if model is PartyModel.SUBJECT else (THRESHOLD,)
        _report_membership(model, tested, partial(party_probabilities, model), thresholds)
    print("On which side?")
    alone = [find_parties_by(PartyModel.SIDES, trial.annotations).entities for trial in tested]
    report("sides", by_side(tested, alone))
    report("default", by_side(tested, [find_parties(trial.document, Caption()).entities for trial in tested]))


def compare_masking(corpus: Path) -> None:
    """Trains Model 2 again without the masks, as the paper's Table 6.3 does."""
    tested = trials(corpus, CorpusOpinion.opening)
    unmasked = seq2seq.fit(seq2seq.labelled_openings(read_opinions(corpus, "train")), mask=False)
    _report_membership("seq2seq, masked", tested, partial(party_probabilities, PartyModel.SEQ2SEQ))
    _report_membership(
        "seq2seq, unmasked", tested, lambda a: party_means(with_roles_resolved(a), unmasked, mask=False)
    )


def compare_cells(corpus: Path) -> None:
    """The paper's Table 6.8. To suit two cores, each network trains briefly and on openings alone."""
    tested = trials(corpus, CorpusOpinion.opening)
    examples = [example_of(text) for text in seq2seq.labelled_openings(read_opinions(corpus, "train"))]
    for cell in ("GRU", "LSTM"):
        for units in _CELL_SIZES:
            started = time.process_time()
            shape = replace(SHAPES[PartyModel.SIDES], cell=cell, units=units)
            network = Predictor(networks.fit(examples, shape, _CELL_EPOCHS))
            label = f"{cell} {units}, {time.process_time() - started:.0f} CPU-seconds to train"
            results = []
            for trial in tested:
                means = entity_means(network, to_steps(trial.annotations))
                results.append([replace(e, side=side_of(*means[e.id])) for e in _entities(trial.annotations)])
            report(label, by_side(tested, results))


def _entities(annotations: Annotations) -> list[Entity]:
    return [
        entity_of(number, referent)
        for number, referent in enumerate(annotations.referents)
        if not referent.role
    ]


def _report_membership(
    label: str,
    tested: Sequence[Trial],
    model: Callable[[Annotations], Probabilities],
    thresholds: Sequence[float] = (THRESHOLD,),
) -> None:
    scored = [(_entities(trial.annotations), model(trial.annotations)) for trial in tested]
    for threshold in thresholds:
        chosen = [
            [entity for entity in entities if shares[entity.id] >= threshold] for entities, shares in scored
        ]
        report(f"{label}, at {threshold}", f1(tested, chosen))
