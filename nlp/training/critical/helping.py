"""Sentences that are labelled as helping a side, as more data for party sentiment and the four classes."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nlp.critical.bags import Bag, mention_bags, sentence_bag
from nlp.critical.network import Classifier
from nlp.critical.sentences import SIGNS
from nlp.critical.sentiment import FourClass, Raters, Sentiment, rate_chosen
from nlp.critical.wording import SentenceWording
from nlp.training.critical.classifiers import FourClassTrainer, Sampling, class_of, class_with, fit_sentiment
from nlp.training.critical.labelled import RatedSentence, rated_mentions, rated_sentences
from nlp.training.critical.losses import BEST_WEIGHT, polarity_loss
from nlp.training.critical.opinions import LabelledOpinion

_TELLING_LENGTH = 80  # letters; no two cases share a sentence this long by chance


class RaterTrainer:
    def __init__(self, corpus: Path, opinions: Sequence[LabelledOpinion]) -> None:
        self._opinions, self._mentions = opinions, list(rated_mentions(corpus, "train"))
        rated = (sentence for sentence in rated_sentences(corpus, "train") if sentence.impact)
        self._rated = [(sentence_bag(sentence.wording), class_of(sentence)) for sentence in rated]
        self._helped = [list(_helped_mentions(opinion)) for opinion in opinions]
        self._classed = [list(classed_sentences(opinion)) for opinion in opinions]

    def fit(self, numbers: Sequence[int]) -> tuple[Classifier, Classifier]:
        """From people's ratings, and the opinions of these numbers."""
        trainer = FourClassTrainer(self._rated, [row for n in numbers for row in self._classed[n]])
        return (
            fit_sentiment(self._mentions, [row for n in numbers for row in self._helped[n]]),
            trainer.fit(polarity_loss(BEST_WEIGHT), Sampling.OVER),
        )

    def unseen_sentiments(self) -> list[list[Sentiment]]:
        """Each opinion is rated by models of the other half, or a later model would trust them too far.

        Only sentences that help a side are rated, because that model learns from no others.
        """
        halves = [Raters(*self.fit(range(start, len(self._opinions), 2))) for start in (1, 0)]
        return [
            rate_chosen([s.wording for s in o.read.sentences], o.sides("helps") != 0, halves[number % 2])
            for number, o in enumerate(self._opinions)
        ]


def classed_sentences(opinion: LabelledOpinion) -> Iterator[tuple[Bag, FourClass]]:
    if winner := opinion.read.winner:
        for wording, side in _helping(opinion):
            yield sentence_bag(wording), class_with(is_win=winner > 0, is_positive=side > 0)


def shares_a_case(opinion: LabelledOpinion, rated: Iterable[RatedSentence]) -> bool:
    labelled = {passage for passages in opinion.passages.values() for passage in passages}
    return any(len(sentence.text) >= _TELLING_LENGTH and sentence.text in labelled for sentence in rated)


def _helped_mentions(opinion: LabelledOpinion) -> Iterator[tuple[Bag, int]]:
    """The first mention of each side: rated 1 if the sentence helps that side, and -1 if the other."""
    for wording, side in _helping(opinion):
        firsts = [wording.words.index(mask) for mask in SIGNS if mask in wording.words]
        for at, bag in zip(firsts, mention_bags(wording, firsts), strict=True):
            yield bag, side * SIGNS[wording.words[at]]


def _helping(opinion: LabelledOpinion) -> Iterator[tuple[SentenceWording, int]]:
    for sentence, side in zip(opinion.read.sentences, opinion.sides("helps"), strict=True):
        if side and sentence.wording.mentions:
            yield sentence.wording, int(side)
