"""Where the lead opinion, each concurrence and each dissent begin, and who wrote them."""

import re
from dataclasses import dataclass

from nlp.analysis import OpinionKind
from nlp.caption import Caption
from nlp.document import Document, ParagraphKind
from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.people import surname
from nlp.record.afterword import afterword_start
from nlp.record.judges import judge_of, judges_in, judges_named
from nlp.record.model import Fact
from nlp.record.separate import separate_heading

_VOTE = re.compile("concur|dissent|join", re.I)
NOTES_HEADING = re.compile(r"\W{0,3}(?:foot|end)?notes\W{0,3}", re.I)
_CREDIT = re.compile(r"deliver|authored|opinion (?:of the court )?by|\bper\b|judgment (?:of|by)", re.I)
_WE_CONCUR = re.compile(r"\b(?:we|I) concur:", re.I)
_LONGEST_BYLINE = 80
_RUNS_INTO_TEXT = re.compile(
    r"(?i:ing|part|judgment|result)\)?[.:] .{15}|^.{400}|\bI (?:\w+ )?(?:agree|concur|dissent)\b"
)
_FEWEST_WORDS = 8  # of a paragraph that is more than a heading


@dataclass(frozen=True, slots=True)
class Writing:
    """One opinion. It runs from the paragraph `start` up to `end`."""

    kind: OpinionKind
    author: Fact[str] | None
    start: int
    end: int
    afterword_end: int  # a publisher's words fill any paragraphs from `end` up to here


def find_writings(document: Document, caption: Caption) -> list[Writing]:
    paragraphs, page, lead = document.paragraphs, caption.page, caption.opening
    if lead == len(paragraphs):
        return []
    author = _author(page, lead)
    starts: list[tuple[int, OpinionKind, Fact[str] | None]] = [(lead, OpinionKind.LEAD, author)]
    end = len(paragraphs)
    # A file may hold a dissent alone, under a heading that counts as front matter.
    for index in range(lead if page.has(lead, {Label.AUTHOR}) else max(lead - 1, 0), len(paragraphs)):
        if index > lead and NOTES_HEADING.fullmatch(paragraphs[index].text):
            end = index
            break
        if (heading := separate_heading(page, index)) and not (index <= lead and _lists_bench(page, index)):
            start, kind, writer = heading.start, heading.kind, heading.author
            # A heading with no text since the last one repeats it, or the last was only a vote.
            if not _has_text(page, starts[-1][0], start, is_heading=len(starts) > 1):
                writer = writer or starts[-1][2]
                starts.pop()
            starts.append((start, kind, writer))
    ends = [start for start, _, _ in starts[1:]] + [end]
    writings = [
        Writing(kind, writer, start, afterword_start(paragraphs, start, end), end)
        for (start, kind, writer), end in zip(starts, ends, strict=True)
    ]
    return [
        w for w in writings if w.kind is OpinionKind.LEAD or _has_text(page, w.start, w.end, is_heading=True)
    ]


def _lists_bench(page: FrontPage, index: int) -> bool:
    """As "Before: Voll and Ott; Pike, dissenting" and "VOLL JA (Ott and Pike JJA concurring):" do."""
    text, judges = page.text_of(index), judges_in(page, index)
    is_bracketed = any(
        j.span and text.rfind("(", 0, j.span.start) > text.rfind(")", 0, j.span.start) for j in judges[1:3]
    )
    return text.lower().startswith("before") or (is_bracketed and not re.search("dissent", text, re.I))


def _author(page: FrontPage, opening: int) -> Fact[str] | None:
    """The name that opens the opinion; or else one that is credited above it, or signs below."""
    named = judges_named(page, opening)
    authors = [item for item in named if item.label is Label.AUTHOR]
    credited = [
        item for item in authors if item.paragraph <= opening and _CREDIT.search(page.text_of(item.paragraph))
    ]
    opener = [item for item in authors if item.paragraph == opening]
    if len({surname(item.text) for item in named}) == 1:  # a judge who sits alone
        authors = authors or named
    best = next(iter(opener or credited), None) or max(authors, key=lambda item: item.chance, default=None)
    best = best or next((item for item in named if _stands_as_author(page, item, named, opening)), None)
    return judge_of(best) if best else None


def _stands_as_author(page: FrontPage, judge: Item, named: list[Item], opening: int) -> bool:
    """Named again and alone just above the text, or signing just above "We concur"."""
    line = judge.paragraph
    if sum(other.paragraph == line for other in named) > 1:
        return False
    if 0 <= opening - line <= 1:
        is_named_again = any(o.paragraph < line and surname(o.text) == surname(judge.text) for o in named)
        return is_named_again and not _VOTE.search(page.text_of(line), 0, _LONGEST_BYLINE)
    below = page.document.paragraphs[line : line + 3]
    return line > opening and any(_WE_CONCUR.search(p.text, 0, _LONGEST_BYLINE) for p in below[1:])


def _has_text(page: FrontPage, start: int, end: int, *, is_heading: bool) -> bool:
    """Whether there is more between `start` and `end` than a heading and a repeated caption."""
    lines = [i for i in range(start, end) if page.document.paragraphs[i].kind is not ParagraphKind.FOOTNOTE]
    if any(page.is_text(index) and page.text_of(index).count(" ") >= _FEWEST_WORDS for index in lines[1:]):
        return True
    if not is_heading:
        return any(re.search(r"[a-z] [a-z]", page.text_of(index)) for index in lines)
    return any(_RUNS_INTO_TEXT.search(page.text_of(index)) for index in lines[:2])
