"""Lays a lawyer's word over how an opinion treats the cases that it cites."""

from dataclasses import astuple, replace

from cases.overlay.changes import TreatmentSet
from cases.overlay.parties import UnmatchedError
from cases.overlay.quotes import Text
from nlp.analysis import Analysis, Authority, CourtSentence
from nlp.citations.review import treatment_of_outcome
from nlp.lexicon.folding import fold


def find_cited(analysis: Analysis, citation: str, title: str | None) -> int | None:
    """Its place among the authorities. The title matters only where cases share a citation without a page."""
    cases = {
        at: cited
        for at, cited in enumerate(analysis.authorities)
        if cited.is_case and fold(citation) in map(fold, (cited.citation, *cited.parallel))
    }
    if len(cases) > 1 or (title and "_" in citation):
        cases = {at: cited for at, cited in cases.items() if fold(cited.title or "") == fold(title or "")}
    return next(iter(cases), None)


def with_treatment(analysis: Analysis, models: Analysis, change: TreatmentSet, text: Text) -> Analysis:
    at = find_cited(models, change.citation, change.title)
    if at is None:
        raise UnmatchedError("The opinion is no longer read as citing that case.")
    place = change.sentence and text.find(change.sentence)
    if change.sentence and not place:
        raise UnmatchedError("The text no longer has that sentence.")
    cited = replace(
        models.authorities[at],
        treatment=change.treatment,
        in_part=change.in_part,
        treatment_sentence=CourtSentence(*astuple(place)) if place else None,
        history=() if change.without_history else models.authorities[at].history,
        is_corrected=True,
    )
    return replace(analysis, authorities=(*analysis.authorities[:at], cited, *analysis.authorities[at + 1 :]))


def following_outcome(analysis: Analysis, models: Analysis) -> Analysis:
    """The decision under review has its treatment from the court's order, and so changes with the outcome."""
    if analysis.outcome == models.outcome:
        return analysis
    orders = {CourtSentence(s.paragraph, s.start, s.end) for s in models.sources if s.field == "outcome"}
    was, (now, in_part) = treatment_of_outcome(models.outcome)[0], treatment_of_outcome(analysis.outcome)

    def following(cited: Authority) -> Authority:
        if cited.is_corrected or cited.treatment != was or cited.treatment_sentence not in orders:
            return cited
        sentence = cited.treatment_sentence if now else None
        return replace(cited, treatment=now, in_part=in_part, treatment_sentence=sentence)

    return replace(analysis, authorities=tuple(map(following, analysis.authorities)))
