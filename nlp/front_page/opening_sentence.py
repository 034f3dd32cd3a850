"""A sentence that opens with a party, "Appellants lost below.", can pass for the last line of a caption."""

import re

from nlp.lexicon.english import is_verb
from nlp.lexicon.printed_roles import ROLE_PATTERN
from nlp.lexicon.versus import find_versus

_ROLE_AND_VERB = re.compile(
    rf"""(?i-x:{ROLE_PATTERN}) (?:\ [A-Z][\w.'’-]*){{0,6}}   # Appellant Orca Marine
         \ (?P<verb>[a-z]+) \ (?!by\b|as\b|in\b|pro\b) .* \.  # hired Voll.""",
    re.X,
)
_NAME_AND_SUING = re.compile(
    rf"""(?:[A-Z][\w.'’-]*,?\ ){{1,6}} (?:(?i-x:{ROLE_PATTERN}),\ )?    # Ada Voll, appellant,
         (?:sue[sd]|appeal(?:s|ed)|seeks|challenges) \ (?!by\b|as\b|in\b) .* \.  # sued appellee Ott.""",
    re.X,
)
_LONGEST = 400  # a longer paragraph is plainly text to the network


def is_sentence_about_party(text: str) -> bool:
    if len(text) > _LONGEST:
        return False
    by_role = _ROLE_AND_VERB.fullmatch(text)
    is_sentence = (by_role and is_verb(by_role["verb"])) or _NAME_AND_SUING.fullmatch(text)
    return bool(is_sentence and not find_versus(text))
