"""A dispute's decisions, as the page and the API list them."""

from dataclasses import dataclass

from cases.index.disputes.chains import Dispute
from cases.index.disputes.decisions import Decision
from cases.index.disputes.grounds import Ground
from cases.models import Case
from nlp.lexicon.court_citations import abbreviate_court
from nlp.lexicon.known_courts import known_courts

_GROUNDS = {
    Ground.USER: "Joined by your team",
    Ground.DOCKET: "Joined by a docket number and a party",
    Ground.CITATION: "Joined because one decision cites another between the same parties",
    Ground.PARTIES: "Joined by the parties, the courts and the dates",
}
_IN_FULL = {"aff'd": "affirmed", "rev'd": "reversed"}


@dataclass(frozen=True, slots=True)
class DisputeStep:
    case: Case
    is_own: bool
    ground: Ground | None  # None for a decision that stands alone
    reviewed_by: Case | None
    history: str | None  # what that appeal did to it, as in "aff'd"

    @property
    def reason(self) -> str | None:
        return _GROUNDS[self.ground] if self.ground else None

    @property
    def fate(self) -> str | None:
        """As in "affirmed in part"."""
        return self.history and " ".join(_IN_FULL.get(word, word) for word in self.history.split())

    @property
    def is_set_aside(self) -> bool:
        return any(word in (self.history or "") for word in ("rev'd", "vacated"))

    @property
    def label(self) -> str:
        return _label(self.case)

    @property
    def appeal_label(self) -> str | None:
        return _label(self.reviewed_by) if self.reviewed_by else None


def steps(dispute: Dispute) -> list[DisputeStep]:
    def step(decision: Decision) -> DisputeStep:
        appeal = dispute.reviewed_by.get(decision)
        return DisputeStep(
            decision.case,
            decision is dispute.own,
            dispute.grounds.get(decision),
            appeal.case if appeal else None,
            appeal.citable.history if appeal else None,
        )

    return list(map(step, dispute.decisions))


def _label(case: Case) -> str:
    """As in "5th Cir. 1999"."""
    court = known_courts().by_id.get(case.court_id or "")
    name = abbreviate_court(court) if court else case.court or str(case)
    return f"{name} {case.date.year}" if case.date else name
