"""The things that a pronoun may refer back to: entities, and common nouns such as "the officer"."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nlp.analysis import EntityKind, Side
from nlp.annotation.gender import word_gender
from nlp.annotation.phrases import heads_phrase, is_verb
from nlp.annotation.referents import Annotations, Form, Gender, Reference, Referent
from nlp.annotation.tokens import POSSESSIVES, Tokens
from nlp.lexicon.courts import COURTS
from nlp.lexicon.english import (
    ARTICLES,
    NEUTER_PRONOUNS,
    OPENERS,
    PLURAL_PRONOUNS,
    PREPOSITIONS,
    PRONOUNS,
    VERBS,
)
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.roles import role_of
from nlp.lexicon.titles import OFFICES_AS_NAMES

_MEN = word_set("man father son brother husband boy boyfriend uncle grandfather")
_WOMEN = word_set("woman mother daughter sister wife girl girlfriend widow aunt grandmother")
_PEOPLE = (
    _MEN
    | _WOMEN
    | OFFICES_AS_NAMES
    | word_set(
        """agent alien applicant attorney buyer chancellor child citizen client counsel customer decedent
        deceased deputy detective doctor driver employee examiner expert friend guardian
        individual informant inmate investigator juror justice lawyer magistrate manager master
        member minor nurse offender officer official operator owner parent passenger patient
        person physician prisoner prosecutor purchaser referee seller servant spouse student
        supervisor suspect teacher tenant testator trooper victim witness worker someone anyone
        party litigant"""
    )
)
_BODIES = INSTITUTIONS | COURTS | {"state", "majority", "dissent", "panel", "employer", "insurer"}
_DETERMINERS = ARTICLES | {"this", "these", "those", "such", "any", "each", "no"}
_NOT_NOUNS = OPENERS | VERBS | {"thus", "perhaps", "less"}
_SUBJECT_PRONOUNS = word_set("he she they it")
_LEAST_GENDER_CLUES = 2


@dataclass(frozen=True, slots=True)
class PronounContext:
    """What stays the same for every pronoun in an opinion."""

    tokens: Tokens
    referents: Sequence[Referent]
    sides: Mapping[int, Side]
    genders: Mapping[int, Gender | None]

    @classmethod
    def of(
        cls, annotations: Annotations, mentions: Sequence[Reference], sides: Mapping[int, Side]
    ) -> "PronounContext":
        tokens, referents = annotations.tokens, annotations.referents
        by_usage = _genders_by_usage(tokens, mentions)
        genders = {number: by_usage.get(number, r.gender) for number, r in enumerate(referents)}
        return cls(tokens, referents, sides, genders)


@dataclass(frozen=True, slots=True)
class Antecedent:
    start: int
    stop: int
    identity: object  # the same for every mention of one thing
    referents: tuple[int, ...]  # empty for a common noun
    kind: str  # of a noun: "person", "body" or "thing"; of an entity: see `_kind`
    gender: Gender | None
    is_plural: bool
    is_subject: bool
    is_indefinite: bool = False
    pronoun: str | None = None

    def may_be(self, pronoun: str) -> bool:
        """The tagger's kinds are too often wrong to rule an entity out, unless its name bears them out."""
        if pronoun in PLURAL_PRONOUNS:
            return self.is_plural or bool(self.referents)
        if self.is_plural:
            return False
        if self.gender and word_gender(pronoun) not in (None, self.gender):
            return False
        is_neuter = pronoun in NEUTER_PRONOUNS
        if self.kind in {"institution", "official", "party"}:
            return is_neuter or self.kind != "institution"
        return (bool(self.referents) and not self.gender) or (self.kind == "person") != is_neuter

    def repeated_at(self, context: PronounContext, at: int) -> "Antecedent":
        word = context.tokens.words[at].lower()
        gender, is_subject = word_gender(word) or self.gender, word in _SUBJECT_PRONOUNS
        return replace(self, start=at, stop=at + 1, pronoun=word, gender=gender, is_subject=is_subject)


