"""The parties of a case, as one correction after another leaves them."""

from collections.abc import Iterable
from dataclasses import replace

from cases.overlay import changes
from cases.overlay.changes import EntityReference, Placing, SignedChange
from cases.overlay.entity_finder import EntityFinder, name_key
from nlp.analysis import SIDES, Analysis, Entity, Evidence, Side


class UnmatchedError(Exception):
    """The analysis lacks what a correction points at. Its text says what."""


class CorrectedParties:
    def __init__(self, analysis: Analysis) -> None:
        self.finder = EntityFinder(analysis)
        self.entities = {entity.id: entity for entity in analysis.entities}
        self._by_models = dict(self.entities)
        self.role_given_on = {entity.id: entity.side for entity in analysis.entities}
        self.new_names: list[tuple[int, str]] = []  # each id and name that a lawyer has typed
        self._added: dict[int, int] = {}  # the entity that each `PartyAdded` came to, by its id
        self._merged_into: dict[int, int] = {}

    def now(self, id: int) -> Entity:
        """The entity, or the one that it was merged into."""
        while id in self._merged_into:
            id = self._merged_into[id]
        return self.entities[id]

    def find(self, who: EntityReference) -> Entity:
        if entity := self.found(who):
            return entity
        raise UnmatchedError(f"The analysis no longer has “{who.name}”.")

    def found(self, who: EntityReference) -> Entity | None:
        if who.added_as is not None:
            return self.now(self._added[who.added_as]) if who.added_as in self._added else None
        entity = self.finder.find(who)
        return entity and self.now(entity.id)

    def reference(self, entity: Entity) -> EntityReference:
        if entity.id in self._by_models:
            return self.finder.describe(self._by_models[entity.id])
        return EntityReference(entity.name, added_as=entity.id)

    def placing(self, entity: Entity, side: Side) -> Placing:
        by_models = self._by_models.get(entity.id)
        return Placing(self.reference(entity), side, by_correction=not (by_models and by_models.side))

    def apply(self, change: changes.PartyChange, signed: SignedChange) -> None:
        match change:
            case changes.SideSet(who, side):
                self._place(self.find(who), side, _by("Put on this side", signed))
            case changes.PartyRemoved(who):
                self._place(self.find(who), None, _by("Removed from the parties", signed))
            case changes.SidesSwapped(placings):
                self._swap(placings, signed)
            case changes.PartiesConfirmed(placings):
                self._place_all(placings, _by("Confirmed", signed))
            case changes.RoleSet(who, role):
                self._give_role(self.find(who), role)
            case changes.EntityRenamed(who, name):
                entity = self.find(who)
                aliases = _other_spellings(name, (entity.name, *entity.aliases))
                self._keep(replace(entity, name=name, printed_name=None, aliases=aliases))
                self.new_names.append((entity.id, name))
            case changes.EntitiesMerged(who, into):
                self._merge(who, self.find(into))
            case changes.PartyAdded():
                self._add(change, signed)

    def _keep(self, entity: Entity) -> None:
        self.entities[entity.id] = entity

    def _place(self, entity: Entity, side: Side | None, reason: str) -> None:
        """The models' probabilities and evidence were for their own answer, so they go."""
        doubtless = replace(entity, petitioner=None, defendant=None, uncertain=False)
        self._keep(replace(doubtless, side=side, evidence=(Evidence.LAWYER,), reason=reason))

    def _place_all(self, placings: Iterable[Placing], reason: str) -> None:
        """Places those that it can find, before it complains of the rest."""
        missing = []
        for placing in placings:
            entity = self.found(placing.who)
            if entity and (entity.side or not placing.by_correction):
                self._place(entity, placing.side, reason)
            elif not placing.by_correction:
                missing.append(f"“{placing.who.name}”")
        if missing:
            raise UnmatchedError(f"The analysis no longer has {', '.join(missing)}.")

    def _swap(self, placings: tuple[Placing, ...], signed: SignedChange) -> None:
        """While the models still have the sides reversed, a party that they have found since moves too."""
        found = [(entity, placing.side) for placing in placings if (entity := self.found(placing.who))]
        reversed_ = [entity.side != side for entity, side in found if entity.side in SIDES]
        if reversed_ and all(reversed_):
            listed = {entity.id for entity, _ in found}
            reason = f"Moved with the rest of its side when {signed.by} swapped the sides."
            for entity in list(self.entities.values()):
                if entity.side in SIDES and entity.id not in listed:
                    moved = replace(entity, side=entity.side.opposite, petitioner=None, defendant=None)
                    self._keep(replace(moved, evidence=(), reason=reason, uncertain=True))
        self._place_all(placings, _by("Put on this side", signed))

    def _give_role(self, entity: Entity, role: str | None) -> None:
        self._keep(replace(entity, role=role))
        self.role_given_on[entity.id] = entity.side

    def _merge(self, who: EntityReference, target: Entity) -> None:
        if self.found(who) is None and name_key(who.name) in map(name_key, target.aliases):
            return  # newer models know that they are one
        source = self.find(who)
        if source is target:
            return
        # A party that is merged into a bystander brings its side along.
        standing = target if target.side or not source.side else source
        aliases = _other_spellings(target.name, (*target.aliases, source.name, *source.aliases))
        named = replace(standing, id=target.id, name=target.name, kind=target.kind, aliases=aliases)
        self._keep(replace(named, printed_name=target.printed_name))
        self.role_given_on[target.id] = self.role_given_on[standing.id]
        if source.side == standing.side and source.role and not standing.role:
            self._keep(replace(self.entities[target.id], role=source.role))
            self.role_given_on[target.id] = self.role_given_on[source.id]
        del self.entities[source.id]
        self._merged_into[source.id] = target.id

    def _add(self, change: changes.PartyAdded, signed: SignedChange) -> None:
        """Newer models may have found the party, under this name or under one that took over its id."""
        key = name_key(change.name)
        entity = next((known for known in self.entities.values() if name_key(known.name) == key), None)
        if entity is None and change.id in self.role_given_on:
            entity = self.now(change.id)
        entity = entity or Entity(id=change.id, name=change.name, kind=change.kind)
        if change.is_kind_chosen:
            entity = replace(entity, kind=change.kind)
        for other in list(self.entities.values()):
            if other is not entity:  # the models may have taken this name for a form of another
                self._keep(replace(other, aliases=_other_spellings(change.name, other.aliases)))
        self._place(entity, change.side, _by("Added", signed))
        self._give_role(self.entities[entity.id], change.role or entity.role)
        self._added[change.id] = entity.id
        self.new_names.append((entity.id, change.name))


def _by(done: str, signed: SignedChange) -> str:
    return f"{done} by {signed.by} on {signed.on.day} {signed.on:%B %Y}."


def _other_spellings(name: str, spellings: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for each in spellings if each.casefold() != name.casefold()))
