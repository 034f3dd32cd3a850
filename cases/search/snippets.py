"""The parts of each found case that a list of results shows."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import reduce
from itertools import islice
from operator import or_
from uuid import UUID

from django.db.models import Q

from cases.index.sentences import sentence_starts
from cases.index.words import located_words
from cases.models import Case, Paragraph
from cases.search.hits import Hit, MarkedParagraph, in_text
from cases.search.search import Search
from nlp.document import Span

_SNIPPETS = 2  # for one case
_BEFORE, _AFTER = 90, 170  # characters around a snippet's first hit
_SHORTEST_PASSAGE, _LONGEST_PASSAGE = 120, 480


@dataclass(frozen=True, slots=True)
class Snippet:
    """A paragraph's text from `start` on. The hits count code points from the beginning of `text`."""

    paragraph: int
    start: int
    text: str
    ends_paragraph: bool
    hits: list[Hit]


@dataclass(frozen=True, slots=True)
class Sample:
    hit_count: int
    snippets: list[Snippet]


def samples(cases: Sequence[Case], search: Search) -> dict[UUID, Sample]:
    """For each case that has hits in its text, or is named. Only the paragraphs shown are read."""
    held = {case: own[:1] for case, own in search.holdings_of_named([case.pk for case in cases]).items()}
    ids = [case.pk for case in cases if case.pk not in held]
    marked = {case: own for case, own in zip(ids, search.marked(ids), strict=True) if own}
    shown = {
        case: own[:_SNIPPETS] if search.shows_passages else _most_varied(own) for case, own in marked.items()
    }
    wanted = [Q(case=case, position__in=[one.position for one in own]) for case, own in shown.items()]
    wanted += (Q(case=case, position=one.paragraph) for case, own in held.items() for one in own)
    paragraphs = Paragraph.objects.filter(reduce(or_, wanted, Q(pk__in=[])))
    texts = {
        (case, position): text for case, position, text in paragraphs.values_list("case", "position", "text")
    }
    cut = _passage if search.shows_passages else _around_hits
    found = {
        case: Sample(0, [_whole(one, texts.get((case, one.paragraph), "")) for one in own])
        for case, own in held.items()
    }
    for case, own in shown.items():
        found[case] = Sample(sum(len(one.words) for one in marked[case]), [])
        for one in own:
            text = texts.get((case, one.position), "")
            located = list(islice(located_words(text), one.words[-1][1] + 1))  # no further than the last hit
            if hits := in_text(one.words, located):
                found[case].snippets.append(_snippet(one.position, text, hits, *cut(text, hits)))
    return found


def _whole(sentence: Span, text: str) -> Snippet:
    paragraph, start, end = astuple(sentence)
    return Snippet(paragraph, start, text[start:end], end == len(text), [])


def _most_varied(paragraphs: list[MarkedParagraph]) -> list[MarkedParagraph]:
    """In the opinion's order. Each is the one with most terms that are not yet shown."""
    left, best = list(paragraphs), []
    shown: set[int] = set()
    for _ in range(min(_SNIPPETS, len(left))):
        best.append(max(left, key=lambda one: (len(one.terms - shown), len(one.terms), one.is_prose)))
        left.remove(best[-1])
        shown |= best[-1].terms
    return sorted(best, key=lambda one: one.position)


def _passage(text: str, hits: list[Hit]) -> tuple[int, int]:
    """The sentence of the hits, and the next if it is short."""
    starts = [0, *sentence_starts(text), len(text)]
    start = starts[bisect_right(starts, hits[0].start) - 1]
    ends = (end for end in starts if end >= max(hits[-1].end, start + _SHORTEST_PASSAGE))
    end = len(text[: next(ends, len(text))].rstrip())
    return (
        (start, end)
        if end - start <= _LONGEST_PASSAGE
        else _around_hits(text, hits, _LONGEST_PASSAGE - _BEFORE)
    )


def _around_hits(text: str, hits: list[Hit], after: int = _AFTER) -> tuple[int, int]:
    def variety(index: int) -> int:
        near = (hit for hit in hits[index : index + 10] if hit.end < hits[index].start + after)
        return len({text[hit.start : hit.end].casefold() for hit in near})

    first = hits[max(range(len(hits)), key=variety)]
    start, end = max(first.start - _BEFORE, 0), min(first.end + after, len(text))
    if start and (space := text.find(" ", start, first.start)) >= 0:
        start = space + 1
    if end < len(text) and (space := text.rfind(" ", first.end, end)) >= 0:
        end = space
    return start, end


def _snippet(position: int, text: str, hits: list[Hit], start: int, end: int) -> Snippet:
    within = [hit for hit in hits if start < hit.end and hit.start < end]
    start, end = min(start, within[0].start), max(end, within[-1].end)
    shown = [Hit(hit.start - start, hit.end - start) for hit in within]
    return Snippet(position, start, text[start:end], end == len(text), shown)
