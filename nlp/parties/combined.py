"""The product's best reading: the caption, the network and the cues together."""

from dataclasses import replace
from statistics import mode

from nlp.analysis import SURE, Entity, PartyModel
from nlp.annotation.annotator import annotate
from nlp.annotation.names import find_names
from nlp.annotation.tokens import tokenize
from nlp.caption import Caption
from nlp.document import Document
from nlp.linear import shipped_models
from nlp.parties.decision import Decision, decide
from nlp.parties.extractor import Network, shipped_network
from nlp.parties.findings import Findings, collect, entity_of
from nlp.parties.known import known_party
from nlp.parties.mentions import find_mentions, group_doubts
from nlp.parties.reasons import side_reason
from nlp.parties.text_evidence import TextReading, read_text_for_sides


def find_parties(document: Document, caption: Caption) -> Findings:
    reading = read_for_sides(document, caption)
    decision = decide(reading, caption, shipped_models("evidence"))
    mentions = find_mentions(reading, decision, caption.parties, shipped_models("coreference"))
    found = collect(reading.annotations, entities_of(reading, decision, caption), mentions, caption.parties)
    return replace(found, doubts=tuple(group_doubts(reading, decision, mentions)))


def read_for_sides(document: Document, caption: Caption, network: Network | None = None) -> TextReading:
    tokens = tokenize(document, skip=caption.front_matter)
    annotations = annotate(tokens, find_names(tokens), [known_party(party) for party in caption.parties])
    return read_text_for_sides(annotations, network or shipped_network(PartyModel.SIDES))


def entities_of(reading: TextReading, decision: Decision, caption: Caption) -> list[Entity]:
    """One for each referent."""
    roles = _roles_in_text(reading)
    entities = []
    for number, referent in enumerate(reading.annotations.referents):
        party = None if referent.known is None else caption.parties[referent.known]
        standing, entity = decision.standings[number], entity_of(number, referent, party)
        entities.append(
            replace(
                entity,
                side=standing.side,
                role=entity.role or (roles.get(number) if standing.side else None),
                petitioner=round(standing.petitioner, 3),
                defendant=round(standing.defendant, 3),
                evidence=standing.evidence,
                reason=side_reason(reading, number, standing, party),
                uncertain=standing.side is not None and round(standing.confidence, 3) < SURE,
            )
        )
    return entities


def _roles_in_text(reading: TextReading) -> dict[int, str]:
    """For a party with no role in a caption, the one that the text most often introduces it by."""
    unnamed = {number: r.name for number, r in enumerate(reading.annotations.referents) if r.role}
    return unnamed | {
        number: mode("-".join(introduction.role.words).title() for introduction in own)
        for number, own in reading.introductions.items()
    }
