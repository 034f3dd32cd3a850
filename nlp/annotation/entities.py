"""Turns the names in a text into entities, and finds the short forms that the tagger passed over."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nlp.analysis import EntityKind
from nlp.annotation import lexicon
from nlp.annotation.clusters import Cluster, Clusters, NameForm
from nlp.annotation.definitions import Definition, find_definitions
from nlp.annotation.gender import given_name_gender, word_gender
from nlp.annotation.name_keys import NameKey, is_sovereign, name_key
from nlp.annotation.names import Name, find_expected, names_a_law
from nlp.annotation.phrases import heads_phrase, is_place, role_beside
from nlp.annotation.referents import Form
from nlp.annotation.runs import capitalised_blocks, may_be_name
from nlp.annotation.tokens import Tokens, longest_apart
from nlp.annotation.words import fold

_Variant = tuple[NameKey, str]  # a key and its title, since Sgt. Hale and Mrs. Hale are two people
_JUDGE = "judge"
_SIGNATURES = frozenset({"J.", "C.J.", "P.J.", "JJ", "Judge", "Justice"})


@dataclass(frozen=True, slots=True)
class Sighting:
    """A reference, while its entities have no numbers yet."""

    start: int
    stop: int
    form: Form
    clusters: tuple[Cluster, ...]
    as_place: bool = False


def find_named(tokens: Tokens, tagged: Sequence[Name], clusters: Clusters) -> Iterator[Sighting]:
    """Gathers the text's names into `clusters`. Where sightings overlap, the longer and then the first counts."""
    expected = find_expected(tokens, {key: cluster.kind for cluster in clusters.all for key in cluster.keys})
    names = _with_shared_surnames(tokens, longest_apart([*tagged, *expected]), clusters)
    definitions = list(find_definitions(tokens, names))
    meant = {name for definition in definitions for name in definition.names}
    defined = {name_key(definition.words) for definition in definitions}
    names = [name for name in names if name in meant or name.key not in defined or is_sovereign(name.key)]
    families = _families(tokens, names)
    named = _cluster(tokens, [name for name in names if name in meant or name not in families], clusters)
    yield from _defined_forms(tokens, definitions, named)
    for name, cluster in named.items():
        cluster.spellings[_printed(tokens, name)] += 1
        yield _sighting(tokens, name.start, name.stop, (cluster,))
    yield from _passed_over(
        tokens, clusters, {at for name in named for at in range(name.start, name.stop)}, defined
    )


def _sighting(tokens: Tokens, start: int, stop: int, clusters: tuple[Cluster, ...]) -> Sighting:
    lead = clusters[0]
    is_territory = lead.kind is EntityKind.LOCATION or lead.keys[0][0] in lexicon.MUNICIPALITIES
    is_bare = tokens.words[start + 1].lower() != "of"  # not "State of Ohio"
    as_place = is_territory and is_place(tokens, start, stop, is_named=is_bare)
    return Sighting(start, stop, Form.NAME, clusters, as_place)


def _with_shared_surnames(tokens: Tokens, names: Sequence[Name], clusters: Clusters) -> list[Name]:
    """In "Robert and Marilyn Taylor", Robert is a Taylor."""
    completed = list(names)
    for number, (first, second) in enumerate(pairwise(names)):
        is_pair = tokens.words[first.stop : second.start] == ["and"] and second.kind is EntityKind.PERSON
        if is_pair and len(second.key) > 1 and (len(first.key) == 1 or len(first.key[-1]) == 1):
            key = (*first.key, second.key[-1])
            form = NameForm(key, EntityKind.PERSON, "")
            if given_name_gender(key[0]) or any(c.known is not None for c in clusters.matches(form)):
                completed[number] = replace(
                    first, key=key, kind=EntityKind.PERSON, surname_at=second.stop - 1
                )
    return completed


def _printed(tokens: Tokens, name: Name) -> str:
    surname = f" {tokens.words[name.surname_at]}" if name.surname_at else ""
    return tokens.quote(name.start, name.stop) + surname


def _families(tokens: Tokens, names: Sequence[Name]) -> set[Name]:
    """ "The Taylors" are found later, once every Taylor is known."""
    surnames = {name.key[-1] for name in names if name.kind is EntityKind.PERSON and len(name.key) > 1}
    return {
        name
        for name in names
        if len(name.key) == 1
        and tokens.words[name.start - 1].lower() == "the"
        and not surnames.isdisjoint(_singulars(name.key[0]))
    }


def _singulars(word: str) -> list[str]:
    return [word[:-1], word[:-2] if word.endswith("es") else word] if word.endswith("s") else []


def _cluster(tokens: Tokens, names: Sequence[Name], clusters: Clusters) -> dict[Name, Cluster]:
    variants: defaultdict[_Variant, list[Name]] = defaultdict(list)
    for name in names:
        variants[name.key, _title(tokens, name.start, name.stop)].append(name)
    forms = {variant: _form(tokens, variant, alike) for variant, alike in variants.items()}
    named = {}
    # Among equals the one with a role goes first, so that it gets a caption's bare surname.
    for variant in sorted(forms, key=lambda v: (-len(v[0]), not forms[v].roles, not v[1])):
        named |= dict.fromkeys(variants[variant], clusters.add(forms[variant]))
    return named


