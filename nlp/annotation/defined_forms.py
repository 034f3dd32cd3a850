"""Finds every use of the short forms that an opinion has defined."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from nlp.annotation.clusters import Cluster
from nlp.annotation.definitions import Definition
from nlp.annotation.gender import word_gender
from nlp.annotation.name_keys import name_key
from nlp.annotation.name_repairs import NameInText, names_a_law
from nlp.annotation.phrases import heads_phrase
from nlp.annotation.referents import Form
from nlp.annotation.runs import may_be_name
from nlp.annotation.sightings import Sighting, name_sighting
from nlp.annotation.tokens import Tokens
from nlp.lexicon.english import PRONOUNS, QUANTIFIERS
from nlp.lexicon.folding import fold
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.roles import NICKNAMES
from nlp.lexicon.titles import OFFICES_AS_NAMES, TITLES

_COMMON_NOUNS = INSTITUTIONS | OFFICES_AS_NAMES | NICKNAMES | {"state", "government"}


def find_defined_forms(
    tokens: Tokens, definitions: Sequence[Definition], named: Mapping[NameInText, Cluster]
) -> Iterator[Sighting]:
    meanings = _meanings(definitions, named)
    labels = {fold(definition.words[0]) for definition in definitions if definition.words[0].islower()}
    lengths = defaultdict(set)
    for form in meanings:
        lengths[form[0]].add(len(form))
    for start, word in enumerate(tokens.words):
        for stop in (start + length for length in lengths.get(fold(word), ())):
            form = tuple(map(fold, tokens.words[start:stop]))
            if form not in meanings or names_a_law(tokens, stop):
                continue
            is_common = len(form) == 1 and form[0] in _COMMON_NOUNS
            if word.islower() and (is_common or form[0] in labels):
                if _is_definite(tokens, start, stop):
                    yield Sighting(start, stop, Form.DESCRIPTION, meanings[form])
            elif may_be_name(word) and not _is_part_of_a_phrase(tokens, start, stop):
                if is_common:
                    yield Sighting(start, stop, Form.DESCRIPTION, meanings[form])
                    continue
                if len(meanings[form]) == 1:
                    meanings[form][0].printed[tokens.quote(start, stop)] += 1
                yield name_sighting(tokens, start, stop, meanings[form])


def _meanings(
    definitions: Sequence[Definition], named: Mapping[NameInText, Cluster]
) -> dict[tuple[str, ...], tuple[Cluster, ...]]:
    meanings: dict[tuple[str, ...], tuple[Cluster, ...]] = {}
    for definition in (definition for definition in definitions if definition.names):
        members = dict.fromkeys(named[name] for name in definition.names)
        # A group goes by the member whose name it bears.
        lead_first = sorted(members, key=lambda cluster: name_key(definition.words)[:1] != cluster.key[:1])
        meanings.setdefault(tuple(map(fold, definition.words)), tuple(lead_first))
        if len(members) == 1:
            lead_first[0].gender = word_gender(definition.words[0]) or lead_first[0].gender
    return meanings


def _is_definite(tokens: Tokens, start: int, stop: int) -> bool:
    """Courts write "the bank", but "husband" with no article, as against "her husband"."""
    before = tokens.words[start - 1].lower()
    is_bare = tokens.words[start] in NICKNAMES and before not in QUANTIFIERS | PRONOUNS
    return (before == "the" or (is_bare and before not in {"'s", "’s"})) and heads_phrase(tokens, stop)


def _is_part_of_a_phrase(tokens: Tokens, start: int, stop: int) -> bool:
    before = tokens.words[start - 1]
    is_inner = may_be_name(before) and start - 1 > tokens.sentence_at(start).start
    is_followed = tokens.words[stop] == "of" and may_be_name(tokens.words[stop + 1])
    return (is_inner and fold(before) not in TITLES) or is_followed
