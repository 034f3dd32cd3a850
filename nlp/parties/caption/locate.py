"""Find the runs of paragraphs that print a caption."""

import re
from dataclasses import dataclass

from nlp.document import Document, ParagraphKind
from nlp.parties.caption.columns import bracket_at, left_column
from nlp.parties.caption.lines import AUTHOR, IN_RE_PATTERN, VERSUS, LineKind, ends_in_role, kind_of
from nlp.parties.caption.roles import ROLE
from nlp.parties.caption.vocabulary import COMPANY_FORMS, CONNECTIVES, bare

_IN_RE = re.compile(rf"\s*+{IN_RE_PATTERN}", re.I)
_MAY_ANCHOR = re.compile(
    r"\b(?:vs?\b|versus|against|in\s+re\b|matters?\s+of|interests?\s+of|ex\s+parte)", re.I
)
_CITED = re.compile(
    r"\b\d{1,4} (?:[A-Z][\w.]{0,10} ?){1,4}(?:\dd |\dth )?(?:\d{1,5}\b|_)|\[\d{4}\] [A-Z]|\(\d{4}\)"
)
_NOTE_OR_HEADING = re.compile(r"\[?[*†\d]{1,3}[\].]? ?(?!\S{0,20} ?vs?\.)[A-Z]")
_AND = re.compile(r"\W{0,3}(?:and|&)\W{0,3}", re.I)
_BETWEEN = re.compile(r"(?:b ?e ?t ?w ?e ?e ?n|parties)\b ?:?", re.I)
_STOPS = (LineKind.PROSE, LineKind.AUTHOR, LineKind.BENCH, LineKind.COUNSEL)
_FURNITURE = (LineKind.COURT, LineKind.DOCKET, LineKind.HISTORY, LineKind.BENCH, LineKind.COUNSEL)
_MOST_SKIPPED = 8  # lines of another column that may interrupt a caption
_MOST_LINES = 400  # in one block of names
_MOST_PROSE_BEFORE = 6000  # characters of notices and headnotes
_LONGEST_REPEAT = 600
_LONGEST_SYLLABUS = 30_000


@dataclass(frozen=True, slots=True)
class Line:
    paragraph: int
    text: str  # as long as the paragraph, with all but the caption's own words blanked


class Page:
    """A document's paragraphs as caption lines. Each is examined only when asked for, and once."""

    def __init__(self, document: Document) -> None:
        self.paragraphs = document.paragraphs
        self._lines: dict[int, tuple[str, LineKind]] = {}

    def __len__(self) -> int:
        return len(self.paragraphs)

    def text(self, index: int) -> str:
        return self._line(index)[0]

    def kind(self, index: int) -> LineKind:
        return self._line(index)[1]

    def _line(self, index: int) -> tuple[str, LineKind]:
        if index not in self._lines:
            printed = self.paragraphs[index].text
            whole = kind_of(printed)
            if whole is LineKind.PROSE and len(printed) > 200:
                self._lines[index] = (printed, whole)
            else:
                text = left_column(printed)
                keeps_kind = whole in (LineKind.BENCH, LineKind.COUNSEL) and bracket_at(printed) is None
                self._lines[index] = (text, whole if keeps_kind else kind_of(text))
        return self._lines[index]


def find_captions(page: Page) -> list[list[Line]]:
    """The lines of each printed caption, in order."""
    captions: list[list[Line]] = []
    titles: list[list[Line]] = []
    prose = floor = 0
    for index, paragraph in enumerate(page.paragraphs):
        if index < floor or paragraph.kind is ParagraphKind.FOOTNOTE:
            continue
        is_deep = prose > (0 if captions else _MOST_PROSE_BEFORE)
        if is_deep and not captions:
            break
        if captions and _NOTE_OR_HEADING.match(paragraph.text):
            continue
        if is_deep and (len(paragraph.text) > _LONGEST_REPEAT or not _MAY_ANCHOR.search(paragraph.text)):
            continue
        if page.kind(index) in (LineKind.PROSE, LineKind.AUTHOR):
            prose += len(paragraph.text)
        elif _is_anchor(page, index) and (lines := _grow(page, index, floor)):
            if _is_citation(lines):
                titles += [] if prose else [_without_citation(lines[0])]
            elif not prose or _is_corroborated(page, lines, captions[0] if captions else None):
                captions.append(lines)
                floor = lines[-1].paragraph + 1
    return captions or _without_versus(page) or titles[:1]


