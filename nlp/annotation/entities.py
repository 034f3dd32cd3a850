"""Turns the names in a text into entities, and finds the short forms that the tagger passed over."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from nlp.analysis import EntityKind
from nlp.annotation.clusters import Cluster, Clusters, NameForm
from nlp.annotation.defined_forms import find_defined_forms
from nlp.annotation.definitions import find_definitions
from nlp.annotation.gender import given_name_gender, word_gender
from nlp.annotation.name_fit import Spelling
from nlp.annotation.name_keys import NameKey, is_sovereign, name_key
from nlp.annotation.name_repairs import NameInText, names_a_law
from nlp.annotation.names import find_expected
from nlp.annotation.phrases import addresses_a_judge, heads_phrase, role_beside
from nlp.annotation.runs import capitalised_blocks
from nlp.annotation.sightings import Sighting, name_sighting
from nlp.annotation.tokens import Tokens, longest_apart
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.titles import JUDICIAL_TITLES, TITLES

_Variant = tuple[NameKey, str]  # a key and its title, since Sgt. Hale and Mrs. Hale are two people
_JUDGE = "judge"
_SIGNATURES = word_set("J. C.J. P.J. JJ Judge Justice")
_OTHERWISE_KNOWN = re.compile(
    r"(?:[,(] )?(?:(?:who is |who was )?(?:also|now|formerly|then|otherwise) known as|doing business as"
    r"|[adfn]/[bk]/a|aka|dba)(?: [\"“]| the)?"
)


def find_named(tokens: Tokens, tagged: Sequence[NameInText], clusters: Clusters) -> Iterator[Sighting]:
    """Gathers the names into `clusters`. Where sightings overlap, the longer and then the first counts."""
    expected = find_expected(tokens, {s.key: s.kind for cluster in clusters.all for s in cluster.spellings})
    names = _with_shared_surnames(tokens, longest_apart([*tagged, *expected]), clusters)
    definitions = list(find_definitions(tokens, names))
    meant = {name for definition in definitions for name in definition.names}
    defined = {name_key(definition.words) for definition in definitions}
    families = _families(tokens, names)
    names = [n for n in names if n in meant or is_sovereign(n.key) or not (n.key in defined or n in families)]
    named = _cluster(tokens, names, clusters)
    yield from find_defined_forms(tokens, definitions, named)
    for name in names:
        cluster = named[name]
        cluster.printed[_printed(tokens, name)] += 1
        yield name_sighting(tokens, name.start, name.stop, (cluster,))
    yield from _passed_over(tokens, clusters, {at for n in named for at in range(n.start, n.stop)}, defined)


def _with_shared_surnames(
    tokens: Tokens, names: Sequence[NameInText], clusters: Clusters
) -> list[NameInText]:
    """In "Robert and Marilyn Taylor", Robert is a Taylor."""
    completed = list(names)
    for number, (first, second) in enumerate(pairwise(names)):
        is_pair = tokens.words[first.stop : second.start] == ["and"] and second.kind is EntityKind.PERSON
        if is_pair and len(second.key) > 1 and (len(first.key) == 1 or len(first.key[-1]) == 1):
            key = (*first.key, second.key[-1])
            namesakes = clusters.matches(NameForm(Spelling(key, EntityKind.PERSON, "")))
            if given_name_gender(key[0]) or any(len(party.key) > 1 for party in namesakes):
                completed[number] = NameInText(
                    first.start, first.stop, EntityKind.PERSON, key, second.stop - 1
                )
    return completed


def _printed(tokens: Tokens, name: NameInText) -> str:
    surname = f" {tokens.words[name.surname_at]}" if name.surname_at else ""
    return tokens.quote(name.start, name.stop) + surname


def _families(tokens: Tokens, names: Sequence[NameInText]) -> set[NameInText]:
    """Names such as "the Taylors", which are read later, once every Taylor is known."""
    surnames = {name.key[-1] for name in names if name.kind is EntityKind.PERSON and len(name.key) > 1}
    after_articles = (name for name in names if tokens.words[name.start - 1].lower() == "the")
    return {name for name in after_articles if not surnames.isdisjoint(_singulars(name.key))}


def _singulars(key: NameKey) -> list[str]:
    return [
        key[0].removesuffix(ending) for ending in ("s", "es") if len(key) == 1 and key[0].endswith(ending)
    ]


def _cluster(tokens: Tokens, names: Sequence[NameInText], clusters: Clusters) -> dict[NameInText, Cluster]:
    variants: defaultdict[_Variant, list[NameInText]] = defaultdict(list)
    for name in names:
        variants[name.key, _title(tokens, name.start, name.stop)].append(name)
    forms = {variant: _form(tokens, variant, alike) for variant, alike in variants.items()}
    other_names = {
        first: Spelling(second.key, second.kind, _printed(tokens, second))
        for first, second in pairwise(names)
        if second.start - first.stop < 8
        and _OTHERWISE_KNOWN.fullmatch(" ".join(tokens.words[first.stop : second.start]))
    }
    aliases = {spelling.key for spelling in other_names.values()}
    named = {}
    # Among equals the one with a role goes first, so that it gets a caption's bare surname.
    for variant in sorted(forms, key=lambda v: (v[0] in aliases, -len(v[0]), not forms[v].roles, not v[1])):
        cluster = clusters.add(forms[variant])
        for name in variants[variant]:
            named[name] = cluster
            if name in other_names:
                clusters.learn(cluster, other_names[name])
    return named


def _title(tokens: Tokens, start: int, stop: int) -> str:
    title = fold(tokens.words[start - 1])
    is_signed = tokens.words[stop] == "," and not _SIGNATURES.isdisjoint(tokens.words[stop + 1 : stop + 3])
    if is_signed or title in JUDICIAL_TITLES or addresses_a_judge(tokens, start - 1):
        return _JUDGE
    return title if title in TITLES else ""


def _form(tokens: Tokens, variant: _Variant, alike: Sequence[NameInText]) -> NameForm:
    key, title = variant
    gender, is_judge = word_gender(title), title == _JUDGE
    kind = EntityKind.PERSON if gender or is_judge else Counter(n.kind for n in alike).most_common(1)[0][0]
    printed = max(
        (_printed(tokens, name) for name in alike), key=lambda text: (not text.isupper(), len(text))
    )
    roles = filter(None, (role_beside(tokens, name.start, name.stop) for name in alike))
    return NameForm(
        Spelling(key, kind, printed), gender, is_judge, frozenset(w for r in roles for w in r.words)
    )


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
        if len(key) == 1 and (key[0] in INSTITUTIONS or len(key[0]) < 2):
            continue
        if start == tokens.sentence_at(start).start and not heads_phrase(tokens, stop):
            continue
        title, has_article = _title(tokens, start, stop), tokens.words[start - 1].lower() == "the"
        spelling = Spelling(key, EntityKind.PERSON, tokens.quote(start, stop))
        form = NameForm(spelling, word_gender(title), title == _JUDGE)
        if (form, has_article) not in found:
            family = _family(form, clusters) if has_article else ()
            found[form, has_article] = family or tuple(clusters.matches(form)[:1])
        if found[form, has_article] and not names_a_law(tokens, stop):
            yield name_sighting(tokens, start, stop, found[form, has_article])


def _family(form: NameForm, clusters: Clusters) -> tuple[Cluster, ...]:
    for surname in _singulars(form.spelling.key):
        namesakes = clusters.matches(NameForm(replace(form.spelling, key=(surname,))))
        if people := [c for c in namesakes if c.kind is EntityKind.PERSON and c.key[-1] == surname]:
            return tuple(people)
    return ()
