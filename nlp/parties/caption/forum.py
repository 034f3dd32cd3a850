"""Which paragraphs are front matter, and what they show of the court."""

import re
from dataclasses import dataclass

from nlp.document import ParagraphKind
from nlp.parties.caption.lines import LineKind, kind_of
from nlp.parties.caption.locate import Line, Page

_SUPREME_COURT = re.compile(
    r"\W*(?:in the )?(?:supreme court of (?:the )?united states|(?:united states|u\. ?s\.) supreme court)"
    r"|\d{1,3} U\. ?S\. \d+",
    re.I,
)
_APPELLATE_COURT = re.compile(r"appeal|appellate|supreme|\w(?:st|nd|rd|th) circuit|court of errors", re.I)
_APPEAL = re.compile(
    r"\b(?:appeals? (?:from|by)|appell(?:ant|ee)|certiorari|error to|in error|JJ\.|circuit judges)", re.I
)
_TRIAL_COURT = re.compile(
    r"district court|bankruptcy|tax court|claims|chancery|international trade|superior", re.I
)
_BODY = (LineKind.PROSE, LineKind.AUTHOR)
_AFTER_SYLLABUS = (LineKind.COUNSEL, LineKind.BENCH)
_MOST_SYLLABUS = 60  # paragraphs between a caption and the counsel that follow its headnotes


@dataclass(frozen=True, slots=True)
class Forum:
    lines: tuple[str, ...]
    is_supreme_court: bool
    is_appeal: bool | None


def find_front_matter(page: Page, captions: list[list[Line]]) -> frozenset[int]:
    front: set[int] = set()
    for lines in captions:
        first, last = lines[0].paragraph, lines[-1].paragraph
        front.update(range(first, last + 1))
        if lines is captions[0]:
            front.update(i for i in range(first) if page.kind(i) is not LineKind.PROSE)
        else:
            front.update(_furniture(page, range(first - 1, max(first - 12, -1), -1)))
        front.update(_after_caption(page, last + 1, front, is_first=lines is captions[0]))
    if not captions:
        opening = _furniture(page, range(len(page)))
        if any(page.kind(index) in (LineKind.COURT, *_AFTER_SYLLABUS) for index in opening):
            front.update(_after_caption(page, 0, front, is_first=True))
    return frozenset(front)


def _furniture(page: Page, indices: range) -> list[int]:
    """The unbroken run of lines that are plainly front matter."""
    found = []
    for index in indices:
        if page.kind(index) in (*_BODY, LineKind.NAMES):
            break
        found.append(index)
    return found


def _after_caption(page: Page, start: int, known: set[int], *, is_first: bool) -> list[int]:
    found: list[int] = []
    unsure: list[int] = []  # short lines are addresses if more front matter follows, else headings
    skipped = 0
    for index in range(start, len(page)):
        kind = page.kind(index)
        if index in known or len(unsure) > _MOST_SYLLABUS:
            break
        if page.paragraphs[index].kind is ParagraphKind.FOOTNOTE and kind is not LineKind.COUNSEL:
            continue
        if kind is LineKind.AUTHOR and not _is_followed_by_counsel(page, index):
            found += unsure if not skipped else []
            break
        if kind is LineKind.PROSE:
            skipped, unsure = skipped + 1, []
            if skipped > _MOST_SYLLABUS or not is_first:
                break
        elif kind is LineKind.NAMES and page.paragraphs[index].kind is not ParagraphKind.CAPTION:
            unsure.append(index)
        elif not skipped or kind in _AFTER_SYLLABUS:
            found += [*(unsure if not skipped else []), index]
            unsure = []
    return found


def _is_followed_by_counsel(page: Page, index: int) -> bool:
    """Then a judge's name standing alone is the trial judge's, or is printed above the counsel block."""
    if len(page.paragraphs[index].text) > 80:
        return False
    for other in range(index + 1, min(index + 12, len(page))):
        if page.kind(other) in (*_AFTER_SYLLABUS, LineKind.AUTHOR):
            return True
        if page.kind(other) is LineKind.PROSE:
            break
    return False


def read_forum(page: Page, front_matter: frozenset[int], caption: frozenset[int]) -> Forum:
    lines = tuple(page.paragraphs[index].text for index in sorted(front_matter - caption)[:300])
    courts = [line for line in lines if kind_of(line) in (LineKind.COURT, LineKind.CITATION)]
    is_appeal: bool | None = None
    if any(map(_APPELLATE_COURT.search, courts)) or any(map(_APPEAL.search, lines)):
        is_appeal = True
    elif any(map(_TRIAL_COURT.search, courts)) or any(
        re.search(r"\bfor (?:the )?plaintiff", s, re.I) for s in lines
    ):
        is_appeal = False
    return Forum(lines, any(map(_SUPREME_COURT.match, courts)), is_appeal)
