"""Fits the chance that a caption's sides are the right way round, on opinions that the network never saw."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from nlp.analysis import Side
from nlp.caption import Caption, SideBasis, parse_caption, read_caption
from nlp.features import FEATURES
from nlp.front_page import FrontPage, Label, labels
from nlp.linear import shipped_models
from nlp.parties.caption_evidence import orientation_features, text_agreement
from nlp.parties.extractor import Probabilities
from nlp.parties.text_evidence import TextReading
from nlp.training import linear
from nlp.training.corpus import CorpusOpinion, LabelledParty, read_opinions
from nlp.training.evidence import Row, captioned_readings, true_sides
from nlp.training.front_page.corpus import read_court_files

_LONGEST = 40_000  # characters; a longer opinion costs much time, and is one example all the same


def train(corpus: Path) -> None:
    held_out = (
        o for o in read_opinions(corpus, "train") if o.is_held_out and o.head and len(o.body) < _LONGEST
    )
    readings = captioned_readings((*held_out, *_court_files(corpus)), shipped_models("evidence"))
    rows = [row for reading in readings for row in _rows(*reading)]
    model = linear.fit_classifier(rows, FEATURES["orientation"]["orientation"], looseness=3)
    linear.save("orientation", {"orientation": model})


def _court_files(corpus: Path) -> Iterator[CorpusOpinion]:
    """These have the captions without roles that the English corpus has no keys for."""
    for file in read_court_files(corpus, "train"):
        if file.may_train and any(
            p.basis is not SideBasis.ROLE for p in parse_caption(file.document).parties
        ):
            parties = tuple(LabelledParty(p["name"], Side(p["side"])) for p in file.key.get("parties", ()))
            text = "\n".join(paragraph.text for paragraph in file.document.paragraphs)
            yield CorpusOpinion(file.key["file"], "", text, parties, ())


def _rows(
    opinion: CorpusOpinion, caption: Caption, reading: TextReading, text: Probabilities
) -> Iterator[Row]:
    lead = next(party for party in caption.parties if party.side)
    agreement = text_agreement(caption.parties, reading.annotations, text)
    if truth := true_sides(opinion, lead.name):
        yield orientation_features(lead.basis, caption.is_appeal, agreement), lead.side in truth
    # Captions without roles are scarce, so those with roles stand in for them, their roles hidden.
    for hidden in ({Label.ROLE}, {Label.ROLE, *labels.COUNSEL}) if lead.basis is SideBasis.ROLE else ():
        runs = [replace(run, label=Label.OTHER) if run.label in hidden else run for run in caption.page.runs]
        bare = read_caption(FrontPage(caption.page.document, runs))
        if [party.name for party in bare.parties] == [party.name for party in caption.parties]:
            guess = bare.parties[caption.parties.index(lead)]
            if guess.side and lead.side is not Side.BOTH:
                agreement = text_agreement(bare.parties, reading.annotations, text)
                yield orientation_features(guess.basis, bare.is_appeal, agreement), guess.side is lead.side
