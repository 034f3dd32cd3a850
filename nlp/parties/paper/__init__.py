"""The paper's four models, each alone. None of them reads the caption."""

from dataclasses import replace

from nlp.analysis import PartyModel
from nlp.annotation.referents import Annotations, Form
from nlp.caption import Caption
from nlp.linear import shipped_models
from nlp.parties.combined import entities_of
from nlp.parties.decision import standing_by_text, with_role_words
from nlp.parties.extractor import Probabilities, entity_means, shipped_network
from nlp.parties.findings import Findings, collect, entity_of
from nlp.parties.mentions import find_mentions
from nlp.parties.paper.subject import subject_shares
from nlp.parties.role_words import find_introductions
from nlp.parties.steps import to_steps
from nlp.parties.text_evidence import read_text_for_sides


def find_parties_by(model: PartyModel, annotations: Annotations) -> Findings:
    if model is PartyModel.SIDES:
        return _by_sides_network(annotations)
    entities = [
        replace(entity_of(number, annotations.referents[number]), party=round(probability, 3))
        for number, probability in enumerate(party_probabilities(model, annotations).tolist())
    ]
    references = [r for r in annotations.references if r.form is not Form.ROLE]
    return collect(annotations, sorted(entities, key=lambda entity: -(entity.party or 0)), references)


def party_probabilities(model: PartyModel, annotations: Annotations) -> Probabilities:
    """Models 1 to 3: one probability for each referent, and no side."""
    if model is PartyModel.SUBJECT:
        return subject_shares(with_roles_resolved(annotations))
    if model is PartyModel.SEQ2SEQ:
        from nlp.parties.paper.seq2seq import party_means

        return party_means(with_roles_resolved(annotations))
    return entity_means(shipped_network(model), to_steps(annotations))[:, 0]


def with_roles_resolved(annotations: Annotations) -> Annotations:
    """Counts "petitioner" as a mention of the first entity so introduced, as the paper's coreference does."""
    introductions = reversed(list(find_introductions(annotations).items()))
    holders = {introduction.role.key: number for number, own in introductions for introduction in own}
    references = []
    for reference in annotations.references:
        role = annotations.referents[reference.referents[0]].role
        if role is None or role in holders:
            references.append(replace(reference, referents=(holders[role],)) if role else reference)
    return replace(annotations, references=tuple(references))


def _by_sides_network(annotations: Annotations) -> Findings:
    reading = read_text_for_sides(annotations, shipped_network(PartyModel.SIDES))
    decision = with_role_words(reading, (), [standing_by_text(*row) for row in reading.means.tolist()])
    mentions = find_mentions(reading, decision, (), shipped_models("coreference"))
    return collect(annotations, entities_of(reading, decision, Caption()), mentions)
