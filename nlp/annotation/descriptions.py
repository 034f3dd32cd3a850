"""Mentions that describe instead of naming: "the State", "the Government", "the Board", "Wife"."""

from collections import Counter
from collections.abc import Iterator, Sequence

from nlp.analysis import EntityKind
from nlp.annotation import lexicon
from nlp.annotation.clusters import Cluster, Clusters, NameForm
from nlp.annotation.gender import word_gender
from nlp.annotation.name_fit import Spelling
from nlp.annotation.name_keys import SOME_STATE, STATE_WORDS, UNITED_STATES, is_state
from nlp.annotation.phrases import heads_phrase, is_place
from nlp.annotation.referents import Form
from nlp.annotation.roles import role_of
from nlp.annotation.runs import may_be_name
from nlp.annotation.sightings import Sighting
from nlp.annotation.tokens import Tokens

_HEADS = (lexicon.INSTITUTIONS | lexicon.OFFICES | lexicon.NICKNAMES | STATE_WORDS) - {"judge"}
# In lower case these are too often just words: "the plan", "the people", "the service".
_ONLY_CAPITALISED = frozenset(
    """people plan service authority office administration division estate fund trust district nation center
    attorney foundation society band""".split()
)
_PROSECUTION = "prosecution"


def find_descriptions(tokens: Tokens, clusters: Clusters, named: Sequence[Sighting]) -> Iterator[Sighting]:
    """`named` is in order. A description means the party that it fits, or else the entity last named."""
    starts = {sighting.start: sighting for sighting in named}
    taken = {at for sighting in named for at in range(sighting.start, sighting.stop)}
    sovereigns = _Sovereigns(clusters, named)
    latest: dict[str, Cluster] = {}
    parties: dict[str, Cluster] = {}
    for cluster in reversed(clusters.all):
        (latest if cluster.known is None else parties).update(dict.fromkeys(cluster.heads, cluster))
    for at, word in enumerate(tokens.words):
        if at in starts:
            lead = starts[at].clusters[0]
            (latest if lead.known is None else parties).update(dict.fromkeys(lead.heads, lead))
        head = word.lower()
        if (head not in _HEADS and head != _PROSECUTION) or at in taken or not _stands_alone(tokens, at):
            continue
        if head in STATE_WORDS or head in {"government", _PROSECUTION}:
            meant = sovereigns.meant_by(word)
        else:
            meant = parties.get(head) or latest.get(head)
            if meant is None and word.istitle() and at > tokens.sentence_at(at).start:
                meant = latest[head] = _unnamed(clusters, word)
        if meant:
            is_territory = head in STATE_WORDS or head in lexicon.MUNICIPALITIES
            as_place = is_territory and is_place(tokens, at, at + 1, is_named=False)
            yield Sighting(at, at + 1, Form.DESCRIPTION, (meant,), as_place)


def _stands_alone(tokens: Tokens, at: int) -> bool:
    before, word, after = tokens.words[at - 1 : at + 2]
    is_definite = before.lower() == "the" or bool(role_of(before))
    if may_be_name(after) or (after == "of" and (word.islower() or may_be_name(tokens.words[at + 2]))):
        return False
    if word.islower():
        return is_definite and word not in _ONLY_CAPITALISED and heads_phrase(tokens, at + 1)
    is_bare = not may_be_name(before) and before.lower() not in lexicon.QUANTIFIERS
    may_go_bare = word.lower() in lexicon.NICKNAMES or word in {"Bank", "Hospital", "Trustee", "Union"}
    return word.istitle() and (is_definite or (is_bare and may_go_bare and heads_phrase(tokens, at + 1)))


def _unnamed(clusters: Clusters, word: str) -> Cluster:
    head = word.lower()
    is_person = head in lexicon.OFFICES or head in lexicon.NICKNAMES - {"employer", "insurer"}
    printed = word if head in lexicon.NICKNAMES else f"the {word}"
    kind = EntityKind.PERSON if is_person else EntityKind.ORGANIZATION
    cluster = clusters.create(NameForm(Spelling((head,), kind, printed)))
    cluster.gender = word_gender(word)
    return cluster


class _Sovereigns:
    """Who "the State", "the Government" and "the prosecution" are in this opinion."""

    def __init__(self, clusters: Clusters, named: Sequence[Sighting]) -> None:
        self._clusters = clusters
        weights: Counter[Cluster] = Counter()
        for sighting in named:
            if is_state(sighting.clusters[0].key):
                # A state named early and as an actor is likelier than one in a survey of other states' law.
                weights[sighting.clusters[0]] += (1 if sighting.as_place else 3) * (
                    5 if sighting.start < 1000 else 1
                )
        known = [c for c in clusters.all if c.known is not None and is_state(c.key)]
        self._state = known[0] if known else max(weights, key=weights.__getitem__, default=None)
        self._nation = clusters.with_key(UNITED_STATES)

    def meant_by(self, word: str) -> Cluster | None:
        parties = [c for c in (self._nation, self._state) if c and c.known is not None]
        if word.lower() == _PROSECUTION:
            return next(iter(parties), None)
        if word.lower() == "government":
            if not parties and not self._nation:
                self._nation = self._create(UNITED_STATES, "the Government")
            return next(iter(parties), self._nation)
        self._state = self._state or self._create(SOME_STATE, f"the {word.title()}")
        return self._state

    def _create(self, key: tuple[str, ...], printed: str) -> Cluster:
        return self._clusters.create(NameForm(Spelling(key, EntityKind.LOCATION, printed)))
