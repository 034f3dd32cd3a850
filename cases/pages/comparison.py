"""The table that sets the four models beside the default."""

from dataclasses import dataclass

from cases.analyses import ModelEntities
from nlp.analysis import Analysis, Entity, PartyModel

_LIKELY = 0.5


@dataclass(frozen=True, slots=True)
class ComparisonRow:
    name: str
    default: Entity | None
    by_model: list[Entity | None]


def rows(analysis: Analysis, entities: ModelEntities) -> list[ComparisonRow]:
    """A row for each entity that any column takes for a party. The default's parties come first."""
    known = sorted(analysis.entities, key=lambda entity: entity.side is None)
    table = [ComparisonRow(entity.name, entity, [None] * len(PartyModel)) for entity in known]
    row_named = {row.name.casefold(): row for row in reversed(table)}
    for entity, own_row in zip(known, table, strict=True):
        for alias in entity.aliases:
            row_named.setdefault(alias.casefold(), own_row)
    for column, model in enumerate(PartyModel):
        for entity in entities.get(model, ()):
            # Without the caption, a model may know a party only by a short form of its name.
            row = row_named.get(entity.name.casefold())
            if row is None or row.by_model[column]:
                row = ComparisonRow(entity.name, None, [None] * len(PartyModel))
                row_named[entity.name.casefold()] = row
                table.append(row)
            row.by_model[column] = entity
    return [row for row in table if any(map(_is_party, [row.default, *row.by_model]))]


def _is_party(entity: Entity | None) -> bool:
    return entity is not None and (entity.side is not None or (entity.party or 0) >= _LIKELY)
