"""What is stored of a decision, so that the others in its dispute can be found."""

import re
from itertools import product

from cases import names
from cases.index.full_text import term
from cases.names import identifiers, titles
from nlp.analysis import SIDES, Analysis, OpinionKind, Outcome

_MOST_PARTIES = 4  # of each side
_HISTORY = {Outcome.AFFIRMED: "aff'd", Outcome.REVERSED: "rev'd", Outcome.VACATED: "vacated"}
_ORDERED = {"aff'd": "affirm", "rev'd": "revers", "vacated": "vacat"}
_APPEAL_DISMISSED = re.compile(r"\bappeals? (?:\w+ ){0,3}dismissed|dismiss (?:\S+ ){1,2}appeals?\b", re.I)
_INTERMEDIATE_COURT = r"(?:court of (?:\w+ )?appeals?|appellate (?:division|court)|appeals court)"
_AFTER_AN_APPEAL = re.compile(
    rf"\b{_INTERMEDIATE_COURT}(?:['’]s?)?,? (?:affirm|revers|vacat|held|erred|judgment|decision|opinion)"
    rf"|\b(?:judgment|decision|order|opinion) of the (?:\w+ ){{0,2}}{_INTERMEDIATE_COURT}",
    re.I,
)


def terms(team_id: int, analysis: Analysis) -> set[int]:
    """Its docket numbers, here and below, and each pair of its opponents."""
    dockets = docket_terms(team_id, analysis.docket)
    dockets |= docket_terms(team_id, analysis.below.docket if analysis.below else None)
    by_title = [{_word_of(side)} for side in titles.sides(analysis.title)]
    by_caption = [_words_of_side(analysis, side) for side in SIDES]
    pairs = {" v ".join(sorted(pair)) for sides in (by_title, by_caption) for pair in product(*sides) if pair}
    return dockets | {term(f"{team_id} opponents {pair}") for pair in pairs}


def docket_terms(team_id: int, docket: str | None) -> set[int]:
    return {term(f"{team_id} docket {key}") for key in identifiers.docket_keys(docket) if is_telling(key)}


def is_telling(docket_key: str) -> bool:
    """A court that numbers its cases afresh each term has had many a No. 40."""
    return len(docket_key) > len("999")


def follows_an_appeal(analysis: Analysis) -> bool:
    return any(_AFTER_AN_APPEAL.search(p.text) for p in analysis.paragraphs if p.opinion == OpinionKind.LEAD)


def history(analysis: Analysis) -> str | None:
    """What its order did to the decision below, as a citation says it."""
    if "outcome" in analysis.doubtful_fields:
        return None
    spans = (source for source in analysis.sources if source.field == "outcome")
    order = " ".join(analysis.paragraphs[one.paragraph].text[one.start : one.end] for one in spans)
    if analysis.outcome == Outcome.MIXED:
        parts = [f"{cited} in part" for cited, verb in _ORDERED.items() if verb in order.lower()]
        return ", ".join(parts) if len(parts) > 1 else "aff'd in part"
    if analysis.outcome == Outcome.DISMISSED:
        return "appeal dismissed" if _APPEAL_DISMISSED.search(order) else None
    return _HISTORY.get(analysis.outcome) if analysis.outcome else None


def _words_of_side(analysis: Analysis, side: str) -> set[str]:
    parties = [entity.name for entity in analysis.entities if entity.side == side][:_MOST_PARTIES]
    return {
        _word_of(one, is_personal=names.parse(name).is_personal)
        for name in parties
        if (one := titles.litigant(name)).words
    }


def _word_of(party: titles.Litigant, *, is_personal: bool = False) -> str:
    """The one that every caption is likeliest to keep."""
    if party.is_sovereign:
        return titles.ANY_SOVEREIGN
    return (party.telling_words or party.words)[-1 if is_personal else 0]
