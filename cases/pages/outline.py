"""The table of contents beside an opinion."""

import re
from dataclasses import dataclass

from cases.pages.opinion import SEPARATE, beginnings
from nlp.analysis import Analysis, Section
from nlp.document import ParagraphKind

_MOST_HEADINGS = 60
_DEEPEST = 4
_NUMERAL = re.compile(r"(?P<open>\(?)(?P<numeral>[IVX]{1,5}|[ivx]{1,5}|[A-Za-z]|\d\d?)(?:\W?$|[.):] )")
_ROMAN_THEN_SPACE = re.compile(r"(?P<open>)(?P<numeral>[IVX]{2,5}|\d\d?) ")
_ROMAN = re.compile("[IVX]+", re.I)


@dataclass(frozen=True, slots=True)
class OutlineEntry:
    paragraph: int
    label: str
    kind: str  # "section", "heading", or a kind of separate opinion
    level: int = 0  # of a heading, from 1


@dataclass(frozen=True, slots=True)
class _Level:
    style: str
    numeral: str


def outline(analysis: Analysis) -> list[OutlineEntry]:
    parts, headings = beginnings(analysis), _headings(analysis)
    entries: list[OutlineEntry] = []
    seen: set[Section] = set()
    path: list[_Level] = []
    for index, paragraph in enumerate(analysis.paragraphs):
        part = parts.get(index)
        if part and part.label:
            entries.append(OutlineEntry(index, ", ".join(filter(None, (part.label, part.author))), part.kind))
            path = []
            if part.kind is Section.SYLLABUS:
                seen.add(Section.SYLLABUS)
            continue
        if paragraph.section and paragraph.section not in seen and paragraph.opinion not in SEPARATE:
            seen.add(paragraph.section)
            entries.append(OutlineEntry(index, paragraph.section.capitalize(), "section"))
        if text := headings.get(index):
            path = _descend(path, text)
            # A bare "1" is cited, and best known, as "II.A.1".
            label = ".".join(step.numeral for step in path if step.numeral) if _is_bare(text) else text
            entries.append(OutlineEntry(index, label, "heading", min(len(path), _DEEPEST)))
    return entries


def _headings(analysis: Analysis) -> dict[int, str]:
    """Courts often print "II" on one line and its title on the next."""
    headings: dict[int, str] = {}
    for index, paragraph in enumerate(analysis.paragraphs):
        if paragraph.kind != ParagraphKind.HEADING or paragraph.section == Section.CAPTION:
            continue
        if _is_bare(above := headings.get(index - 1, "")) and not _numeral(paragraph.text):
            headings[index - 1] = f"{above if above[-1] in '.)' else f'{above}.'} {paragraph.text}"
        else:
            headings[index] = paragraph.text
    return headings if len(headings) <= _MOST_HEADINGS else {}


def _descend(path: list[_Level], heading: str) -> list[_Level]:
    """A heading takes the place of the last one that was numbered in its style, or else goes beneath."""
    level = _level(path, heading)
    styles = [step.style for step in path]
    return [*path[: styles.index(level.style) if level.style in styles else None], level]


def _level(path: list[_Level], heading: str) -> _Level:
    if not (found := _numeral(heading)):
        return _Level("TITLE" if heading.isupper() else "Title", "")
    numeral = found["numeral"]
    follows_letter = len(numeral) == 1 and any(step.numeral == chr(ord(numeral) - 1) for step in path)
    first = "1" if numeral.isdigit() else "I" if _ROMAN.fullmatch(numeral) and not follows_letter else "A"
    return _Level(found["open"] + (first.lower() if numeral.islower() else first), numeral)


def _numeral(heading: str) -> re.Match[str] | None:
    return _NUMERAL.match(heading) or _ROMAN_THEN_SPACE.match(heading)


def _is_bare(heading: str) -> bool:
    return bool(_NUMERAL.fullmatch(heading))
