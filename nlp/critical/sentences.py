"""The sentences of the court's own opinion, with each party masked by its side and other names hidden."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from nlp.analysis import AnalysedParagraph, Analysis, Entity, OpinionKind, Section, Side
from nlp.annotation.tokens import POSSESSIVES, Tokens, tokenize
from nlp.annotation.words import split_words
from nlp.cross_appeals import side_in_main_appeal
from nlp.document import Document, Paragraph, ParagraphKind, Span
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set

Words = tuple[str, ...]  # in lower case; a mention or a citation is one word

PETITIONER = "<petitioner>"
DEFENDANT = "<defendant>"
NAME = "<name>"
NUMBER = "<number>"
MASKS = {Side.PETITIONER: PETITIONER, Side.DEFENDANT: DEFENDANT}
SIGNS = {PETITIONER: 1, DEFENDANT: -1}  # every figure here is positive where it favours the petitioner

_READ_SECTIONS = (Section.FACTS, Section.REASONING, Section.DISPOSITION)
_READ_KINDS = (ParagraphKind.BODY, ParagraphKind.QUOTE)
_PARAGRAPH_NUMBER = re.compile(
    r"(?:[{\[(]\s?[¶*P]{0,2}\s?\d{1,3}(?:[,-] ?\d{1,3}){0,4}\s?[}\])]|¶\s?\d{1,3}\.?)\s*"
)
_CLOSING_MARKS = frozenset('."”')
_IN_MANY_NAMES = word_set("united states state court appeals district circuit supreme superior county")
_AFTER_A_LITIGANT = word_set("was were had involved argued sued appealed")
_IBID = ("Ibid", "Ibid.")
_PLAIN = {"’s": "'s", "“": '"', "”": '"', "’": "'", "‘": "'"}


@dataclass(frozen=True, slots=True)
class Sentence:
    span: Span
    words: Words
    tells_of_a_precedent: bool  # by a short name, as "In Orr" or "Orr was" does where Orr v. Dunn is cited


def sign_of(side: Side | None) -> int:
    return (side == Side.PETITIONER) - (side == Side.DEFENDANT)


def side_of(sign: float) -> Side:
    return Side.PETITIONER if sign > 0 else Side.DEFENDANT


def read_sentences(analysis: Analysis, opinion: OpinionKind = OpinionKind.LEAD) -> list[Sentence]:
    """Leaves out the front matter, headings, footnotes and the other kinds of opinion."""
    document = Document(tuple(Paragraph(paragraph.text) for paragraph in analysis.paragraphs))
    unread = (n for n, p in enumerate(analysis.paragraphs) if p.opinion != opinion or not _is_read(p))
    tokens = tokenize(document, skip=unread)
    masks = {entity.id: _mask(entity) for entity in analysis.entities}
    precedents = _names_of_precedents(analysis, tokens)
    sentences = []
    for number, own in groupby(tokens.sentences, lambda sentence: tokens.paragraphs[sentence.start]):
        paragraph = analysis.paragraphs[number]
        covered = cover([(m.start, m.end, masks[m.entity]) for m in paragraph.mentions])
        numbering = _PARAGRAPH_NUMBER.match(paragraph.text)
        for sentence in own:
            kept = [at for at in sentence if not numbering or tokens.starts[at] >= numbering.end()]
            if (
                len(kept) > 2
                and tokens.words[kept[-1]].isdigit()
                and tokens.words[kept[-2]] in _CLOSING_MARKS
            ):
                kept.pop()  # the mark of a footnote
            if len(kept) > 2 and tokens.words[kept[0]] in _IBID and tokens.words[kept[1]][0] not in ",(":
                del kept[: 1 + (tokens.words[kept[1]] == ".")]  # the authority for the sentence before
            if kept:
                words = tuple(masked_words(tokens, kept, covered))
                is_told = any(
                    _is_subject(tokens, at, kept[0]) for at in kept if tokens.words[at] in precedents
                )
                sentences.append(Sentence(tokens.span(kept[0], kept[-1] + 1), words, is_told))
    return sentences


def cover(mentions: Sequence[tuple[int, int, str]]) -> dict[int, str]:
    """The mask over each character of the mentions."""
    return {at: mask for start, end, mask in mentions for at in range(start, end)}


def masked_words(tokens: Tokens, places: Sequence[int], masks: Mapping[int, str]) -> Iterator[str]:
    last = None
    for at in places:
        word = tokens.words[at]
        mask = None if word in POSSESSIVES else masks.get(tokens.starts[at])
        if mask is None:
            yield NUMBER if word[0].isdigit() else _PLAIN.get(word) or sys.intern(word.lower())
        elif mask != last:
            yield mask
        last = mask


def _names_of_precedents(analysis: Analysis, tokens: Tokens) -> set[str]:
    """The words of cited cases' names, but for those that a party shares, and common ones such as "Board"."""
    printed = set(tokens.words)
    parties = {fold(word) for entity in analysis.entities if entity.side for word in split_words(entity.name)}
    cited = tokens.cited_words - parties - printed - _IN_MANY_NAMES
    return {word for word in printed if word.istitle() and word.isalpha() and fold(word) in cited}


def _is_subject(tokens: Tokens, at: int, start: int) -> bool:
    """A court below often rules "under Orr", which tells nothing of that case."""
    opens = at == start or tokens.words[at - 1] == "In"
    return opens or tokens.words[at + 1] in _AFTER_A_LITIGANT


def _is_read(paragraph: AnalysedParagraph) -> bool:
    is_front_matter = paragraph.opinion == OpinionKind.LEAD and paragraph.section not in _READ_SECTIONS
    return not is_front_matter and paragraph.kind in _READ_KINDS


def _mask(entity: Entity) -> str:
    side = side_in_main_appeal(entity) if entity.side == Side.BOTH else entity.side
    return MASKS[side] if side else NAME
