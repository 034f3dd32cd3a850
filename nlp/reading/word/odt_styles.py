"""The styles and the automatic numbers of an OpenDocument text."""

import re
from collections.abc import Iterable, Iterator

from nlp.reading.markup import Element, integer, name_of
from nlp.reading.word.numbering import LONGEST_LABEL, numeral

_DEEPEST_STYLE = 10
_DEEPEST_LEVEL = 10
_FORMS = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman", "": "none"}
_LENGTH = re.compile(r"(\d{1,4}(?:\.\d+)?)(in|cm|mm|pt)")
_POINTS = {"in": 72, "cm": 28.35, "mm": 2.835, "pt": 1}
_QUOTE_INDENT = 17.9  # points, on both sides
_OUTLINE = "outline-style"


def attribute(element: Element, name: str) -> str | None:
    return _attributes(element).get(name)


def _attributes(element: Element) -> dict[str, str]:
    """Without their namespaces."""
    return {str(key).rpartition("}")[2]: str(value) for key, value in element.items()}


class Styles:
    def __init__(self, parts: Iterable[Element]) -> None:
        found = [
            style for part in parts for style in part.iter("{*}style", "{*}list-style", "{*}" + _OUTLINE)
        ]
        self._styles = {attribute(style, "name"): style for style in found if name_of(style) == "style"}
        self._properties = {
            name: {key: value for group in style for key, value in _attributes(group).items()}
            for name, style in self._styles.items()
        }
        self.levels = {
            (_list_name(style), integer(attribute(level, "level"))): _attributes(level)
            for style in found
            if name_of(style) != "style"
            for level in style
        }

    def of(self, element: Element) -> dict[str, str]:
        """Its properties, such as "font-weight", with those that it inherits."""
        names = reversed(list(self._names(element)))
        return {key: value for name in names for key, value in self._properties[name].items()}

    def is_quotation(self, paragraph: Element) -> bool:
        margins = (self.of(paragraph).get(side, "") for side in ("margin-left", "margin-right"))
        is_inset = all(_points(margin) > _QUOTE_INDENT for margin in margins)
        return is_inset or self.is_named(paragraph, "quot")

    def is_named(self, paragraph: Element, word: str) -> bool:
        return any(word in name.lower() for name in self._names(paragraph))

    def _names(self, element: Element) -> Iterator[str]:
        name = attribute(element, "style-name")
        for _ in range(_DEEPEST_STYLE):
            if not name or name not in self._styles:
                return
            yield name
            name = attribute(self._styles[name], "parent-style-name")


class ListNumbers:
    """Counts the items of each list, and the headings, in the order that they are met."""

    def __init__(self, styles: Styles) -> None:
        self._levels = styles.levels
        self._counts: dict[tuple[str | None, int], int] = {}

    def begin(self, element: Element) -> None:
        continues = attribute(element, "continue-numbering") == "true" or attribute(element, "continue-list")
        if not continues and next(element.iterancestors("{*}list"), None) is None:
            self._restart(attribute(element, "style-name"), below=0)

    def of_item(self, item: Element) -> str:
        lists = list(item.iterancestors("{*}list"))
        if not lists or (len(item) and name_of(item[0]) == "list"):  # it only holds a deeper level
            return ""
        named = (attribute(item, "style-override"), *(attribute(each, "style-name") for each in lists))
        return self._next(next(filter(None, named), None), len(lists), attribute(item, "start-value"))

    def of_heading(self, heading: Element) -> str:
        if attribute(heading, "is-list-header") == "true":
            return ""
        level = integer(attribute(heading, "outline-level"), 1)
        return self._next(_OUTLINE, level, attribute(heading, "start-value"))

    def _next(self, style: str | None, depth: int, start: str | None) -> str:
        level = self._levels.get((style, depth), {})
        if not level.get("num-format") or depth > _DEEPEST_LEVEL:
            return "•" if "bullet-char" in level else ""
        following = self._counts.get((style, depth), integer(level.get("start-value"), 1) - 1) + 1
        self._counts[style, depth] = integer(start, following)
        self._restart(style, below=depth)
        shown = range(max(depth - integer(level.get("display-levels"), 1), 0) + 1, depth + 1)
        number = ".".join(self._numeral(style, each) for each in shown)
        return f"{level.get('num-prefix', '')}{number}{level.get('num-suffix', '')}"[:LONGEST_LABEL]

    def _numeral(self, style: str | None, depth: int) -> str:
        form = self._levels.get((style, depth), {}).get("num-format", "")
        return numeral(self._counts.get((style, depth), 1), _FORMS.get(form, "decimal"))

    def _restart(self, style: str | None, below: int) -> None:
        for depth in range(below + 1, _DEEPEST_LEVEL + 1):
            self._counts.pop((style, depth), None)


def _list_name(style: Element) -> str | None:
    return _OUTLINE if name_of(style) == _OUTLINE else attribute(style, "name")


def _points(length: str) -> float:
    match = _LENGTH.fullmatch(length)
    return float(match[1]) * _POINTS[match[2]] if match else 0
