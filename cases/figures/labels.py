"""What a table's rows and columns are called."""

from cases.index.standings import CounselFor
from cases.models.people import MAJORITY, RESULTS, STANCES

_LABELS = STANCES | RESULTS | {MAJORITY: "In the majority"}


def figure_label(key: str, heading: str = "") -> str:
    """Under Counsel, "other" is no result."""
    return CounselFor(key).label if heading == "Counsel" else _LABELS.get(key, key.capitalize())
