"""Calibrates the text's and the caption's evidence on the training opinions that the network never saw."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from nlp.analysis import SIDES, Side
from nlp.annotation.name_keys import key_of
from nlp.caption import Caption, parse_caption
from nlp.features import FEATURES
from nlp.linear import Features, Linear
from nlp.parties.caption_evidence import membership_features
from nlp.parties.combined import read_for_sides
from nlp.parties.extractor import SIDES_ON_MOST, Probabilities, stored_network
from nlp.parties.text_evidence import TextReading, read_text_for_sides, text_features, text_probabilities
from nlp.training import linear
from nlp.training.corpus import CorpusOpinion, read_opinions
from nlp.training.labels import is_same_name, label, litigants_of

Row = tuple[Features, bool]

_DECLARED = FEATURES["evidence"]


def train(corpus: Path) -> None:
    opinions = [opinion for opinion in read_opinions(corpus, "train") if opinion.is_held_out]
    models = fit_text(text_rows(opinions))
    linear.save("evidence", models | {"membership": _fit_membership(opinions, models)})


def text_rows(opinions: Iterable[CorpusOpinion]) -> dict[Side, list[Row]]:
    rows: dict[Side, list[Row]] = {side: [] for side in SIDES}
    for opinion in opinions:
        if not (litigants := litigants_of(opinion)):
            continue
        for document in dict.fromkeys([opinion.opening(), opinion.uncaptioned()]):
            text = label(document, litigants)
            reading = read_text_for_sides(text.annotations, stored_network(SIDES_ON_MOST))
            for number, features in text_features(reading).items():
                for column, side in enumerate(SIDES):
                    if text.weights[number, column] == 1:
                        rows[side].append((features, bool(text.targets[number, column])))
    return rows


def fit_text(rows: Mapping[Side, Sequence[Row]]) -> dict[str, Linear]:
    return {side: linear.fit_classifier(rows[side], _DECLARED[side]) for side in SIDES}


def _fit_membership(opinions: Iterable[CorpusOpinion], text_models: Mapping[str, Linear]) -> Linear:
    readings = captioned_readings((opinion for opinion in opinions if opinion.parties), text_models)
    rows = [row for reading in readings for row in _membership_rows(*reading)]
    return linear.fit_classifier(rows, _DECLARED["membership"], looseness=3)


def captioned_readings(
    opinions: Iterable[CorpusOpinion], text_models: Mapping[str, Linear]
) -> Iterator[tuple[CorpusOpinion, Caption, TextReading, Probabilities]]:
    for opinion in opinions:
        document = opinion.whole()
        caption = parse_caption(document)
        if any(party.side for party in caption.parties):
            reading = read_for_sides(document, caption, stored_network(SIDES_ON_MOST))
            yield opinion, caption, reading, text_probabilities(reading, text_models)


def true_sides(opinion: CorpusOpinion, name: str) -> set[Side]:
    return {party.side for party in opinion.parties if is_same_name(name, party.name)}


def _membership_rows(
    opinion: CorpusOpinion, caption: Caption, reading: TextReading, text: Probabilities
) -> Iterator[Row]:
    annotations = reading.annotations
    mentions = Counter(number for reference in annotations.references for number in reference.referents)
    printed = [key_of(party.name) for party in caption.parties if party.side]
    missed = replace(opinion, parties=tuple(p for p in opinion.parties if key_of(p.name) not in printed))
    for number, referent in enumerate(annotations.referents):
        party = caption.parties[number] if number < len(caption.parties) else None
        if party and party.side:
            features = membership_features(party, float(text[number].sum()), mentions[number])
            yield features, bool(true_sides(opinion, party.name))
        elif not referent.role:
            truth = true_sides(missed, referent.name)
            for side, by_text in zip(SIDES, text[number].tolist(), strict=True):
                yield membership_features(None, by_text, mentions[number]), side in truth
