"""Cuts a list of names by rule, into parties with their aliases and descriptions."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from nlp.caption.boundaries import Boundary, starts_party
from nlp.caption.chunks import Chunk, Joint, cut
from nlp.caption.shapes import (
    is_description,
    is_office,
    is_person,
    is_suffix,
    keeps_full_stop,
    title_length,
)
from nlp.lexicon.places import STATE

Bounds = tuple[int, int]

_LOOKAHEAD = 6
_LONGEST_NAME = 300  # characters that a decision looks at, which keeps it quick


class _Part(Enum):
    NAME = auto()
    RELATOR = auto()  # both the second half of the name and an alias
    ALIAS = auto()
    DESCRIPTION = auto()


@dataclass(slots=True)
class ListEntry:
    """A party as its chunks are gathered. All bounds are in `source`."""

    source: str = field(repr=False)
    printed: Bounds
    alias_bounds: list[Bounds] = field(default_factory=list)
    description_bounds: Bounds | None = None
    part: _Part = _Part.NAME

    @property
    def text(self) -> str:
        return self.quote(self.printed)

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(self.quote(bounds).strip('“”",') for bounds in self.alias_bounds)

    @property
    def description(self) -> str | None:
        return self.quote(self.description_bounds) if self.description_bounds else None

    @property
    def latest(self) -> str:
        """The end of the name, alias or description that is being read."""
        start, end = self.printed
        if self.part is _Part.DESCRIPTION and self.description_bounds:
            start, end = self.description_bounds
        elif self.part is not _Part.NAME:
            start, end = self.alias_bounds[-1]
        return self.quote((max(start, end - _LONGEST_NAME), end))

    def extend(self, chunk: Chunk) -> None:
        if self.part is _Part.DESCRIPTION:
            self.description_bounds = ((self.description_bounds or (chunk.start,))[0], chunk.end)
        if self.part in (_Part.ALIAS, _Part.RELATOR):
            self.alias_bounds[-1] = (self.alias_bounds[-1][0], chunk.end)
        if self.part in (_Part.NAME, _Part.RELATOR):
            self.printed = (self.printed[0], chunk.end)

    def quote(self, bounds: Bounds) -> str:
        text = " ".join(re.sub(r"(?<=\w)-[^\S\n]*+\n\s*+", "-", self.source[bounds[0] : bounds[1]]).split())
        text += ")" * (text.count("(") > text.count(")"))
        return text if keeps_full_stop(text) else text.removesuffix(".")


def split_list(text: str, *, is_plural: bool | None) -> list[ListEntry]:
    """`is_plural` is the number of the block's role word, if it has one."""
    chunks = cut(text)
    has_semicolons = any(chunk.joint is Joint.START for chunk in chunks[1:])
    names: list[ListEntry] = []
    for index, chunk in enumerate(chunks):
        if not names or (chunk.joint is Joint.START and not is_description(chunk.text)):
            names.append(_begin(text, chunk))
            continue
        name = names[-1]
        described = name.latest if name.part is _Part.DESCRIPTION else None
        ahead = chunks[index + 1 : index + 1 + _LOOKAHEAD]
        at = Boundary(name.latest, described, chunks[index - 1], chunk, ahead, is_plural, has_semicolons)
        if chunk.joint in (Joint.ALIAS, Joint.RELATOR):
            _begin_alias(name, chunk)
        elif is_suffix(chunk.text) and chunk.joint not in (Joint.SPACE, Joint.AND):
            name.extend(chunk)
        elif starts_party(at):
            names.append(_begin(text, chunk))
        else:
            if _begins_description(at):
                name.part = _Part.DESCRIPTION
            name.extend(chunk)
    return names


def _begin(text: str, chunk: Chunk) -> ListEntry:
    opening = re.compile(r"(?:and|&)\s+", re.I).match(text, chunk.start, chunk.end)
    start = opening.end() if opening else chunk.start
    title = title_length(text[start : chunk.end])
    name = ListEntry(text, (start + title, chunk.end))
    if title and is_office(text[start : start + title]):
        name.description_bounds = (start, start + title)
    return name


def _begin_alias(name: ListEntry, chunk: Chunk) -> None:
    is_relator = chunk.joint is Joint.RELATOR and name.part is _Part.NAME
    name.alias_bounds += [name.printed] * is_relator + [(chunk.start, chunk.end)]
    name.part = _Part.RELATOR if is_relator else _Part.ALIAS
    name.extend(chunk)


def _begins_description(at: Boundary) -> bool:
    joint, text = at.chunk.joint, at.chunk.text
    if joint is Joint.AND:
        return (
            (is_description(text) and not text.islower())
            or "similarly" in text
            or text.startswith(("as ", "on "))
        )
    if joint in (Joint.SPACE, Joint.PARENTHESIS) or is_description(text) or is_office(text):
        return True
    return is_person(at.name) and not STATE.fullmatch(text) and "&" not in text
