"""What the front matter shows of the court."""

import re
from dataclasses import dataclass

from nlp.caption.lines import LineKind, kind_of
from nlp.lexicon.courts import APPELLATE_COURT, SUPREME_COURT, TRIAL_COURT

_APPEAL = re.compile(
    r"\b(?:appeals? (?:from|by)|appell(?:ant|ee)|certiorari|error to|in error|JJ\.|circuit judges)", re.I
)


@dataclass(frozen=True, slots=True)
class Forum:
    lines: tuple[str, ...]  # the front matter, without the caption
    is_supreme_court: bool  # of the United States
    is_appeal: bool | None


def read_forum(lines: tuple[str, ...], *, has_appeal_roles: bool) -> Forum:
    courts = [line for line in lines if kind_of(line) in (LineKind.COURT, LineKind.CITATION)]
    is_appeal: bool | None = None
    is_appellate = any(APPELLATE_COURT.search(court) and "county" not in court.lower() for court in courts)
    if has_appeal_roles or is_appellate or any(map(_APPEAL.search, lines)):
        is_appeal = True
    elif any(map(TRIAL_COURT.search, courts)):
        is_appeal = False
    is_supreme_court = any(map(SUPREME_COURT.match, courts))
    return Forum(lines, is_supreme_court, True if is_supreme_court else is_appeal)
