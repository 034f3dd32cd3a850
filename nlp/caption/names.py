"""Group the chunks of one block into names, each with its aliases and description."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from nlp.caption.boundaries import Boundary, starts_party
from nlp.caption.chunks import Chunk, Joint, cut
from nlp.caption.patterns import ADDRESS
from nlp.caption.shapes import UNNAMED, is_description, is_office, is_person, is_suffix, title_length
from nlp.lexicon.abbreviations import ABBREVIATIONS_ENDING_NAMES
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import ORGANIZATION_WORDS
from nlp.lexicon.places import SHORT_STATE_PATTERN, STATE
from nlp.lexicon.titles import DEGREES

Bounds = tuple[int, int]

_ACRONYM = re.compile(r"\s{1,20}\([“\"]?(?P<short>[A-Z][A-Z&]{1,9})[”\"]?\)\.?$")
_NO_ACRONYMS = word_set("US USA UK NY PTY NSW CTH")
_LOOKAHEAD = 6
_LONGEST_NAME = 300  # characters that a decision looks at, which keeps it quick
_LONGEST_PARTY = 2000  # even a forfeited parcel of land is described in fewer


class _Part(Enum):
    NAME = auto()
    RELATOR = auto()  # both the second half of the name and an alias
    ALIAS = auto()
    DESCRIPTION = auto()


@dataclass(slots=True)
class PartyName:
    """A party as its chunks are gathered. All bounds are in `source`."""

    source: str = field(repr=False)
    printed: Bounds
    alias_bounds: list[Bounds] = field(default_factory=list)
    description_bounds: Bounds | None = None
    shared_surname: str = ""  # "Robert J." in "Robert J. and Jamie Ryan"
    part: _Part = _Part.NAME

    @property
    def text(self) -> str:
        return f"{self.quote(self.printed)} {self.shared_surname}".strip()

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
        last = text.rsplit(" ", 1)[-1]
        is_state = len(last) < 6 and re.fullmatch(rf"(?:{SHORT_STATE_PATTERN})\.", last, re.I)
        keeps_stop = (
            bare(last) in ABBREVIATIONS_ENDING_NAMES or is_state or last.count(".") > 1 or len(last) < 3
        )
        return text if keeps_stop else text.removesuffix(".")


def read_names(text: str, start: int, end: int, *, is_plural: bool | None) -> list[PartyName]:
    """`is_plural` is the number of the block's role word, if it has one."""
    chunks = cut(text, start, end)
    has_semicolons = any(chunk.joint is Joint.START for chunk in chunks[1:])
    has_addresses = bool(ADDRESS.search(text, start, end))
    names: list[PartyName] = []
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
        elif not has_addresses and starts_party(at):
            _lend_surname(name, chunk)
            names.append(_begin(text, chunk))
        else:
            if (has_addresses and chunk.joint is not Joint.AND) or _begins_description(at):
                name.part = _Part.DESCRIPTION
            name.extend(chunk)
    return [
        _without_acronym(name)
        for name in names
        if len(name.text) <= _LONGEST_PARTY
        and not UNNAMED.match(name.text)
        and re.search(r"[^\W\d]", name.text)
    ]


def _begin(text: str, chunk: Chunk) -> PartyName:
    opening = re.compile(r"(?:and|&)\s+", re.I).match(text, chunk.start, chunk.end)
    start = opening.end() if opening else chunk.start
    title = title_length(text[start : chunk.end])
    name = PartyName(text, (start + title, chunk.end))
    if title and is_office(text[start : start + title]):
        name.description_bounds = (start, start + title)
    return name


def _begin_alias(name: PartyName, chunk: Chunk) -> None:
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


def _lend_surname(name: PartyName, chunk: Chunk) -> None:
    if chunk.joint is not Joint.AND or name.part is not _Part.NAME or not is_person(chunk.text):
        return
    first, *rest = name.latest.split()
    surname = chunk.text.split()[-1].rstrip(".")
    is_given_name = bare(first) not in ORGANIZATION_WORDS and not STATE.fullmatch(first) and "." not in first
    if is_given_name and len(surname) > 1 and bare(surname) not in DEGREES and len(bare("".join(rest))) < 2:
        name.shared_surname = surname


def _without_acronym(name: PartyName) -> PartyName:
    start, end = name.printed
    acronym = _ACRONYM.search(name.source, max(start, end - 20), end)
    if acronym and acronym["short"] not in _NO_ACRONYMS:
        name.printed = (start, acronym.start())
        name.alias_bounds.append(acronym.span("short"))
    return name
