"""Groups the printed forms of each name into one entity."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from nlp.analysis import EntityKind
from nlp.annotation.gender import given_name_gender
from nlp.annotation.name_fit import Fit, Spelling, fit_of
from nlp.annotation.name_keys import NameKey, acronyms, is_sovereign, is_state, key_of, kind_of_name
from nlp.annotation.referents import Gender, KnownParty
from nlp.annotation.words import split_words
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.folding import fold
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.titles import OFFICES_AS_NAMES

_MOST_CANDIDATES = 40  # per word, so that a list of thousands of namesakes costs linear time
_MOST_SPELLINGS = 40
_SCANNING_ERRORS = str.maketrans("li1ec", "iiicc")


@dataclass(eq=False, slots=True)
class Cluster:
    """An entity while its names are being gathered."""

    spellings: list[Spelling]  # that other names are tested against; the first is the fullest
    known: int | None = None
    heads: set[str] = field(default_factory=set)  # what it may be called: the "board", the "warden"
    gender: Gender | None = None
    is_judge: bool = False
    roles: set[str] = field(default_factory=set)
    printed: Counter[str] = field(default_factory=Counter)  # its names, as the text first gives them

    @property
    def key(self) -> NameKey:
        return self.spellings[0].key

    @property
    def kind(self) -> EntityKind:
        return self.spellings[0].kind


@dataclass(frozen=True, slots=True)
class NameForm:
    """One way of printing a name, and what its surroundings add."""

    spelling: Spelling
    gender: Gender | None = None  # by its title
    is_judge: bool = False
    roles: frozenset[str] = frozenset()


class Clusters:
    """Names must be added longest first, so that each short form finds its full one."""

    def __init__(self, known: Sequence[KnownParty]) -> None:
        self.all: list[Cluster] = []
        self._by_word: defaultdict[str, list[Cluster]] = defaultdict(list)
        for number, party in enumerate(known):
            cluster = self.create(NameForm(_spelling(party.name)), known=number)
            cluster.heads |= _heads(party.description or "", OFFICES_AS_NAMES)
            cluster.roles |= party.roles
            for alias in (*party.aliases, *_inner_names(party.name)):
                self.learn(cluster, _spelling(alias))
        self._party_words = {
            _as_scanned(w): w for c in self.all for s in c.spellings for w in s.key if len(w) > 3
        }

    def add(self, form: NameForm) -> Cluster:
        spelling = form.spelling
        cluster = next(iter(self.matches(form, Fit.LOOSE)), None) or self.create(form)
        cluster.gender = form.gender or cluster.gender
        cluster.roles |= form.roles
        if len(spelling.key) > 1 and len(spelling.key[0]) > 1:  # "R. Hale" must not join Rita to Robert
            self.learn(cluster, spelling)
            cluster.gender = cluster.gender or _gender_by_name(spelling)
        if spelling.key == cluster.key and len(spelling.key) > 1 and cluster.kind is EntityKind.PERSON:
            # The tagger, which saw the name in a sentence, knows better than a guess from a caption.
            cluster.spellings[0] = replace(cluster.spellings[0], kind=spelling.kind)
        return cluster

    def create(self, form: NameForm, known: int | None = None) -> Cluster:
        cluster = Cluster([], known, gender=_gender_by_name(form.spelling), is_judge=form.is_judge)
        self.all.append(cluster)
        self.learn(cluster, form.spelling)
        return cluster

    def learn(self, cluster: Cluster, spelling: Spelling) -> None:
        if (not spelling.key and cluster.spellings) or len(cluster.spellings) >= _MOST_SPELLINGS:
            return
        if any(spelling.key == earlier.key for earlier in cluster.spellings):
            return
        cluster.spellings.append(
            spelling if spelling.key else replace(spelling, key=(fold(spelling.printed),))
        )
        words = {*_index_words(spelling.key), *_index_words(key_of(spelling.printed.replace("-", " ")))}
        if (spelling.kind is not EntityKind.PERSON or cluster.known is not None) and not is_sovereign(
            spelling.key
        ):
            cluster.heads |= _heads(spelling.printed, INSTITUTIONS)
            words |= acronyms(spelling.printed)
        for word in words:
            if len(self._by_word[word]) < _MOST_CANDIDATES:
                self._by_word[word].append(cluster)

    def matches(self, form: NameForm, least: Fit = Fit.SHORTENED) -> list[Cluster]:
        """The entities that a form may name, likeliest first."""
        key = tuple(self._party_words.get(_as_scanned(word), word) for word in form.spelling.key)
        form = replace(form, spelling=replace(form.spelling, key=key))
        candidates = dict.fromkeys(c for word in _index_words(key) for c in self._by_word.get(word, ()))
        fits = {cluster: fit for cluster in candidates if (fit := _fit(form, cluster)) >= least}
        return sorted(fits, key=lambda cluster: _merit(form, cluster, fits[cluster]), reverse=True)

    def with_key(self, key: NameKey) -> Cluster | None:
        return next(
            (c for c in self._by_word.get("".join(key), ()) if any(s.key == key for s in c.spellings)), None
        )


def _spelling(name: str) -> Spelling:
    return Spelling(key_of(name), kind_of_name(name), name)


def _inner_names(name: str) -> list[str]:
    """The text calls "City of Akron, Ohio" by the town alone."""
    town, _, state = name.rpartition(",")
    return [town] if town and is_state(key_of(state)) else []


def _gender_by_name(spelling: Spelling) -> Gender | None:
    is_full = spelling.kind is EntityKind.PERSON and len(spelling.key) > 1
    return given_name_gender(spelling.key[0]) if is_full else None


def _as_scanned(word: str) -> str:
    """The same for "Barna" and "Bama", or "Waxler" and "Waxier", which OCR confuses."""
    return word.replace("rn", "m").translate(_SCANNING_ERRORS)


def _heads(printed: str, wanted: frozenset[str]) -> set[str]:
    words = [*key_of(printed), *map(fold, split_words(printed))]
    heads = {word for word in words if word in wanted}
    if heads & {"railroad", "railway"}:
        heads |= {"railroad", "railway"}
    return heads | ({"company", "corporation"} if COMPANY_SUFFIXES.intersection(words) else set())


def _index_words(key: NameKey) -> Iterable[str]:
    return (*(word for word in key if len(word) > 1), "".join(key), "".join(key[-2:]))


def _fit(form: NameForm, cluster: Cluster) -> Fit:
    found, is_party = form.spelling, cluster.known is not None
    if len(found.key) == 1:
        is_other_gender = form.gender and cluster.gender and form.gender is not cluster.gender
        if is_other_gender or (form.is_judge and is_party and "judge" not in cluster.heads):
            return Fit.NONE
        if not is_party and _is_judge_and_litigant(form, cluster):
            return Fit.NONE
    if is_sovereign(found.key):
        return Fit.SAME if any(found.key == full.key for full in cluster.spellings) else Fit.NONE
    # A caption's bare surname goes to one full name only.
    fullest = cluster.spellings[1:] if len(cluster.key) == 1 < len(found.key) else ()
    spellings = [full for full in fullest or cluster.spellings if not is_sovereign(full.key)]
    return max((fit_of(found, full, is_party=is_party) for full in spellings), default=Fit.NONE)


def _is_judge_and_litigant(form: NameForm, cluster: Cluster) -> bool:
    """The "petitioner Ott" is not "Justice Tom Ott", though "respondent Judge Ott" may be."""
    judge, other = (form, cluster) if form.is_judge else (cluster, form)
    return judge.is_judge and not judge.roles and not other.is_judge and bool(other.roles)


def _merit(form: NameForm, cluster: Cluster, fit: Fit) -> tuple[int, ...]:
    """A bare surname is a party's before it is a witness's or the judge's, and "Mr." prefers the man."""
    is_party = cluster.known is not None
    is_bare = len(form.spelling.key) == 1
    return (
        form.is_judge == cluster.is_judge or not is_bare,
        form.gender is not None and form.gender is cluster.gender,
        fit + (is_party and is_bare),
        not cluster.roles.isdisjoint(form.roles),
        is_party,
        bool(cluster.roles),
    )