def starts_lead_opinion(page: Page, first_caption: list[Line]) -> int:
    """The first paragraph after the caption that names an author, or failing that ends the syllabus."""
    prose = 0
    for index in range(first_caption[-1].paragraph + 1, len(page)):
        text = page.paragraphs[index].text
        prose += len(text)
        if prose > _LONGEST_SYLLABUS or (AUTHOR.match(text[:200]) and page.kind(index) is LineKind.AUTHOR):
            return index
    return len(page)


def _is_anchor(page: Page, index: int) -> bool:
    text = page.text(index)
    return page.kind(index) is LineKind.NAMES and bool(VERSUS.search(text) or _IN_RE.match(text))


def _is_citation(lines: list[Line]) -> bool:
    if any(ends_in_role(line.text.strip()) for line in lines):
        return False
    versus = VERSUS.search(lines[0].text)
    return bool(_CITED.search(lines[0].text, versus.end() if versus else 0))


def _without_citation(line: Line) -> list[Line]:
    versus = VERSUS.search(line.text)
    cited = _CITED.search(line.text, versus.end() if versus else 0)
    return [Line(line.paragraph, line.text[: cited.start() if cited else None])]


def _is_corroborated(page: Page, lines: list[Line], first_caption: list[Line] | None) -> bool:
    """Below running text, "A v. B" may be a heading or a cited case. A caption has roles or a court by it."""
    has_roles = any(ends_in_role(part.strip()) for line in lines for part in VERSUS.split(line.text))
    first, last = lines[0].paragraph, lines[-1].paragraph
    if first_caption is None:
        near = [*range(max(first - 5, 0), first), *range(last + 1, min(last + 3, len(page)))]
        return has_roles or any(page.kind(index) in _FURNITURE for index in near)
    has_court = any(page.kind(index) is LineKind.COURT for index in range(max(first - 5, 0), first))
    return has_court or (has_roles and bool(_name_words(lines) & _name_words(first_caption)))


def _name_words(lines: list[Line]) -> set[str]:
    words = {bare(word) for line in lines for word in ROLE.sub("", line.text[:1000]).split()}
    return {word for word in words if len(word) > 2} - CONNECTIVES - COMPANY_FORMS


def _grow(page: Page, anchor: int, floor: int) -> list[Line]:
    text = page.text(anchor)
    versus = VERSUS.search(text)
    above: list[int] = []
    if versus and not _IN_RE.match(text):
        opening = text[: versus.start()].strip(" ,")
        above = _lines_above(page, anchor, floor, opening)
        if not above and not opening:
            return []
    rest = text[versus.end() :] if versus else _IN_RE.sub("", text)
    below = _lines_below(page, anchor, needs_name=not re.search(r"\w", rest))
    return [Line(index, page.text(index)) for index in (*above, anchor, *below)]


def _lines_above(page: Page, anchor: int, floor: int, opening: str) -> list[int]:
    found: list[int] = []
    has_name = bool(opening) and not ROLE.fullmatch(opening)
    below, skipped = opening, 0
    for index in range(anchor - 1, max(floor, anchor - _MOST_LINES) - 1, -1):
        text, kind = page.text(index).strip(), page.kind(index)
        if _BETWEEN.fullmatch(text):
            break
        is_named_court = kind is LineKind.COURT and text.endswith(",") and not has_name
        if (kind is LineKind.NAMES or is_named_court) and not _is_other_column(page, index):
            if has_name and (opening or skipped) and not _runs_on(text, below) and not ends_in_role(text):
                break
            if has_name and _is_heading(page, index, below):
                break
            found.append(index)
            has_name = not (ROLE.fullmatch(text.strip(".,;:() ")) or _AND.fullmatch(text))
            below, skipped = text, 0
            continue
        skipped += 1
        in_column = kind is LineKind.BLANK or _is_other_column(page, index)
        if kind in _STOPS or skipped > _MOST_SKIPPED or (has_name and not in_column):
            break
    return found[::-1]


def _is_heading(page: Page, index: int, below: str) -> bool:
    """The last line of a court's name, or a place, that stands directly above the first party."""
    text = page.text(index).strip()
    if _runs_on(text, below) or ends_in_role(text):
        return False
    if re.search(r"\b(?:division|district|circuit|term|department|county|panel|session)\W?$", text, re.I):
        return index > 0 and page.kind(index - 1) is LineKind.COURT
    follows_court = index > 0 and page.kind(index - 1) is LineKind.COURT
    return (follows_court and bool(re.match(r"(?:state |commonwealth )?of |for ", text, re.I))) or (
        not text.isupper() and below.split(",")[0].isupper()
    )


