"""The lead opinion as the models read it: each sentence, where it stands, and who is on each side."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from nlp.analysis import Analysis, Entity, EntityKind, Outcome, Section, Side
from nlp.annotation.name_keys import is_sovereign, key_of
from nlp.annotation.tokens import CITATION
from nlp.critical.cues import Cue
from nlp.critical.precedents import retellings
from nlp.critical.sentences import NUMBER, SIGNS, Sentence, read_sentences, sign_of
from nlp.critical.subjects import Subjects
from nlp.critical.substance import is_housekeeping, substance
from nlp.critical.wording import SentenceWording
from nlp.document import ParagraphKind, Span
from nlp.lexicon.organizations import PUBLIC_BODIES
from nlp.lexicon.roles import roles_in
from nlp.lexicon.sentences import ends_sentence

Column = NDArray[np.float64]  # a number for each sentence

_SECONDHAND = frozenset({Cue.RECITES, Cue.REPORTS, Cue.ASKS})
_FACTORS = frozenset({"factor", "factors", "prong"})
_FEWEST_WORDS, _MOST_WORDS = 5, 130
_MOST_QUOTED = 0.85
# A sentence that was cut at an abbreviation, as in "under 18 U.S.C. Sec. 2" or "judgment n. o. v."
_GOES_ON = re.compile(r"(?<![a-z]{4}\.)(?<=\.) ?(?:§|Secs?\. \d|\d+[.(]|(?!id\b|ibid|supra)[a-z])")
_QUESTION_TO_A_WITNESS = ("Q. ", "Q: ")
_LEAVES_OPEN = re.compile(r"\bwe (?:leave|express no|(?:need|do) not (?:reach|decide|address|resolve))\b")
_NO_ISSUE = re.compile(
    r"""\b(?:need|do|does)\ not\ (?:\w+\ ){0,3}(?:consider|decide|reach|address|resolve)\b  # need not decide
    | \b(?:no\ need|no\ occasion|unnecessary)\ to\b | \bis\ not\ whether\b
    | \blight\ most\ favou?rable\b | ^(?:when|in)\ reviewing\b  # the standard of review""",
    re.X,
)


@dataclass(frozen=True)
class Reading:
    span: Span
    wording: SentenceWording
    section: Section | None
    headings_before: int
    is_block_quote: bool
    is_fragment: bool  # an item of a list, or what is left of a sentence after a quotation or a page break
    is_cited: bool  # authority follows it, as it does a statement of the law
    retells: bool  # it is about another case
    government: int  # its side

    @cached_property
    def is_the_courts_own(self) -> bool:
        """Not an argument, another court's view or a question, unless the court answers it there and then."""
        cues = self.wording.cues
        return not self.is_block_quote and (Cue.HOLDS in cues or cues.isdisjoint(_SECONDHAND))

    @cached_property
    def ruling(self) -> int:
        """1 or -1 where the court rules for the petitioner or the defendant in so many words."""
        if not self.is_the_courts_own:
            return 0
        total = self.wording.on_parties + self.wording.on_court_below
        if self.government and not total:
            total = self.government * self.wording.on_government
        return (total > 0) - (total < 0)

    @cached_property
    def traits(self) -> dict[str, float]:
        """Its form, for the models."""
        wording = self.wording
        traits = {
            **dict.fromkeys(sorted(map(str, wording.cues)), 1.0),
            "rules": abs(self.ruling),
            "names a party": bool(wording.mentions),
            "names both sides": SIGNS.keys() <= set(wording.words),
            "cites": CITATION in wording.words,
            "is cited": self.is_cited,
            "numbers": min(wording.words.count(NUMBER), 3) / 3,
            "quotes": wording.quoted_share(),
            "block quote": self.is_block_quote,
            "fragment": self.is_fragment,
            "retells": self.retells,
        }
        return {name: float(value) for name, value in traits.items() if value}

    @property
    def is_history(self) -> bool:
        return self.section == Section.FACTS and Cue.HOLDS not in self.wording.cues

    @cached_property
    def leaves_open(self) -> bool:
        """It puts a question aside and decides nothing else, so nobody has won it."""
        is_ruling = self.ruling or Cue.HOLDS in self.wording.cues
        return not is_ruling and bool(_LEAVES_OPEN.search(self.wording.text))

    @property
    def weighs_a_factor(self) -> bool:
        """A party can lose one factor of a balancing test, and win the case."""
        return bool(self.ruling) and not _FACTORS.isdisjoint(self.wording.words)

    @property
    def disowns_a_question(self) -> bool:
        """It is worded like an issue, but says what is not one."""
        return bool(_NO_ISSUE.search(self.wording.text))

    @property
    def is_order(self) -> bool:
        """A bare order, which gives no reason."""
        cues = self.wording.cues
        return Cue.ORDERS in cues and Cue.HOLDS not in cues and "because" not in self.wording.words

    @cached_property
    def can_be_shown(self) -> bool:
        """Whether it is a whole sentence of this court's, and about the case."""
        words = self.wording.words
        if self.is_fragment or self.is_block_quote or self.wording.quoted_share() > _MOST_QUOTED:
            return False
        length = sum(map(str.isalpha, words)) + len(self.wording.mentions)
        return _FEWEST_WORDS <= length <= _MOST_WORDS and not is_housekeeping(words)

    @cached_property
    def substance(self) -> float:
        """How much it says when it is read alone, from 0 to 1."""
        return substance(self.wording.words) if self.can_be_shown else 0


