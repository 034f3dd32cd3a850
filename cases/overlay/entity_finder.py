"""Describes an entity so that another analysis of the opinion can be searched for it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache

from cases.names import words
from cases.overlay.changes import EntityReference
from cases.overlay.quotes import Text
from nlp.analysis import Analysis, Entity
from nlp.document import Span


@lru_cache(maxsize=20_000)
def name_key(name: str) -> tuple[str, ...]:
    return tuple(words(name))


class EntityFinder:
    """The entities of one analysis."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._entities = {entity.id: entity for entity in analysis.entities}
        self._named: defaultdict[tuple[str, ...], list[Entity]] = defaultdict(list)
        for entity in analysis.entities:
            self._named[name_key(entity.name)].append(entity)

    @cached_property
    def text(self) -> Text:
        return Text(self._analysis.paragraphs)

    def named(self, name: str) -> list[Entity]:
        return self._named.get(name_key(name), [])

    def describe(self, entity: Entity) -> EntityReference:
        key, first = name_key(entity.name), self._first_mentions.get(entity.id)
        alike = (named for other, named in self._named.items() if _are_alike(key, other))
        unlike = tuple(other.name for named in alike for other in named if other is not entity)
        return EntityReference(
            entity.name, entity.printed_name, self.text.quote(first) if first else None, unlike
        )

    def find(self, who: EntityReference) -> Entity | None:
        """By its name. A namesake, or a longer or shorter form, must be mentioned in the same words."""
        key, unlike = name_key(who.name), set(map(name_key, who.unlike))
        named = self.named(who.name)
        if len(named) == 1 and key not in unlike:
            return named[0]
        for entity in self._mentioned_as(who):
            other = name_key(entity.name)
            is_printed_alike = who.printed_name is not None and who.printed_name == entity.printed_name
            if other == key or (other not in unlike and (is_printed_alike or _are_alike(key, other))):
                return entity
        return None

    def _mentioned_as(self, who: EntityReference) -> Iterator[Entity]:
        if who.mention and (span := self.text.find(who.mention)):
            for mention in self._analysis.paragraphs[span.paragraph].mentions:
                if mention.start < span.end and span.start < mention.end:
                    yield self._entities[mention.entity]

    @cached_property
    def _first_mentions(self) -> dict[int, Span]:
        first: dict[int, Span] = {}
        for number, paragraph in enumerate(self._analysis.paragraphs):
            for mention in paragraph.mentions:
                if not mention.others:
                    first.setdefault(mention.entity, Span(number, mention.start, mention.end))
        return first


def _are_alike(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """As "Hale" and "Omar Hale" are."""
    return set(one) <= set(other) or set(other) <= set(one)


def named(name: str, entities: Collection[Entity]) -> Entity | None:
    key = name_key(name)
    return next((entity for entity in entities if name_key(entity.name) == key), None)


def called(name: str, entities: Collection[Entity]) -> Entity | None:
    """Lewis Crane is also called "Crane". An alias with other words in it may be someone else's name."""
    key = name_key(name)
    having = (entity for entity in entities if key in map(name_key, entity.aliases))
    shortened = (entity for entity in having if set(key) <= set(name_key(entity.name)))
    return named(name, entities) or next(shortened, None)
