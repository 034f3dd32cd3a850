"""Runs the Arabic stages and gathers their results."""

from nlp.analysis import AnalysedParagraph, Analysis
from nlp.document import Document


def analyse_judgment(document: Document) -> Analysis:
    paragraphs = tuple(AnalysedParagraph(text=p.text, kind=p.kind, page=p.page) for p in document.paragraphs)
    return Analysis(language="ar", model_version="", paragraphs=paragraphs)
