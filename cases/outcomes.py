"""What pages, filters and exports call each outcome."""

from nlp.analysis import Outcome

_RULINGS: dict[str | None, str] = {
    Outcome.AFFIRMED: "Affirmed the decision below",
    Outcome.REVERSED: "Reversed the decision below",
    Outcome.VACATED: "Vacated the decision below",
    Outcome.DISMISSED: "Ordered dismissal",
    Outcome.GRANTED: "Granted a request",
    Outcome.DENIED: "Denied a request",
}


def outcome_label(outcome: str | None) -> str:
    special: dict[str | None, str] = {Outcome.MIXED: "Mixed result", Outcome.OTHER: "Other order"}
    return special.get(outcome, (outcome or "").capitalize())


def ruling(outcome: str | None) -> str:
    """For a list, where a bare "Vacated" would read as the listed case's own later history."""
    return _RULINGS.get(outcome) or outcome_label(outcome)
