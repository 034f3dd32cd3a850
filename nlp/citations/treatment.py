"""What the lead opinion itself does to each case that it cites."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.analysis import Analysis, Treatment
from nlp.citations.acts import ACTS, Act, Place
from nlp.citations.courts import can_overrule
from nlp.citations.model import Cite, Cited
from nlp.citations.notes import lead_paragraphs
from nlp.citations.passages import Passage
from nlp.citations.phrases import Target, case_before, object_at, subject_before
from nlp.citations.sentences import Sentence, read_sentences
from nlp.citations.voice import EXTENT, is_concluded, is_courts_own, is_pleading, is_resolved
from nlp.document import ParagraphKind, Span

_ANY_CUE = re.compile("|".join(act.cue.pattern for act in ACTS))
_IN_PART = re.compile(
    r"\bin (?:\w+ )?part\b|partially|\b(?:on|as to|in) (?:this|that) (?:point|issue|respect)"
)
_CAN_BE_PARTIAL = (Treatment.OVERRULED, Treatment.REVERSED)
_LOOKED_BACK = 10  # sentences
_GRAVITY = list(Treatment)
_LONGEST_SENTENCE = 1500  # characters, once its citations are reduced


@dataclass(frozen=True, slots=True)
class Treated:
    cited: Cited
    treatment: Treatment
    in_part: bool
    sentence: Span
    is_named: bool = True  # in that sentence


def lead_sentences(read: Sequence[tuple[Passage, list[Cite]]]) -> list[Sentence]:
    """The lead opinion's own words. A paragraph that is announced by a colon is taken for a quotation."""
    sentences: list[Sentence] = []
    lead, before = lead_paragraphs([passage for passage, _ in read]), ""
    for passage, cites in read:
        paragraph = passage.paragraph
        is_quoted = paragraph.kind is ParagraphKind.QUOTE or (before.endswith(":") and " " in before[:-20])
        if passage.number in lead and not is_quoted:
            sentences += read_sentences(passage, cites)
        before = passage.text
    return [sentence for sentence in sentences if len(sentence.words) <= _LONGEST_SENTENCE]


def find_treatments(sentences: Sequence[Sentence], analysis: Analysis) -> Iterator[Treated]:
    for number, sentence in enumerate(sentences):
        if not _ANY_CUE.search(sentence.words):
            continue
        earlier = sentences[max(0, number - _LOOKED_BACK) : number]
        for act in (act for act in ACTS if act.cue.search(sentence.words)):
            for target, end in _targets(act, sentence, earlier):
                in_part = act.treatment in _CAN_BE_PARTIAL and (
                    target.is_piece or _is_limited(sentence.words, end)
                )
                place = sentence.passage.printed(sentence.start, sentence.end)
                for cited in filter(None, (cite.cited for cite in target.cites)):
                    if act.treatment is not Treatment.OVERRULED or can_overrule(analysis.court_id, cited):
                        yield Treated(cited, act.treatment, in_part, place, target.is_named)
                    elif act.place is Place.OBJECT:
                        yield Treated(cited, Treatment.CRITICISED, False, place, target.is_named)


def gravest(found: Sequence[Treated]) -> Treated | None:
    """Of sentences that say the same: one that names the case, says how far it goes, and is short."""

    def rank(each: Treated) -> tuple[int, bool, bool, int]:
        length = each.sentence.end - each.sentence.start
        return _GRAVITY.index(each.treatment), not each.is_named, not each.in_part, length

    return min(found, key=rank, default=None)


def _targets(act: Act, sentence: Sentence, earlier: Sequence[Sentence]) -> Iterator[tuple[Target, int]]:
    """Each with the end of its verb."""
    words = sentence.words
    for found in act.pattern.finditer(words):
        may_be_plea = found.groupdict().get("wish") and any(is_pleading(s.words) for s in earlier[-3:])
        if (act.is_opinion or may_be_plea) and not is_concluded(words):
            continue
        subject: tuple[Target, int] | None
        if act.place is Place.SUBJECT:
            subject = subject_before(sentence, found.start(), earlier)
        elif act.place is Place.BEFORE_WHICH:
            subject = case_before(sentence, found.start()), found.start()
        else:
            target = object_at(sentence, found.end(), earlier) if is_resolved(words, found) else None
            subject = (target, found.start()) if target else None
        if subject and is_courts_own(words, subject[1]) and _fits(act, subject[0]):
            yield subject[0], found.end()


def _fits(act: Act, target: Target) -> bool:
    """In "we reverse that decision", the decision is the one below and no case that was just cited."""
    is_order = act.treatment in (Treatment.REVERSED, Treatment.AFFIRMED)
    return (target.is_piece or not act.needs_piece) and not (is_order and target.is_pointed_at)


def _is_limited(words: str, verb_end: int) -> bool:
    own_clause = words[:verb_end] + re.split(r",? and (?:the|we|hold)\b|;", words[verb_end:])[0]
    return bool(EXTENT.search(own_clause) or _IN_PART.search(own_clause))
