"""Whether a name from the caption is used again. A real party is, and a misread name seldom is."""

import re
from collections.abc import Iterable

from nlp.caption.shapes import bare_words
from nlp.front_page import FrontPage
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.folding import plain
from nlp.lexicon.places import SOVEREIGN

_READ = 60_000  # characters
_SHORTEST_TELLING = 1500


class OtherText:
    """Some of a document's paragraphs, as bare words."""

    def __init__(self, page: FrontPage, paragraphs: Iterable[int]) -> None:
        lines, room = [], _READ
        for index in paragraphs:
            lines.append(page.text_of(index)[:room])
            if not (room := room - len(lines[-1])):
                break
        self._is_telling = _READ - room > _SHORTEST_TELLING
        self._text = " \n ".join(["", *map(_spaced_words, lines), ""])
        self._words = frozenset(self._text.split())

    def has_whole(self, name: str) -> bool:
        """Word for word, within one paragraph."""
        return f" {_spaced_words(name)} " in self._text

    def speaks_of(self, name: str) -> bool | None:
        """None where the text is too short to tell, or has other words for the party, as for a state."""
        words = {word for word in bare_words(name) if len(word) > 2} - CONNECTIVES - COMPANY_FORMS
        if not self._is_telling or not words or SOVEREIGN.fullmatch(name):
            return None
        return 2 * len(words & self._words) >= len(words) or bare_words(name)[-1] in words & self._words


def _spaced_words(text: str) -> str:
    return " ".join(re.findall(r"\w+", plain(text)))
