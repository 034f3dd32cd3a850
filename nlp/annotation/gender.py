"""Whether a person takes "he" or "she". It steers pronouns and "Mrs. Hale"; no model of sides sees it."""

import json
from functools import cache

from nlp.annotation.referents import Gender
from nlp.lexicon.english import FEMALE_PRONOUNS, MALE_PRONOUNS
from nlp.lexicon.folding import fold
from nlp.lexicon.titles import FEMALE_TITLES, MALE_TITLES
from nlp.version import WEIGHTS

GIVEN_NAMES = WEIGHTS / "given_names.json"
_GENDERED_WORDS = dict.fromkeys(
    MALE_TITLES | MALE_PRONOUNS | {"husband", "father"}, Gender.MALE
) | dict.fromkeys(FEMALE_TITLES | FEMALE_PRONOUNS | {"wife", "mother"}, Gender.FEMALE)


def word_gender(word: str) -> Gender | None:
    """Of a title or a pronoun."""
    return _GENDERED_WORDS.get(fold(word))


def given_name_gender(folded: str) -> Gender | None:
    return _given_names().get(folded)


@cache
def _given_names() -> dict[str, Gender]:
    listed = json.loads(GIVEN_NAMES.read_text(encoding="utf-8"))
    return {name: gender for gender in Gender for name in listed[gender.name.lower()]}
