"""Entity ids outlive a re-analysis, and none is ever given to another entity of its case."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from cases.models import Case, ReservedId
from cases.overlay.entity_finder import EntityFinder, name_key
from nlp.analysis import Analysis, Entity, Mention


def carry_over(case: Case, old: Analysis, new: Analysis) -> Analysis:
    """The new analysis under the ids that the case has used so far. The case must be locked."""
    reserved = dict(case.reserved_ids.order_by("entity").values_list("entity", "name"))
    new = renumbered(new, _lasting_ids(old, new, reserved))
    reserved |= {entity.id: entity.name for entity in old.entities}
    case.reserved_ids.all().delete()
    unused = reserved.keys() - {entity.id for entity in new.entities}
    ReservedId.objects.bulk_create(ReservedId(case=case, entity=id, name=reserved[id]) for id in unused)
    return new


def reserve(case: Case, analysis: Analysis, name: str) -> int:
    """An id for a party that a lawyer adds. The case must be locked."""
    used = [*case.reserved_ids.values_list("entity", flat=True), *(entity.id for entity in analysis.entities)]
    return case.reserved_ids.create(entity=max(used, default=-1) + 1, name=name).entity


def renumbered(analysis: Analysis, ids: Mapping[int, int]) -> Analysis:
    def mention(old: Mention) -> Mention:
        return Mention(old.start, old.end, ids[old.entity], tuple(ids[other] for other in old.others))

    return replace(
        analysis,
        entities=tuple(replace(entity, id=ids[entity.id]) for entity in analysis.entities),
        paragraphs=tuple(replace(p, mentions=tuple(map(mention, p.mentions))) for p in analysis.paragraphs),
    )


def _lasting_ids(old: Analysis, new: Analysis, reserved: Mapping[int, str]) -> dict[int, int]:
    """Each entity's id, by its number in the new analysis."""
    ids = _matches(old, new)
    waiting = {name_key(name): id for id, name in reserved.items()}
    names = [(entity.id, entity.name) for entity in new.entities]
    aliases = [(entity.id, alias) for entity in new.entities for alias in entity.aliases]
    for number, spelling in (*names, *aliases):
        if number not in ids and name_key(spelling) in waiting:
            ids[number] = waiting.pop(name_key(spelling))
    fresh = count(max([*reserved, *(entity.id for entity in old.entities)], default=-1) + 1)
    return ids | {entity.id: next(fresh) for entity in new.entities if entity.id not in ids}


def _matches(old: Analysis, new: Analysis) -> dict[int, int]:
    before, after = EntityFinder(old), EntityFinder(new)
    ids: dict[int, int] = {}
    rest: list[Entity] = []
    for entity in old.entities:
        if len(before.named(entity.name)) == len(after.named(entity.name)) == 1:
            ids[after.named(entity.name)[0].id] = entity.id
        else:
            rest.append(entity)
    for entity in rest:
        if found := after.find(before.describe(entity)):
            ids.setdefault(found.id, entity.id)
    return ids
