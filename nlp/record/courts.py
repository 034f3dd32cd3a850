"""The name of the deciding court, and the court below."""

import re

from nlp.analysis import CourtBelow
from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.casing import recase
from nlp.lexicon.courts import CITED_COURTS
from nlp.lexicon.places import STATE_PATTERN
from nlp.record.judges import judge_of
from nlp.record.model import Fact

_NAMES_COURT = re.compile(
    r"court|tribunal|panel|board|commission|division|circuit|chamber|bench|house of lords|council", re.I
)
_STATE_ABOVE = re.compile(rf"(?:the )?(?:state|commonwealth) of (?P<name>{STATE_PATTERN}),? (?=\w)", re.I)
_IN_NOTICE = re.compile(rf"Supreme (?:Judicial Court|Court of (?:{STATE_PATTERN}))")
_RUNS_ON = re.compile(
    r"(?:\b(?:of|for|the|at|and|states?|district)|,)\n|\n(?:of|for|at|court|tribunal|\()", re.I
)
_SURE_AFTER_OPENING, _SURE_OF_COURT_BELOW = 0.8, 0.5


def find_court(page: FrontPage, opening: int, citation: Fact[str] | None) -> Fact[str] | None:
    printed = [item for item in page.items(Label.COURT) if _NAMES_COURT.search(item.text)]
    printed = [item for item in printed if item.paragraph <= opening] or [
        i for i in printed if i.chance > _SURE_AFTER_OPENING
    ]
    if printed:
        # A stamp or a publisher may print a short form of the name too.
        best = max(printed, key=lambda item: item.chance + min(len(item.text.split()), 8) / 20)
        return Fact(_court_name(page, best), best.spans[0], best.chance)
    for pattern, name in CITED_COURTS.items():
        if citation and pattern.search(citation.value):
            return Fact(name, citation.span, citation.chance)
    return _court_in_notice(page, opening)


def _court_name(page: FrontPage, item: Item) -> str:
    lines = [page.document.quote(span) for span in item.spans]
    name = lines[0]
    for line in lines[1:]:
        if line.lower() in name.lower():  # a clerk's stamp repeats the name
            continue
        name += f" {line}" if _RUNS_ON.search(f"{name[-12:]}\n{line[:12]}") else f", {line}"
    if state := _STATE_ABOVE.match(name):
        rest = name[state.end() :]
        is_named = state["name"].lower() in rest.lower()
        name = rest if is_named else f"{rest}{',' if ',' in rest else ' of'} {state['name']}"
    name = re.sub(r"^(?:in |before )?(?:the )?|(?<=, )in the ", "", name, flags=re.I)
    return re.sub(r"(?<= )(?:For|Of|The|At)\b", lambda word: word[0].lower(), recase(name))


def _court_in_notice(page: FrontPage, opening: int) -> Fact[str] | None:
    for notice in page.items(Label.OTHER):
        if notice.paragraph < opening and (named := _IN_NOTICE.search(notice.text)):
            return Fact(named[0], notice.spans[0], notice.chance / 2)
    return None


def find_court_below(page: FrontPage) -> CourtBelow | None:
    court, docket, judge = (
        next((item for item in page.items(label) if item.chance >= _SURE_OF_COURT_BELOW), None)
        for label in (Label.BELOW_COURT, Label.BELOW_DOCKET, Label.BELOW_JUDGE)
    )
    if not (court or docket or judge):
        return None
    return CourtBelow(
        court=_court_name(page, court) if court else None,
        docket=docket.text if docket else None,
        judge=judge_of(judge).value if judge else None,
    )
