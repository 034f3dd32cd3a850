"""Checks an action against the case as it stands, and drafts the change to store and its line of history."""

from collections.abc import Callable

from pydantic import TypeAdapter

from cases.overlay import actions, changes, kinds, treatments
from cases.overlay.apply import Overlay
from cases.overlay.changes import Change, Facts
from cases.overlay.entity_finder import called, name_key, named
from legalsite.errors import RefusedError
from nlp.analysis import SIDES, Analysis, Counsel, Entity, OpinionKind, Side
from nlp.document import Span
from nlp.side_names import PLAIN_SIDES, SideNames

Draft = tuple[Change, str]

_FACTS = TypeAdapter(Facts)


class Drafter:
    def __init__(self, shown: Overlay, reserve_id: Callable[[str], int]) -> None:
        self._analysis, self._parties, self._reserve_id = shown.analysis, shown.parties, reserve_id
        self._sides = SideNames(shown.analysis.entities)
        self._entities = {entity.id: entity for entity in shown.analysis.entities}

    def draft(self, action: actions.Action) -> Draft:
        match action:
            case actions.SetSide():
                return self._set_side(self._entity(action.entity), action.side)
            case actions.SwapSides():
                return self._swap()
            case actions.SetRole():
                party = self._party(action.entity)
                summary = _changed(f"role of “{party.name}”", party.role, action.role)
                return changes.RoleSet(self._parties.reference(party), action.role), _sentence(summary)
            case actions.Rename():
                return self._rename(self._entity(action.entity), action.name)
            case actions.Merge():
                return self._merge(self._entity(action.entity), self._entity(action.into))
            case actions.AddParty():
                return self._add(action)
            case actions.RemoveParty():
                party = self._party(action.entity)
                summary = f"Removed “{party.name}” from the parties."
                return changes.PartyRemoved(self._parties.reference(party)), summary
            case actions.Recolour():
                return self._recolour(action)
            case actions.SetRecord():
                return self._set_record(action)
            case actions.SetTreatment():
                return self._set_treatment(action)
            case actions.Confirm():
                placings = tuple(self._parties.placing(e, e.side) for e in self._entities.values() if e.side)
                summary = "Confirmed the parties and their sides."
                return changes.PartiesConfirmed(placings, self._analysis.review_reasons), summary

    def _set_side(self, entity: Entity, side: Side) -> Draft:
        return changes.SideSet(
            self._parties.reference(entity), side
        ), f"Put “{entity.name}” on {self._sides.side(side)}."

    def _swap(self) -> Draft:
        placings = tuple(
            self._parties.placing(e, e.side.opposite) for e in self._entities.values() if e.side in SIDES
        )
        if not placings:
            raise RefusedError("No party is on one side only, so there is nothing to swap.")
        return changes.SidesSwapped(placings), "Swapped the sides."

    def _rename(self, entity: Entity, name: str) -> Draft:
        if (namesake := named(name, self._entities.values())) and name_key(name) != name_key(entity.name):
            raise RefusedError(f"This case already has “{namesake.name}”. If they are the same, merge them.")
        return changes.EntityRenamed(
            self._parties.reference(entity), name
        ), f"Renamed “{entity.name}” as “{name}”."

    def _merge(self, source: Entity, target: Entity) -> Draft:
        if source is target:
            raise RefusedError("An entity cannot be merged into itself.")
        summary = f"Merged “{source.name}” into “{target.name}”."
        return changes.EntitiesMerged(
            self._parties.reference(source), self._parties.reference(target)
        ), summary

    def _add(self, action: actions.AddParty) -> Draft:
        known = called(action.name, self._entities.values())
        if known and known.side:
            raise RefusedError(f"“{known.name}” is already a party, on {self._sides.side(known.side)}.")
        kind = action.kind or (known.kind if known else kinds.guess(action.name, self._analysis.paragraphs))
        entity = known or Entity(id=self._reserve_id(action.name), name=action.name, kind=kind)
        change = changes.PartyAdded(
            entity.id, entity.name, kind, action.side, action.role, is_kind_chosen=bool(action.kind)
        )
        return change, f"Added “{entity.name}” to {self._sides.side(action.side)}."

    def _recolour(self, action: actions.Recolour) -> Draft:
        paragraphs, words = self._analysis.paragraphs, action.words.strip()
        text = paragraphs[action.paragraph].text if action.paragraph < len(paragraphs) else ""
        if not words or text[action.start : action.start + len(action.words)] != action.words:
            raise RefusedError("The opinion does not have those words at that place.")
        start = action.start + action.words.index(words)
        quote = self._parties.finder.text.quote(Span(action.paragraph, start, start + len(words)))
        what = f"{'every ' * action.everywhere}“{actions.tidy(words)}”"
        if action.entity is None:
            return changes.MentionRecoloured(quote, None, action.everywhere), f"Took the colour off {what}."
        entity = self._entity(action.entity)
        summary = f"Marked {what} as a mention of “{entity.name}”."
        return changes.MentionRecoloured(quote, self._parties.reference(entity), action.everywhere), summary

    def _set_record(self, action: actions.SetRecord) -> Draft:
        if not (facts := facts_of(action)):
            raise RefusedError("Give at least one fact of the record.")
        return changes.RecordSet(facts), record_summary(facts, self._analysis)

    def _set_treatment(self, action: actions.SetTreatment) -> Draft:
        at = treatments.find_cited(self._analysis, action.citation, action.title)
        if at is None:
            raise RefusedError("That is not one of the cases among the opinion's authorities.")
        cited, in_part = self._analysis.authorities[at], action.in_part and bool(action.treatment)
        quote = (
            self._courts_sentence(action.sentence or cited.treatment_sentence) if action.treatment else None
        )
        change = changes.TreatmentSet(
            cited.citation, cited.title, action.treatment, in_part, quote, action.without_history
        )
        old = cited.treatment and f"{cited.treatment}{' in part' * cited.in_part}"
        new = action.treatment and f"{action.treatment}{' in part' * in_part}"
        summary = _changed(f"treatment of “{cited.title or cited.citation}”", old, new)
        return change, _sentence(summary + ", and left out its reported history" * action.without_history)

    def _courts_sentence(self, place: actions.Sentence | Span | None) -> changes.Quote:
        if place is None:
            raise RefusedError("Give the sentence in which the court does so.")
        paragraphs = self._analysis.paragraphs
        text = paragraphs[place.paragraph].text if place.paragraph < len(paragraphs) else ""
        words = text[place.start : place.end].strip()
        if not words or place.end > len(text):
            raise RefusedError("The opinion has no sentence at that place.")
        if paragraphs[place.paragraph].opinion not in (None, OpinionKind.LEAD):
            raise RefusedError("That sentence is in a separate opinion, which does not speak for the court.")
        start = text.index(words, place.start)
        return self._parties.finder.text.quote(Span(place.paragraph, start, start + len(words)))

    def _entity(self, id: int) -> Entity:
        if id not in self._entities:
            raise RefusedError("This case has no such entity. It may have been merged into another.")
        return self._entities[id]

    def _party(self, id: int) -> Entity:
        if not (entity := self._entity(id)).side:
            raise RefusedError(f"“{entity.name}” is not a party.")
        return entity


def facts_of(action: actions.SetRecord) -> Facts:
    return _FACTS.validate_python(action.model_dump(exclude_unset=True))


def record_summary(facts: Facts, before: Analysis | None = None) -> str:
    parts = (_changed(field, before and getattr(before, field), value) for field, value in facts.items())
    return _sentence("; ".join(parts))


def _changed(what: str, old: object, new: object) -> str:
    if not new:
        return f"cleared the {what}"
    if not old or old == new:
        return f"set the {what} to “{_shown(new)}”"
    return f"changed the {what} from “{_shown(old)}” to “{_shown(new)}”"


def _shown(value: object) -> str:
    if isinstance(value, Side):
        return PLAIN_SIDES[value]
    if isinstance(value, Counsel):
        name = f"{value.name} of {value.firm}" if value.firm not in (None, "", value.name) else value.name
        return f"{name} ({PLAIN_SIDES[value.side]})" if value.side else name
    return ", ".join(map(_shown, value)) if isinstance(value, tuple) else str(value)


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
