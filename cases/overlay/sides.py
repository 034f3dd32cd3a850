"""Brings what the models worked out from the sides into line with the sides as corrected."""

import re
from dataclasses import replace

from cases.overlay.parties import CorrectedParties
from cases.overlay.role_words import RoleWords
from nlp.analysis import SIDES, Analysis, Counsel, Entity, Outcome, Section, Side

# On review, the order alone says which side won, whoever is on that side.
WINNER_ON_REVIEW = {
    Outcome.REVERSED: Side.PETITIONER,
    Outcome.VACATED: Side.PETITIONER,
    Outcome.AFFIRMED: Side.DEFENDANT,
    Outcome.DISMISSED: Side.DEFENDANT,
}
_PETITION = re.compile(r"\b(?:petitions?|writs?|certiorari|mandamus|review|appeals?)\b", re.I)
_NAMES_CLIENT = re.compile(r"\bfor\b", re.I)


def follow(analysis: Analysis, parties: CorrectedParties, role_words: RoleWords) -> Analysis:
    """The models' analysis with these parties, and the roles, counsel, winner and "et al." that fit them."""
    sides = _Sides(analysis, parties, role_words)
    entities = sorted(map(sides.with_fitting_role, parties.entities.values()), key=lambda e: e.side is None)
    return replace(
        analysis,
        entities=tuple(entities),
        counsel=tuple(dict.fromkeys(map(sides.counsel, analysis.counsel))),
        winner=sides.winner(),
        unnamed_parties=tuple(dict.fromkeys(sides.heir(side) or side for side in analysis.unnamed_parties)),
    )


class _Sides:
    def __init__(self, analysis: Analysis, parties: CorrectedParties, role_words: RoleWords) -> None:
        self._analysis, self._parties, self._role_words = analysis, parties, role_words

    def heir(self, side: Side) -> Side | None:
        """Where the parties that the models put on a side now stand. None if they have been parted."""
        members = (entity for entity in self._analysis.entities if entity.side == side)
        now = {self._parties.now(entity.id).side for entity in members} & set(SIDES)
        return side if not now else now.pop() if len(now) == 1 else None

    def with_fitting_role(self, entity: Entity) -> Entity:
        """An "Appellant" who has been moved to the defendant side was no appellant."""
        if not entity.role or entity.side in (self._parties.role_given_on[entity.id], Side.BOTH):
            return entity
        fits = entity.side and entity.side.opposite not in self._role_words.sides_in(entity.role)
        return entity if fits else replace(entity, role=None)

    def counsel(self, lawyer: Counsel) -> Counsel:
        """One "for appellant" stays with the side; one "for Acme" goes where Acme goes."""
        if lawyer.side is None or (heir := self.heir(lawyer.side)) == lawyer.side:
            return lawyer
        words = self._paragraphs_behind("counsel", lawyer.name)
        if not _NAMES_CLIENT.search(words) and self._analysis.language == "en":  # a list under a heading
            words = " ".join(p.text for p in self._analysis.paragraphs if p.section == Section.COUNSEL)
        return lawyer if lawyer.side in self._role_words.sides_in(words) else replace(lawyer, side=heir)

    def winner(self) -> Side | None:
        """On a motion it is whoever moved, or opposed; and a petition is the petitioner's."""
        winner = self._analysis.winner
        if winner is None or self._is_all_cross_appeal():
            return None
        if self._analysis.outcome in WINNER_ON_REVIEW or self._analysis.language != "en":
            return winner
        order = " ".join(
            self._analysis.paragraphs[source.paragraph].text[source.start : source.end]
            for source in self._analysis.sources
            if source.field == "winner"
        )
        return winner if _PETITION.search(order) or self._role_words.sides_in(order) else self.heir(winner)

    def _is_all_cross_appeal(self) -> bool:
        return {entity.side for entity in self._parties.entities.values()} - {None} == {Side.BOTH}

    def _paragraphs_behind(self, field: str, value: str) -> str:
        sources = (s for s in self._analysis.sources if (s.field, s.value) == (field, value))
        return " ".join(self._analysis.paragraphs[source.paragraph].text for source in sources)
