"""Cuts a list of counsel into its lawyers, its firms and the other names that stand between them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from nlp.annotation.gender import given_name_gender
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import one_of, word_set
from nlp.lexicon.organizations import INSTITUTIONS, MUNICIPALITIES, ORGANIZATION_WORDS
from nlp.lexicon.people import GENERATIONS, PARTICLES
from nlp.lexicon.places import STATE
from nlp.lexicon.state_names import POSTAL_STATES
from nlp.lexicon.titles import HONORIFICS, OFFICES

_WORD = r"[A-ZÀ-Þ][\w'’-]*+(?:(?<![a-z]{4})(?<![A-Z]{3})\.[\w'’-]*+)*+"  # a long word's stop ends a sentence
_LAW_OFFICE = re.compile(r"(?:The )?(?i:law (?:offices?|firm) of) $")
_NAME = re.compile(
    rf"""(?<![\w'’-]) (?-x:{_LAW_OFFICE.pattern.removesuffix("$")})?
         {_WORD} (?: (?: ,?\ [^\w\s]?[&+] | \ {one_of(PARTICLES)} )? \ {_WORD} )*+""",
    re.X,
)
_SURE_FORMS = word_set("llp lllp llc pllc pllp plc pc psc lpa apc aplc apa ltd chtd chartered")
FORMS = _SURE_FORMS | word_set("pa sc ps pl inc co")  # these are also states, or end any company's name
_PRACTICE = re.compile(
    r"[&+] |\bLaw\b|\w (?:Firm|Associates|Solicitors|Lawyers|Legal|SC|PA)$|^The \w+ Group$", re.I
)
_OFFICIAL = (
    (INSTITUTIONS | OFFICES) - MUNICIPALITIES - word_set("office company church marshal friend head mayor")
) | word_set(
    """aid appellate appellant appellee assistant asst atty attys attorneys avenue building counsel court
    defender dept div floor general justice litigation plaintiff defendant petitioner respondent project
    public section services state states street suite unit"""
)
_COURTESIES = (
    GENERATIONS | HONORIFICS | word_set("esq esqs esquire qc kc phv courtappointed with also argued")
)
_INITIAL = re.compile(r"\b[A-Z]\b")
_MOST_WORDS, _LONGEST_FIRM = 12, 120


class Kind(Enum):
    LAWYER = auto()
    FIRM = auto()
    OFFICE = auto()  # a public office, or a title
    OTHER = auto()  # mostly a place


@dataclass(frozen=True, slots=True)
class Name:
    kind: Kind
    text: str
    before: str  # what stands between it and the name before

    @property
    def words(self) -> list[str]:
        return [word for word in map(fold, self.text.split()) if word]


def names_in(text: str, lawyers: Mapping[tuple[int, int], str]) -> list[Name]:
    """`lawyers` has each lawyer's name under the start and end of its first printing."""
    names: list[Name] = []
    for name in _pieces(text, lawyers):
        names.append(name)
        _join_last(names)
    names = _with_partners(names)
    for at, name in enumerate(names):
        if name.kind is Kind.OTHER and name.text:
            names[at] = replace(name, kind=_kind_by_place(names, at))
    return names


def is_firm(name: str) -> bool:
    """By its own words."""
    words = [word for word in map(fold, name.split()) if word]
    if not 1 < len(words) <= _MOST_WORDS:
        return False
    is_office = not _OFFICIAL.isdisjoint(words) or ("office" in words and "law" not in words)
    has_form = words[-1] in _SURE_FORMS or name.endswith(" P.A.")
    return has_form or (bool(_PRACTICE.search(name)) and not is_office)


def is_personal(name: str) -> bool:
    """It has an initial, or opens with a given name."""
    first, _, rest = name.partition(" ")
    return bool(rest) and bool(_INITIAL.search(name) or given_name_gender(fold(first)))


def _pieces(text: str, lawyers: Mapping[tuple[int, int], str]) -> Iterator[Name]:
    """The last is empty, and holds the words that close the list."""
    known = {fold(name): name for name in lawyers.values() if " " in name}
    done, before = 0, ""
    for (start, end), lawyer in [*sorted(lawyers.items()), ((len(text), len(text)), "")]:
        if start < done or (lawyer and _is_within_firm(text, start, end)):
            continue
        for found in _NAME.finditer(text, done, start):
            before, done = before + text[done : found.start()], found.end()
            if fold(found[0]) in _COURTESIES:
                before = before.removesuffix(", ")
            else:
                again = known.get(fold(found[0])) if not is_firm(found[0]) else None
                yield Name(Kind.LAWYER, again, before) if again else Name(_kind(found[0]), found[0], before)
                before = ""
        yield Name(Kind.LAWYER if lawyer else Kind.OTHER, lawyer, before + text[done:start])
        done, before = end, ""


def _is_within_firm(text: str, start: int, end: int) -> bool:
    """The front-page model takes some firms, or their first partners, for lawyers."""
    name, rest = text[start:end], _NAME.match(text, start, end + _LONGEST_FIRM)
    if is_firm(name) or _LAW_OFFICE.search(text, max(start - len("law offices of "), 0), start):
        return True
    if is_personal(name):
        return text.startswith((" & ", " Law "), end)
    form = _NAME.match(text, end + len(", ")) if text.startswith(", ", end) else None
    return bool(rest and is_firm(rest[0])) or bool(form and _is_sure_form(form[0]))


def _is_sure_form(text: str) -> bool:
    return fold(text) in _SURE_FORMS or bool(re.fullmatch(r"P\. ?[ALS]\.", text))


def _kind(name: str) -> Kind:
    if is_firm(name):
        return Kind.FIRM
    return Kind.OTHER if (_OFFICIAL | {"office", "ausa"}).isdisjoint(map(fold, name.split())) else Kind.OFFICE


def _join_last(names: list[Name]) -> None:
    """Makes one name of "Tarn and Velde", and of "Tarn Velde, P.C."."""
    if len(names) < 2 or not names[-1].text:
        return
    first, last = names[-2:]
    form = fold(last.text)
    if last.before.strip() in (",", ".,") and form in FORMS:
        is_firms = first.kind is Kind.FIRM or _is_sure_form(last.text)
    else:
        partner = [word for word in last.words if word not in FORMS]
        are_partners = {first.kind, last.kind}.isdisjoint((Kind.LAWYER, Kind.OFFICE))
        is_firms = last.before == " and " and are_partners and len(partner) == 1
        is_firms = is_firms and (len(first.words) == 1 or is_firm(last.text))
        is_firms = is_firms and not _is_state(first) and not _is_state(last)
    if is_firms:
        joined = Name(Kind.FIRM, first.text + last.before + last.text, first.before)
        names[-2:] = [first, replace(joined, before=", ")] if first.kind is Kind.LAWYER else [joined]


def _with_partners(names: Sequence[Name]) -> list[Name]:
    """Puts "Tarn, Velde," before "Ott & Pike". A word that follows a firm is that firm's town."""
    joined: list[Name] = []
    for name in names:
        is_listing = name.kind is Kind.FIRM and _opens_with_one_partner(name)
        while is_listing and name.before == ", " and joined and _is_partner(joined[-1]):
            if len(joined) > 1 and joined[-2].kind is Kind.FIRM and joined[-1].before.endswith(", "):
                break
            partner = joined.pop()
            name = Name(Kind.FIRM, f"{partner.text}, {name.text}", partner.before)
            is_listing = len(name.words) < _MOST_WORDS
        joined.append(name)
    return joined


def _opens_with_one_partner(firm: Name) -> bool:
    first = re.split(r",| (?:[&+]|and) | Law Firm", firm.text)[0]
    return len([word for word in map(fold, first.split()) if word not in FORMS | PARTICLES]) == 1


def _is_partner(name: Name) -> bool:
    surnames = [word for word in name.words if word not in PARTICLES]
    return name.kind is Kind.OTHER and len(surnames) == 1 and len(surnames[0]) > 1 and not _is_state(name)


def _is_state(name: Name) -> bool:
    return name.text in POSTAL_STATES or bool(STATE.fullmatch(name.text))


def _kind_by_place(names: Sequence[Name], at: int) -> Kind:
    """Nothing but its place marks the "Tarn Velde" of "Cy Rusk, Tarn Velde, Salem, OR" as a firm."""
    name, after = names[at], list(names[at + 1 : at + 4])
    is_place = len(name.words) < 2 or _is_state(name) or _is_state(after[0])
    if is_place or not ORGANIZATION_WORDS.isdisjoint(name.words):
        return Kind.OTHER
    if name.before.endswith("(") and after[0].before.startswith(", attorneys"):
        return Kind.FIRM
    if is_personal(name.text):
        return Kind.LAWYER  # whom the record lacks
    if fold(after[0].text) in FORMS:
        del after[0]
    is_placed = len(after) > 1 and after[0].kind is Kind.OTHER and _is_state(after[1])
    follows_lawyer = at > 0 and names[at - 1].kind is Kind.LAWYER
    return Kind.FIRM if follows_lawyer and is_placed and after[0].before == ", " else Kind.OTHER
