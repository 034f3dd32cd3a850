"""What the library adds to a citation: a report that the file does not print, appeals and warnings."""

from dataclasses import dataclass, replace

from cases import publishing
from cases.index.citations.lookup import learned_citations
from cases.index.citations.warnings import gravest_warnings
from cases.index.disputes.chains import dispute_of
from cases.models import Case
from nlp.analysis import Analysis


@dataclass(frozen=True, slots=True)
class Appeal:
    history: str  # as in "aff'd"
    analysis: Analysis


@dataclass(frozen=True, slots=True)
class FromLibrary:
    citation: str | None = None
    appeals: tuple[Appeal, ...] = ()
    cautions: tuple[str, ...] = ()  # about the appeals
    warning: str | None = None  # the gravest thing that is said against the case

    def cautions_for(self, cited: Analysis) -> list[str]:
        if not self.citation:
            return [*self.cautions]
        if cited.citation:
            return [
                f"This file does not print {self.citation}. Other opinions in your library cite it so.",
                *self.cautions,
            ]
        return [
            f"Other opinions in your library cite it as {self.citation}, whose pages this file lacks.",
            *self.cautions,
        ]


NOTHING = FromLibrary()


def from_library(case: Case) -> FromLibrary:
    """The history stops at an appeal whose result is not known, since what follows would be misread."""
    dispute, appeals, cautions = dispute_of(case), [], []
    reviewed = dispute.own
    for later in dispute.later_history():
        history, analysis = later.citable.history, publishing.current(later.case)
        if not (history and analysis):
            cautions.append(f"Your library has an appeal whose result is not given here: {later.case}.")
            break
        appeals.append(Appeal(history, replace(analysis, citation=analysis.citation or _learned(later.case))))
        if reviewed not in dispute.cited_on_appeal:
            cautions.append("Check which decision was appealed, since the appeal does not cite it.")
        reviewed = later
    if appeals:
        cautions.insert(0, "The later history is from your library only.")
    warning = gravest_warnings([case.pk]).get(case.pk)
    return FromLibrary(
        None if case.citation else _learned(case),
        tuple(appeals),
        tuple(dict.fromkeys(cautions)),
        warning.in_words if warning else None,
    )


def _learned(case: Case) -> str | None:
    return next(iter(learned_citations(case)), None)
