"""Front pages whose labels are given, so that the caption's rules are tested without the model."""

from itertools import groupby

from nlp.document import Document, Paragraph, Span
from nlp.front_page import FrontPage, Label, Run
from nlp.front_page.words import cut_words
from nlp.training.front_page.pages import LabelledPage, text_of
from nlp.training.front_page.sources import marked_line

DOUBTFUL = 0.6


def marked_page(*lines):
    """Each line is in the markup of the invented layouts: "detail| {party|Ada Voll}, {role|Appellant}"."""
    return LabelledPage(tuple(map(marked_line, lines)))


def front_page(page, doubted=()):
    """The model is sure of every piece whose text is not in `doubted`."""
    document = Document(tuple(Paragraph(text_of(line)) for line in page.lines))
    runs = [run for index, line in enumerate(page.lines) for run in _runs(index, line, doubted)]
    return FrontPage(document, runs)


def _runs(index, line, doubted):
    owners = [number for number, piece in enumerate(line) for _ in piece.text]
    for number, own in groupby(cut_words(text_of(line)), lambda word: owners[word[0]]):
        words, piece = list(own), line[number]
        span, chance = Span(index, words[0][0], words[-1][1]), DOUBTFUL if piece.text in doubted else 1.0
        yield Run(piece.label or Label.OTHER, span, piece.begins, len(words), chance, as_party=0.0)
