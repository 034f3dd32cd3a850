"""The paper's annotator: tokens in; entities and their mentions out.

Role words stay referents of their own, and pronouns wait, until the parties are known.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from nlp.analysis import EntityKind
from nlp.annotation.clusters import Cluster, Clusters
from nlp.annotation.descriptions import find_descriptions
from nlp.annotation.entities import find_named
from nlp.annotation.name_keys import UNITED_STATES, is_sovereign, key_of, kind_of_name
from nlp.annotation.name_repairs import NameInText
from nlp.annotation.phrases import names_a_case
from nlp.annotation.referents import Annotations, Form, KnownParty, Reference, Referent
from nlp.annotation.sightings import Sighting
from nlp.annotation.tokens import Tokens, longest_apart
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.english import QUANTIFIERS
from nlp.lexicon.folding import fold
from nlp.lexicon.roles import role_of

_USUAL = 3  # times as often as another name


def annotate(tokens: Tokens, names: Sequence[NameInText], known: Sequence[KnownParty] = ()) -> Annotations:
    """The known parties become the first referents, in order, whether or not the text mentions them."""
    clusters = Clusters(known)
    named = [
        s
        for s in longest_apart(find_named(tokens, names, clusters))
        if not names_a_case(tokens, s.start, s.stop)
    ]
    sightings = longest_apart([*named, *find_descriptions(tokens, clusters, named)])
    seen = [*clusters.all[: len(known)], *(c for sighting in sightings for c in sighting.clusters)]
    numbers = {cluster: number for number, cluster in enumerate(dict.fromkeys(seen))}
    referents = [_referent(tokens, cluster) for cluster in numbers]
    references = [
        Reference(s.start, s.stop, s.form, tuple(numbers[c] for c in s.clusters), s.as_place)
        for s in sightings
    ]
    roles: dict[str, int] = {}
    for at, key in _role_words(tokens, sightings):
        if key not in roles:
            roles[key] = len(referents)
            referents.append(Referent(name=key.title(), key=(key,), kind=EntityKind.PERSON, role=key))
        references.append(Reference(at, at + 1, Form.ROLE, (roles[key],)))
    return Annotations(tokens, tuple(referents), tuple(sorted(references, key=lambda r: r.start)))


def _referent(tokens: Tokens, cluster: Cluster) -> Referent:
    spellings = [printed for printed, _ in cluster.printed.most_common()] or [cluster.spellings[0].printed]
    key = cluster.key
    # The fullest form of its own name comes before a trade name, however long.
    fullest = max(
        spellings, key=lambda s: (len(set(key_of(s)) & set(key)), len(key_of(s)), not s.isupper(), len(s))
    )
    if cluster.known is None and cluster.kind is EntityKind.ORGANIZATION and not _has_legal_form(fullest):
        fullest = next((s for s in spellings if _is_complete(s, fullest, cluster.printed)), fullest)
    if key == UNITED_STATES and "united" not in fullest.lower():
        fullest = "the Government"
    is_bare = len(key) == 1 and cluster.known is None and not cluster.roles and not is_sovereign(key)
    return Referent(
        name=fullest,
        key=key,
        kind=cluster.kind,
        aliases=tuple(printed for printed in spellings if printed != fullest),
        gender=cluster.gender,
        known=cluster.known,
        is_judge=cluster.is_judge,
        is_institution=kind_of_name(cluster.spellings[0].printed) is not EntityKind.PERSON,
        is_cited_case=is_bare and key[0] in tokens.cited_words and bool(cluster.printed),
    )


def _is_complete(name: str, longer: str, printed: Counter[str]) -> bool:
    """True of "Kestrel, Inc." beside "Kestrel Software", and of "Free Harbors" beside a passing
    "Free Harbors Victory Fund". The longer names are those of a product and an offshoot.
    """
    key = key_of(name)
    if key == key_of(longer) or key != key_of(longer)[: len(key)]:
        return False
    is_usual = len(key) > 1 and printed[name] >= _USUAL * printed[longer] > 0 and name == next(iter(printed))
    return is_usual or _has_legal_form(name)


def _has_legal_form(name: str) -> bool:
    return any(fold(word) in COMPANY_SUFFIXES for word in name.split()[1:])


def _role_words(tokens: Tokens, sightings: Iterable[Sighting]) -> Iterator[tuple[int, str]]:
    taken = {at for sighting in sightings for at in range(sighting.start, sighting.stop)}
    for at, word in enumerate(tokens.words):
        if (role := role_of(word)) and at not in taken:
            before = tokens.words[at - 1].lower()
            is_indefinite = before in QUANTIFIERS - {"each", "all", "neither", "either", "other"}
            is_verb = role.key == "accused" and before != "the"
            if not is_indefinite and not is_verb:
                yield at, role.key
