"""Each sentence of the lead opinion, with all that the rules and the networks make of it."""

from dataclasses import dataclass

from nlp.analysis import Analysis, Section
from nlp.critical.cues import Cue, find_cues, ruling_on_court_below, ruling_on_parties
from nlp.critical.sentences import SIGNS, Words, read_sentences
from nlp.critical.sentiment import Sentiment, rate_sentences
from nlp.document import ParagraphKind, Span


@dataclass(frozen=True, slots=True)
class Reading:
    span: Span
    words: Words
    section: Section | None
    is_block_quote: bool
    cues: frozenset[Cue]
    on_parties: int
    on_court_below: int
    sentiment: Sentiment

    @property
    def names_a_party(self) -> bool:
        return not SIGNS.keys().isdisjoint(self.words)

    @property
    def is_the_courts_own(self) -> bool:
        """Not a party's argument, another court's view or a question, unless the court answers in the same breath."""
        is_secondhand = not self.cues.isdisjoint({Cue.RECITES, Cue.REPORTS, Cue.ASKS})
        return not self.is_block_quote and (Cue.HOLDS in self.cues or not is_secondhand)

    @property
    def ruling(self) -> int:
        """1 or -1 where the court rules for the petitioner or the defendant in so many words."""
        total = self.on_parties + self.on_court_below if self.is_the_courts_own else 0
        return (total > 0) - (total < 0)

    @property
    def states_result(self) -> bool:
        return bool(self.ruling) or (self.is_the_courts_own and Cue.HOLDS in self.cues)


def read_opinion(analysis: Analysis) -> list[Reading]:
    sentences = read_sentences(analysis)
    sentiments = rate_sentences([sentence.words for sentence in sentences])
    return [
        Reading(
            span=sentence.span,
            words=sentence.words,
            section=analysis.paragraphs[sentence.span.paragraph].section,
            is_block_quote=analysis.paragraphs[sentence.span.paragraph].kind == ParagraphKind.QUOTE,
            cues=find_cues(sentence.words),
            on_parties=ruling_on_parties(sentence.words),
            on_court_below=ruling_on_court_below(sentence.words),
            sentiment=sentiment,
        )
        for sentence, sentiment in zip(sentences, sentiments, strict=True)
    ]
