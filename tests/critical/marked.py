"""Invented opinions, in which {P|Hale} and {D|Acme} mark the two sides."""

import re

from nlp.analysis import AnalysedParagraph, Analysis, Entity, EntityKind, Mention, OpinionKind, Section, Side
from nlp.critical.sentences import read_sentences
from nlp.critical.wording import SentenceWording
from nlp.document import ParagraphKind

ENTITIES = (
    Entity(id=0, name="Omar Hale", kind=EntityKind.PERSON, side=Side.PETITIONER),
    Entity(id=1, name="Acme", kind=EntityKind.ORGANIZATION, side=Side.DEFENDANT),
    Entity(id=2, name="Ida Pike", kind=EntityKind.PERSON),
)


def paragraph(marked, kind=ParagraphKind.BODY, section=Section.REASONING, opinion=OpinionKind.LEAD):
    """{N|Pike} is someone who is not a party."""
    text, mentions = "", []
    for number, piece in enumerate(re.split(r"\{([PDN]\|[^}]*)\}", marked)):
        if number % 2:
            mentions.append(Mention(len(text), len(text) + len(piece) - 2, "PDN".index(piece[0])))
        text += piece[2:] if number % 2 else piece
    return AnalysedParagraph(text=text, kind=kind, section=section, opinion=opinion, mentions=tuple(mentions))


def opinion(*paragraphs, **fields):
    paragraphs = tuple(paragraph(p) if isinstance(p, str) else p for p in paragraphs)
    return Analysis(
        **{"language": "en", "model_version": "test", "entities": ENTITIES, **fields}, paragraphs=paragraphs
    )


def wording(marked):
    [sentence] = read_sentences(opinion(marked))
    return SentenceWording(sentence.words)


def quote(analysis, span):
    return analysis.paragraphs[span.paragraph].text[span.start : span.end]
