"""Invented opinions. Every case and citation in these tests is made up."""

from nlp.analysis import AnalysedParagraph, Analysis, OpinionKind, Section
from nlp.citations import with_authorities
from nlp.document import Document, Paragraph, ParagraphKind
from nlp.record.numbering import find_star_pages

PIKE = "Pike v. Tern, 417 U.S. 90 (1974)"


def read(*lead, dissent=(), **fields):
    texts = [*((text, OpinionKind.LEAD) for text in lead), *((text, OpinionKind.DISSENT) for text in dissent)]
    paragraphs = tuple(
        AnalysedParagraph(text=text, kind=ParagraphKind.BODY, section=Section.REASONING, opinion=opinion)
        for text, opinion in texts
    )
    stars = tuple(find_star_pages(Document(tuple(Paragraph(text) for text, _ in texts))))
    bare = Analysis(language="en", model_version="test", paragraphs=paragraphs, star_pages=stars, **fields)
    return with_authorities(bare)


def quote(analysis, place):
    return analysis.paragraphs[place.paragraph].text[place.start : place.end]
