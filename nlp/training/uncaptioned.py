"""Fits the probabilities that are shown when there is no caption, on opinions that the network never saw.

An entity counts as right only as a user would count it: it bears a party's name, and is the first to do so.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from nlp.analysis import SIDES
from nlp.caption import Caption
from nlp.features import FEATURES
from nlp.linear import shipped_models
from nlp.parties.combined import read_for_sides
from nlp.parties.extractor import SIDES_ON_MOST, stored_network
from nlp.parties.findings import entity_of
from nlp.parties.text_evidence import TextReading, text_probabilities
from nlp.parties.uncaptioned import rivalry_features
from nlp.training import linear
from nlp.training.corpus import CorpusOpinion, LabelledParty, read_opinions
from nlp.training.evaluation.scoring import MOST_PARTIES, Trial
from nlp.training.evidence import Row
from nlp.training.labels import Litigants, litigants_of

_FEWEST_TOKENS = 70


def train(corpus: Path) -> None:
    rows: list[Row] = []
    for opinion in read_opinions(corpus, "train"):
        if opinion.is_held_out and (litigants := litigants_of(opinion)):
            for document in dict.fromkeys([opinion.opening(), opinion.uncaptioned()]):
                reading = read_for_sides(document, Caption(), stored_network(SIDES_ON_MOST))
                rows += labelled_rows(opinion, litigants, reading)
    linear.save(
        "uncaptioned", {"side": linear.fit_classifier(rows, FEATURES["uncaptioned"]["side"], looseness=0.5)}
    )


def labelled_rows(opinion: CorpusOpinion, litigants: Litigants, reading: TextReading) -> Iterator[Row]:
    """A side that says "et al." is left out, since only its true claims could be checked."""
    annotations = reading.annotations
    parties = opinion.parties or tuple(LabelledParty(p.name, p.side) for p in litigants.parties if p.side)
    if len(parties) > MOST_PARTIES or len(annotations.tokens.words) < _FEWEST_TOKENS:
        return
    opinion = replace(opinion, parties=parties)
    trial = Trial(opinion, annotations.tokens.document, annotations, frozenset(), litigants.open_sides)
    text = text_probabilities(reading, shipped_models("evidence"))
    described = list(rivalry_features(reading, text))
    for column, side in enumerate(SIDES):
        if side not in litigants.open_sides:
            features = {number: own for number, of_side, own in described if of_side == column}
            likeliest_first = sorted(features, key=lambda number: -text[number, column])
            entities = (entity_of(number, annotations.referents[number]) for number in likeliest_first)
            yield from ((features[e.id], party is not None) for e, party in trial.judge(entities, side))
