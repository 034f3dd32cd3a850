"""Parts of the patterns of set phrases. They match masked words that are joined by spaces."""

import re

from nlp.lexicon.courts import KINDS_OF_COURT_IN_TEXT
from nlp.lexicon.lists import one_of


def any_of(phrases: str) -> str:
    """The phrases are parted by semicolons."""
    return f"(?:{'|'.join(phrase.strip() for phrase in phrases.split(';'))})"


def compiled(phrases: str) -> re.Pattern[str]:
    """Matches any of them as whole words."""
    return re.compile(rf"(?<![^ ]){any_of(phrases)}(?![^ ])")


WORD = r"(?:[\w<>'-]+ )"
PARTY = any_of("<petitioner>; <defendant>")
OWN = r"(?:'s? )?"
_ADVERB = any_of(r"\w+ly; also; thus; therefore; however; then; now; next; first; further; too; today; still")
ADVERBS = rf"(?:(?:, )?{_ADVERB} (?:, )?){{0,2}}"
WE = rf"(?:we|this court|the court(?= \w+s\b)|i) {ADVERBS}"
RIGHTLY = any_of("properly; correctly; rightly")
WRONGLY = any_of("erroneously; improperly; incorrectly; wrongly; mistakenly")

COURT_BELOW = any_of(
    rf"""{one_of(KINDS_OF_COURT_IN_TEXT)} (?:court|judge|justice); court of (?:\w+ )?appeals?; court below;
    (?:\w+(?:th|st|nd|rd)|federal) circuit; the court; the judge; magistrate; chancellor; alj; bia; ij; wcj;
    board; commission; hearing officer; panel; jury"""
)
ARGUMENT = (
    any_of(
        """argument; contention; claim; assertion; position; reliance; challenge; objection; theory; reading;
        interpretation; suggestion; attempt; assignment; point; appeal; petition; motion; complaint; action"""
    )
    + "s?"
)
