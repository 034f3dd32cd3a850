"""Fits the chance that a caption's sides are the right way round, on opinions that the network never saw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from nlp.analysis import Side
from nlp.caption import Caption, SideBasis, parse_caption, read_caption
from nlp.document import Document
from nlp.features import FEATURES
from nlp.front_page import FrontPage, Label, labels
from nlp.linear import shipped_models
from nlp.parties.caption_evidence import orientation_features, text_agreement
from nlp.parties.combined import read_for_sides
from nlp.parties.extractor import SIDES_ON_MOST, stored_network
from nlp.parties.text_evidence import text_probabilities
from nlp.training import linear
from nlp.training.corpus import LabelledParty, read_opinions
from nlp.training.evidence import Row
from nlp.training.front_page.corpus import read_court_files
from nlp.training.labels import is_same_name

_LONGEST = 20_000  # characters; the rest of an opinion costs much time, and says little more of its sides


def train(corpus: Path) -> None:
    rows = [row for document, key in _opinions(corpus) for row in _rows(_beginning(document), key)]
    model = linear.fit_classifier(rows, FEATURES["orientation"]["orientation"], looseness=3)
    linear.save("orientation", {"orientation": model})


def _opinions(corpus: Path) -> Iterator[tuple[Document, Sequence[LabelledParty]]]:
    for opinion in read_opinions(corpus, "train"):
        if opinion.is_held_out and opinion.head and opinion.parties:
            yield opinion.whole(), opinion.parties
    for file in read_court_files(corpus, "train"):
        if file.may_train and "parties" in file.key:
            yield file.document, [LabelledParty(p["name"], Side(p["side"])) for p in file.key["parties"]]


def _beginning(document: Document) -> Document:
    starts = accumulate((len(paragraph.text) for paragraph in document.paragraphs), initial=0)
    return replace(document, paragraphs=document.paragraphs[: sum(start < _LONGEST for start in starts)])


def _rows(document: Document, key: Sequence[LabelledParty]) -> Iterator[Row]:
    caption = parse_caption(document)
    truths = (
        (number, listed.side)
        for number, party in enumerate(caption.parties)
        for listed in key
        if party.side and is_same_name(party.name, listed.name)
    )
    if not (first := next(truths, None)):
        return
    number, truth = first
    reading = read_for_sides(document, caption, stored_network(SIDES_ON_MOST))
    text = text_probabilities(reading, shipped_models("evidence"))
    for version in (caption, *_without_roles(caption)):
        party = version.parties[number]
        # To miss a cross-appeal is not to have the sides the wrong way round.
        if party.side and (truth is not Side.BOTH or party.side is Side.BOTH):
            agreement = text_agreement(version.parties, reading.annotations, text)
            yield orientation_features(party, agreement), party.side is truth


def _without_roles(caption: Caption) -> Iterator[Caption]:
    """Captions without roles are scarce, so those with roles stand in for them, their roles hidden."""
    has_roles = any(party.basis is SideBasis.ROLE for party in caption.parties)
    names = [party.name for party in caption.parties]
    for hidden in ({Label.ROLE}, {Label.ROLE, *labels.COUNSEL}) if has_roles else ():
        runs = [replace(run, label=Label.OTHER) if run.label in hidden else run for run in caption.page.runs]
        bare = read_caption(FrontPage(caption.page.document, runs))
        if bare.versus and [party.name for party in bare.parties] == names:
            yield bare
