"""Invented opinions in which [p:words] and [d:words] mark the mentions of each side."""

import re

from nlp.pipeline import analyze
from nlp.reading import read_text

_MARK = re.compile(r"\[[pd]:([^\]]*)\]")


def analysed(*paragraphs, model=None):
    return analyze(read_text(_MARK.sub(r"\1", "\n\n".join(paragraphs))), model)


def sides(analysis):
    return {entity.name: entity.side for entity in analysis.entities if entity.side}


def marked(analysis, paragraph):
    text = paragraph.text
    for mention in reversed(paragraph.mentions):
        if side := analysis.entities[mention.entity].side:
            text = (
                f"{text[: mention.start]}[{side[0]}:{text[mention.start : mention.end]}]{text[mention.end :]}"
            )
    return text


def assert_coloured(caption, *body):
    analysis = analysed(*caption, *body)
    shown = [marked(analysis, paragraph) for paragraph in analysis.paragraphs[-len(body) :]]
    assert shown == list(body), shown
