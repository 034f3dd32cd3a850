"""Groups the printed forms of each name into one entity."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from nlp.analysis import EntityKind
from nlp.annotation import lexicon
from nlp.annotation.gender import given_name_gender
from nlp.annotation.name_keys import (
    NameKey,
    acronyms,
    is_sovereign,
    is_state,
    key_of,
    shortens_organization,
    shortens_person,
)
from nlp.annotation.referents import Gender, KnownParty
from nlp.annotation.words import fold, split_words

_MOST_CANDIDATES = 40  # per word, so that a list of thousands of namesakes costs linear time
_PERSON_LENGTH = 5


@dataclass(eq=False, slots=True)
class Cluster:
    """An entity while its names are being gathered."""

    keys: list[NameKey]  # the fullest first
    kind: EntityKind
    name: str
    known: int | None = None
    heads: set[str] = field(default_factory=set)  # what it may be called: the "board", the "warden"
    gender: Gender | None = None
    is_judge: bool = False
    roles: set[str] = field(default_factory=set)
    spellings: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True, slots=True)
class NameForm:
    """All that is known of one way of printing a name."""

    key: NameKey
    kind: EntityKind
    printed: str
    gender: Gender | None = None  # by its title
    is_judge: bool = False
    roles: frozenset[str] = frozenset()


class Clusters:
    """Names must be added longest first, so that each short form finds its full one."""

    def __init__(self, known: Sequence[KnownParty]) -> None:
        self.all: list[Cluster] = []
        self._by_word: defaultdict[str, list[Cluster]] = defaultdict(list)
        for number, party in enumerate(known):
            cluster = self.create(NameForm(key_of(party.name), kind_of_name(party.name), party.name))
            cluster.known = number
            cluster.heads |= _heads(party.description or "", lexicon.OFFICES)
            cluster.roles |= party.roles
            town, _, state = party.name.rpartition(",")  # "City of Akron, Ohio"
            for alias in (*party.aliases, *([town] if town and is_state(key_of(state)) else [])):
                self._learn(cluster, key_of(alias), alias)

    def add(self, form: NameForm) -> Cluster:
        cluster = next(iter(self.matches(form)), None) or self.create(form)
        cluster.gender = form.gender or cluster.gender
        cluster.roles |= form.roles
        if len(form.key) > 1 or form.key in cluster.keys:
            self._learn(cluster, form.key, form.printed)
        # A caption's "Kestrel Freight" looks like a person until the text is read.
        if cluster.known is not None and len(form.key) > 1 and not cluster.spellings:
            cluster.kind = form.kind if cluster.kind is EntityKind.PERSON else cluster.kind
        cluster.spellings[form.printed] += 0
        return cluster

    def create(self, form: NameForm) -> Cluster:
        cluster = Cluster([], form.kind, form.printed, is_judge=form.is_judge)
        if form.kind is EntityKind.PERSON and len(form.key) > 1:
            cluster.gender = given_name_gender(form.key[0])
        self.all.append(cluster)
        self._learn(cluster, form.key, form.printed)
        return cluster

    def matches(self, form: NameForm) -> list[Cluster]:
        """The entities that a form may name, likeliest first."""
        candidates = dict.fromkeys(c for word in _index_words(form.key) for c in self._by_word.get(word, ()))
        fits = {cluster: fit for cluster in candidates if (fit := _fit(form, cluster))}
        return sorted(
            fits,
            key=lambda c: (fits[c], not c.roles.isdisjoint(form.roles), c.known is not None, bool(c.roles)),
            reverse=True,
        )

    def with_key(self, key: NameKey) -> Cluster | None:
        return next((cluster for cluster in self._by_word.get("".join(key), ()) if key in cluster.keys), None)

    def _learn(self, cluster: Cluster, key: NameKey, printed: str) -> None:
        is_person = cluster.kind is EntityKind.PERSON and cluster.known is None
        if not is_person and not is_sovereign(key):
            cluster.heads |= _heads(printed, lexicon.INSTITUTIONS)
        if key in cluster.keys:
            return
        cluster.keys.append(key)
        halves = key_of(printed.replace("-", " "))
        for word in {*_index_words(key), *_index_words(halves), *(() if is_person else acronyms(printed))}:
            namesakes = self._by_word[word]
            if cluster not in namesakes[-1:] and (len(namesakes) < _MOST_CANDIDATES or word == "".join(key)):
                namesakes.append(cluster)


def kind_of_name(name: str) -> EntityKind:
    """A guess from the words alone, for a name that has no sentence around it."""
    key, words = key_of(name), [fold(word) for word in split_words(name)]
    if is_sovereign(key):
        return EntityKind.LOCATION
    marks = lexicon.INSTITUTIONS | lexicon.COMPANY_SUFFIXES | lexicon.COURTS | {"of", "state", "states"}
    is_surname = len(key) > 1 and len(key[-2]) == 1 and words[-1] == key[-1]  # "Ann B. Church"
    is_body = not marks.isdisjoint([*words, *key]) and not is_surname
    if is_body or "&" in name or len(key) > _PERSON_LENGTH or any(map(str.isdigit, name)):
        return EntityKind.ORGANIZATION
    return EntityKind.PERSON


def _heads(printed: str, wanted: frozenset[str]) -> set[str]:
    words = [*key_of(printed), *map(fold, split_words(printed))]
    heads = {word for word in words if word in wanted}
    if heads & {"railroad", "railway"}:
        heads |= {"railroad", "railway"}
    return heads | ({"company", "corporation"} if lexicon.COMPANY_SUFFIXES.intersection(words) else set())


def _index_words(key: NameKey) -> Iterable[str]:
    return (*(word for word in key if len(word) > 1), "".join(key), "".join(key[-2:]))


def _fit(form: NameForm, cluster: Cluster) -> int:
    """0 if the form cannot name the entity; the higher, the surer."""
    if form.gender and cluster.gender and form.gender is not cluster.gender and len(form.key) == 1:
        return 0
    if len(form.key) == 1 and form.is_judge and cluster.known is not None and "judge" not in cluster.heads:
        return 0
    if is_sovereign(form.key) or is_sovereign(cluster.keys[0]):
        return 4 * (form.key in cluster.keys)
    if len(form.key) > 1 and form.key in cluster.keys:
        return 4
    fit = max(_key_fit(form, key, cluster) for key in cluster.keys)
    if fit and len(form.key) == 1:
        # A bare surname is the party's before it is the judge's, and "Mr." prefers the man.
        fit += (form.gender is not None and form.gender is cluster.gender) - (
            form.is_judge != cluster.is_judge
        )
        return max(fit, 1)
    return fit


def _key_fit(form: NameForm, key: NameKey, cluster: Cluster) -> int:
    short = form.key
    if short == key:
        return 3
    is_known = cluster.known is not None
    if cluster.kind is EntityKind.PERSON:
        is_personal = form.kind is EntityKind.PERSON or len(short) == 1 or (is_known and not _is_firm(form))
        if is_personal and shortens_person(short, key):
            return 3 if len(short) > 1 or short[0] == key[-1] else 2
        if is_personal and is_known and len(key) < len(short) <= len(key) + 2 and shortens_person(key, short):
            return 2 if len(key) > 1 or not cluster.spellings else 0
        if len(short) == 1 and len(short[0]) > 2 and (key[0] == short[0] or _is_half(short[0], cluster.name)):
            return 2
        if not is_known:
            return 0
    if cluster.kind is EntityKind.LOCATION and not is_known:
        return 2 * (key[0] in lexicon.MUNICIPALITIES and key[1:] == short)  # "City of Akron", "Akron"
    if form.printed.isupper() and "".join(short) in acronyms(cluster.name):
        return 2
    if key[0] in lexicon.MUNICIPALITIES and sorted(key) == sorted(short):  # "County of Kern", "Kern County"
        return 3
    if key[0] in lexicon.MUNICIPALITIES and key[1:] == short:
        return 2
    is_place = form.kind is EntityKind.LOCATION and len(short) > 1 and not (is_known and short[0] == key[0])
    if is_place or (short[-1] in lexicon.MUNICIPALITIES and "".join(short) != "".join(key)):
        return 0
    if shortens_organization(short, key):
        return 2
    is_fuller = is_known and form.kind is EntityKind.ORGANIZATION and len(short) <= len(key) + 2
    return 1 if is_fuller and short[-1] == key[-1] and shortens_organization(key, short) else 0


def _is_firm(form: NameForm) -> bool:
    return kind_of_name(form.printed) is EntityKind.ORGANIZATION


def _is_half(word: str, name: str) -> bool:
    """ "Vega" for "Ana Vega-Ortiz"."""
    return "-" in name and word in key_of(name.replace("-", " "))[1:]
