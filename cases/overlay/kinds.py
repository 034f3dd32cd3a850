"""Tells a person's name from an organization's, since only a person is called by the last word of it."""

import re
from collections.abc import Sequence

from cases.names import parse
from cases.overlay.entity_finder import name_key
from cases.overlay.phrase_finder import PhraseFinder
from nlp.analysis import AnalysedParagraph, EntityKind
from nlp.annotation.name_keys import kind_of_name
from nlp.arabic.gazetteer import OFFICIALS, ORGANISATION_HEADS
from nlp.arabic.normalise import vocabulary
from nlp.document import Span
from nlp.lexicon.arabic import normalise
from nlp.lexicon.organizations import ORGANIZATION_WORDS

_ARABIC_BODIES = ORGANISATION_HEADS | OFFICIALS | vocabulary("محكمة المحكمة")
_ARTICLE = r"\b(?:[Tt]he|[Tt]his|THE)\s+"
_AFTER_ARTICLE = re.compile(rf"{_ARTICLE}$")
_IN_PHRASE_WITH_ARTICLE = re.compile(rf"{_ARTICLE}(?:[A-Z]\w+\s+){{0,3}}$")  # "the Supreme Court"
_LOOK_BACK = 60  # characters


def guess(name: str, paragraphs: Sequence[AnalysedParagraph]) -> EntityKind:
    """From its words, and from whether the opinion puts "the" before it."""
    if (kind := kind_of_name(name)) is not EntityKind.PERSON:
        return kind
    if not parse(name).is_personal or normalise(name).partition(" ")[0] in _ARABIC_BODIES:
        return EntityKind.ORGANIZATION
    places = list(PhraseFinder(paragraphs).places(name))
    is_body = 2 * _count(_AFTER_ARTICLE, places, paragraphs) > len(places)
    return EntityKind.ORGANIZATION if is_body else EntityKind.PERSON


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
