"""Says in a sentence why each party is on its side, and why a case needs a second look."""

from collections.abc import Iterator, Sequence

from nlp.analysis import SIDES, Doubt, Entity, Evidence, ReviewCode, Side
from nlp.annotation.phrases import phrase_start
from nlp.caption import CaptionParty, SideBasis
from nlp.lexicon.roles import APPELLATE_ROLES, role_of
from nlp.parties.decision import Standing
from nlp.parties.text_evidence import TextReading
from nlp.side_names import PLAIN_SIDES

_TELLING_CUES = {
    Side.PETITIONER: ("appeals", "its_appeal"),
    Side.DEFENDANT: ("won_below", "answers"),
    Side.BOTH: (),
}
_LONGEST_QUOTE = 90
_MOST_NAMED = 3


def side_reason(
    reading: TextReading, number: int, standing: Standing, party: CaptionParty | None
) -> str | None:
    if standing.side is None:
        return "The caption lists it as an amicus, not a party." if party and party.is_amicus else None
    quote = _telling_words(reading, number, standing.side)
    said = quote and f"The text says “{quote}”."
    if party is None or party.side is None:
        if role := reading.annotations.referents[number].role:
            return f"The text calls this party “{role}” and never plainly gives a name."
        return said or "Inferred from how the opinion speaks of this party; it does not state the side."
    if party.side is not standing.side:
        overruled = "The order of the caption suggests the other side, but the text outweighs it."
        return f"{overruled} {said}" if said else overruled
    agreement = said or ("The text agrees." if Evidence.TEXT in standing.evidence else "")
    return f"{_caption_reason(party)} {agreement}".strip()


def _caption_reason(party: CaptionParty) -> str:
    place = "first" if party.side is Side.PETITIONER else "second"
    match party.basis:
        case SideBasis.ROLE if party.role:
            return f"The caption prints “{party.role}”."
        case SideBasis.ROLE:
            return "The caption prints the role of the opposing side."
        case SideBasis.COUNSEL:
            return "The caption names this party, and the heading or the list of counsel gives the side."
        case SideBasis.STATEMENT:
            return (
                "The caption names this party, and the opinion opens by saying who brought this proceeding."
            )
        case SideBasis.SUPREME_COURT_ORDER:
            return f"Named {place} in the caption; in the Supreme Court the petitioner comes first."
        case SideBasis.TRIAL_ORDER:
            return "The caption names this party, and at first instance whoever brings the case comes first."
        case SideBasis.ORDER:
            return "The caption names this party but not who brought this proceeding."


def _telling_words(reading: TextReading, number: int, side: Side) -> str | None:
    """The first words that state the side: an introduction by an appellate role, or else a cue."""
    tokens = reading.annotations.tokens
    places = []
    for introduction in reading.introductions.get(number, ()):
        if APPELLATE_ROLES.get(introduction.role.key) is side:
            start, stop = introduction.reference.start, introduction.reference.stop
            before = range(phrase_start(tokens, start) - 2, start)
            places += [(at, stop) for at in before if role_of(tokens.words[at]) == introduction.role]
    places += [(c.start, c.stop) for c in reading.cues.get(number, ()) if c.kind in _TELLING_CUES[side]]
    quotes = (tokens.quote(start, stop) for start, stop in places)
    return next((quote for quote in quotes if 0 < len(quote) <= _LONGEST_QUOTE), None)


def party_doubts(entities: Sequence[Entity]) -> Iterator[Doubt]:
    parties = [entity for entity in entities if entity.side]
    if not parties:
        yield Doubt(ReviewCode.NO_PARTIES, "No parties were found.")
        return
    for side in SIDES:
        if not any(party.side in (side, Side.BOTH) for party in parties):
            yield Doubt(ReviewCode.EMPTY_SIDE, f"No party was found on the {PLAIN_SIDES[side]}.")
    if doubtful := [party.name for party in parties if party.uncertain]:
        others = f" and {len(doubtful) - _MOST_NAMED} more" if len(doubtful) > _MOST_NAMED else ""
        names = f"{'; '.join(doubtful[:_MOST_NAMED])}{others}".removesuffix(".")
        yield Doubt(ReviewCode.UNCERTAIN_PARTY, f"Less than 90% sure of: {names}.")
