"""What a text that came without a file is called."""

import re
from itertools import chain
from textwrap import shorten

from nlp.lexicon.courts import COURTS
from nlp.lexicon.folding import fold

_OPENING, _LONGEST_NAME = 2000, 70  # characters
_LONGEST_HEADING = 15  # words


def name_for(text: str) -> str:
    """Its first words, which tell it from other pasted texts. A court's name at the top would not."""
    lines = [re.findall(r"\w[\w'’-]*", line) for line in text.lstrip()[:_OPENING].splitlines()]
    telling = [line for line in lines if len(line) > _LONGEST_HEADING or COURTS.isdisjoint(map(fold, line))]
    words = " ".join(chain(*telling)) or " ".join(chain(*lines))
    return f"{shorten(words, _LONGEST_NAME, placeholder='') or 'Text'} (pasted).txt"
