"""What the front matter shows of the court."""

import re
from dataclasses import dataclass

from nlp.caption.lines import LineKind, kind_of

_SUPREME_COURT = re.compile(
    r"\W{0,3}(?:in the )?(?:supreme court of (?:the )?united states|(?:united states|u\. ?s\.) supreme court)"
    r"|(?:cite as: )?\d{1,3} U\. ?S\. [\d_]",
    re.I,
)
_APPELLATE_COURT = re.compile(r"appeal|appellate|supreme|\w(?:st|nd|rd|th) circuit|court of errors", re.I)
# New York's Supreme Court of a county is a trial court.
_TRIAL_COURT = re.compile(
    r"district court|bankruptcy|tax court|claims|chancery|international trade"
    r"|superior court (?:of|for) the state of delaware|supreme court.{0,40}county",
    re.I,
)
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
    is_appellate = any(_APPELLATE_COURT.search(court) and "county" not in court.lower() for court in courts)
    if has_appeal_roles or is_appellate or any(map(_APPEAL.search, lines)):
        is_appeal = True
    elif any(map(_TRIAL_COURT.search, courts)):
        is_appeal = False
    is_supreme_court = any(map(_SUPREME_COURT.match, courts))
    return Forum(lines, is_supreme_court, True if is_supreme_court else is_appeal)
