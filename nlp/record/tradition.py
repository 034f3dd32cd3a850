"""Whether an opinion reads as that of a court of the British tradition, whatever the court is called."""

import re
from collections.abc import Sequence

from nlp.lexicon.courts import is_commonwealth

_NAMES_A_COURT = re.compile(r"\b(?:court|tribunal)\b", re.I)
_COURT_BELOW = re.compile(r"\b(?:from|certiorari)\b", re.I)
_ORDER = re.compile(
    r"would [^.]{0,80}?(?:allow|dismiss) (?:\S+ ){1,2}appeal\b|appeal is (?:\w+ )?allowed|humbly advise"
)
# Not "defence" or "learned counsel", which American courts once wrote too.
_BRITISH = re.compile(
    r"(?:fav|hon|behavi|lab|endeav)our|(?:author|recogn|summar|character)is(?:e|ing)|[Ww]hilst"
)
_AMERICAN = re.compile(
    r"(?:fav|hon|behavi|endeav)or|(?:author|recogn|summar|character)iz|(?:de|of)fense|U\.S\."
)
_HEADING_LINES = 6
_LONGEST_HEADING = 120
_CLOSING_PARAGRAPHS = 15
_LONGEST_SAMPLE = 30_000  # characters
_FEWEST_SPELLINGS = 2


def reads_as_commonwealth(front: Sequence[str], opinion: Sequence[str]) -> bool:
    """By the court that heads its first page, by the words of its order, or by its spelling."""
    if _is_headed_so(front) or any(map(_ORDER.search, opinion[-_CLOSING_PARAGRAPHS:])):
        return True
    sample = " ".join(opinion)[-_LONGEST_SAMPLE:]
    return len(_BRITISH.findall(sample)) - len(_AMERICAN.findall(sample)) >= _FEWEST_SPELLINGS


def _is_headed_so(front: Sequence[str]) -> bool:
    lines = [line for line in front[:_HEADING_LINES] if len(line) < _LONGEST_HEADING]
    courts = [line for line in lines if _NAMES_A_COURT.search(line) and not _COURT_BELOW.search(line)]
    return is_commonwealth(" ".join(courts), None)
