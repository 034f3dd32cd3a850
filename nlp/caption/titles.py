"""A short title, "Voll v. Orca", where a page prints no caption; and whether one bears a caption out."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from nlp.caption.model import CaptionParty
from nlp.caption.printings import SUBJECT_OF_LETTER, Printing
from nlp.caption.shapes import refers_to
from nlp.document import Span
from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.versus import find_versus, sides_of_title

_CITED_TITLE = re.compile(
    r"""(?! See\b | In\ (?!re) ) (?P<title> [A-Z] (?: (?!\ [a-z]{4}) [^\d\[] )+? )   # Voll v. Orca, Inc.
        ,?\ [\[\d] (?: (?!\ [a-z]{3}) . )* [^.]                                    # , 417 F.3d 90 (2005)""",
    re.X,
)
_LONGEST_TITLE = 200
_MOST_TITLES = 5
_IN_TITLE = (Label.TITLE, Label.PARTY, Label.VERSUS, Label.MATTER)
_IN_RE = re.compile(r"(?:in re:?|(?:in the )?matter of|ex parte)\s+", re.I)


def title_as_caption(page: FrontPage, opening: int) -> list[Printing]:
    titles = [
        _title_in(page, line)
        for line in page.lines_with({Label.TITLE})[:_MOST_TITLES]
        if line < opening and not SUBJECT_OF_LETTER.match(page.text_of(line))
    ]
    # A saved page may open with the case's name and citation, which is as a sentence cites a case.
    first = _CITED_TITLE.fullmatch(page.text_of(0)[:_LONGEST_TITLE]) if page.runs else None
    titles += [Span(0, *first.span("title"))] if first else []
    return [Printing(items) for title in titles if (items := tuple(_parts(page, title)))][:1]


def _title_in(page: FrontPage, line: int) -> Span:
    """The model may have taken some of its words for a caption's."""
    runs = dropwhile(
        lambda run: run.label not in _IN_TITLE, (r for r in page.runs if r.span.paragraph == line)
    )
    title = takewhile(lambda run: run.label not in (Label.CITATION, Label.DATE, Label.OTHER), runs)
    spans = [run.span for run in title if run.label in _IN_TITLE]
    return Span(line, spans[0].start, spans[-1].end)


def _parts(page: FrontPage, span: Span) -> Iterator[Item]:
    text = page.text_of(span.paragraph)
    if versus := find_versus(text[span.start : span.end]):
        before, after = (span.start + at for at in versus.span())
        cuts = [(Label.PARTY, span.start), (Label.VERSUS, before), (Label.PARTY, after)]
    elif matter := _IN_RE.match(text, span.start, span.end):
        cuts = [(Label.MATTER, span.start), (Label.PARTY, matter.end())]
    else:
        return
    for (label, start), end in zip(cuts, [*(start for _, start in cuts[1:]), span.end], strict=True):
        words = text[start:end].rstrip()
        # With no chance of its own, a name is left to the rules, which know "et al." and "and Others".
        yield Item(label, words, (Span(span.paragraph, start, start + len(words)),), chance=0.5)


def title_agrees(page: FrontPage, parties: Sequence[CaptionParty]) -> bool | None:
    """Whether each half of the short title means some party. None if there is no short title."""
    halves = next((h for title in page.items(Label.TITLE) if len(h := sides_of_title(title.text)) == 2), None)
    if halves is None:
        return None
    return all(len(half) < 5 or any(refers_to(half, party.name) for party in parties) for half in halves)
