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
TOKEN = r"(?:[^ \x3b]+ )"  # a word or a mark, but for the semicolon, which ends a clause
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
        interpretation; suggestion; invitation; attempt; assignment; point; appeal;
        petition; motion; complaint; action"""
    )
    + "s?"
)
BASELESS = any_of(
    r"""(?:without|no|lacks?) (?:\w+ )?(?:merit|force); meritless; unavailing; unpersuasive; misplaced;
    frivolous; untenable; unconvincing; mistaken; unfounded; groundless; hopeless; fails?; foreclosed;
    not (?:well[ -](?:taken|founded)|persuasive|convincing); fares? no better; (?:misses|off|of) the mark;
    falls? (?:\w+ )?short; waived; forfeited; defaulted; barred; time-barred; untimely; preempted; denied;
    overruled; rejected"""
)
SOUND = any_of("(?:has|have) merit; (?:is|are) (?:well[ -]taken|meritorious|persuasive|sustained); prevails?")