def _title(tokens: Tokens, start: int, stop: int) -> str:
    title = fold(tokens.words[start - 1])
    is_signed = tokens.words[stop] == "," and not _SIGNATURES.isdisjoint(tokens.words[stop + 1 : stop + 3])
    if is_signed or title in lexicon.JUDICIAL_TITLES:
        return _JUDGE
    return title if title in lexicon.TITLES else ""


def _form(tokens: Tokens, variant: _Variant, alike: Sequence[Name]) -> NameForm:
    key, title = variant
    gender, is_judge = word_gender(title), title == _JUDGE
    kind = EntityKind.PERSON if gender or is_judge else Counter(n.kind for n in alike).most_common(1)[0][0]
    printed = max(
        (_printed(tokens, name) for name in alike), key=lambda text: (not text.isupper(), len(text))
    )
    roles = filter(None, (role_beside(tokens, name.start, name.stop) for name in alike))
    return NameForm(key, kind, printed, gender, is_judge, frozenset(w for role in roles for w in role.words))


def _defined_forms(
    tokens: Tokens, definitions: Sequence[Definition], named: dict[Name, Cluster]
) -> Iterator[Sighting]:
    meanings: dict[tuple[str, ...], tuple[Cluster, ...]] = {}
    for definition in definitions:
        members = dict.fromkeys(named[name] for name in definition.names)
        # A group goes by the member whose name it bears.
        lead_first = sorted(members, key=lambda c: name_key(definition.words)[:1] != c.keys[0][:1])
        meanings.setdefault(tuple(map(fold, definition.words)), tuple(lead_first))
        for cluster in members if len(members) == 1 else ():
            cluster.gender = word_gender(definition.words[0]) or cluster.gender
    in_lower_case = {fold(d.words[0]) for d in definitions if d.words[0].islower()}
    lengths = defaultdict(set)
    for words, members in meanings.items():
        if members:
            lengths[words[0]].add(len(words))
    for start, word in enumerate(tokens.words):
        for length in lengths.get(fold(word), ()):
            stop = start + length
            words = tuple(map(fold, tokens.words[start:stop]))
            if not meanings.get(words) or names_a_law(tokens, stop):
                continue
            before = tokens.words[start - 1]
            if words[0] in in_lower_case or (word.islower() and words[0] in lexicon.INSTITUTIONS):
                is_definite = before.lower() == "the" or (
                    words[0] in lexicon.NICKNAMES and not before.isalpha()
                )
                if is_definite and heads_phrase(tokens, stop):
                    yield Sighting(start, stop, Form.DESCRIPTION, meanings[words])
            elif may_be_name(word) and not _continues(tokens, start, stop):
                is_common = words[-1] in lexicon.INSTITUTIONS | lexicon.NICKNAMES | {"state", "government"}
                if is_common and length == 1:
                    yield Sighting(start, stop, Form.DESCRIPTION, meanings[words])
                    continue
                if len(meanings[words]) == 1:
                    meanings[words][0].spellings[tokens.quote(start, stop)] += 1
                yield _sighting(tokens, start, stop, meanings[words])


def _continues(tokens: Tokens, start: int, stop: int) -> bool:
    """Whether these words are only a part of some longer capitalised phrase."""
    before = tokens.words[start - 1]
    is_inner = may_be_name(before) and start - 1 > tokens.sentence_at(start).start
    is_followed = tokens.words[stop] == "of" and may_be_name(tokens.words[stop + 1])
    return (is_inner and fold(before) not in lexicon.TITLES) or is_followed


def _passed_over(
    tokens: Tokens, clusters: Clusters, taken: set[int], defined: set[NameKey]
) -> Iterator[Sighting]:
    """Capitalised words that the tagger left, but that are a known entity's surname or short name."""
    found: dict[tuple[NameForm, bool], tuple[Cluster, ...]] = {}
    for block in (b for sentence in tokens.sentences for b in capitalised_blocks(tokens.words, sentence)):
        start, stop = block.start, block.stop
        key = name_key(tokens.words[start:stop])
        if not key or key in defined or not taken.isdisjoint(block) or is_sovereign(key):
            continue
        if len(key) == 1 and (key[0] in lexicon.INSTITUTIONS or len(key[0]) < 2):
            continue
        opens = start == tokens.sentence_at(start).start
        if opens and not heads_phrase(tokens, stop):
            continue
        title, has_article = _title(tokens, start, stop), tokens.words[start - 1].lower() == "the"
        form = NameForm(
            key, EntityKind.PERSON, tokens.quote(start, stop), word_gender(title), title == _JUDGE
        )
        if (form, has_article) not in found:
            family = _family(form, clusters) if has_article else ()
            found[form, has_article] = family or tuple(clusters.matches(form)[:1])
        if found[form, has_article] and not names_a_law(tokens, stop):
            yield _sighting(tokens, start, stop, found[form, has_article])


def _family(form: NameForm, clusters: Clusters) -> tuple[Cluster, ...]:
    for surname in _singulars(form.key[0]) if len(form.key) == 1 else ():
        namesakes = clusters.matches(replace(form, key=(surname,)))
        people = [c for c in namesakes if c.kind is EntityKind.PERSON and c.keys[0][-1] == surname]
        if people:
            return tuple(people)
    return ()
