"""Whether the sides stay the same when the people and the companies are given other names."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from nlp.analysis import Entity, EntityKind
from nlp.annotation.name_keys import key_of
from nlp.caption import parse_caption
from nlp.document import Document
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.courts import COURTS
from nlp.lexicon.english import OPENERS
from nlp.lexicon.organizations import INSTITUTIONS, PUBLIC_BODIES
from nlp.lexicon.people import GENERATIONS, PARTICLES
from nlp.lexicon.places import STATES
from nlp.lexicon.roles import NICKNAMES, role_of
from nlp.lexicon.titles import OFFICES_AS_NAMES, TITLES
from nlp.parties.combined import find_parties
from nlp.training.corpus import read_opinions
from nlp.training.evaluation.scoring import MOST_PARTIES, report

_WORD = re.compile(r"[^\W\d_]{3,}")
_KEPT = (
    INSTITUTIONS
    | COMPANY_SUFFIXES
    | GENERATIONS
    | TITLES
    | OFFICES_AS_NAMES
    | NICKNAMES
    | OPENERS
    | COURTS
    | PARTICLES
    | {word for state in STATES for word in state.split()}
    | {"united", "states", "state", "america", "people", "commonwealth"}
)
_BEGINNINGS = "Bar Cal Dor Fen Gal Har Kel Lin Mor Nor Pel Ran Sol Tal Ver Wes".split()
_ENDINGS = "ton ley ez ski sen ford ini ard well by man ova ick dale mont ridge stein".split()


def measure(corpus: Path) -> None:
    chance = random.Random(0)
    fates: dict[str, Counter[str]] = {"with the caption": Counter(), "without the caption": Counter()}
    for opinion in (o for o in read_opinions(corpus, "dev") if 0 < len(o.parties) <= MOST_PARTIES):
        for counts, document in zip(fates.values(), (opinion.whole(), opinion.uncaptioned()), strict=True):
            before = _entities(document)
            names = _new_names(before, chance)
            renamed = Document(tuple(replace(p, text=_rename(p.text, names)) for p in document.paragraphs))
            after = [entity for entity in _entities(renamed) if entity.side]
            counts.update(_fate(party, names, after) for party in before if party.side)
    print("Each party found, after every person and company is renamed")
    for view, counts in fates.items():
        report(view, ", ".join(f"{fate} {n / counts.total():.3f}" for fate, n in counts.most_common()))


def _entities(document: Document) -> tuple[Entity, ...]:
    return find_parties(document, parse_caption(document)).entities


def _new_names(entities: Iterable[Entity], chance: random.Random) -> dict[str, str]:
    """For the words of people's and private bodies' names, but for those that say what kind of body it is."""
    private = [
        entity.name
        for entity in entities
        if entity.kind is EntityKind.PERSON
        or (
            entity.side
            and entity.kind is EntityKind.ORGANIZATION
            and PUBLIC_BODIES.isdisjoint(key_of(entity.name))
        )
    ]
    words = {
        word.lower()
        for name in private
        for word in _WORD.findall(name)
        if not word.isupper() or name.isupper()
    }
    words = {word for word in words - _KEPT if not role_of(word)}
    invented = [
        first + vowel + last for first in _BEGINNINGS for vowel in ("", "a", "e", "i") for last in _ENDINGS
    ]
    return dict(zip(sorted(words), chance.sample(invented, len(invented)), strict=False))


def _rename(text: str, names: dict[str, str]) -> str:
    def swap(match: re.Match[str]) -> str:
        word = match[0]
        new = names.get(word.lower(), word) if word[0].isupper() else word
        return new.upper() if word.isupper() else new

    return _WORD.sub(swap, text)


def _fate(party: Entity, names: dict[str, str], after: Iterable[Entity]) -> str:
    key = set(key_of(_rename(party.name, names)))
    shared = {
        entity: len(key & set(key_of(entity.name))) / len(key | set(key_of(entity.name))) for entity in after
    }
    likest = max(shared, key=lambda entity: (shared[entity], entity.side is party.side), default=None)
    if likest is None or shared[likest] < 0.5:
        return "no longer a party"
    return "same side" if likest.side is party.side else "other side"
