"""Moves the edge of a run where its own words show that the network cut in the wrong place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from nlp.document import Document
from nlp.front_page.labels import Label
from nlp.front_page.page import Run
from nlp.lexicon.printed_roles import ROLE_PATTERN, read_role

_VERSUS_AND_NAME = re.compile(r"(?P<first>VS?)\. (?P<second>.+)")  # in capitals it looks like an initial
_NAME_AND_VERSUS = re.compile(r"(?P<first>.+) (?P<second>vs?)")
_NAME_AND_ROLE = re.compile(rf"(?P<first>[^()]{{1,80}}) \((?P<second>(?i:{ROLE_PATTERN}))")
_HOUSE_NUMBER = re.compile(r"\d+-\d+ \d+(?:st|nd|rd|th)\b", re.I)  # "41-09 88th St. LLC" has no docket
# Nor has "School Dist. No. 4".
_NUMBERED_BODY = re.compile(r"\b(?:Dist(?:rict|\.)|Local|Lodge|Union) No\. \d{1,4}[A-Z]?(?=[,;]|\.?$)", re.I)
_DOUBTFUL, _MENDED = 0.5, 0.8
_LONGEST_REST = 2  # words


def recut(document: Document, runs: Sequence[Run]) -> list[Run]:
    return [
        run
        for index, line in groupby(runs, lambda run: run.span.paragraph)
        for run in _in_line(document.paragraphs[index].text, list(line))
    ]


def _in_line(text: str, line: list[Run]) -> Iterator[Run]:
    line = _with_numbers(text, line)
    first, last = line[0], line[-1]
    words = text[last.span.start : last.span.end]
    labels = [run.label for run in line]
    if labels == [Label.PARTY, Label.PARTY] and last.chance < _DOUBTFUL:
        if found := _VERSUS_AND_NAME.fullmatch(words):
            line = [first, *_parted(last, found, Label.VERSUS, Label.PARTY)]
    elif labels[:2] == [Label.PARTY, Label.PARTY] and (
        found := _NAME_AND_VERSUS.fullmatch(text[first.span.start : first.span.end])
    ):
        line = [*_parted(first, found, Label.PARTY, Label.VERSUS), *line[1:]]
    elif labels == [Label.PARTY, Label.VERSUS, Label.OTHER] and last.words == 1 and text.endswith(words):
        line[-1] = replace(last, label=Label.PARTY, begins=True, chance=_MENDED)  # a surname such as "DATE"
    elif labels == [Label.ROLE]:
        if (found := _NAME_AND_ROLE.fullmatch(words)) and not read_role(found["first"]).is_known:
            line = list(_parted(last, found, Label.PARTY, Label.ROLE))
    elif first.label is Label.DOCKET and len(line) > 1 and _HOUSE_NUMBER.match(text, first.span.start):
        line = [_covering(line[1], first), *line[2:]]
    elif labels[-2:] == [Label.PARTY, Label.PROSE] and _is_rest_of_name(text, *line[-2:]):
        line = [*line[:-2], _covering(line[-2], last)]
    yield from line


def _is_rest_of_name(text: str, name: Run, prose: Run) -> bool:
    """A few doubtful words that end a line of capitals. More may be a sentence of a text in capitals."""
    is_doubtful = prose.chance < _MENDED and prose.words <= _LONGEST_REST
    return is_doubtful and text.isupper() and text[name.span.end : prose.span.start] == " "


def _with_numbers(text: str, line: list[Run]) -> list[Run]:
    kept = line[:1]
    for run in line[1:]:
        name = kept[-1]
        start = max(name.span.start, name.span.end - len("District No"))
        found = _NUMBERED_BODY.search(text, start, run.span.end + len(". 1234A,"))
        is_its_number = found and found.start() < name.span.end and run.span.end <= found.end()
        kept[-1:] = [_covering(name, run)] if name.label is Label.PARTY and is_its_number else [name, run]
    return kept


def _covering(run: Run, other: Run) -> Run:
    first, last = sorted((run.span, other.span))
    return replace(run, span=replace(first, end=last.end), words=run.words + other.words)


def _parted(run: Run, found: re.Match[str], *labels: Label) -> Iterator[Run]:
    for label, part in zip(labels, ("first", "second"), strict=True):
        start, end = (run.span.start + at for at in found.span(part))
        span, words = replace(run.span, start=start, end=end), len(found[part].split())
        yield replace(run, label=label, span=span, begins=True, words=words, chance=_MENDED)
