"""The sentences of the court's own opinion, with each party masked by its side and other names hidden."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from nlp.analysis import AnalysedParagraph, Analysis, Entity, OpinionKind, Section, Side
from nlp.annotation.tokens import POSSESSIVES, Tokens, tokenize
from nlp.cross_appeals import side_in_main_appeal
from nlp.document import Document, Paragraph, ParagraphKind, Span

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
_PLAIN = {"’s": "'s", "“": '"', "”": '"', "’": "'", "‘": "'"}


@dataclass(frozen=True, slots=True)
class Sentence:
    span: Span
    words: Words


def read_sentences(analysis: Analysis) -> list[Sentence]:
    """Leaves out the front matter, headings, footnotes, concurrences and dissents."""
    document = Document(tuple(Paragraph(paragraph.text) for paragraph in analysis.paragraphs))
    tokens = tokenize(document, skip=(n for n, p in enumerate(analysis.paragraphs) if not _is_read(p)))
    masks = {entity.id: _mask(entity) for entity in analysis.entities}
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
            if kept:
                words = tuple(masked_words(tokens, kept, covered))
                sentences.append(Sentence(tokens.span(kept[0], kept[-1] + 1), words))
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


def _is_read(paragraph: AnalysedParagraph) -> bool:
    is_lead = paragraph.opinion == OpinionKind.LEAD
    return is_lead and paragraph.section in _READ_SECTIONS and paragraph.kind in _READ_KINDS


def _mask(entity: Entity) -> str:
    side = side_in_main_appeal(entity) if entity.side == Side.BOTH else entity.side
    return MASKS[side] if side else NAME
