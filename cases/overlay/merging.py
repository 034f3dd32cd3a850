"""What one case's corrections become in another case, which holds the same decision."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from cases.overlay.apply import overlay
from cases.overlay.changes import CHANGE, Change, PartyAdded, RecordSet, SignedChange
from cases.overlay.drafting import record_summary
from cases.overlay.entity_finder import name_key
from nlp.analysis import Analysis, Evidence


class Merger:
    """Takes the other case's corrections in turn. Where both cases have corrected one thing, this one's
    correction stands."""

    def __init__(
        self, models: Analysis, in_force: Sequence[SignedChange], reserve_id: Callable[[str], int]
    ) -> None:
        self._models, self._in_force, self._reserve_id = models, list(in_force), reserve_id
        by_lawyers = [signed for signed in in_force if not signed.came_with_upload]
        self._settled = _corrected(models, overlay(models, by_lawyers).analysis)
        self._added_ids: dict[int, int] = {}

    def carry(self, signed: SignedChange) -> Iterator[tuple[SignedChange, bool]]:
        """Gives it as this case must store it, and whether it is overruled. It may come in several parts."""
        signed = replace(signed, change=self._with_own_ids(signed.change))
        if not self._is_overruled(signed):
            self._in_force.append(signed)
            yield signed, False
        elif isinstance(signed.change, RecordSet) and len(signed.change.facts) > 1:
            for field, value in signed.change.facts.items():
                fact: Any = {field: value}
                yield from self.carry(replace(signed, change=RecordSet(fact), summary=record_summary(fact)))
        else:
            yield signed, True

    def _is_overruled(self, signed: SignedChange) -> bool:
        after = _values(overlay(self._models, [*self._in_force, signed]).analysis)
        return any(after.get(subject) != value for subject, value in self._settled.items())

    def _with_own_ids(self, change: Change) -> Change:
        """A party that a lawyer added goes by an id, which may be someone else's here."""
        if not isinstance(change, PartyAdded):
            return CHANGE.validate_python(self._renumbered(CHANGE.dump_python(change, mode="json")))
        entities = overlay(self._models, self._in_force).analysis.entities
        known = [entity.id for entity in entities if name_key(entity.name) == name_key(change.name)]
        self._added_ids[change.id] = known[0] if known else self._reserve_id(change.name)
        return replace(change, id=self._added_ids[change.id])

    def _renumbered(self, value: Any) -> Any:
        if isinstance(value, list):
            return [*map(self._renumbered, value)]
        if isinstance(value, dict):
            return {
                key: self._added_ids.get(inner) if key == "added_as" else self._renumbered(inner)
                for key, inner in value.items()
            }
        return value


def _values(analysis: Analysis) -> dict[object, object]:
    """Each corrected fact and treatment, and what a correction can change of each entity."""
    facts: dict[object, object] = {field: getattr(analysis, field) for field in analysis.corrected_fields}
    for cited in (cited for cited in analysis.authorities if cited.is_corrected):
        facts[cited.citation, cited.title] = cited.treatment, cited.in_part, cited.history
    traits = ("name", "side", "role")
    return facts | {(each.id, trait): getattr(each, trait) for each in analysis.entities for trait in traits}


def _corrected(models: Analysis, shown: Analysis) -> dict[object, object]:
    vouched = {(entity.id, "side") for entity in shown.entities if Evidence.LAWYER in entity.evidence}
    before = _values(models)
    return {
        subject: value
        for subject, value in _values(shown).items()
        if subject in vouched or subject in shown.corrected_fields or value != before.get(subject)
    }