def entity_antecedent(context: PronounContext, mention: Reference) -> Antecedent:
    lead, last = context.referents[mention.referents[0]], context.tokens.words[mention.stop - 1]
    role = role_of(last) if mention.form is Form.ROLE else None
    is_plural = role.is_plural if role else len(mention.referents) > 1 and last.endswith("s")
    return Antecedent(
        mention.start,
        mention.stop,
        identity=(mention.referents[0], is_plural),
        referents=mention.referents,
        kind=_kind(lead),
        gender=context.genders[mention.referents[0]],
        is_plural=is_plural,
        is_subject=_is_subject(context.tokens, mention.start, mention.stop),
    )


def _kind(referent: Referent) -> str:
    if referent.role:
        return "party"
    if not OFFICES_AS_NAMES.isdisjoint(
        referent.key[:2]
    ):  # the Commissioner is "he" or "she" as often as "it"
        return "official"
    if referent.kind is EntityKind.PERSON:
        return "person"
    return "institution" if referent.is_institution else "body"


def common_noun(context: PronounContext, at: int) -> Antecedent | None:
    """Any noun for a person or a body, and other nouns where they are subjects or plural."""
    words = context.tokens.words
    word = words[at].lower()
    if not word[0].isalpha() or word in _NOT_NOUNS:
        return None
    singular = word.removesuffix("s") if not word.endswith(("ss", "us", "is")) else word
    is_plural = singular != word or word in {"children", "people", "police", "men", "women", "parties"}
    is_person, is_body = singular in _PEOPLE or bool(role_of(word)), singular in _BODIES
    start = next((s for s in (at - 1, at - 2, at - 3) if words[s].lower() in _DETERMINERS), None)
    if not (is_person or is_body or is_plural or (start and is_verb(words[at + 1]) and not is_verb(word))):
        return None
    if not heads_phrase(context.tokens, at + 1):
        return None
    return Antecedent(
        at,
        at + 1,
        identity=word,
        referents=(),
        kind="person" if is_person else "body" if is_body else "thing",
        gender=Gender.MALE if word in _MEN else Gender.FEMALE if word in _WOMEN else None,
        is_plural=is_plural,
        is_subject=_is_subject(context.tokens, start or at, at + 1),
        is_indefinite=start is None or words[start].lower() != "the",
    )


def _is_subject(tokens: Tokens, start: int, stop: int) -> bool:
    before = tokens.words[start - 1 - (tokens.words[start - 1] == "the")].lower()
    following = tokens.words[stop]
    if following in POSSESSIVES or before in PREPOSITIONS - {
        "after",
        "before",
        "since",
        "until",
        "as",
    }:
        return False
    takes_object = following.endswith("s") and tokens.words[stop + 1] in ARTICLES | {"that", "to"}
    return is_verb(following) or takes_object or start - tokens.sentence_at(start).start <= 1


def _genders_by_usage(tokens: Tokens, mentions: Sequence[Reference]) -> dict[int, Gender]:
    """The pronoun that mostly follows where an entity is the subject, as in "Hale says that she ..."."""
    clues: defaultdict[int, Counter[Gender]] = defaultdict(Counter)
    for mention, following in pairwise([*mentions, None]):
        if mention and _is_subject(tokens, mention.start, mention.stop):
            limit = min(mention.stop + 10, following.start if following else len(tokens.words))
            pronouns = (word for word in tokens.words[mention.stop : limit] if word.lower() in PRONOUNS)
            if gender := word_gender(next(pronouns, "")):
                clues[mention.referents[0]][gender] += 1
    commonest = {number: counts.most_common(1)[0] for number, counts in clues.items()}
    return {
        number: gender
        for number, (gender, count) in commonest.items()
        if count >= _LEAST_GENDER_CLUES and count >= 0.7 * clues[number].total()
    }
