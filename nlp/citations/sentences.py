"""A passage's sentences, with each cited case reduced to one character so that patterns can read them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from nlp.analysis import ReferenceKind
from nlp.citations.model import Cite
from nlp.citations.passages import Passage
from nlp.citations.patterns import compiled
from nlp.lexicon.abbreviations import is_abbreviation
from nlp.lexicon.sentences import SUPERSCRIPT_DIGITS, sentence_breaks

CASE = "\ue000"  # in place of a reference to a case
QUOTED = "\ue001"  # in place of a quotation
_DROPPED = "\ue002"  # keeps the offsets until the sentences have been cut

_QUOTATION = re.compile(
    r"""
      (?: “ | (?<![^\s(\[—:]) " ) [^”"]* (?: [”"] | $ )   # one that goes on has no closing mark
    | ^ [^“”"]* ”                                         # the end of one that began above
    | (?<=:\ ) (?: \[[A-Z]\] | We\ ) .*                   # a block that has lost its indentation
    """,
    re.X,
)
_FEWEST_QUOTED_WORDS = 4  # fewer are a term, as in: the "separate but equal" doctrine
_ASIDE = re.compile(rf"\((?!{CASE}{_DROPPED}*\))[^()]*\)|\[\d{{1,3}}\]|[{SUPERSCRIPT_DIGITS}]+|\{{¶? ?\d+\}}")
_LATER_HISTORY = compiled(rf"""
    , ?(?:(?:cert|rev|reh|app)\. |(?:writ|review|reh['’]g|rehearing|appeal) )
      (?:denied|den\.|granted|dismissed|quashed|refused)(?:,? {CASE})?
    | , (?:aff|rev)['’]d[\w ]{{0,20}},? {CASE}
""")
_NEEDLESS = re.compile(rf"[{_DROPPED}()“”\"]")
# With the citations out of the way, even a short word before a stop is seldom an abbreviation.
_STOP = re.compile(r"(?<![\w.'’])(?P<word>[A-Za-z][a-z]+)\.[”\"]? +(?=[A-Z“\"])")
_OF_CASES = re.compile(r"overrul|disapprov|abrogat|no longer|(?:wrongly|incorrectly) decided")
_PLAIN = str.maketrans("’‘`—–", "''',-")


@dataclass(frozen=True, slots=True)
class Sentence:
    passage: Passage
    start: int
    end: int
    words: str  # in lower case, without what is quoted or in brackets
    cites: dict[int, Cite]  # by the place of each one's `CASE` in `words`

    def cites_within(self, start: int, end: int) -> list[Cite]:
        return [cite for at, cite in self.cites.items() if start <= at < end]


def read_sentences(passage: Passage, cites: Sequence[Cite]) -> Iterator[Sentence]:
    of_cases = [cite for cite in cites if _is_case(cite, passage.text)]
    masked = _LATER_HISTORY.sub(_dropped, _masked(passage.text, of_cases))
    waiting = iter([cite for cite in of_cases if masked[cite.start] == CASE])
    for start, end in _bounds(passage.text, cites):
        words = " ".join(_NEEDLESS.sub("", masked[start:end]).translate(_PLAIN).lower().split())
        words = (
            re.sub(r" ?,(?: ?,)* ?", ", ", words).replace(" .", ".").replace(" ;", ";").replace(" 's", "'s")
        )
        places = [found.start() for found in re.finditer(CASE, words)]
        yield Sentence(passage, start, end, words, {at: next(waiting) for at in places})


def _is_case(cite: Cite, text: str) -> bool:
    """An unsure name is taken for a case only near a word that is used of cases."""
    near = text[max(0, cite.start - 150) : cite.end + 250]
    return (not cite.cited or cite.cited.is_case) and (cite.is_sure or bool(_OF_CASES.search(near)))


def _bounds(text: str, cites: Sequence[Cite]) -> Iterator[tuple[int, int]]:
    """The stops within a citation or a bracket end no sentence."""
    letters = list(text)
    for cite in cites:
        keeps_stop = text[cite.end - 1] == "." and cite.kind is ReferenceKind.ID
        length = cite.end - cite.start - keeps_stop
        letters[cite.start : cite.start + length] = "X".ljust(length, "x")
    plain = re.sub(r"(?<=[\w,] )\([^()]*\)", lambda aside: "x" * len(aside[0]), "".join(letters))
    short = (stop for stop in _STOP.finditer(plain) if not is_abbreviation(stop["word"]))
    ends = sorted({stop.end() for stop in (*sentence_breaks(plain), *short)})
    for start, end in pairwise([0, *ends, len(text)]):
        if text[start:end].strip():
            yield start, start + len(text[start:end].rstrip())


def _masked(text: str, cites: Sequence[Cite]) -> str:
    """As long as the text."""
    letters = list(re.sub(f"[{CASE}-{_DROPPED}]", " ", text))
    for cite in cites:
        letters[cite.start : cite.end] = CASE.ljust(cite.end - cite.start, _DROPPED)
    masked = _QUOTATION.sub(_unless_term, "".join(letters))
    for _ in range(2):  # brackets within brackets
        masked = _ASIDE.sub(_dropped, masked)
    return masked


def _dropped(found: re.Match[str]) -> str:
    return _DROPPED * len(found[0])


def _unless_term(quoted: re.Match[str]) -> str:
    is_term = quoted[0].count(" ") < _FEWEST_QUOTED_WORDS - 1 and "overrul" not in quoted[0]
    return quoted[0] if is_term else QUOTED.ljust(len(quoted[0]), _DROPPED)
