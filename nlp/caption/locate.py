"""Find the runs of paragraphs that print a caption."""

import re
from dataclasses import dataclass

from nlp.caption.extent import NOTE_OR_HEADING, lines_above, lines_below
from nlp.caption.lines import LineKind, ends_in_role
from nlp.caption.page import CaptionLine, FrontPage
from nlp.caption.patterns import IN_RE, VERSUS
from nlp.caption.prose import is_prose
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.folding import bare
from nlp.lexicon.printed_roles import ROLE

_MAY_ANCHOR = re.compile(r" v\b|^\W{0,2}v\b|vs\b|versus|against|in re\b|matters? of|interests? of|ex parte")
_CITED = re.compile(
    r"\b\d{1,4} (?:[A-Z][\w.]{0,10} ?){1,4}(?:\dd |\dth )?(?:\d{1,5}\b|_)"
    r"|\[\d{4}\] [A-Z\d]|\(\d{4}\)| [-|:]{1,2} .{0,600}\d"
)
_TITLE_LABEL = re.compile(r"\s*(?:case (?:name|title)|title|indexed as|caption|between)\s?:", re.I)
_LETTER_LABEL = re.compile(r"\W{0,9}(?:(?:re|subject|regarding|cc|cf|citation)[:.]|see|cite as) ", re.I)
_FURNITURE = (LineKind.COURT, LineKind.DOCKET, LineKind.HISTORY, LineKind.BENCH, LineKind.COUNSEL)
_INTRODUCTIONS = (LineKind.COURT, LineKind.DOCKET, LineKind.LABEL)
_MOST_PROSE_BEFORE = 6000  # characters of notices and headnotes
_LONGEST_REPEAT = 600
_NEAR = 5
_MOST_REREAD = 12  # lines at the end of a false caption, where a true one may start
_COVER_SHEET_LINES = 150


@dataclass(frozen=True, slots=True)
class PrintedCaption:
    """One printed caption."""

    lines: tuple[CaptionLine, ...]

    @property
    def start(self) -> int:
        return self.lines[0].paragraph

    @property
    def end(self) -> int:
        return self.lines[-1].paragraph + 1

    @property
    def has_roles(self) -> bool:
        return any(ends_in_role(part.strip()) for line in self.lines for part in VERSUS.split(line.text))

    @property
    def is_short_title(self) -> bool:
        """As in a running head: "Hale v. United States"."""
        return len(self.lines) == 1 and not self.has_roles and not IN_RE.match(self.lines[0].text)


def find_printings(page: FrontPage) -> list[PrintedCaption]:
    printings: list[PrintedCaption] = []
    cited_titles: list[PrintedCaption] = []
    prose = floor = 0
    for index, paragraph in enumerate(page.paragraphs):
        if index < floor or page.is_footnote(index):
            continue
        if not printings and prose > _MOST_PROSE_BEFORE:
            break
        if printings and not _may_repeat(paragraph.text, is_in_body=prose > 0):
            continue
        if page.kind(index) in (LineKind.PROSE, LineKind.AUTHOR):
            prose += len(paragraph.text)
        elif title := _cited_title(page, index):
            cited_titles += [title] if index < _NEAR and not prose else []
        elif printing := _printing_at(page, index, floor):
            if _is_sentence(page, index, printing):
                floor = max(floor, printing.end - _MOST_REREAD)
                continue
            floor = printing.end
            if (not prose and _is_capitalised(printing)) or _is_corroborated(page, printing, printings[:1]):
                printings.append(printing)
    if all(printing.is_short_title for printing in printings) and (
        listed := _listed_by_role(page, printings)
    ):
        return sorted([*printings, listed], key=lambda printing: printing.start)
    return printings or cited_titles[:1]


def _may_repeat(text: str, *, is_in_body: bool) -> bool:
    if NOTE_OR_HEADING.match(text):
        return False
    return not is_in_body or (len(text) < _LONGEST_REPEAT and bool(_MAY_ANCHOR.search(text.lower())))


