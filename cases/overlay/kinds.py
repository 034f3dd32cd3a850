"""Tells a person's name from an organization's, since only a person is called by the last word of it."""

import re
from collections.abc import Sequence

from cases.names import parse
from cases.overlay.entity_finder import name_key
from cases.overlay.phrase_finder import PhraseFinder
from nlp.analysis import AnalysedParagraph, EntityKind
from nlp.annotation.gender import given_name_gender
from nlp.annotation.name_keys import kind_of_name
from nlp.arabic.gazetteer import OFFICIALS, ORGANISATION_HEADS
from nlp.arabic.normalise import vocabulary
from nlp.document import Span
from nlp.lexicon.arabic import normalise
from nlp.lexicon.folding import fold
from nlp.lexicon.language import is_arabic
from nlp.lexicon.lists import one_of
from nlp.lexicon.organizations import ORGANIZATION_WORDS
from nlp.lexicon.titles import HONORIFICS

_ARABIC_BODIES = ORGANISATION_HEADS | OFFICIALS | vocabulary("محكمة المحكمة")
_ARTICLE = r"\b(?:[Tt]he|[Tt]his|THE)\s+"
_AFTER_ARTICLE = re.compile(rf"{_ARTICLE}$")
_IN_PHRASE_WITH_ARTICLE = re.compile(rf"{_ARTICLE}(?:[A-Z]\w+\s+){{0,3}}$")  # "the Supreme Court"
_AFTER_HONORIFIC = re.compile(rf"\b{one_of(HONORIFICS)}\.?\s+$", re.IGNORECASE)
_LOOK_BACK = 60  # characters


def guess(name: str, paragraphs: Sequence[AnalysedParagraph]) -> EntityKind:
    """From its words, and from how the opinion uses them. Without a sign of a person, it is none."""
    if (kind := kind_of_name(name)) is not EntityKind.PERSON:
        return kind
    if not parse(name).is_personal or normalise(name).partition(" ")[0] in _ARABIC_BODIES:
        return EntityKind.ORGANIZATION
    finder = PhraseFinder(paragraphs)
    places = list(finder.places(name))
    if 2 * _count(_AFTER_ARTICLE, places, paragraphs) > len(places):
        return EntityKind.ORGANIZATION
    if is_arabic(name) or " " not in name or any(map(_marks_a_person, name.split()[:-1])):
        return EntityKind.PERSON
    by_surname = list(finder.places(name.split()[-1]))
    is_titled = _count(_AFTER_HONORIFIC, places + by_surname, paragraphs) > 0
    return (
        EntityKind.PERSON if is_titled or len(by_surname) > 2 * len(places) > 0 else EntityKind.ORGANIZATION
    )


def _marks_a_person(word: str) -> bool:
    """A given name, an initial, an honorific, or the surname of "Okoro, Ifeoma"."""
    folded = fold(word)
    return len(folded) == 1 or word.endswith(",") or folded in HONORIFICS or bool(given_name_gender(folded))


def is_common_noun(surname: str, places: Sequence[Span], paragraphs: Sequence[AnalysedParagraph]) -> bool:
    """As "Court" is where an opinion speaks of "the Court", even if a party is called Margaret Court."""
    if "".join(name_key(surname)) in ORGANIZATION_WORDS:
        return _count(_IN_PHRASE_WITH_ARTICLE, places, paragraphs) > 0
    return 2 * _count(_AFTER_ARTICLE, places, paragraphs) > len(places)


def _count(before: re.Pattern[str], places: Sequence[Span], paragraphs: Sequence[AnalysedParagraph]) -> int:
    return sum(
        bool(before.search(paragraphs[span.paragraph].text, max(span.start - _LOOK_BACK, 0), span.start))
        for span in places
    )