@dataclass(frozen=True, slots=True)
class ReadOpinion:
    """Each number is 1 for the petitioner, -1 for the defendant, and 0 for neither or both."""

    sentences: list[Reading]
    subjects: Subjects
    winner: int
    is_mixed: bool
    government: int
    plaintiff: int  # at trial
    substance: Column  # of each sentence, and 0 for one that cannot be shown

    def column(self, value: Callable[[Reading], float]) -> Column:
        return np.fromiter(map(value, self.sentences), float, len(self.sentences))


def read_opinion(analysis: Analysis) -> ReadOpinion:
    readings = readings_of(analysis, read_sentences(analysis))
    return ReadOpinion(
        readings,
        Subjects([reading.wording.words for reading in readings]),
        winner=sign_of(analysis.winner),
        is_mixed=analysis.outcome == Outcome.MIXED,
        government=_side_with(analysis, _is_government),
        plaintiff=_side_with(analysis, _role_at_trial),
        substance=np.array([reading.substance for reading in readings], float),
    )


def readings_of(analysis: Analysis, sentences: list[Sentence]) -> list[Reading]:
    headings = list(accumulate(paragraph.kind == ParagraphKind.HEADING for paragraph in analysis.paragraphs))
    is_cross_appeal = any(entity.side == Side.BOTH for entity in analysis.entities)
    government, retold = _side_with(analysis, _is_government), retellings(sentences)
    readings = []
    for number, sentence in enumerate(sentences):
        span = sentence.span
        paragraph = analysis.paragraphs[span.paragraph]
        readings.append(
            Reading(
                span,
                SentenceWording(sentence.words, is_cross_appeal),
                paragraph.section,
                headings[span.paragraph],
                is_block_quote=paragraph.kind == ParagraphKind.QUOTE,
                is_fragment=not _is_whole(paragraph.text, span),
                is_cited=any(CITATION in after.words[:3] for after in sentences[number + 1 : number + 2]),
                retells=retold[number],
                government=government,
            )
        )
    return readings


def _is_whole(paragraph: str, span: Span) -> bool:
    text = paragraph[span.start : span.end]
    if paragraph.startswith(_QUESTION_TO_A_WITNESS):
        return False
    if text[0].islower() or text[0] == "(" or text.isupper() or _GOES_ON.match(paragraph, span.end):
        return False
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
