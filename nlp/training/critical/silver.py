"""Sentences for the four-class model whose case's winner is known, though nobody rated their impact."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from nlp.analysis import Section, Side
from nlp.critical.bags import Bag, sentence_bag
from nlp.critical.sentences import SIGNS, read_sentences
from nlp.critical.wording import SentenceWording
from nlp.training.critical.labelled import RatedSentence, squeeze
from nlp.training.critical.opinions import SilverOpinion

_SENTENCES_PER_OPINION = 10
_TELLING_LENGTH = 80  # letters; no two cases share a sentence this long by chance


def silver_sentences(
    opinions: Iterable[SilverOpinion], rated: Sequence[RatedSentence]
) -> Iterator[tuple[Bag, Side]]:
    """Leaves out the cases of the rated sentences, which would give their decisions away."""
    known = {sentence.text for sentence in rated if len(sentence.text) >= _TELLING_LENGTH}
    chance = np.random.default_rng(0)
    for opinion in (opinion for opinion in opinions if opinion.is_coded):
        paragraphs, sentences = opinion.analysis.paragraphs, read_sentences(opinion.analysis)
        spans = (sentence.span for sentence in sentences)
        if any(squeeze(paragraphs[s.paragraph].text[s.start : s.end]) in known for s in spans):
            continue
        usable = [
            sentence
            for sentence in sentences
            if paragraphs[sentence.span.paragraph].section == Section.REASONING
            and not SIGNS.keys().isdisjoint(sentence.words)
        ]
        for number in chance.permutation(len(usable))[:_SENTENCES_PER_OPINION]:
            yield sentence_bag(SentenceWording.of(usable[number].words)), opinion.winner
