"""Groups the words that are labelled as a caption's into printed captions, and finds those that count."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from statistics import mean

from nlp.caption.chunks import OTHERS
from nlp.front_page import FrontPage, Item, Label, labels

SUBJECT_OF_LETTER = re.compile(r"(?:re|subject):", re.I)
_LONGEST_GAP = 12  # lines of other matter within one caption
_LONGEST_STRAY_TEXT = 3  # lines
_LONGEST_LEAD = 40  # characters
_MOST_TEXT_BEFORE = 30_000  # characters
_SURE, _DOUBT = 0.75, 0.2  # beside a surer caption, a doubtful one is a cited case or a title
_SURE_AMID_OTHER = 0.97
_SURE_WITHOUT_ROLES = 0.85  # beside a caption that has them
_BETWEEN = re.compile(r"\bb ?e ?t ?w ?e ?e ?n\W*$", re.I)
_NOW_BETWEEN = re.compile(r"\W*(?:and )?now,?(?: by and)? between\W*$", re.I)
_ENDS_CAPTION = {Label.COURT, *labels.BENCH, *labels.COUNSEL}


@dataclass(frozen=True, slots=True)
class Printing:
    """One printed caption."""

    items: tuple[Item, ...]

    @property
    def start(self) -> int:
        return self.items[0].paragraph

    @property
    def paragraphs(self) -> frozenset[int]:
        return frozenset(span.paragraph for item in self.items for span in item.spans)

    @property
    def chance(self) -> float:
        return mean(item.chance for item in self.items)

    def count(self, label: Label) -> int:
        return sum(item.label is label for item in self.items)

    @property
    def is_whole(self) -> bool:
        """Whether it sets names against each other, or names a matter."""
        is_contest = self.count(Label.PARTY) > 1 and self.count(Label.VERSUS) + self.count(Label.ROLE) > 0
        return is_contest or self.count(Label.MATTER) > 0

    @property
    def is_joined_by_and(self) -> bool:
        """As in "Between A and B and C", where a further "and" starts no new case."""
        return all(item.text.lower() == "and" for item in self.items if item.label is Label.VERSUS)

    @property
    def is_short_title(self) -> bool:
        """As in a running head: "Hale v. United States"."""
        return len(self.paragraphs) == 1 and not self.count(Label.ROLE) and self.count(Label.PARTY) <= 2


def find_printings(page: FrontPage, opening: int) -> tuple[list[Printing], list[Printing]]:
    """The captions that say who the parties are, and those that only repeat them.

    `opening` is where the opinion begins. A short title abbreviates names, and a dissent may be captioned
    for a companion case too.
    """
    found = [p for p in _printings(page) if p.count(Label.PARTY) or p.count(Label.MATTER)]
    if not page.items(Label.COURT):  # a judge may rule by letter, but then under the court's name
        found = [
            p for p in found if p.count(Label.ROLE) or not SUBJECT_OF_LETTER.match(page.text_of(p.start))
        ]
    surest = max((p.chance for p in found if p.is_whole), default=0)
    found = [p for p in found if p.chance >= min(surest - _DOUBT, _SURE)]
    leading = [p for p in found if p.start <= opening and (p.is_whole or p.count(Label.ROLE))]
    later = [p for p in found if p.start > opening and p.is_whole]
    full = [p for p in leading if p.is_whole and not p.is_short_title]
    if not any(p.count(Label.ROLE) for p in full):
        full += [p for p in later if p.count(Label.ROLE) and _is_near_top(page, p)][:1]
    else:
        full = [p for p in full if p.count(Label.ROLE) or p.chance >= _SURE_WITHOUT_ROLES]
    official = [p for p in leading if p in full or not p.is_whole] + [p for p in later if p in full]
    official = official if full else leading or _bare_names(page, found, opening)
    official = _since_last_stage(page, official)
    return official, [p for p in (*leading, *later) if official and p not in official]


def _since_last_stage(page: FrontPage, printings: list[Printing]) -> list[Printing]:
    """Sri Lanka prints the caption of each court below, and then "And now between" above its own."""
    for at in reversed(range(1, len(printings))):
        lines = range(max(printings[at - 1].paragraphs), printings[at].start + 1)
        if any(_NOW_BETWEEN.match(page.text_of(index)) for index in lines):
            return printings[at:]
    return printings


def _bare_names(page: FrontPage, found: Sequence[Printing], opening: int) -> list[Printing]:
    """Two names under a court's heading, with neither a "v." nor a role."""
    has_heading = any(item.paragraph < opening for item in page.items(Label.COURT, Label.DOCKET))
    return [p for p in found if has_heading and p.start < opening and p.count(Label.PARTY) > 1][:1]