def _is_other_column(page: Page, index: int) -> bool:
    """A line with no bracket among lines that have one belongs to a stamp or the right-hand column."""

    def has_bracket(other: int) -> bool:
        return 0 <= other < len(page) and bracket_at(page.paragraphs[other].text) is not None

    if has_bracket(index):
        return not page.text(index).strip()
    text = page.text(index).strip()
    if ends_in_role(text) or VERSUS.search(text) or text.endswith((",", ";")):
        return False
    beside_name = [i for i in range(index - 3, index + 4) if has_bracket(i) and page.text(i).strip()]
    return bool(beside_name) and beside_name[0] < index < beside_name[-1] and not text.isupper()


def _lines_below(page: Page, anchor: int, *, needs_name: bool) -> list[int]:
    """Lines up to the last role or "v." are the caption's; after that, only those that clearly run on."""
    sure: list[int] = []
    pending: list[int] = []
    above, skipped, runs_on = page.text(anchor).strip(), 0, True
    is_wrapped = needs_name
    for index in range(anchor + 1, len(page)):
        text, kind = page.text(index).strip(), page.kind(index)
        if page.paragraphs[index].kind is ParagraphKind.FOOTNOTE or len(pending) > _MOST_LINES:
            break
        continues = runs_on and not skipped and not ends_in_role(above) and _runs_on(above, text)
        continues &= kind is not LineKind.HISTORY or text[0].isupper()
        is_name = kind is LineKind.NAMES or (
            (needs_name or continues)
            and kind in (LineKind.COURT, LineKind.HISTORY, LineKind.AUTHOR, LineKind.PROSE)
            and _reaches_role(page, index)
        )
        if not is_name or _is_other_column(page, index):
            skipped += 1
            is_closed = ends_in_role(above) and kind is not LineKind.BLANK
            is_closed |= kind is LineKind.HISTORY and not needs_name
            if kind in _STOPS or skipped > _MOST_SKIPPED or (is_closed and not _is_other_column(page, index)):
                break
            continue
        if (
            _IN_RE.match(text)
            or _NOTE_OR_HEADING.match(text)
            and VERSUS.search(text)
            or (VERSUS.search(text) and skipped and not ends_in_role(above))
        ):
            break
        if VERSUS.search(text) and above.endswith(".") and not pending:
            break
        pending.append(index)
        wraps = is_wrapped and not skipped and text.isupper() and above.isupper() and not above.endswith(".")
        runs_on = needs_name or continues or (runs_on and wraps and not ends_in_role(above))
        if runs_on or ends_in_role(text) or VERSUS.search(text):
            sure += pending
            pending, runs_on = [], True
        versus = VERSUS.search(text)
        needs_name = bool(versus and not text[versus.end() :].strip())
        above, skipped = text, 0
    return sure


def _reaches_role(page: Page, index: int) -> bool:
    for other in range(index, min(index + 6, len(page))):
        if len(page.text(other)) > 200:
            return False
        if page.kind(other) is LineKind.NAMES and ends_in_role(page.text(other).strip()):
            return True
    return False


def _runs_on(above: str, below: str) -> bool:
    if not above or not below:
        return False
    first = below.split()[0]
    return (
        above.endswith((",", ";", "-", "&", ":"))
        or bare(above.split()[-1]) in CONNECTIVES - {"a"}
        or (first[0].islower() and not VERSUS.match(below))
        or bare(first) in COMPANY_FORMS | {"and", "&", "of", "et"}
    )


def _without_versus(page: Page) -> list[list[Line]]:
    """Parties listed by role alone, as Commonwealth courts do: "Between A (Appellant) and B (Respondent)"."""
    for index in range(min(len(page), 80)):
        if page.kind(index) is not LineKind.NAMES or not ends_in_role(page.text(index).strip()):
            continue
        opening = ROLE.sub("", page.text(index)).strip(" .,;:()")
        indices = [
            *_lines_above(page, index, 0, opening),
            index,
            *_lines_below(page, index, needs_name=False),
        ]
        lines = [Line(i, _BETWEEN.sub(lambda found: " " * len(found[0]), page.text(i), 1)) for i in indices]
        if len(ROLE.findall(" | ".join(line.text for line in lines))) > 1:
            return [lines]
    return []
