"""The things that a pronoun may refer back to, and what the whole opinion shows about each entity."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nlp.analysis import EntityKind, Side
from nlp.annotation.gender import word_gender
from nlp.annotation.referents import Annotations, Form, Gender, Reference, Referent
from nlp.annotation.sovereigns import SOVEREIGN_WORDS
from nlp.annotation.tokens import POSSESSIVES, Tokens
from nlp.lexicon.english import (
    ARTICLES,
    FEMALE_PRONOUNS,
    MALE_PRONOUNS,
    NEUTER_PRONOUNS,
    OPENERS,
    PLURAL_PRONOUNS,
    PREPOSITIONS,
    PRONOUNS,
    is_verb,
)
from nlp.lexicon.lists import word_set
from nlp.lexicon.litigating import PLEADINGS
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.roles import role_of
from nlp.lexicon.titles import OFFICES_AS_NAMES

# Each form of a pronoun, such as "him", under its subject form.
SUBJECT_FORMS = {
    form: subject
    for subject, forms in {
        "he": MALE_PRONOUNS,
        "she": FEMALE_PRONOUNS,
        "it": NEUTER_PRONOUNS,
        "they": PLURAL_PRONOUNS,
    }.items()
    for form in forms
}
_BEFORE_AN_OBJECT = PREPOSITIONS - word_set("after before since until as")
_BODY_WORDS = (INSTITUTIONS | SOVEREIGN_WORDS) - OFFICES_AS_NAMES
_LEAST_GENDER_CLUES = 2


@dataclass(frozen=True, slots=True)
class Antecedent:
    start: int
    stop: int
    identity: object  # the same for every mention of one thing
    referents: tuple[int, ...]  # empty for a common noun
    kind: str  # of a noun: see `common_nouns`; of an entity: see `_kind`
    gender: Gender | None
    is_plural: bool
    is_subject: bool
    is_indefinite: bool = False
    is_role: bool = False
    role_doubt: float = 0  # that a role word is generic after all
    pronoun: str | None = None
    may_modify: bool = False  # as "police" does in "police officers"
    doubt: float = 0  # of a pronoun, that it was rightly resolved

    def may_be(self, pronoun: str) -> bool:
        """The tagger's kinds are too often wrong to rule an entity out, unless its name bears them out."""
        if pronoun in PLURAL_PRONOUNS:
            return self.is_plural or (self.kind in {"institution", "body"} and not self.gender)
        if self.is_plural:
            return False
        if self.gender and word_gender(pronoun) not in (None, self.gender):
            return False
        is_neuter = pronoun in NEUTER_PRONOUNS
        if self.kind in {"institution", "official", "party", "name"}:
            return is_neuter or self.kind != "institution"
        if self.kind == "thing":  # "the boatswain" is in no list of people
            return is_neuter or self.is_subject
        return (bool(self.referents) and not self.gender) or (self.kind == "person") != is_neuter

    def repeated_at(self, context: "PronounContext", at: int, chance: float) -> "Antecedent":
        word = context.tokens.words[at].lower()
        gender, is_subject = word_gender(word) or self.gender, word == SUBJECT_FORMS[word]
        return replace(
            self, start=at, stop=at + 1, pronoun=word, gender=gender, is_subject=is_subject, doubt=1 - chance
        )


@dataclass(frozen=True, slots=True)
class PronounContext:
    """What stays the same for every pronoun in an opinion."""

    tokens: Tokens
    referents: Sequence[Referent]
    sides: Mapping[int, Side]
    mentions: Mapping[int, Reference]  # by their first token
    counts: Counter[int]  # of each entity's mentions
    usage: Mapping[int, Counter[str]]  # see `_pronouns_after`
    names: frozenset[int]  # the last token of every name, whether or not it is a mention
    role_chances: Mapping[int, float]  # by token, that a role word or "the State" means this case's party

    @classmethod
    def of(
        cls,
        annotations: Annotations,
        mentions: Sequence[Reference],
        sides: Mapping[int, Side],
        role_chances: Mapping[int, float],
    ) -> "PronounContext":
        starts = {mention.start: mention for mention in mentions}
        counts = Counter(mention.referents[0] for mention in mentions)
        usage = _pronouns_after(annotations.tokens, mentions)
        names = frozenset(
            r.stop - 1 for r in annotations.references if r.form is Form.NAME and not r.as_place
        )
        return cls(
            annotations.tokens, annotations.referents, sides, starts, counts, usage, names, role_chances
        )

    def side_of(self, antecedent: Antecedent | None) -> Side | None:
        return self.sides.get(antecedent.referents[0]) if antecedent and antecedent.referents else None

    def gender_of(self, number: int) -> Gender | None:
        """How the opinion speaks of a person outranks a guess from their given name."""
        used = self.usage.get(number, Counter())
        pronoun = max("he", "she", key=used.__getitem__)
        if used["it"] >= max(_LEAST_GENDER_CLUES, used[pronoun] + 1):  # a company under its founder's name
            return None
        is_clear = used[pronoun] >= max(_LEAST_GENDER_CLUES, 0.7 * (used["he"] + used["she"]))
        return word_gender(pronoun) if is_clear else self.referents[number].gender


