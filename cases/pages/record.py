"""The facts of a case, each with the words that it came from."""

import re
from dataclasses import dataclass

from cases.outcomes import outcome_label
from cases.pages.parties import role_of_side
from nlp.analysis import Analysis, Side, Source
from nlp.lexicon.dates import DecisionDate

_VERSUS = re.compile(r" (vs?\.?|ضد) ")
_FILTERS = {"judges": "judge", "author": "judge", "counsel": "counsel"}
_VERDICTS = {
    "accept": "Appeal allowed",
    "reject": "Appeal rejected",
    "revoke": "Judgment set aside",
    "ratify": "Judgment upheld",
    "remand": "Sent back",
    "fees": "Costs ordered",
}


@dataclass(frozen=True, slots=True)
class ShownFact:
    text: str
    source: Source | None
    note: str | None = None
    is_corrected: bool = False
    filter: str | None = None  # the library's, that finds this person's other cases


@dataclass(frozen=True, slots=True)
class RecordRow:
    label: str
    facts: list[ShownFact]
    room: int = 4  # any more are folded away

    @property
    def shown(self) -> list[ShownFact]:
        return self.facts if len(self.facts) <= self.room + 1 else self.facts[: self.room]

    @property
    def folded(self) -> list[ShownFact]:
        return self.facts[len(self.shown) :]


@dataclass(frozen=True, slots=True)
class ShownRecord:
    title: ShownFact | None
    title_parts: list[str]  # the two sides with the "v." between, or else the whole
    court: ShownFact | None
    references: list[ShownFact]
    outcome: ShownFact | None
    rows: list[RecordRow]
    authorities: list[ShownFact]


class _Facts:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._sources = {(source.field, source.value): source for source in reversed(analysis.sources)}

    def item(self, field: str, value: str, text: str | None = None, note: str | None = None) -> ShownFact:
        source = self._sources.get((field, value))
        is_corrected = source is None and field in self._analysis.corrected_fields
        return ShownFact(text or value, source, note, is_corrected, _FILTERS.get(field))

    def single(self, field: str, text: str | None = None, note: str | None = None) -> ShownFact | None:
        value = getattr(self._analysis, field)
        return self.item(field, value, text, note) if value else None


def describe(analysis: Analysis) -> ShownRecord:
    facts = _Facts(analysis)
    decided = analysis.date and DecisionDate.of(analysis.date).written()
    references = (
        facts.single("docket", _docket(analysis)),
        facts.single("date", decided),
        facts.single("citation"),
    )
    author = facts.single("author")
    rows = [
        RecordRow("Before", [facts.item("judges", judge) for judge in analysis.judges], room=9),
        RecordRow("Author", [author] if author else []),
        *_counsel_rows(analysis, facts),
        RecordRow(
            "Verdict", [facts.item("verdict", kind, _VERDICTS.get(kind)) for kind in analysis.verdict], room=6
        ),
    ]
    winner = analysis.winner and f"in favour of {_side_name(analysis, analysis.winner)}"
    return ShownRecord(
        title=facts.single("title"),
        title_parts=_VERSUS.split(analysis.title or "", maxsplit=1),
        court=facts.single("court"),
        references=list(filter(None, references)),
        outcome=facts.single("outcome", outcome_label(analysis.outcome), winner),
        rows=[row for row in rows if row.facts],
        authorities=[
            facts.item("authorities", cited.citation, note=cited.title) for cited in analysis.authorities
        ],
    )


def _counsel_rows(analysis: Analysis, facts: _Facts) -> list[RecordRow]:
    """A lawyer whose client cross-appeals goes with the rest: "for both sides" would mean another thing."""
    labels: dict[Side | None, str] = {
        side: f"For {_side_name(analysis, side)}" for side in (Side.PETITIONER, Side.DEFENDANT)
    }
    rest = "Other counsel" if any(lawyer.side in labels for lawyer in analysis.counsel) else "Counsel"
    rows = {label: RecordRow(label, []) for label in (*labels.values(), rest)}
    for lawyer in analysis.counsel:
        rows[labels.get(lawyer.side, rest)].facts.append(facts.item("counsel", lawyer.name))
    return list(rows.values())


def _docket(analysis: Analysis) -> str | None:
    is_bare = analysis.language == "en" and not (analysis.docket or "").lower().startswith("no")
    return f"No. {analysis.docket}" if is_bare else analysis.docket


def _side_name(analysis: Analysis, side: Side) -> str:
    if side == Side.BOTH:
        return "both sides"
    role = role_of_side(analysis, side) if analysis.language == "en" else None
    return f"the {role or f'{side} side'}"
