"""Turns referents and their references into the entities and mentions of an `Analysis`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from nlp.analysis import Doubt, Entity, EntityKind, Mention
from nlp.annotation.name_keys import is_sovereign, key_of
from nlp.annotation.referents import Annotations, Reference, Referent
from nlp.caption import CaptionParty
from nlp.document import Span
from nlp.lexicon.casing import recase


@dataclass(frozen=True, slots=True)
class Findings:
    entities: tuple[Entity, ...]
    mentions: Mapping[int, tuple[Mention, ...]]  # by paragraph
    doubts: tuple[Doubt, ...] = ()


def entity_of(number: int, referent: Referent, party: CaptionParty | None = None) -> Entity:
    """Its names and kind. A caption's name is the entity's, unless the text gives a bare surname in full."""
    spellings = [referent.name, *referent.aliases]
    if party is None:
        is_initials = referent.name.isupper() and " " not in referent.name and not referent.is_judge
        name = referent.name if is_initials else _respelled(referent.name, referent.aliases)
        return Entity(id=number, name=name, kind=referent.kind, aliases=_others(name, spellings))
    is_surname = referent.kind is EntityKind.PERSON and len(key_of(party.name)) == 1
    is_fuller = is_surname and key_of(referent.name)[-1:] == key_of(party.name)
    known = [spelling for spelling in spellings if spelling != party.name]
    # A word in capitals is an acronym in a company's name, but in a person's it is only a text in capitals.
    telling = [one for one in known if referent.kind is not EntityKind.PERSON or not one.isupper()]
    name = _respelled(referent.name if is_fuller else party.name, telling)
    kind = (
        EntityKind.ORGANIZATION
        if referent.kind is EntityKind.LOCATION and not is_sovereign(referent.key)
        else referent.kind
    )
    aliases = _others(name, [*party.aliases, *known])
    role = party.role and recase(party.role)
    return Entity(id=number, name=name, kind=kind, role=role, printed_name=party.name, aliases=aliases)


def _respelled(printed: str, spellings: Iterable[str]) -> str:
    """Shows "OMAR McHALE" or "IBM CORP." as the text spells those words."""
    words = [word for spelling in spellings for word in re.findall(r"[\w'’]+", spelling)]
    return recase(printed, ", ".join(["", *words, ""]))


def _others(name: str, spellings: Iterable[str]) -> tuple[str, ...]:
    distinct = {spelling.casefold(): spelling for spelling in reversed(list(spellings))}
    return tuple(spelling for folded, spelling in reversed(distinct.items()) if folded != name.casefold())


def collect(
    annotations: Annotations,
    entities: Sequence[Entity],
    references: Iterable[Reference],
    parties: Sequence[CaptionParty] = (),
) -> Findings:
    """Keeps the entities that are parties or are mentioned, parties first, and numbers them afresh."""
    places: list[tuple[Span, tuple[int, ...]]] = [
        *((span, (number,)) for number, party in enumerate(parties) for span in party.spans),
        *((annotations.tokens.span(r.start, r.stop), r.referents) for r in references),
    ]
    mentioned = {number for _, numbers in places for number in numbers}
    kept = sorted((e for e in entities if e.side or e.id in mentioned), key=lambda e: e.side is None)
    ids = {entity.id: new for new, entity in enumerate(kept)}
    mentions: defaultdict[int, list[Mention]] = defaultdict(list)
    for span, (lead, *others) in sorted(places):
        earlier = mentions[span.paragraph]
        if not earlier or earlier[-1].end <= span.start:
            earlier.append(Mention(span.start, span.end, ids[lead], tuple(ids[other] for other in others)))
    return Findings(
        tuple(replace(entity, id=ids[entity.id]) for entity in kept),
        {paragraph: tuple(found) for paragraph, found in mentions.items()},
    )
