"""Puts the caption and the text together into one probability for each entity and side."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from nlp.analysis import SIDES, Evidence, Side
from nlp.caption import Caption, CaptionParty, SideBasis
from nlp.lexicon.roles import APPELLATE_ROLES, roles_in
from nlp.linear import Linear, shipped_models
from nlp.parties.caption_evidence import membership_features, orientation_features, text_agreement
from nlp.parties.extractor import THRESHOLD, Probabilities, side_of
from nlp.parties.genre import reads_as_an_opinion
from nlp.parties.role_words import introduced_roles, role_holders
from nlp.parties.text_evidence import TextReading, text_probabilities
from nlp.parties.uncaptioned import weigh_together

_GUESSES = (SideBasis.ORDER, SideBasis.STATEMENT)
_GOOD_CHANCE = 0.4  # with no caption; such a party is shown as uncertain, which is better than missing
_FAIR_CHANCE = 0.2
_LITTLE_DOUBT = 0.8
_CLEAR_LEAD = 1.5  # over its chance of the other side, since a swapped side is the worst error


@dataclass(frozen=True, slots=True)
class Standing:
    petitioner: float
    defendant: float
    side: Side | None = None
    evidence: tuple[Evidence, ...] = ()

    def chance(self, side: Side) -> float:
        return self.petitioner if side is Side.PETITIONER else self.defendant

    @property
    def confidence(self) -> float:
        return (
            min(self.petitioner, self.defendant)
            if self.side is Side.BOTH
            else max(self.petitioner, self.defendant)
        )


@dataclass(frozen=True, slots=True)
class Decision:
    standings: list[Standing]  # one for each referent
    holders: dict[int, tuple[int, ...]]  # whom each role word means

    @property
    def sides(self) -> dict[int, Side]:
        return {number: standing.side for number, standing in enumerate(self.standings) if standing.side}


def decide(reading: TextReading, caption: Caption, models: Mapping[str, Linear]) -> Decision:
    """The caption's parties must be the reading's first referents."""
    text = text_probabilities(reading, models)
    mentions = Counter(n for reference in reading.annotations.references for n in reference.referents)
    if any(party.side for party in caption.parties):
        standings = _with_caption(reading, caption, text, mentions, models)
    elif caption.parties:
        standings = _with_both_sides(reading, text, THRESHOLD)
    elif reads_as_an_opinion(reading.annotations):
        together = weigh_together(reading, text, shipped_models("uncaptioned")["side"])
        standings = _with_both_sides(reading, together, _GOOD_CHANCE)
    else:
        standings = [Standing(0, 0)] * len(text)
    for number, party in enumerate(caption.parties):
        if party.is_amicus:
            standings[number] = _outsider(text[number], mentions[number], models, open_to=frozenset())
    return with_role_words(reading, caption.parties, standings)


def standing_by_text(petitioner: float, defendant: float) -> Standing:
    side = side_of(petitioner, defendant)
    return Standing(petitioner, defendant, side, (Evidence.TEXT,) if side else ())


def _with_both_sides(reading: TextReading, text: Probabilities, enough: float) -> list[Standing]:
    """A side takes each entity with `enough` of a chance, or else its likeliest, if that has a fair one."""
    entities = [number for number, referent in enumerate(reading.annotations.referents) if not referent.role]
    standings = [standing_by_text(*row) for row in text.tolist()]
    settled = list(standings)
    for side in SIDES:
        chances = {
            number: chance
            for number in entities
            if (chance := standings[number].chance(side)) >= _FAIR_CHANCE
            and chance >= _CLEAR_LEAD * standings[number].chance(side.opposite)
        }
        taken = [number for number, chance in chances.items() if chance >= enough]
        if chances and not any(standings[number].side is side for number in entities):
            taken.append(max(chances, key=chances.__getitem__))
        for number in taken:
            settled[number] = replace(standings[number], side=side, evidence=(Evidence.TEXT,))
    return settled


def _with_caption(
    reading: TextReading,
    caption: Caption,
    text: Probabilities,
    mentions: Counter[int],
    models: Mapping[str, Linear],
) -> list[Standing]:
    agreement = text_agreement(caption.parties, reading.annotations, text)
    standings = {}
    for number, party in enumerate(caption.parties):
        if party.side:
            is_party = party.chance * models["membership"].probability(
                membership_features(party, float(text[number].sum()), mentions[number])
            )
            as_printed = shipped_models("orientation")["orientation"].probability(
                orientation_features(party, agreement)
            )
            standings[number] = _captioned(party, is_party, as_printed, text[number])
    filled = {s.side for s in standings.values()}
    empty = frozenset() if Side.BOTH in filled else frozenset(SIDES) - filled
    et_al = {standings[n].side for n in standings if caption.parties[n].group in caption.open_groups}
    for number, referent in enumerate(reading.annotations.referents):
        if referent.role:
            standings[number] = standing_by_text(*text[number].tolist())
        elif number not in standings:
            # The text may name those behind "et al.", but only a role word, and little doubt, shows it.
            is_shown = number in reading.introductions and text[number].max() >= _LITTLE_DOUBT
            open_to = empty | et_al if is_shown else empty
            standings[number] = _outsider(text[number], mentions[number], models, open_to)
    return [standings[number] for number in range(len(text))]


def _captioned(party: CaptionParty, is_party: float, as_printed: float, text: Probabilities) -> Standing:
    assert party.side
    if party.side is Side.BOTH:
        return Standing(is_party * as_printed, is_party * as_printed, Side.BOTH, (Evidence.CAPTION,))
    # The text may overturn a guess from the order of names or one sentence, but never what the court printed.
    is_overturned = party.basis in _GUESSES and as_printed < THRESHOLD
    side = party.side.opposite if is_overturned else party.side
    petitioner = as_printed if party.side is Side.PETITIONER else 1 - as_printed
    is_confirmed = is_overturned or text[SIDES.index(side)] >= THRESHOLD
    evidence = (Evidence.CAPTION, Evidence.TEXT) if is_confirmed else (Evidence.CAPTION,)
    return Standing(is_party * petitioner, is_party * (1 - petitioner), side, evidence)


def _outsider(
    text: Probabilities, mentions: int, models: Mapping[str, Linear], open_to: frozenset[Side | None]
) -> Standing:
    petitioner, defendant = (
        by_text
        if side in open_to
        else models["membership"].probability(membership_features(None, by_text, mentions))
        for side, by_text in zip(SIDES, text.tolist(), strict=True)
    )
    return standing_by_text(petitioner, defendant)


def with_role_words(
    reading: TextReading, parties: Sequence[CaptionParty], standings: list[Standing]
) -> Decision:
    """Gives each role word to its parties. On a side with no name, the word stands for the party."""
    referents = reading.annotations.referents
    sides = {n: s.side for n, s in enumerate(standings) if s.side and not referents[n].role}
    printed = {number: roles_in(party.role or "") for number, party in enumerate(parties)}
    introduced = introduced_roles(reading.introductions)
    holders = role_holders(reading.annotations, sides, printed, introduced, reading.cues)
    settled = list(standings)
    role_words = [number for number, referent in enumerate(referents) if referent.role]
    for number in sorted(role_words, key=lambda n: -standings[n].confidence):
        side = standings[number].side or APPELLATE_ROLES.get(referents[number].role or "")
        allies = tuple(party for party in sides if side and sides[party] in (side, Side.BOTH))
        if number not in holders and allies:
            holders[number] = (
                allies if parties else tuple(sorted(allies, key=lambda n: -standings[n].confidence))
            )
        if number not in holders and side and standings[number].side:
            holders[number], sides[number] = (number,), side
        else:
            settled[number] = replace(standings[number], side=None, evidence=())
    return Decision(settled, holders)