def entity_antecedent(context: PronounContext, mention: Reference) -> Antecedent:
    lead, last = context.referents[mention.referents[0]], context.tokens.words[mention.stop - 1]
    role = role_of(last) if mention.form is Form.ROLE else None
    is_plural = role.is_plural if role else len(mention.referents) > 1 and last.endswith("s")
    if role and len(mention.referents) == 1 and context.tokens.words[mention.stop] in PLEADINGS:
        is_plural = False  # scanning drops the apostrophe of "plaintiff's motion"
    # "The Government" is "it", even where it stands for a cabinet secretary.
    is_body = mention.form is Form.DESCRIPTION and last.lower() in _BODY_WORDS
    return Antecedent(
        mention.start,
        mention.stop,
        identity=(mention.referents[0], is_plural),
        referents=mention.referents,
        kind="institution" if is_body else _kind(lead),
        gender=None if is_body else context.gender_of(mention.referents[0]),
        is_plural=is_plural,
        is_subject=is_subject(context.tokens, mention.start, mention.stop, is_plural=is_plural),
        is_role=role is not None,
        role_doubt=1 - context.role_chances.get(mention.stop - 1, 1),
    )


def joined(context: PronounContext, first: Antecedent, second: Antecedent) -> Antecedent | None:
    """The "they" of "Hale and Orr". It has a side only if they share one."""
    if context.tokens.words[first.stop : second.start] not in (["and"], [",", "and"], ["and", "the"]):
        return None
    are_allies = context.side_of(first) and context.side_of(first) is context.side_of(second)
    return replace(
        second,
        start=first.start,
        identity=(first.identity, second.identity),
        referents=tuple(dict.fromkeys(first.referents + second.referents)) if are_allies else (),
        is_plural=True,
        is_subject=is_subject(context.tokens, first.start, second.stop, is_plural=True),
    )


def _kind(referent: Referent) -> str:
    if referent.role:
        return "party"
    if not OFFICES_AS_NAMES.isdisjoint(referent.key[:2]):  # the Commissioner is "he" as often as "it"
        return "official"
    if referent.kind is EntityKind.PERSON or referent.gender:  # "The King on the application of Ms Hale"
        return "person"
    return "institution" if referent.is_institution else "body"


def is_subject(tokens: Tokens, start: int, stop: int, *, is_plural: bool = False) -> bool:
    before = tokens.words[start - 1 - (tokens.words[start - 1] == "the")].lower()
    following = tokens.words[stop]
    if following in POSSESSIVES or before in _BEFORE_AN_OBJECT:
        return False
    may_be_verb = following.islower() and following not in OPENERS and (is_plural or following.endswith("s"))
    takes_object = may_be_verb and tokens.words[stop + 1] in ARTICLES | PRONOUNS | {"that", "to"}
    return is_verb(following) or takes_object or start - tokens.sentence_at(start).start <= 1


def _pronouns_after(tokens: Tokens, mentions: Sequence[Reference]) -> dict[int, Counter[str]]:
    """Counts the pronoun that follows where an entity is the subject, as in "Hale says that she ..."."""
    usage: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for mention, following in pairwise([*mentions, None]):
        if mention and is_subject(tokens, mention.start, mention.stop):
            limit = min(mention.stop + 10, following.start if following else len(tokens.words))
            # "It" is too often a thing to say anything of the subject; "its" seldom is.
            words = (word.lower() for word in tokens.words[mention.stop : limit])
            if pronoun := next((word for word in words if word in PRONOUNS and word != "it"), None):
                usage[mention.referents[0]][SUBJECT_FORMS[pronoun]] += 1
    return dict(usage)
