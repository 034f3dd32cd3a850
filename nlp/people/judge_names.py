"""The parts of a judge's name, and which names can be one judge's."""

import re
from dataclasses import dataclass
from functools import lru_cache

from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.people import GENERATIONS, PARTICLES
from nlp.lexicon.titles import HONORIFICS, JUDGE_TITLE, JUDICIAL_TITLES

_TITLES = HONORIFICS | JUDICIAL_TITLES | word_set("the chief lord lady dame madam baroness right rt honble")
_TITLE_AFTER = re.compile(rf",? (?:{JUDGE_TITLE})$|(?-i: of ).*", re.I)
_LONGEST = 200


@dataclass(frozen=True, slots=True, order=True)
class JudgeName:
    """Each part is folded. An initial is a given name of one letter."""

    surname: str
    given: tuple[str, ...] = ()
    generation: str = ""

    def shortens(self, other: "JudgeName") -> bool:
        """Garza, E. Garza and Emilio Garza shorten Emilio M. Garza, as Eugene Davis does W. Eugene Davis."""
        if self.surname != other.surname or self.generation not in ("", other.generation):
            return False
        if not self.given or not other.given:
            return not self.given
        skips_initial = len(self.given[0]) > 1 and len(other.given[0]) == 1
        rest = iter(other.given[skips_initial:])
        is_same_start = _shortens(self.given[0], next(rest, ""))
        return is_same_start and all(any(_shortens(part, full) for full in rest) for part in self.given[1:])


@lru_cache(maxsize=20_000)
def judge_name(printed: str) -> JudgeName:
    first, _, after_comma = _TITLE_AFTER.sub("", printed[:_LONGEST]).partition(",")
    words = _words(first)
    while len(words) > 1 and words[0] in _TITLES:
        del words[0]
    words = [*_words(after_comma), *words]  # as in "Orwin, Mark"
    generations = [word for word in words if word in GENERATIONS]
    words = [word for word in words if word not in GENERATIONS]
    start = len(words) - 1
    while start > 0 and words[start - 1] in PARTICLES - {"y", "al"}:
        start -= 1
    return JudgeName("".join(words[start:]), tuple(words[:start]), "".join(generations[:1]))


def _words(text: str) -> list[str]:
    return [word for word in map(fold, re.split(r"[\s.]+", text)) if word]


def _shortens(part: str, full: str) -> bool:
    return part == full or (len(part) == 1 and full.startswith(part))
