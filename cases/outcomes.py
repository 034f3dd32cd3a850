"""What pages, filters and exports call each outcome."""

from nlp.analysis import Outcome


def outcome_label(outcome: str | None) -> str:
    special: dict[str | None, str] = {Outcome.MIXED: "Mixed result", Outcome.OTHER: "Other order"}
    return special.get(outcome, (outcome or "").capitalize())
