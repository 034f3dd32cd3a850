"""The facts of a case, each with the words that it came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from cases.index import appearance_rows
from cases.models import Appearance
from cases.models.people import PersonKind
from cases.outcomes import outcome_label
from cases.pages.separate import separate_only
from nlp.analysis import Analysis, Counsel, CourtBelow, Side, Source
from nlp.lexicon.court_names import with_state
from nlp.lexicon.dates import DecisionDate
from nlp.lexicon.folding import fold
from nlp.lexicon.versus import VERSUS
from nlp.people.firms import is_only_a_firm
from nlp.side_names import SideNames

_VERSUS = re.compile(rf" ({VERSUS}|ضد) ")
_KINDS = {"judges": PersonKind.JUDGE, "author": PersonKind.JUDGE, "counsel": PersonKind.LAWYER}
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
    person_id: UUID | None = None  # of the page of this judge, lawyer or firm
    is_doubtful: bool = False
    firm: "ShownFact | None" = None  # after the last of its lawyers

    @property
    def in_words(self) -> str:
        """For an export, which has no styles to mark a doubt with."""
        return self.text + " (doubtful)" * self.is_doubtful + (f" ({self.firm.text})" if self.firm else "")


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
    notices: list[str]
    rows: list[RecordRow]


class _Facts:
    def __init__(self, analysis: Analysis, appearances: Sequence[Appearance]) -> None:
        self._analysis, self._appearances = analysis, appearances
        self._sources = {(source.field, source.value): source for source in reversed(analysis.sources)}

    def item(self, field: str, value: str, text: str | None = None, note: str | None = None) -> ShownFact:
        source = self._sources.get((field, value))
        is_corrected = source is None and field in self._analysis.corrected_fields
        is_doubtful = field in self._analysis.doubtful_fields
        person_id = self._person(_KINDS[field], value) if field in _KINDS else None
        return ShownFact(text or value, source, note, is_corrected, person_id, is_doubtful)

    def counsel(self, lawyers: Sequence[Counsel]) -> Iterator[ShownFact]:
        """Those of one firm stand together, before its name."""
        for firm in dict.fromkeys(lawyer.firm for lawyer in lawyers):
            listed = [lawyer for lawyer in lawyers if lawyer.firm == firm]
            named = [self.item("counsel", one.name) for one in listed if not (firm and is_only_a_firm(one))]
            if firm:
                shown = ShownFact(firm, None, person_id=self._person(PersonKind.FIRM, firm))
                alone = replace(self.item("counsel", listed[0].name, firm), person_id=shown.person_id)
                named[-1:] = [replace(named[-1], firm=shown) if named else alone]
            yield from named

    def _person(self, kind: PersonKind, name: str) -> UUID | None:
        return appearance_rows.sighting_of(self._appearances, kind, name)

    def single(self, field: str, text: str | None = None, note: str | None = None) -> ShownFact | None:
        value = getattr(self._analysis, field)
        return self.item(field, value, text, note) if value else None


def describe(analysis: Analysis, appearances: Sequence[Appearance] = ()) -> ShownRecord:
    """The case's `appearances` link its judges and counsel to their pages."""
    facts, sides = _Facts(analysis, appearances), SideNames(analysis.entities)
    decided = analysis.date and DecisionDate.of(analysis.date).written()
    references = (
        facts.single("docket", docket_label(analysis.docket) if analysis.language == "en" else None),
        facts.single("date", decided),
        facts.single("citation"),
    )
    author = facts.single("author")
    rows = [
        _bench_row(analysis, facts),
        RecordRow("Author", [author] if author else []),
        RecordRow("Below", _below(analysis)),
        *_counsel_rows(analysis, facts, sides),
        RecordRow(
            "Verdict", [facts.item("verdict", kind, _VERDICTS.get(kind)) for kind in analysis.verdict], room=6
        ),
    ]
    winner = analysis.winner and f"in favour of {sides.those_on(analysis.winner)}"
    return ShownRecord(
        title=facts.single("title"),
        title_parts=_VERSUS.split(analysis.title or "", maxsplit=1),
        court=facts.single("court", with_state(analysis.court or "", analysis.court_state)),
        references=list(filter(None, references)),
        outcome=facts.single("outcome", outcome_label(analysis.outcome), winner),
        notices=list(_notices(analysis)),
        rows=[row for row in rows if row.facts],
    )


def _counsel_rows(analysis: Analysis, facts: _Facts, sides: SideNames) -> list[RecordRow]:
    """A lawyer whose client cross-appeals goes with the rest: "for both sides" would mean another thing."""
    labels: dict[Side | None, str] = {
        side: f"For {sides.those_on(side)}" for side in (Side.PETITIONER, Side.DEFENDANT)
    }
    rest = "Other counsel" if any(lawyer.side in labels for lawyer in analysis.counsel) else "Counsel"
    rows: dict[str, list[Counsel]] = {label: [] for label in (*labels.values(), rest)}
    for lawyer in analysis.counsel:
        rows[labels.get(lawyer.side, rest)].append(lawyer)
    return [RecordRow(label, list(facts.counsel(lawyers))) for label, lawyers in rows.items()]


def docket_label(docket: str | None) -> str | None:
    return f"No. {docket}" if docket and not docket.lower().startswith("no") else docket


def _bench_row(analysis: Analysis, facts: _Facts) -> RecordRow:
    """Where only those who wrote are known, others may have sat too, so they are not called the bench."""
    writers = {_last_name(name) for name in (analysis.author, *(o.author for o in analysis.opinions)) if name}
    judges = [facts.item("judges", judge) for judge in analysis.judges]
    if "judges" in analysis.corrected_fields or not writers.issuperset(map(_last_name, analysis.judges)):
        return RecordRow("Before", judges, room=9)
    is_author = len(judges) == 1 and analysis.author
    return RecordRow("Written by", [] if is_author else judges, room=9)


def _last_name(judge: str) -> str:
    return fold(judge.partition(",")[0].rpartition(" ")[2])


def _below(analysis: Analysis) -> list[ShownFact]:
    below = analysis.below or CourtBelow()
    facts = (below.court, docket_label(below.docket), below.judge)
    return [ShownFact(", ".join(filter(None, facts)), None)] if any(facts) else []


def _notices(analysis: Analysis) -> Iterator[str]:
    if analysis.unpublished:
        yield "This opinion is unpublished, and may not be a precedent."
    if kinds := dict.fromkeys(f"a {opinion.kind}" for opinion in separate_only(analysis)):
        yield f"This file holds only {' and '.join(kinds)}, and not the opinion of the court."
