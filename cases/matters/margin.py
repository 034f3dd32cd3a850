"""What a case's page shows of the matters that it is in."""

from collections import defaultdict
from dataclasses import dataclass

from cases.exports.passages import SelectedPassage
from cases.matters.passages import QuotedOpinion
from cases.models import Case, Matter, SavedPassage
from nlp.analysis import Analysis


@dataclass(frozen=True, slots=True)
class Margin:
    matters: list[Matter]
    passages: dict[int, list[tuple[SavedPassage, SelectedPassage]]]  # by the paragraph in which they begin


def describe(case: Case, analysis: Analysis) -> Margin:
    opinion, passages = QuotedOpinion(case, analysis), defaultdict(list)
    for saved in case.saved_passages.select_related("matter").order_by("saved_at"):
        if place := opinion.find(saved):
            passages[place.start.paragraph].append((saved, place))
    return Margin(list(Matter.objects.filter(saved_cases__case=case).order_by("name")), dict(passages))
