"""Trains and measures the models behind the brief and the key sentences."""

import logging
from pathlib import Path

from nlp.critical.assessment import LINEAR_MODELS
from nlp.critical.cues import Cue
from nlp.critical.network import CRITICAL_WEIGHTS
from nlp.critical.sentiment import FourClass
from nlp.training.critical.evaluation import evaluate
from nlp.training.critical.helping import RaterTrainer
from nlp.training.critical.opinions import labelled_opinions
from nlp.training.critical.ranker import fit_models
from nlp.training.linear import save

__all__ = ["evaluate", "features", "train"]

log = logging.getLogger(__name__)


def train(corpus: Path) -> None:
    opinions = list(labelled_opinions(corpus, "train"))
    log.info("critical: party sentiment and the four classes, with %d opinions", len(opinions))
    trainer = RaterTrainer(corpus, opinions)
    sentiment, four_classes = trainer.fit(range(len(opinions)))
    sentiment.save(CRITICAL_WEIGHTS / "sentiment.npz")
    four_classes.save(CRITICAL_WEIGHTS / "four_classes.npz")
    sentiments = trainer.unseen_sentiments()
    log.info("critical: the roles and the sides of sentences")
    save(LINEAR_MODELS, fit_models(opinions, sentiments).models)


def features() -> dict[str, object]:
    """Each classifier stores its own terms. Its numbers have a column for each cue."""
    return {"cues": [cue.value for cue in Cue], "classes": [member.name for member in FourClass]}