def _is_near_top(page: FrontPage, printing: Printing) -> bool:
    text = sum(len(page.text_of(index)) for index in range(printing.start) if page.is_text(index))
    whole = sum(len(paragraph.text) for paragraph in page.document.paragraphs)
    return text < min(_MOST_TEXT_BEFORE, whole / 2)


def _printings(page: FrontPage) -> Iterator[Printing]:
    items: list[Item] = []
    is_complete = has_versus = False
    for item in _without_running_heads(page):
        if items and _is_apart(page, items[-1], item, is_complete=is_complete):
            yield _without_strays(page, items)
            items, is_complete, has_versus = [], False, False
        items.append(item)
        has_versus |= item.label in (Label.VERSUS, Label.MATTER)
        is_complete = (
            has_versus and item.label is not Label.VERSUS and (is_complete or item.label is Label.PARTY)
        )
    if items:
        yield _without_strays(page, items)


def _without_running_heads(page: FrontPage) -> Iterator[Item]:
    """A long caption is cut by "Voll & Ors. vs. Ott & Ors." at the foot of a page."""
    items = (item for item in page.items(*labels.CAPTION) if not _is_misread(page, item))
    lines = [list(own) for _, own in groupby(items, lambda item: item.paragraph)]
    names: set[str] = set()
    has_role = False
    for line, following in zip_longest(lines, lines[1:]):
        frame = [item for item in line if item.label is not Label.DETAIL]
        is_title = [item.label for item in frame] == [Label.PARTY, Label.VERSUS, Label.PARTY]
        is_amid = has_role and following and following[0].paragraph - line[0].paragraph <= _LONGEST_STRAY_TEXT
        if not (
            is_title
            and is_amid
            and frame[0].text.lower() in names
            and OTHERS.search(page.text_of(line[0].paragraph))
        ):
            yield from line
        names.update(item.text.lower() for item in frame if item.label is Label.PARTY)
        has_role |= any(item.label is Label.ROLE for item in frame)


def _is_misread(page: FrontPage, item: Item) -> bool:
    """Part of a short title or of a list of counsel, or a doubtful word or two in a sentence."""
    line = item.paragraph
    if all(page.has(beside, labels.COUNSEL) for beside in (line - 1, line + 1)):
        return any(other.label is Label.PARTY and other.chance < _SURE for other in page.items_in(line)[:1])
    if page.has(line, {Label.ROLE}):
        return False
    is_amid_text = page.is_text(line) or page.has(line, {Label.SUMMARY})
    return page.has(line, {Label.TITLE}) or (item.chance < _SURE and is_amid_text)


def _without_strays(page: FrontPage, items: list[Item]) -> Printing:
    """A place or a catchword just above or below a caption can pass for a party, but it stands apart."""

    def is_stray(item: Item, neighbour: Item) -> bool:
        first, second = sorted((item, neighbour), key=lambda one: one.spans)
        lines = range(first.spans[-1].paragraph, second.paragraph)
        is_apart = any(page.labels_in(i).keys() - labels.CAPTION for i in lines)
        is_amid_other = (
            2 * page.labels_in(item.paragraph)[Label.PARTY] < page.labels_in(item.paragraph).total()
        )
        is_name = item.label in (Label.PARTY, Label.DETAIL) and neighbour.label in (Label.PARTY, Label.DETAIL)
        return is_name and is_apart and item.chance < (_SURE_AMID_OTHER if is_amid_other else _SURE)

    start, end = 0, len(items)
    while end - start > 3 and is_stray(items[start], items[start + 1]):
        start += 1
    while end - start > 3 and is_stray(items[end - 1], items[end - 2]):
        end -= 1
    return Printing(tuple(items[start:end]))


def _is_apart(page: FrontPage, last: Item, item: Item, *, is_complete: bool) -> bool:
    between = range(last.spans[-1].paragraph + 1, item.paragraph)
    if len(between) > _LONGEST_GAP:
        return True
    lead = page.text_of(item.paragraph)[: item.spans[0].start][-_LONGEST_LEAD:]
    if any(map(_BETWEEN.search, (lead, *map(page.text_of, between)))):
        return True
    is_tied = Label.VERSUS in (last.label, item.label) or (last.label, item.label) == (
        Label.PARTY,
        Label.ROLE,
    )
    if any(map(page.is_text, between)):
        return not is_tied or len(between) > _LONGEST_STRAY_TEXT
    starts_anew = is_complete and item.label in (Label.PARTY, Label.MATTER)
    return starts_anew and any(page.has(index, _ENDS_CAPTION) for index in between)
