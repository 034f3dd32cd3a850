"""A sentence that opens with a role, "Appellants lost below.", can pass for the last line of a caption."""

import re

from nlp.lexicon.english import is_verb
from nlp.lexicon.printed_roles import ROLE_PATTERN
from nlp.lexicon.versus import find_versus

_ROLE_AND_VERB = re.compile(
    rf"""(?i-x:{ROLE_PATTERN}) (?:\ [A-Z][\w.'’-]*){{0,6}}   # Appellant Orca Marine
         \ (?P<verb>[a-z]+) \ (?!by\b|as\b|in\b|pro\b) .* \.  # hired Voll.""",
    re.X,
)
_LONGEST = 400  # a longer paragraph is plainly text to the network


def is_sentence_about_party(text: str) -> bool:
    found = _ROLE_AND_VERB.fullmatch(text) if len(text) <= _LONGEST else None
    return bool(found and is_verb(found["verb"]) and not find_versus(text))
