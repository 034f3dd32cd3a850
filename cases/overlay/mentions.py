"""The mentions of a case, as corrections recolour them."""

from dataclasses import replace

from cases.overlay import kinds
from cases.overlay.entity_finder import name_key
from cases.overlay.parties import CorrectedParties
from cases.overlay.phrase_finder import PhraseFinder
from cases.overlay.role_words import RoleWords
from nlp.analysis import AnalysedParagraph, Analysis, EntityKind, Mention, Side
from nlp.document import Span
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.people import GENERATIONS

_SUFFIXES = COMPANY_SUFFIXES | GENERATIONS
_SHORTEST_SHORT_FORM = 3


class CorrectedMentions:
    def __init__(self, analysis: Analysis, parties: CorrectedParties, role_words: RoleWords) -> None:
        """Starts from the models' mentions, after every change to the parties."""
        self._paragraphs, self._parties, self._role_words = analysis.paragraphs, parties, role_words
        self._phrases = PhraseFinder(analysis.paragraphs)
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

    def colour_everywhere(self, phrase: str, entity: int | None) -> bool:
        """Except where it is part of a longer mention. Returns whether the opinion has the phrase."""
        places = list(self._phrases.places(phrase))
        for span in places:
            if all(span.start <= m.start and m.end <= span.end for m in self._touching(span)):
                self.colour(span, entity)
        return bool(places)

    def colour_name(self, id: int, name: str) -> None:
        """Its surname too, or the name without its "Inc.", where that can be nobody else's."""
        entity = self._parties.now(id)
        self.colour_everywhere(name, entity.id)
        words = [word for word in name.split() if "".join(name_key(word)) not in _SUFFIXES]
        is_person = entity.kind is EntityKind.PERSON
        short = " ".join(words[-1:] if is_person else words)
        others = (other for other in self._parties.entities.values() if other is not entity)
        is_shared = any(set(name_key(short)) <= set(name_key(other.name)) for other in others)
        if len(short) < _SHORTEST_SHORT_FORM or is_shared:
            return
        places = [span for span in self._phrases.places(short) if not self._touching(span)]
        if not (is_person and kinds.is_common_noun(short, places, self._paragraphs)):
            for span in places:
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
        if stayed := [id for id in members if entities[id].side not in (None, side.opposite)]:
            return stayed
        holders = [entity.id for entity in entities.values() if entity.side in (side, Side.BOTH)]
        return holders if is_plural or len(holders) == 1 else []

    def _touching(self, span: Span) -> list[Mention]:
        return [m for m in self._mentions[span.paragraph] if m.start < span.end and span.start < m.end]
