"""The judges who decided the case: the panel, with those who wrote, joined or signed."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from nlp.front_page import FrontPage, Item
from nlp.lexicon.people import surname
from nlp.lexicon.titles import JUDGE_TITLE, PER_CURIAM, STOOD_ASIDE
from nlp.record.judges import judge_of, judges_named
from nlp.record.model import Fact

_ABSENT = re.compile(
    rf"""(?: ,?\ (?:and\ )? [A-Z][\w'’-]+ ){{0,4}}?       # others who stood aside too
         ,? (?: \ (?i-x:{JUDGE_TITLE}),? )? \ (?:is\ |was\ )?
         (?-x:{STOOD_ASIDE})""",
    re.X,
)
_SURE_BESIDE_PANEL = 0.9
_MISREAD = 0.8  # how alike two surnames are if one is a scanner's version of the other


def find_bench(page: FrontPage, opening: int) -> list[Fact[str]]:
    items = judges_named(page, opening)
    absent = {surname(item.text) for item in items if _is_absent(page, item)}
    panel = {surname(item.text) for item in items if item.paragraph < opening}
    # A signature is often a damaged image, so beside a full panel a new name must be beyond doubt.
    judges = [
        judge_of(item)
        for item in items
        if item.paragraph <= opening or len(panel) < 3 or item.chance >= _SURE_BESIDE_PANEL
    ]
    named = [judge for judge in judges if judge.value != PER_CURIAM and len(surname(judge.value)) > 1]
    return list(_distinct([judge for judge in named if surname(judge.value) not in absent]))


def _is_absent(page: FrontPage, judge: Item) -> bool:
    span = judge.spans[-1]
    return bool(_ABSENT.match(page.text_of(span.paragraph), span.end))


def _distinct(judges: Sequence[Fact[str]]) -> Iterator[Fact[str]]:
    """Two judges may share a surname; they differ then in their first initials."""
    initials: dict[str, set[str]] = {}
    for judge in judges:
        own = surname(judge.value)
        initial = judge.value[0] if " " in judge.value and judge.value.lower().split()[0] != own else ""
        alike = (other for other in initials if _is_misread(own, other, judge, judges))
        known = initials.setdefault(own if own in initials else next(alike, own), set())
        if not known or (initial and not known & {initial, ""}):
            yield judge
        known.add(initial)


def _is_misread(own: str, other: str, judge: Fact[str], judges: Sequence[Fact[str]]) -> bool:
    """Judges on one line are different judges, however alike their names."""
    if SequenceMatcher(None, own, other).ratio() < _MISREAD:
        return False
    line = judge.span and judge.span.paragraph
    is_beside = any(j.span and j.span.paragraph == line and surname(j.value) == other for j in judges)
    return not is_beside
