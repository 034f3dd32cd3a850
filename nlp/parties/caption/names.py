"""Group the chunks of one block into names, each with its aliases and description."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from nlp.parties.caption.chunks import Chunk, Joint, cut
from nlp.parties.caption.shapes import (
    bare_words,
    is_company,
    is_office,
    is_person,
    is_whole_organization,
    title_length,
)
from nlp.parties.caption.vocabulary import (
    COMPANY_FORMS,
    DEGREES,
    GENERATIONS,
    ORGANIZATION_KINDS,
    ORGANIZATION_WORDS,
    PARTICLES,
    SOVEREIGN,
    STATE,
    bare,
)

_DESCRIBES = re.compile(
    r"(?:an?|as|by|in|on|for|of|to|his|her|its|their|both|each|all|individually|personally|acting|through)\s"
    r"|(?:individually|personally|deceased|jointly|severally|officially)\b",
    re.I,
)
# After these a description is complete, so whatever follows is the next party.
_COMPLETE = re.compile(
    r"\b(?:corporation|company|partnership|individuals?|individually|entity|association|capacit(?:y|ies)|wife"
    r"|husband|deceased|minors?|situated|widow|subdivision|municipality|organization|trust|person)\.?$",
    re.I,
)
_UNNAMED = re.compile(
    r"(?:(?:john|jane|richard) (?:and jane )?)?(?:does|roes)\b|(?:john|jane) doe\b.*\d|(?:all |the )?(?:unknown|unnamed"
    r"|others?\b|class of)|all\b.*\b(?:persons|others)\b|\d+$",
    re.I,
)
_BRANCH = re.compile(
    r"(?:local|lodge|chapter|unit|district|council|no\.?) (?:union )?(?:no\.? ?)?\d|AFL|CIO|CLC", re.I
)
_ABBREVIATED = COMPANY_FORMS - {"company", "corporation", "limited", "incorporated", "llc", "llp"} | {
    "jr",
    "sr",
    "bros",
    "assn",
    "dist",
    "dept",
    "mfg",
    "ins",
    "ry",
    "st",
    "bd",
    "educ",
    "div",
    "cty",
    "univ",
    "hosp",
}


class _Part(Enum):
    NAME = auto()
    ALIAS = auto()
    DESCRIPTION = auto()


@dataclass(slots=True)
class Name:
    """A party as its chunks are gathered. Each pair is a start and an end in the caption's text."""

    source: str = field(repr=False)
    printed: tuple[int, int]
    alias_bounds: list[tuple[int, int]] = field(default_factory=list)
    description_bounds: tuple[int, int] | None = None
    shared_surname: str = ""  # "Robert J." in "Robert J. and Jamie Ryan"
    has_relator: bool = False
    part: _Part = _Part.NAME

    @property
    def text(self) -> str:
        return f"{self._quote(self.printed)} {self.shared_surname}".strip()

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(self._quote(bounds).strip('“”",') for bounds in self.alias_bounds)

    @property
    def description(self) -> str | None:
        return self._quote(self.description_bounds) if self.description_bounds else None

    def extend(self, chunk: Chunk) -> None:
        if self.part is _Part.DESCRIPTION:
            self.description_bounds = ((self.description_bounds or (chunk.start,))[0], chunk.end)
            return
        if self.part is _Part.ALIAS:
            self.alias_bounds[-1] = (self.alias_bounds[-1][0], chunk.end)
        if self.part is _Part.NAME or (self.has_relator and len(self.alias_bounds) == 2):
            self.printed = (self.printed[0], chunk.end)

    def _quote(self, bounds: tuple[int, int]) -> str:
        text = " ".join(re.sub(r"(?<=\w)-[^\S\n]*\n\s*", "-", self.source[bounds[0] : bounds[1]]).split())
        last = text.rsplit(" ", 1)[-1]
        keeps_stop = bare(last) in _ABBREVIATED or last.count(".") > 1 or len(last) < 3
        return text if keeps_stop else text.removesuffix(".")


