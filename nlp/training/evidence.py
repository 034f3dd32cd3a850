"""Calibrates the text's and the caption's evidence on the training opinions that the network never saw."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from nlp.analysis import SIDES, Side
from nlp.annotation.name_keys import key_of
from nlp.caption import Caption, SideBasis, parse_caption
from nlp.features import FEATURES
from nlp.linear import Features, Linear
from nlp.parties.caption_evidence import membership_features, orientation_features, text_agreement
from nlp.parties.combined import read_for_sides
from nlp.parties.extractor import SIDES_ON_MOST, Probabilities, stored_network
from nlp.parties.text_evidence import TextReading, read_text_for_sides, text_features, text_probabilities
from nlp.training import linear
from nlp.training.corpus import CorpusOpinion, read_opinions
from nlp.training.labels import label, litigants_of

Row = tuple[Features, bool]

_DECLARED = FEATURES["evidence"]


def train(corpus: Path) -> None:
    opinions = [opinion for opinion in read_opinions(corpus, "train") if opinion.is_held_out]
    models = fit_text(text_rows(opinions))
    linear.save("evidence", models | fit_caption(opinions, models))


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


def fit_caption(opinions: Iterable[CorpusOpinion], text_models: Mapping[str, Linear]) -> dict[str, Linear]:
    orientation: list[Row] = []
    membership: list[Row] = []
    for opinion in opinions:
        document = opinion.whole()
        caption = parse_caption(document)
        if not any(party.side for party in caption.parties):
            continue
        reading = read_for_sides(document, caption, stored_network(SIDES_ON_MOST))
        text = text_probabilities(reading, text_models)
        orientation += _orientation_rows(opinion, caption, reading, text)
        membership += _membership_rows(opinion, caption, reading, text) if opinion.parties else ()
    return {
        "orientation": linear.fit_classifier(orientation, _DECLARED["orientation"], looseness=3),
        "membership": linear.fit_classifier(membership, _DECLARED["membership"], looseness=3),
    }


def _true_sides(opinion: CorpusOpinion, name: str) -> set[Side]:
    words = set(key_of(name))
    overlaps = [(party.side, set(key_of(party.name))) for party in opinion.parties]
    return {side for side, theirs in overlaps if 2 * len(words & theirs) >= 0.6 * (len(words) + len(theirs))}


def _orientation_rows(
    opinion: CorpusOpinion, caption: Caption, reading: TextReading, text: Probabilities
) -> Iterator[Row]:
    lead = next(party for party in caption.parties if party.side)
    agreement = text_agreement(caption.parties, reading.annotations, text)
    if truth := _true_sides(opinion, lead.name):
        yield orientation_features(lead.basis, caption.is_appeal, agreement), lead.side in truth
    # Captions without roles have no labels, so captions with roles stand in for them, their roles hidden.
    if lead.basis is SideBasis.ROLE and lead.side is not Side.BOTH:
        is_right = lead.side is Side.PETITIONER
        unprinted = [replace(party, role=None) for party in caption.parties]
        agreement = text_agreement(unprinted, reading.annotations, text) * (1 if is_right else -1)
        yield orientation_features(SideBasis.ORDER, caption.is_appeal, agreement), is_right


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
            yield features, bool(_true_sides(opinion, party.name))
        elif not referent.role:
            truth = _true_sides(missed, referent.name)
            for side, by_text in zip(SIDES, text[number].tolist(), strict=True):
                yield membership_features(None, by_text, mentions[number]), side in truth
