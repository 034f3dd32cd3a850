"""Each sentence of the lead opinion, with all that the rules and the classifiers make of it."""

from dataclasses import dataclass, replace

from nlp.analysis import Analysis, Section, Side
from nlp.annotation.tokens import CITATION
from nlp.critical.cues import Cue, is_holding
from nlp.critical.sentences import read_sentences
from nlp.critical.sentiment import Sentiment, rate_sentences
from nlp.critical.wording import SentenceWording
from nlp.document import ParagraphKind, Span

_SECONDHAND = frozenset({Cue.RECITES, Cue.REPORTS, Cue.ASKS})


@dataclass(frozen=True, slots=True)
class ScoredSentence:
    span: Span
    wording: SentenceWording
    sentiment: Sentiment
    section: Section | None
    is_block_quote: bool
    is_fragment: bool  # an item of a list, or what is left of a sentence after a quotation or a page break
    is_cited: bool  # authority follows it, as it does a statement of the law

    @property
    def is_the_courts_own(self) -> bool:
        """Not an argument, another court's view or a question, unless the court answers it there and then."""
        cues = self.wording.cues
        return not self.is_block_quote and (Cue.HOLDS in cues or cues.isdisjoint(_SECONDHAND))

    @property
    def ruling(self) -> int:
        """1 or -1 where the court rules for the petitioner or the defendant in so many words."""
        total = self.wording.on_parties + self.wording.on_court_below if self.is_the_courts_own else 0
        return (total > 0) - (total < 0)

    @property
    def states_result(self) -> bool:
        return bool(self.ruling) or (self.is_the_courts_own and Cue.HOLDS in self.wording.cues)

    @property
    def is_holding(self) -> bool:
        """A holding in its usual form, or a ruling that gives its reason."""
        words = self.wording.words
        return is_holding(" ".join(words)) or (bool(self.ruling) and "because" in words)


def read_opinion(analysis: Analysis) -> list[ScoredSentence]:
    sentences = read_sentences(analysis)
    wordings = [SentenceWording.of(sentence.words) for sentence in sentences]
    if any(entity.side == Side.BOTH for entity in analysis.entities):
        # Where both sides appeal, the words do not tell who complained of the ruling below.
        wordings = [replace(wording, on_court_below=0) for wording in wordings]
    readings = []
    for number, (wording, sentiment) in enumerate(zip(wordings, rate_sentences(wordings), strict=True)):
        span = sentences[number].span
        paragraph = analysis.paragraphs[span.paragraph]
        first = paragraph.text[span.start]
        readings.append(
            ScoredSentence(
                span,
                wording,
                sentiment,
                paragraph.section,
                is_block_quote=paragraph.kind == ParagraphKind.QUOTE,
                is_fragment=first.islower() or first == "(" or wording.words[-1] in (":", ";", ","),
                is_cited=any(CITATION in after.words[:3] for after in sentences[number + 1 : number + 2]),
            )
        )
    return readings
