"""Where the phrases of a search stand in an opinion, and the snippets that show them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import or_
from uuid import UUID

from django.db.models import Q

from cases.index.full_text import line
from cases.index.phrases import Phrase
from cases.index.phrases import pattern as pattern_of
from cases.index.words import located_words
from cases.models import Case, Paragraph, SearchText
from nlp.document import Span

_SNIPPETS = 2  # for one case
_BEFORE, _AFTER = 90, 170  # characters around a snippet's first hit
_PROSE = 150  # a shorter line is likely of the caption, which the result shows already


@dataclass(frozen=True, slots=True)
class Hit:
    start: int
    end: int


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


def in_paragraphs(texts: Sequence[str], phrases: Sequence[Phrase]) -> list[Span]:
    pattern = _pattern(phrases)
    hits = (_hits(text, pattern) for text in texts) if phrases else ()
    return [Span(index, hit.start, hit.end) for index, found in enumerate(hits) for hit in found]


def samples(cases: Sequence[Case], phrases: Sequence[Phrase]) -> dict[UUID, Sample]:
    """For each case that has hits in its text. Two queries, which read only the paragraphs shown."""
    if not cases or not phrases:
        return {}
    pattern = _pattern(phrases)
    found, wanted = {}, []
    for case_id, words in SearchText.objects.filter(case__in=cases).values_list("case", "words"):
        _heading, *lines = words.split("\n")
        matches = {index: hits for index, words in enumerate(lines) if (hits := pattern.findall(words))}
        if matches:
            found[case_id] = Sample(sum(map(len, matches.values())), [])
            wanted.append(Q(case=case_id, position__in=_best_paragraphs(matches, lines)))
    paragraphs = Paragraph.objects.filter(reduce(or_, wanted, Q(pk__in=[]))).order_by("position")
    for case_id, position, text in paragraphs.values_list("case", "position", "text"):
        if hits := _hits(text, pattern):  # none if the case was analysed anew between the two queries
            found[case_id].snippets.append(_snippet(position, text, hits))
    return found


def _pattern(phrases: Sequence[Phrase]) -> re.Pattern[str]:
    return re.compile(f"{pattern_of(phrases)}(?= )")


def _hits(text: str, pattern: re.Pattern[str]) -> list[Hit]:
    words = list(located_words(text))
    spellings = [word.spelling for word in words]
    spaces = accumulate((len(spelling) + 1 for spelling in spellings), initial=0)
    following = {space: index for index, space in enumerate(spaces)}
    hits: list[Hit] = []
    for match in pattern.finditer(line(spellings)):
        first, last = words[following[match.start()]], words[following[match.end()] - 1]
        # One printed word, such as "SCt", can be two of the index.
        start = hits.pop().start if hits and first.start < hits[-1].end else first.start
        hits.append(Hit(start, last.end))
    return hits


def _best_paragraphs(matches: dict[int, list[str]], lines: list[str]) -> list[int]:
    """Each is the one with most phrases that are not yet shown."""
    left = {index: set(hits) for index, hits in matches.items()}
    shown: set[str] = set()
    best = []
    for _ in range(min(_SNIPPETS, len(left))):
        best.append(max(left, key=lambda i: (len(left[i] - shown), len(left[i]), len(lines[i]) > _PROSE)))
        shown |= left.pop(best[-1])
    return best


def _snippet(position: int, text: str, hits: list[Hit]) -> Snippet:
    def variety(index: int) -> int:
        near = (hit for hit in hits[index : index + 5] if hit.end < hits[index].start + _AFTER)
        return len({text[hit.start : hit.end].casefold() for hit in near})

    first = hits[max(range(len(hits)), key=variety)]
    start, end = max(first.start - _BEFORE, 0), min(first.end + _AFTER, len(text))
    if start and (space := text.find(" ", start, first.start)) >= 0:
        start = space + 1
    if end < len(text) and (space := text.rfind(" ", first.end, end)) >= 0:
        end = space
    within = [hit for hit in hits if start < hit.end and hit.start < end]
    start, end = min(start, within[0].start), max(end, within[-1].end)
    shown = [Hit(hit.start - start, hit.end - start) for hit in within]
    return Snippet(position, start, text[start:end], end == len(text), shown)
