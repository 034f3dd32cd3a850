"""Measures party sentiment, the paper's four-class table, the brief and the key sentences."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from nlp.critical import critical_sentences
from nlp.critical.bags import Bag, sentence_bag
from nlp.critical.network import shipped_classifier
from nlp.critical.sentiment import RATINGS, FourClass
from nlp.training.critical.brief_figures import brief_figures
from nlp.training.critical.classifiers import FourClassTrainer, Sampling, bags_of, class_of
from nlp.training.critical.helping import classed_sentences, shares_a_case
from nlp.training.critical.labelled import rated_mentions, rated_sentences
from nlp.training.critical.losses import BEST_WEIGHT, Loss, cross_entropy, polarity_loss
from nlp.training.critical.opinions import labelled_opinions

Folds = Sequence[tuple[Sequence[int], Sequence[int]]]  # the rows to train on, and the rows to test on

_FOLDS = 5
_LOSSES = {"cross-entropy": cross_entropy, **{f"polarity, w = {w}": polarity_loss(w) for w in range(1, 9)}}


def evaluate(corpus: Path) -> None:
    measures: tuple[Callable[[Path], Iterator[str]], ...] = (sentiment, ranking, four_classes)
    for measure in measures:
        for line in measure(corpus):
            print(line, flush=True)
        print()


def score(corpus: Path) -> dict[str, float]:
    scores = {"sentiment macro-F1": round(f1_score(*_sentiment_guesses(corpus), average="macro"), 3)}
    return scores | {name: round(share, 3) for name, (share, _) in _figures(corpus).items()}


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
    others = [opinion for opinion in labelled_opinions(corpus, "train") if not shares_a_case(opinion, rated)]
    helping = [row for opinion in others for row in classed_sentences(opinion)]
    nameless = _Trial(masked, truth, by_sentence).scores(*shipped)
    yield f"By sentence, w = {BEST_WEIGHT}, with names masked: {nameless}"
    with_helping = _Trial(masked, truth, by_case, helping).scores(*shipped)
    yield f"By case, w = {BEST_WEIGHT}, with {len(helping)} sentences that help a side: {with_helping}"
    yield f"Always the commonest class: {_scores(truth, [max(FourClass, key=truth.count)] * len(truth))}"
    chance, many = np.random.default_rng(0), truth * 100
    yield f"At random, evenly: {_scores(many, chance.integers(len(FourClass), size=len(many)))}"
    yield f"At random, in proportion: {_scores(many, chance.permutation(many))}"


def _figures(corpus: Path) -> dict[str, tuple[float, int]]:
    return brief_figures((o, critical_sentences(o.analysis)) for o in labelled_opinions(corpus, "dev"))


def ranking(corpus: Path) -> Iterator[str]:
    for name, (share, count) in _figures(corpus).items():
        yield f"{name}: {share:.3f} of {count}"


class _Trial:
    def __init__(
        self,
        bags: Sequence[Bag],
        truth: Sequence[FourClass],
        folds: Folds,
        helping: Sequence[tuple[Bag, FourClass]] = (),
    ) -> None:
        self._trainers = [FourClassTrainer([(bags[n], truth[n]) for n in seen], helping) for seen, _ in folds]
        self._unseen = [[bags[n] for n in unseen] for _, unseen in folds]
        self._truth = [truth[n] for _, unseen in folds for n in unseen]

    def scores(self, loss: Loss, sampling: Sampling) -> str:
        chances = [t.fit(loss, sampling)(bags) for t, bags in zip(self._trainers, self._unseen, strict=True)]
        return _scores(self._truth, np.concatenate(chances).argmax(axis=1))


def _scores(truth: Sequence[int], guesses: Sequence[int] | np.ndarray) -> str:
    return (
        f"{100 * accuracy_score(truth, guesses):.1f} / {100 * f1_score(truth, guesses, average='macro'):.1f}"
    )
