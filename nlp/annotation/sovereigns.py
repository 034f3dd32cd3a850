"""Who "the State", "the Government", "the Crown" and "the prosecution" are in one opinion."""

from collections import Counter
from collections.abc import Sequence

from nlp.analysis import EntityKind
from nlp.annotation.clusters import Cluster, Clusters, NameForm
from nlp.annotation.name_fit import Spelling
from nlp.annotation.name_keys import SOME_STATE, UNITED_STATES, NameKey, is_state
from nlp.annotation.sightings import Sighting
from nlp.lexicon.places import STATE_WORDS

SOVEREIGN_WORDS = STATE_WORDS | {"government", "prosecution", "crown"}
_CROWN = frozenset({("r",), ("crown",), ("queen",), ("king",), ("regina",), ("rex",)})
_OPENING_TOKENS = 1000


class Sovereigns:
    def __init__(self, clusters: Clusters, named: Sequence[Sighting]) -> None:
        self._clusters = clusters
        self._nation = clusters.with_key(UNITED_STATES)
        parties = (cluster for cluster in clusters.all if cluster.known is not None)
        self._state = next(filter(_is_a_state, parties), None) or _likeliest_state(named)

    def meant_by(self, word: str) -> Cluster | None:
        head = word.lower()
        if head in STATE_WORDS:
            self._state = self._state or self._create(SOME_STATE, f"the {word.title()}")
            return self._state
        party = next((c for c in (self._nation, self._state) if c and c.known is not None), None)
        if party or head != "government":
            return party
        self._nation = self._nation or self._create(UNITED_STATES, "the Government")
        return self._nation

    def _create(self, key: NameKey, printed: str) -> Cluster:
        return self._clusters.create(NameForm(Spelling(key, EntityKind.LOCATION, printed)))


def _is_a_state(party: Cluster) -> bool:
    """Other countries have states too: "State of Kerala", "Her Majesty the Queen"."""
    printed = party.spellings[0].printed.lower().removeprefix("the ")
    is_styled = printed.startswith(tuple(f"{word} of " for word in STATE_WORDS))
    return is_state(party.key) or is_styled or party.key in _CROWN or "majesty" in party.key


def _likeliest_state(named: Sequence[Sighting]) -> Cluster | None:
    """A state named early and as an actor is likelier than one in a survey of other states' law."""
    weights: Counter[Cluster] = Counter()
    for sighting in named:
        if is_state(sighting.clusters[0].key):
            earliness = 5 if sighting.start < _OPENING_TOKENS else 1
            weights[sighting.clusters[0]] += earliness * (1 if sighting.as_place else 3)
    return max(weights, key=weights.__getitem__, default=None)
