"""Trains and measures the models behind the key sentences."""

import logging
from pathlib import Path

from nlp.critical import LINEAR_MODELS
from nlp.critical.bags import sentence_bag
from nlp.critical.cues import Cue
from nlp.critical.network import CRITICAL_WEIGHTS, shipped_classifier
from nlp.critical.readings import read_opinion
from nlp.critical.sentiment import FourClass
from nlp.training.critical.classifiers import FourClassTrainer, Sampling, class_of, fit_sentiment
from nlp.training.critical.evaluation import evaluate
from nlp.training.critical.labelled import rated_mentions, rated_sentences
from nlp.training.critical.losses import BEST_WEIGHT, polarity_loss
from nlp.training.critical.opinions import marked_opinions, silver_opinions
from nlp.training.critical.ranker import fit_importance, fit_stance
from nlp.training.critical.silver import silver_sentences
from nlp.training.linear import save

__all__ = ["evaluate", "features", "train"]

log = logging.getLogger(__name__)


def train(corpus: Path) -> None:
    fit_sentiment(list(rated_mentions(corpus, "train"))).save(CRITICAL_WEIGHTS / "sentiment.npz")

    log.info("critical: analysing the opinions")
    silver, marked = list(silver_opinions(corpus)), list(marked_opinions(corpus, "train"))
    rated = [sentence for sentence in rated_sentences(corpus, "train") if sentence.impact]
    trainer = FourClassTrainer(
        [(sentence_bag(sentence.wording), class_of(sentence)) for sentence in rated],
        list(silver_sentences(silver, rated)),
    )
    trainer.fit(polarity_loss(BEST_WEIGHT), Sampling.OVER).save(CRITICAL_WEIGHTS / "four_classes.npz")
    shipped_classifier.cache_clear()

    log.info("critical: ranking, from %d marked and %d silver opinions", len(marked), len(silver))
    decided = [(opinion.winner, read_opinion(opinion.analysis)) for opinion in silver]
    importance = fit_importance(
        [(opinion, read_opinion(opinion.analysis)) for opinion in marked],
        (readings for _, readings in decided),
    )
    stance = fit_stance(decided, importance)
    save(LINEAR_MODELS, {"importance": importance, "stance": stance})


def features() -> dict[str, object]:
    """Each classifier stores its own terms. Its numbers have a column for each cue."""
    return {"cues": [cue.value for cue in Cue], "classes": [member.name for member in FourClass]}