def _printing_at(page: FrontPage, anchor: int, floor: int) -> PrintedCaption | None:
    text = page.line(anchor).text
    versus, in_re = VERSUS.search(text), IN_RE.match(text)
    if page.kind(anchor) is not LineKind.NAMES or _LETTER_LABEL.match(text):
        return None
    if label := _TITLE_LABEL.match(text):
        return (
            PrintedCaption((CaptionLine(anchor, " " * label.end() + text[label.end() :]),))
            if versus
            else None
        )
    above: list[int] = []
    if versus and not in_re:
        opening = text[: versus.start()].strip(" ,")
        above = lines_above(page, anchor, floor, opening)
        if not above and not opening:
            return None
    elif not in_re:
        return None
    rest = text[versus.end() :] if versus else IN_RE.sub("", text)
    below = lines_below(page, anchor, needs_name=not re.search(r"\w", rest))
    return PrintedCaption(tuple(map(page.line, (*above, anchor, *below))))


def _is_sentence(page: FrontPage, anchor: int, printing: PrintedCaption) -> bool:
    """Each short line of a hard-wrapped quotation can pass for names, though together they are prose."""
    is_titled = IN_RE.match(page.line(anchor).text) or _TITLE_LABEL.match(page.line(anchor).text)
    return not (is_titled or printing.has_roles) and is_prose(" ".join(line.text for line in printing.lines))


def _cited_title(page: FrontPage, index: int) -> PrintedCaption | None:
    """If the line cites a case, its title alone. At the very top of a file that may be the file's own."""
    text = page.line(index).text
    pivot = VERSUS.search(text) or IN_RE.match(text)
    if not pivot or not text[: pivot.end()].strip(" vV.s") or _LETTER_LABEL.match(text) or ROLE.search(text):
        return None
    cited = _CITED.search(text, pivot.end(), pivot.end() + _LONGEST_REPEAT)
    return PrintedCaption((CaptionLine(index, text[: cited.start()]),)) if cited else None


def _is_capitalised(printing: PrintedCaption) -> bool:
    """As names are, and the title "Butter vs. oil" is not."""
    halves = VERSUS.split(" ".join(line.text for line in printing.lines[:3]), maxsplit=1)
    return not any(half.islower() for half in halves)


def _is_corroborated(page: FrontPage, printing: PrintedCaption, earlier: list[PrintedCaption]) -> bool:
    """Below running text, "A v. B" may be a heading or a cited case. A caption has roles or a court by it."""
    before = [page.kind(index) for index in range(printing.start - _NEAR, printing.start)]
    if not earlier:
        after = [page.kind(index) for index in range(printing.end, printing.end + 2)]
        return printing.has_roles or any(kind in _FURNITURE for kind in (*before, *after))
    is_same_case = bool(_name_words(printing) & _name_words(earlier[0]))
    return (printing.has_roles and is_same_case) or (
        LineKind.COURT in before and (printing.has_roles or is_same_case)
    )


def _name_words(printing: PrintedCaption) -> set[str]:
    words = {bare(word) for line in printing.lines[:20] for word in ROLE.sub("", line.text[:1000]).split()}
    return {word for word in words if len(word) > 2} - CONNECTIVES - COMPANY_FORMS


def _listed_by_role(page: FrontPage, titles: list[PrintedCaption]) -> PrintedCaption | None:
    """Commonwealth courts list parties with no "v.": "Between A (Appellant) and B (Respondent)"."""
    taken, index = {printing.start for printing in titles}, 0
    while index < min(len(page), _COVER_SHEET_LINES):
        indices = [index]
        if page.kind(index) is LineKind.NAMES and ends_in_role(page.words(index)):
            opening = ROLE.sub("", page.words(index)).strip(" .,;:()")
            indices = [
                *lines_above(page, index, 0, opening),
                index,
                *lines_below(page, index, needs_name=False),
            ]
            is_introduced = any(page.kind(i) in _INTRODUCTIONS for i in range(indices[0] - _NEAR, indices[0]))
            has_two_roles = sum(ends_in_role(page.words(i)) for i in indices) > 1
            if is_introduced and has_two_roles and taken.isdisjoint(indices):
                return PrintedCaption(tuple(map(page.line, indices)))
        elif page.kind(index) is LineKind.AUTHOR and len(page.words(index)) > _LONGEST_REPEAT:
            break
        index = indices[-1] + 1
    return None
