"""Whether a text with no caption is an opinion at all. A letter or a recipe has names, but no parties."""

from nlp.annotation.referents import Annotations, Form
from nlp.annotation.tokens import CITATION
from nlp.lexicon.english import LITIGATION_WORDS
from nlp.lexicon.lists import word_set

_JUDGING = LITIGATION_WORDS | {CITATION}
_LEAST_SIGNS = 2
_GREETINGS = word_set("Dear Hi Hello")
_OPENING_PARAGRAPHS = 15


def reads_as_an_opinion(annotations: Annotations) -> bool:
    tokens = annotations.tokens
    openings = (paragraph.text.split()[:1] for paragraph in tokens.document.paragraphs[:_OPENING_PARAGRAPHS])
    if any(_GREETINGS.intersection(opening) for opening in openings):
        return False
    roles = {reference.referents for reference in annotations.references if reference.form is Form.ROLE}
    return len(_JUDGING.intersection(map(str.lower, set(tokens.words)))) + len(roles) >= _LEAST_SIGNS
