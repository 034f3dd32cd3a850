"""References while their entities are still being gathered and have no numbers."""

from dataclasses import dataclass

from nlp.analysis import EntityKind
from nlp.annotation.clusters import Cluster
from nlp.annotation.phrases import is_place
from nlp.annotation.referents import Form
from nlp.annotation.tokens import Tokens
from nlp.lexicon.organizations import MUNICIPALITIES


@dataclass(frozen=True, slots=True)
class Sighting:
    start: int
    stop: int
    form: Form
    clusters: tuple[Cluster, ...]
    as_place: bool = False


def name_sighting(tokens: Tokens, start: int, stop: int, clusters: tuple[Cluster, ...]) -> Sighting:
    lead = clusters[0]
    is_territory = lead.kind is EntityKind.LOCATION or lead.key[0] in MUNICIPALITIES
    is_bare = tokens.words[start + 1].lower() != "of"  # not "State of Ohio"
    return Sighting(
        start, stop, Form.NAME, clusters, is_territory and is_place(tokens, start, stop, is_named=is_bare)
    )
