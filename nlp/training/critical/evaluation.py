"""Measures party sentiment, the paper's four-class table, and the ranking."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from nlp.analysis import Side
from nlp.critical import critical_sentences
from nlp.critical.bags import Bag, sentence_bag
from nlp.critical.network import shipped_classifier
from nlp.critical.sentiment import RATINGS, FourClass
from nlp.document import Span
from nlp.training.critical.classifiers import FourClassTrainer, Sampling, bags_of, class_of
from nlp.training.critical.labelled import rated_mentions, rated_sentences
from nlp.training.critical.losses import BEST_WEIGHT, Loss, cross_entropy, polarity_loss
from nlp.training.critical.opinions import MarkedOpinion, marked_opinions, silver_opinions
from nlp.training.critical.silver import silver_sentences

Folds = Sequence[tuple[Sequence[int], Sequence[int]]]  # the rows to train on, and the rows to test on

_FOLDS = 5
_TOP = 5
_LOSSES = {"cross-entropy": cross_entropy, **{f"polarity, w = {w}": polarity_loss(w) for w in range(1, 9)}}


def evaluate(corpus: Path) -> None:
    measures: tuple[Callable[[Path], Iterator[str]], ...] = (sentiment, ranking, four_classes)
    for measure in measures:
        for line in measure(corpus):
            print(line, flush=True)
        print()


def score(corpus: Path) -> dict[str, float]:
    scores = {"sentiment macro-F1": round(f1_score(*_sentiment_guesses(corpus), average="macro"), 3)}
    if opinions := list(marked_opinions(corpus, "dev")):
        scores[f"marked among the top {_TOP}"] = round(_marked_share(opinions), 3)
    return scores


def _sentiment_guesses(corpus: Path) -> tuple[list[int], np.ndarray]:
    trained = {mention.text for mention in rated_mentions(corpus, "train")}
    mentions = [mention for mention in rated_mentions(corpus, "test") if mention.text not in trained]
    truth = [RATINGS.index(mention.sentiment) for mention in mentions]
    return truth, shipped_classifier("sentiment")(bags_of(mentions)).argmax(axis=1)


def sentiment(corpus: Path) -> Iterator[str]:
    truth, guesses = _sentiment_guesses(corpus)
    by_rating = zip(RATINGS, f1_score(truth, guesses, average=None), strict=True)
    yield f"Party sentiment on {len(truth)} mentions. Accuracy / macro-F1: {_scores(truth, guesses)}"
    yield "F1 by rating: " + ", ".join(f"{rating}: {100 * f1:.1f}" for rating, f1 in by_rating)


def four_classes(corpus: Path) -> Iterator[str]:
    """Every sentence is tested once, by a model that was trained on the other folds."""
    rated = [sentence for sentence in rated_sentences(corpus, "train", "test") if sentence.impact]
    truth, cases = [class_of(sentence) for sentence in rated], [sentence.case for sentence in rated]
    masked = [sentence_bag(sentence.wording) for sentence in rated]
    printed = [sentence_bag(sentence.printed_wording) for sentence in rated]
    by_sentence = list(StratifiedKFold(_FOLDS, shuffle=True, random_state=0).split(rated, truth))
    by_case = list(StratifiedGroupKFold(_FOLDS).split(rated, truth, cases))

    yield f"Four classes: {len(rated)} sentences of {len(set(cases))} cases. Accuracy / macro-F1."
    yield "| loss | " + " | ".join(f"by {s}, {m}" for s in ("sentence", "case") for m in Sampling) + " |"
    yield "|---|--:|--:|--:|--:|"
    trials = [_Trial(printed, truth, by_sentence), _Trial(masked, truth, by_case)]
    for name, loss in _LOSSES.items():
        yield f"| {name} | " + " | ".join(t.scores(loss, m) for t in trials for m in Sampling) + " |"

    shipped = (polarity_loss(BEST_WEIGHT), Sampling.OVER)
    silver = list(silver_sentences(silver_opinions(corpus), rated))
    nameless = _Trial(masked, truth, by_sentence).scores(*shipped)
    yield f"By sentence, w = {BEST_WEIGHT}, with names masked: {nameless}"
    with_silver = _Trial(masked, truth, by_case, silver).scores(*shipped)
    yield f"By case, w = {BEST_WEIGHT}, with {len(silver)} silver sentences: {with_silver}"
    yield f"Always the commonest class: {_scores(truth, [max(FourClass, key=truth.count)] * len(truth))}"
    chance, many = np.random.default_rng(0), truth * 100
    yield f"At random, evenly: {_scores(many, chance.integers(len(FourClass), size=len(many)))}"
    yield f"At random, in proportion: {_scores(many, chance.permutation(many))}"


def _marked_share(opinions: Sequence[MarkedOpinion]) -> float:
    marked = sum(
        opinion.is_marked(Span(sentence.paragraph, sentence.start, sentence.end))
        for opinion in opinions
        for sentence in critical_sentences(opinion.analysis).critical_sentences[:_TOP]
    )
    return marked / (_TOP * len(opinions))


def ranking(corpus: Path) -> Iterator[str]:
    opinions = list(marked_opinions(corpus, "dev"))
    share = _marked_share(opinions)
    yield f"Of the top {_TOP} key sentences of {len(opinions)} opinions, marked as decisive: {share:.3f}"
    agreements = [
        sentence.favours == analysis.winner
        for analysis in (opinion.analysis for opinion in opinions if opinion.analysis.winner)
        for sentence in critical_sentences(replace(analysis, winner=None)).critical_sentences[:_TOP]
    ]
    yield f"With the winner hidden, {sum(agreements)} of {len(agreements)} still favour the winner."


class _Trial:
    def __init__(
        self,
        bags: Sequence[Bag],
        truth: Sequence[FourClass],
        folds: Folds,
        silver: Sequence[tuple[Bag, Side]] = (),
    ) -> None:
        self._trainers = [FourClassTrainer([(bags[n], truth[n]) for n in seen], silver) for seen, _ in folds]
        self._unseen = [[bags[n] for n in unseen] for _, unseen in folds]
        self._truth = [truth[n] for _, unseen in folds for n in unseen]

    def scores(self, loss: Loss, sampling: Sampling) -> str:
        chances = [t.fit(loss, sampling)(bags) for t, bags in zip(self._trainers, self._unseen, strict=True)]
        return _scores(self._truth, np.concatenate(chances).argmax(axis=1))


def _scores(truth: Sequence[int], guesses: Sequence[int] | np.ndarray) -> str:
    return (
        f"{100 * accuracy_score(truth, guesses):.1f} / {100 * f1_score(truth, guesses, average='macro'):.1f}"
    )
