"""The lead opinion as the models read it: each sentence, where it stands, and who is on each side."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from nlp.analysis import Analysis, Entity, EntityKind, Outcome, Section, Side
from nlp.annotation.name_keys import is_sovereign, key_of
from nlp.annotation.tokens import CITATION
from nlp.critical.cues import Cue
from nlp.critical.sentences import Sentence, read_sentences, sign_of
from nlp.critical.subjects import Subjects
from nlp.critical.wording import SentenceWording
from nlp.document import ParagraphKind, Span
from nlp.lexicon.organizations import PUBLIC_BODIES
from nlp.lexicon.roles import roles_in
from nlp.lexicon.sentences import ends_sentence

Column = NDArray[np.float64]  # a number for each sentence

_SECONDHAND = frozenset({Cue.RECITES, Cue.REPORTS, Cue.ASKS})
_FEWEST_WORDS, _MOST_WORDS = 5, 130
_MOST_QUOTED = 0.85
_SIGNAL = re.compile(r"(?:see|cf\.?|compare|accord|but see|e\.g\.?|id\.?) ")
_LEAVES_OPEN = re.compile(r"\bwe (?:leave|express no|(?:need|do) not (?:reach|decide|address|resolve))\b")
_HOUSEKEEPING = re.compile(
    r"""took\ no\ part | (?:did|does)\ not\ participate\ in\ (?:the|this)\ (?:decision|consideration|case)
    | (?:delivered|announced|filed)\ (?:the|an?)\ (?:\w+\ )?(?:opinion|judgment\ of\ the\ court)
    | (?:^|\ )(?:jj?\.?|justices?|judges?)\ (?:,\ )?(?:concur|dissent|join)(?:s|red|ed|ring|ing)?\ [.;]
    | (?:case|file|matter|action)\ (?:\w+\ ){0,2}closed | ^(?:the\ )?clerk\ (?:\w+\ ){0,3}(?:is|shall)
    | bear\ (?:\w+\ )?own\ costs | ^costs\ | ^it\ is\ so\ ordered | mandate\ shall\ issue""",
    re.X,
)


@dataclass(frozen=True, slots=True)
class Reading:
    span: Span
    wording: SentenceWording
    section: Section | None
    headings_before: int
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
    def is_history(self) -> bool:
        return self.section == Section.FACTS and Cue.HOLDS not in self.wording.cues

    @property
    def leaves_open(self) -> bool:
        """It puts a question aside and decides nothing else, so nobody has won it."""
        is_ruling = self.ruling or Cue.HOLDS in self.wording.cues
        return not is_ruling and bool(_LEAVES_OPEN.search(" ".join(self.wording.words)))

    @property
    def is_order(self) -> bool:
        """A bare order, which gives no reason."""
        cues = self.wording.cues
        return Cue.ORDERS in cues and Cue.HOLDS not in cues and "because" not in self.wording.words

    @property
    def can_be_shown(self) -> bool:
        """Whether it is a whole sentence of this court's, and about the case."""
        words = self.wording.words
        if self.is_fragment or self.is_block_quote or self.wording.quoted_share() > _MOST_QUOTED:
            return False
        text = " ".join(words)
        length = sum(map(str.isalpha, words)) + len(self.wording.mentions)
        return _FEWEST_WORDS <= length <= _MOST_WORDS and not (
            _SIGNAL.match(text) or _HOUSEKEEPING.search(text)
        )


@dataclass(frozen=True, slots=True)
class ReadOpinion:
    """Each number is 1 for the petitioner, -1 for the defendant, and 0 for neither or both."""

    sentences: list[Reading]
    subjects: Subjects
    winner: int
    is_mixed: bool
    government: int
    plaintiff: int  # at trial

    def column(self, value: Callable[[Reading], float]) -> Column:
        return np.array([value(sentence) for sentence in self.sentences], float)


def read_opinion(analysis: Analysis) -> ReadOpinion:
    readings = readings_of(analysis, read_sentences(analysis))
    return ReadOpinion(
        readings,
        Subjects([reading.wording.words for reading in readings]),
        winner=sign_of(analysis.winner),
        is_mixed=analysis.outcome == Outcome.MIXED,
        government=_side_with(analysis, _is_government),
        plaintiff=_side_with(analysis, _role_at_trial),
    )


def readings_of(analysis: Analysis, sentences: list[Sentence]) -> list[Reading]:
    headings = list(accumulate(paragraph.kind == ParagraphKind.HEADING for paragraph in analysis.paragraphs))
    # Where both sides appeal, the words do not tell who complained of the ruling below.
    is_cross_appeal = any(entity.side == Side.BOTH for entity in analysis.entities)
    readings = []
    for number, sentence in enumerate(sentences):
        span, wording = sentence.span, SentenceWording.of(sentence.words)
        paragraph = analysis.paragraphs[span.paragraph]
        text = paragraph.text[span.start : span.end]
        readings.append(
            Reading(
                span,
                replace(wording, on_court_below=0) if is_cross_appeal else wording,
                paragraph.section,
                headings[span.paragraph],
                is_block_quote=paragraph.kind == ParagraphKind.QUOTE,
                is_fragment=text[0].islower() or text[0] == "(" or not _is_finished(text),
                is_cited=any(CITATION in after.words[:3] for after in sentences[number + 1 : number + 2]),
            )
        )
    return readings


def _is_finished(text: str) -> bool:
    return text[-1] not in ":;," and (ends_sentence(text) or not text[-1].isalpha())


def _side_with(analysis: Analysis, trait: Callable[[Entity], int]) -> int:
    total = sum({sign_of(entity.side) * trait(entity) for entity in analysis.entities if entity.side})
    return (total > 0) - (total < 0)


def _is_government(entity: Entity) -> int:
    key = key_of(entity.name)
    return is_sovereign(key) or (entity.kind != EntityKind.PERSON and not PUBLIC_BODIES.isdisjoint(key))


def _role_at_trial(entity: Entity) -> int:
    roles = roles_in(entity.role or "")
    return ("plaintiff" in roles) - ("defendant" in roles)