def read_names(text: str, start: int, end: int, *, is_plural: bool | None) -> list[Name]:
    """`is_plural` is the number of the block's role word, if it has one."""
    chunks = cut(text, start, end)
    has_semicolons = any(chunk.joint is Joint.START for chunk in chunks[1:])
    names: list[Name] = []
    for index, chunk in enumerate(chunks):
        name = names[-1] if names else None
        ahead = chunks[index + 1 : index + 7]
        if name is None or (chunk.joint is Joint.START and not _describes(chunk.text)):
            names.append(_begin(text, chunk))
        elif chunk.joint in (Joint.ALIAS, Joint.RELATOR):
            if chunk.joint is Joint.RELATOR and name.part is _Part.NAME:
                name.alias_bounds, name.has_relator = [name.printed], True
            name.part = _Part.ALIAS
            name.alias_bounds.append((chunk.start, chunk.end))
            name.extend(chunk)
        elif _is_suffix(chunk.text) and chunk.joint is not Joint.SPACE:
            name.extend(chunk)
        elif _starts_party(name, chunks[index - 1], chunk, ahead, is_plural, has_semicolons):
            _lend_surname(name, chunk)
            names.append(_begin(text, chunk))
        else:
            if chunk.joint is not Joint.AND and _is_description(name, chunk) or _describes(chunk.text):
                name.part = _Part.DESCRIPTION
            name.extend(chunk)
    return [name for name in names if not _UNNAMED.match(name.text)]


def _begin(text: str, chunk: Chunk) -> Name:
    printed = text[chunk.start : chunk.end]
    opening = re.match(r"(?:and|&)\s+", printed, re.I)
    start = chunk.start + (opening.end() if opening else 0)
    title = title_length(text[start : chunk.end])
    name = Name(text, (start + title, chunk.end))
    if title and is_office(text[start : start + title]):
        name.description_bounds = (start, start + title)
    return name


def _is_suffix(text: str) -> bool:
    words = bare_words(text)
    endings = COMPANY_FORMS | GENERATIONS | DEGREES
    return "".join(words) in endings or all(word in endings or word == "de" for word in words)


def _describes(text: str) -> bool:
    first = text.split()[0]
    if first[0].islower():
        is_name = first == "the" or bare(first.split("-")[0]) in PARTICLES or not first.islower()
        return not is_name or text.islower()
    if re.match(r"An? ", text):
        return bool(_COMPLETE.search(text) or re.search(r" of | agency", text, re.I)) and not text.startswith(
            "A &"
        )
    return bool(_DESCRIBES.match(text)) and not (is_company(text) and not text.lower().startswith("as "))


def _is_description(name: Name, chunk: Chunk) -> bool:
    if chunk.joint in (Joint.SPACE, Joint.PARENTHESIS) or is_office(chunk.text):
        return True
    return is_person(name.text[:200]) and not STATE.fullmatch(chunk.text) and "&" not in chunk.text


def _starts_party(
    name: Name,
    previous: Chunk,
    chunk: Chunk,
    ahead: list[Chunk],
    is_plural: bool | None,
    has_semicolons: bool,
) -> bool:
    if chunk.joint in (Joint.SPACE, Joint.PARENTHESIS) or _describes(chunk.text):
        return False
    if _UNNAMED.match(chunk.text):
        return name.part is not _Part.DESCRIPTION or "doe" in chunk.text.lower()
    is_titled = title_length(chunk.text) > 0
    is_named = is_titled or is_person(chunk.text)
    is_firm = is_company(chunk.text) or (bool(ahead) and bare(ahead[0].text) in COMPANY_FORMS)
    if STATE.fullmatch(chunk.text) and not (
        STATE.fullmatch(name.text[:200]) or chunk.joint is not Joint.COMMA
    ):
        return False
    if _BRANCH.match(chunk.text) and chunk.joint is Joint.COMMA:
        return False
    if name.part is _Part.DESCRIPTION:
        return is_plural is not False and _ends_description(
            name, previous, chunk, is_named, is_firm, has_semicolons
        )
    if is_office(chunk.text) and not is_titled and chunk.joint is Joint.COMMA:
        return False
    own = name.aliases[-1] if name.part is _Part.ALIAS and len(name.alias_bounds) < 9 else name.text[-200:]
    is_whole = is_person(own) or is_whole_organization(own)
    if is_plural is False:
        both_people = is_person(own) and is_named and chunk.joint is not Joint.COMMA
        return both_people or (is_company(own) and (is_firm or is_named) and chunk.joint is not Joint.COMMA)
    if chunk.joint is Joint.AND:
        return _and_parts_names(name, previous, chunk, ahead, is_whole, is_plural)
    if len(previous.text.split()) == 1 and not is_whole and _is_firm_name([chunk, *ahead]):
        return False
    if chunk.joint is Joint.COMMA_AND:
        return is_whole or is_named or len(chunk.text.split()) > 1
    if has_semicolons:
        return is_whole and (is_named or (is_firm and is_company(own)))
    if is_named or is_firm or is_company(own):
        return len(chunk.text.split()) > 1 or is_firm or bool(ahead)
    # Without more, "Fund, Retirement Board" is one body; a list ends in "and".
    is_list = any(other.joint in (Joint.AND, Joint.COMMA_AND) for other in ahead)
    return is_whole_organization(chunk.text) and (is_list or bool(is_plural)) or (is_list and is_whole)


