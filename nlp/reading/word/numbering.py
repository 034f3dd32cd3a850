"""Word's automatic numbers, which are how many courts number their paragraphs."""

import re
from dataclasses import dataclass

from nlp.reading.markup import Element, integer

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_LEVEL_REFERENCE = re.compile(r"%([1-9])")
LONGEST_LABEL = 200  # it is copied to every paragraph of its list
_NUMERALS = (
    (100, "c"),
    (90, "xc"),
    (50, "l"),
    (40, "xl"),
    (10, "x"),
    (9, "ix"),
    (5, "v"),
    (4, "iv"),
    (1, "i"),
)


def setting(element: Element | None, *path: str) -> str | None:
    """The `val` of a descendant, "" if it has none, and None if there is no such element."""
    found = None if element is None else element.find("/".join(W + name for name in path))
    return None if found is None else found.get(W + "val", "")


@dataclass(frozen=True, slots=True)
class _Level:
    start: int = 1
    form: str = "none"
    pattern: str = ""


def _level(level: Element) -> _Level:
    pattern = (setting(level, "lvlText") or "")[:LONGEST_LABEL]
    return _Level(integer(setting(level, "start")), setting(level, "numFmt") or "decimal", pattern)


class Numbering:
    def __init__(self, part: Element | None) -> None:
        elements = [] if part is None else list(part)
        self.levels = {
            (definition.get(W + "abstractNumId"), integer(level.get(W + "ilvl"))): _level(level)
            for definition in elements
            for level in definition.iterfind(W + "lvl")
        }
        self.overrides = {
            (num.get(W + "numId"), integer(level.get(W + "ilvl"))): _level(level)
            for num in elements
            for level in num.iterfind(f"{W}lvlOverride/{W}lvl")
        }
        self.definitions = {num.get(W + "numId"): setting(num, "abstractNumId") for num in elements}
        self.restarts = {
            (num.get(W + "numId"), integer(override.get(W + "ilvl"))): integer(start)
            for num in elements
            for override in num.iterfind(W + "lvlOverride")
            if (start := setting(override, "startOverride"))
        }
        self.counts: dict[tuple[str | None, int], int] = {}

    def next_label(self, list_id: str, depth: int) -> str:
        definition = self.definitions.get(list_id)
        level = self._level_of(list_id, depth)
        if level is None:
            return ""
        following = self.counts.get((definition, depth), level.start - 1) + 1
        self.counts[definition, depth] = self.restarts.pop((list_id, depth), following)
        for deeper in range(depth + 1, 9):
            self.counts.pop((definition, deeper), None)
        if level.form == "bullet":
            return "•"
        return _LEVEL_REFERENCE.sub(lambda match: self._number(list_id, int(match[1]) - 1), level.pattern)

    def _level_of(self, list_id: str, depth: int) -> _Level | None:
        return self.overrides.get((list_id, depth)) or self.levels.get((self.definitions.get(list_id), depth))

    def _number(self, list_id: str, depth: int) -> str:
        definition, level = self.definitions.get(list_id), self._level_of(list_id, depth) or _Level()
        return numeral(self.counts.get((definition, depth), level.start), level.form)


def numeral(number: int, form: str) -> str:
    """`form` is Word's name for it, such as "lowerRoman"."""
    if form.endswith("Letter"):
        text = chr(ord("a") + (number - 1) % 26) * min((number + 25) // 26, 5)
    elif form.endswith("Roman") and number < 400:
        text = _roman(number)
    else:
        text = "" if form == "none" else str(number)
    return text.upper() if form.startswith("upper") else text


def _roman(number: int) -> str:
    text = ""
    for value, letters in _NUMERALS:
        count, number = divmod(number, value)
        text += letters * count
    return text
