"""The mentions of a case, as corrections recolour them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from cases.corrections.parties import OPPOSITE, Parties
from cases.corrections.role_words import RoleWords
from cases.corrections.roll import name_key
from nlp.analysis import AnalysedParagraph, Analysis, EntityKind, Mention, Side
from nlp.document import Span

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u064b-\u0652]|['’](?!s\b)(?=\w))+")
_SUFFIXES = frozenset("jr sr ii iii iv inc corp corporation co company ltd limited llc llp lp plc".split())
_SHORTEST_SHORT_FORM = 3


class Mentions:
    def __init__(self, analysis: Analysis, parties: Parties, role_words: RoleWords) -> None:
        """Starts from the models' mentions, after every change to the parties."""
        self._paragraphs, self._parties, self._role_words = analysis.paragraphs, parties, role_words
        self._moved = {e.id for e in analysis.entities if parties.now(e.id).side != e.side}
        self._mentions = [
            [kept for mention in paragraph.mentions if (kept := self._followed(mention, paragraph.text))]
            for paragraph in analysis.paragraphs
        ]

    def paragraphs(self) -> tuple[AnalysedParagraph, ...]:
        return tuple(
            replace(paragraph, mentions=tuple(sorted(mentions, key=lambda mention: mention.start)))
            for paragraph, mentions in zip(self._paragraphs, self._mentions, strict=True)
        )

    def colour(self, span: Span, entity: int | None) -> None:
        """Replaces whatever it touches."""
        for mention in self._touching(span):
            self._mentions[span.paragraph].remove(mention)
        if entity is not None:
            self._mentions[span.paragraph].append(Mention(span.start, span.end, entity))

    def colour_name(self, id: int, name: str) -> None:
        """Wherever the name stands, except within a longer one; and its short form, where that is free."""
        entity, key = self._parties.now(id), name_key(name)
        for span in self._occurrences(key, name):
            if all(span.start <= m.start and m.end <= span.end for m in self._touching(span)):
                self.colour(span, entity.id)
        core = tuple(word for word in key if word not in _SUFFIXES)
        short = core[-1:] if entity.kind is EntityKind.PERSON else core
        others = (name_key(other.name) for other in self._parties.entities.values() if other is not entity)
        is_shared = any(set(short) <= set(other) for other in others)
        if short != key and len("".join(short)) >= _SHORTEST_SHORT_FORM and not is_shared:
            for span in self._occurrences(short, name):
                if not self._touching(span):
                    self.colour(span, entity.id)

    def _followed(self, mention: Mention, text: str) -> Mention | None:
        ids = (mention.entity, *mention.others)
        members = list(dict.fromkeys(self._parties.now(id).id for id in ids))
        if not self._moved.isdisjoint(ids):
            members = self._after_a_move(members, text[mention.start : mention.end])
        return Mention(mention.start, mention.end, members[0], tuple(members[1:])) if members else None

    def _after_a_move(self, members: list[int], words: str) -> list[int]:
        """Whoever is now on its side is "the appellant". A group keeps to those who are still together."""
        entities = self._parties.entities
        meaning = self._role_words.meaning(words)
        if meaning is None or name_key(words)[-1:] == name_key(entities[members[0]].name):
            side = next((entities[id].side for id in members if entities[id].side), None)
            return [id for id in members if entities[id].side == side]
        side, is_plural = meaning
        if stayed := [id for id in members if entities[id].side not in (None, OPPOSITE[side])]:
            return stayed
        holders = [entity.id for entity in entities.values() if entity.side in (side, Side.BOTH)]
        return holders if is_plural or len(holders) == 1 else []

    def _touching(self, span: Span) -> list[Mention]:
        return [m for m in self._mentions[span.paragraph] if m.start < span.end and span.start < m.end]

    def _occurrences(self, key: tuple[str, ...], name: str) -> Iterator[Span]:
        """Whole words, whatever their case and accents; but "Baker" is not "the baker"."""
        wanted, longest = "".join(key), len(key)
        for number, (found, folded) in enumerate(self._words):
            for first, word in enumerate(found):
                if not wanted.startswith(folded[first]) or (word[0].islower() and name[0].isupper()):
                    continue
                for last in range(first, min(first + longest + 2, len(found))):
                    if "".join(folded[first : last + 1]) == wanted:
                        yield Span(number, word.start(), found[last].end())
                        break

    @cached_property
    def _words(self) -> list[tuple[list[re.Match[str]], list[str]]]:
        found = (list(_WORD.finditer(paragraph.text)) for paragraph in self._paragraphs)
        return [(words, [_folded(word[0]) for word in words]) for words in found]


@lru_cache(maxsize=20_000)
def _folded(word: str) -> str:
    return "".join(name_key(word))