def _ends_description(
    name: Name, previous: Chunk, chunk: Chunk, is_named: bool, is_firm: bool, has_semicolons: bool
) -> bool:
    if has_semicolons and chunk.joint is not Joint.COMMA_AND:
        return False
    if is_office(chunk.text) and not is_named:
        return False
    if _COMPLETE.search(previous.text):
        return not re.match(r"(?:by|through) .*(?:friends?|guardians?|parents?)", previous.text, re.I)
    if re.search(r"\b(?:friends?|guardians?|parents?|father|mother|litem)$", previous.text, re.I):
        return chunk.joint is Joint.COMMA_AND or not re.search(
            r"\b(?:by|through)\b", name.description or "", re.I
        )
    if chunk.joint is Joint.AND:
        # "as parents of Ann Lee and Bo Lee" goes on; "Secretary of Labor and Bo Lee" does not.
        last_words = " ".join(previous.text.split()[-2:])
        return (is_named and not is_person(last_words) and not is_person(previous.text)) or is_firm
    if chunk.joint is Joint.COMMA_AND:
        return is_named or is_firm or len(chunk.text.split()) > 1
    return (is_named or is_firm) and not STATE.fullmatch(chunk.text)


def _and_parts_names(
    name: Name, previous: Chunk, chunk: Chunk, ahead: list[Chunk], is_whole: bool, is_plural: bool | None
) -> bool:
    """Whether an "and" stands between two names or inside one, like "Health and Human Services"."""
    left, right = bare_words(previous.text), bare_words(chunk.text)
    if right[0] in ("company", "co", "sons", "son", "associates", "trust", "loan") and len(right) < 4:
        return False
    if (
        right[0] == "the"
        or SOVEREIGN.fullmatch(chunk.text)
        or left[-1] in COMPANY_FORMS | GENERATIONS | DEGREES
    ):
        return True
    if is_person(chunk.text) or title_length(chunk.text):
        is_firm = bool(ahead) and bare(ahead[0].text) in COMPANY_FORMS
        return is_whole or not is_firm
    if previous.text.isupper() and chunk.text.isupper() and "and" in name.source[previous.end : chunk.start]:
        return True
    if (left[-1], right[0]) in (("trust", "savings"), ("bank", "savings")):
        return False
    if len(right) == 1:
        return (
            is_whole
            and right[0] not in ORGANIZATION_WORDS
            or (len(left) == 1 and bool(is_plural) and not ahead)
        )
    if is_person(previous.text):
        return (
            bool(is_plural) or len(right) > 2 or previous.text.split()[-1].isupper() != chunk.text.isupper()
        )
    return is_whole or (bool(is_plural) and not ahead and len(left) > 1 and right[0] in ORGANIZATION_KINDS)


def _is_firm_name(chunks: list[Chunk]) -> bool:
    """The rest of "Atchison, Topeka & Santa Fe Railway": single words up to an "&" or an "and"."""
    for chunk in chunks:
        if "&" in chunk.text or chunk.joint is Joint.AND:
            return True
        if len(chunk.text.split()) > 1:
            return not is_person(chunk.text) and chunk.joint is Joint.COMMA and chunk is not chunks[0]
    return True


def _lend_surname(name: Name, chunk: Chunk) -> None:
    words = name.text[:200].split()
    lacks_surname = len(words) == 1 or (len(words) == 2 and len(bare(words[1])) == 1)
    if chunk.joint is Joint.AND and name.part is _Part.NAME and lacks_surname and is_person(chunk.text):
        surname = chunk.text.split()[-1].rstrip(".")
        if len(surname) > 1 and bare(words[0]) not in ORGANIZATION_WORDS and not STATE.fullmatch(words[0]):
            name.shared_surname = surname
