"""What the rest of the opinion shows of the court, and of who brought the case to it."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass

from nlp.caption.statements import (
    Definitions,
    Statement,
    find_definitions,
    find_statements,
    opening_text,
    tells_of_cross_appeal,
)
from nlp.front_page import FrontPage, Label, labels
from nlp.lexicon.courts import (
    APPELLATE_COURT,
    NAMES_APPELLANT_FIRST,
    SUPREME_COURT,
    SUPREME_COURT_OF_INDIA,
    TRIAL_COURT,
    is_commonwealth,
)

_APPEAL = re.compile(
    r"\b(?:appeals? (?:from|by)|appell(?:ant|ee)|certiorari|error to|in error|JJ\.|circuit judges)", re.I
)
_ALSO_APPELLATE = re.compile(r"board|superior court of pennsylvania|commonwealth court", re.I)
_FROM_CIRCUIT = re.compile(r"certiorari to the (?:united states|circuit) court of appeals", re.I)
_WRIT = re.compile(r"original proceeding|\brelators?\b|writ of (?:mandamus|prohibition|habeas)", re.I)
_DISCIPLINE = re.compile(
    r"""\bdisbar | practice\ of\ law | attorney\ (?:discipline|registration) | grievance\ committee
      | member\ of\ the\ [\w\ ]{0,20}bar\b
      | disciplinary\ (?:counsel|board|review|commission|action|matter|proceeding)
      | (?:lawyers?|board\ o[fn])\ professional\ (?:responsibility|conduct)""",
    re.I | re.X,
)
_OF_APPEAL = re.compile(r"\bappe(?:al|ll)", re.I)
_CROSS_APPELLANT = re.compile(r"cross[- ]appell", re.I)
_MOST_LINES = 300
_FIRST_SENTENCES = 600  # characters


@dataclass(frozen=True, slots=True)
class Forum:
    lines: tuple[str, ...]  # of counsel and of the history below
    statements: tuple[Statement, ...]  # of who appeals, in the text
    definitions: Definitions
    is_supreme_court: bool  # of the United States or of India
    is_appeal: bool | None
    is_first_instance: bool
    is_cross_appeal: bool
    names_appellant_first: bool
    is_commonwealth: bool
    keeps_prosecutor_first: bool  # "State v. Ott" stays so when Ott appeals
    is_for_writ: bool
    is_discipline: bool  # of a lawyer


def read_forum(page: FrontPage, front_matter: Set[int], opening: int, *, has_appeal_roles: bool) -> Forum:
    courts, citations, versus, headings = (
        [item.text for item in page.items(label) if item.paragraph in front_matter]
        for label in (Label.COURT, Label.CITATION, Label.VERSUS, Label.HEADING)
    )
    lines = [page.text_of(i) for i in page.lines_with({*labels.COUNSEL, *labels.BELOW})][:_MOST_LINES]
    bench = [page.text_of(index) for index in page.lines_with(labels.BENCH) if index in front_matter]
    cited_as = [page.text_of(index) for index in sorted(front_matter)[:_MOST_LINES]]
    court, text = " ".join(courts), opening_text(page, opening)
    is_supreme_court = (
        any(map(SUPREME_COURT.match, (*courts, *citations, *cited_as)))
        or any(map(SUPREME_COURT_OF_INDIA.search, (*courts, *citations)))
        or (not courts and any(map(_FROM_CIRCUIT.search, lines)))
    )
    is_between = any(word.lower() == "and" for word in versus)  # "Between Voll and Ott"
    is_british = is_commonwealth(court, " ".join(citations)) or (is_between and "board" not in court.lower())
    is_appeal: bool | None = None
    is_appellate = is_supreme_court or _hears_appeals(courts, is_british=is_british)
    if is_appellate or has_appeal_roles or any(map(_APPEAL.search, (*lines, *bench))):
        is_appeal = True
    elif any(map(TRIAL_COURT.search, courts)):
        is_appeal = False
    named = [item.text for item in page.items(Label.PARTY)[:1]]
    subject = " ".join((*named, *headings, *lines, text[:_FIRST_SENTENCES]))
    is_original = bool(courts and not is_appeal and not _OF_APPEAL.search(subject))
    return Forum(
        lines=tuple(lines),
        statements=tuple(find_statements(text)),
        definitions=find_definitions(text),
        is_supreme_court=is_supreme_court,
        is_appeal=is_appeal,
        is_first_instance=is_appeal is False or is_original,
        is_cross_appeal=any(map(_CROSS_APPELLANT.search, lines)) or tells_of_cross_appeal(text),
        names_appellant_first=bool(NAMES_APPELLANT_FIRST.search(" ".join((*courts, *citations)))),
        is_commonwealth=is_british,
        keeps_prosecutor_first=bool(is_appeal and (not is_british or "court of appeal" in court.lower())),
        is_for_writ=bool(_WRIT.search(subject)),
        is_discipline=bool(_DISCIPLINE.search(subject)),
    )


def _hears_appeals(courts: Sequence[str], *, is_british: bool) -> bool:
    """The Supreme Court of a province, or of a county in New York, is a trial court."""
    names = [re.sub("supreme", "", court, flags=re.I) if is_british else court for court in courts]
    return any(
        (APPELLATE_COURT.search(name) and "county" not in name.lower()) or _ALSO_APPELLATE.search(name)
        for name in names
    )
