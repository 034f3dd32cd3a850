"""Mentions that describe instead of naming: "the State", "the Government", "the Board", "Wife"."""

from collections.abc import Iterator, Sequence

from nlp.analysis import EntityKind
from nlp.annotation.clusters import Cluster, Clusters, NameForm
from nlp.annotation.gender import word_gender
from nlp.annotation.name_fit import Spelling
from nlp.annotation.phrases import heads_phrase, in_heading, is_place
from nlp.annotation.referents import Form
from nlp.annotation.runs import may_be_name
from nlp.annotation.sightings import Sighting
from nlp.annotation.sovereigns import SOVEREIGN_WORDS, Sovereigns
from nlp.annotation.tokens import Tokens
from nlp.lexicon.english import QUANTIFIERS
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import INSTITUTIONS, MUNICIPALITIES
from nlp.lexicon.places import STATE_WORDS
from nlp.lexicon.roles import NICKNAMES, role_of
from nlp.lexicon.titles import OFFICES_AS_NAMES

_HEADS = (INSTITUTIONS | OFFICES_AS_NAMES | NICKNAMES | SOVEREIGN_WORDS) - {"judge"}
# In lower case these are too often just words: "the plan", "the people", "the service".
_ONLY_CAPITALISED = word_set(
    """people plan service authority office administration division estate fund trust district nation center
    attorney foundation society band crown"""
)


def find_descriptions(tokens: Tokens, clusters: Clusters, named: Sequence[Sighting]) -> Iterator[Sighting]:
    """`named` is in order. A description means the party that it fits, or else the entity last named."""
    starts = {sighting.start: sighting for sighting in named}
    taken = {at for sighting in named for at in range(sighting.start, sighting.stop)}
    sovereigns = Sovereigns(clusters, named)
    latest: dict[str, Cluster] = {}
    parties: dict[str, Cluster] = {}
    for cluster in reversed(clusters.all):
        (latest if cluster.known is None else parties).update(dict.fromkeys(cluster.heads, cluster))
    for at, word in enumerate(tokens.words):
        if at in starts:
            lead = starts[at].clusters[0]
            (latest if lead.known is None else parties).update(dict.fromkeys(lead.heads, lead))
        head = word.lower()
        if head not in _HEADS or at in taken or not _stands_alone(tokens, at):
            continue
        if head in SOVEREIGN_WORDS:
            meant = sovereigns.meant_by(word)
        else:
            meant = parties.get(head) or latest.get(head)
            if (
                meant is None
                and word.istitle()
                and at > tokens.sentence_at(at).start
                and not in_heading(tokens, at)
            ):
                meant = latest[head] = _unnamed(clusters, word)
        if meant:
            is_territory = head in STATE_WORDS or head in MUNICIPALITIES
            as_place = is_territory and is_place(tokens, at, at + 1, is_named=False)
            yield Sighting(at, at + 1, Form.DESCRIPTION, (meant,), as_place)


def _stands_alone(tokens: Tokens, at: int) -> bool:
    before, word, after = tokens.words[at - 1 : at + 2]
    is_definite = before.lower() == "the" or bool(role_of(before))
    if may_be_name(after) or (after == "of" and (word.islower() or may_be_name(tokens.words[at + 2]))):
        return False
    if word.islower():
        return is_definite and word not in _ONLY_CAPITALISED and heads_phrase(tokens, at + 1)
    is_bare = not may_be_name(before) and before.lower() not in QUANTIFIERS
    may_go_bare = word.lower() in NICKNAMES or word in {"Bank", "Hospital", "Trustee", "Union"}
    return word.istitle() and (is_definite or (is_bare and may_go_bare and heads_phrase(tokens, at + 1)))


def _unnamed(clusters: Clusters, word: str) -> Cluster:
    head = word.lower()
    is_person = head in OFFICES_AS_NAMES or head in NICKNAMES - {"employer", "insurer"}
    printed = word if head in NICKNAMES else f"the {word}"
    kind = EntityKind.PERSON if is_person else EntityKind.ORGANIZATION
    cluster = clusters.create(NameForm(Spelling((head,), kind, printed)))
    cluster.gender = word_gender(word)
    return cluster
