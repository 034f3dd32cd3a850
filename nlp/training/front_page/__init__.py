"""Trains the front-page network: first without the courts' files, and then with them."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from nlp.front_page.features import FEATURES
from nlp.front_page.labelling import NETWORK, VOCABULARY, WITHOUT_COURTS
from nlp.front_page.labels import LABELS
from nlp.keras_runtime import keras
from nlp.training.front_page.corpus import ordinary_words, read_court_files, read_pages
from nlp.training.front_page.fitting import fit, new_labeller
from nlp.training.trial import shortened
from nlp.version import WEIGHTS

_BATCHES_WITHOUT_COURTS, _BATCHES_WITH_COURTS = 14_000, 6000
_FIRST_RATE, _LATER_RATE = 0.004, 0.002


def train(corpus: Path) -> None:
    keras.utils.set_random_seed(0)
    pages = read_pages(corpus, list(read_court_files(corpus, "train")))
    labeller = new_labeller(pages, ordinary_words(corpus))
    others = replace(pages, labelled=[page for page in pages.labelled if not page.is_court_file])
    fit(labeller, others, shortened(_BATCHES_WITHOUT_COURTS), rate=_FIRST_RATE, seed=0)
    labeller.save(WEIGHTS / WITHOUT_COURTS, WEIGHTS / VOCABULARY)
    fit(labeller, pages, shortened(_BATCHES_WITH_COURTS), rate=_LATER_RATE, seed=1)
    labeller.save(WEIGHTS / NETWORK, WEIGHTS / VOCABULARY)


def features() -> dict[str, Any]:
    return {"network": list(FEATURES), "labels": list(LABELS)}
