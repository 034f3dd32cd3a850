"""Nouns that are no entity, such as "the officer", but that a pronoun may mean instead of one."""

from functools import lru_cache

from nlp.annotation.phrases import heads_phrase
from nlp.annotation.referents import Gender
from nlp.annotation.tokens import POSSESSIVES
from nlp.lexicon.courts import COURTS
from nlp.lexicon.english import ARTICLES, OPENERS, QUANTIFIERS, VERBS, is_verb
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.roles import role_of
from nlp.lexicon.titles import OFFICES_AS_NAMES
from nlp.parties.mentions.antecedents import Antecedent, PronounContext, is_subject

_MEN = word_set("man father son brother husband boy boyfriend uncle grandfather nephew policeman patrolman")
_WOMEN = word_set("woman mother daughter sister wife girl girlfriend widow aunt grandmother niece")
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
        clerk noncitizen consumer user resident occupant president senator sergeant
        superintendent assistant partner neighbor co-defendant codefendant accomplice beneficiary
        alj ij arbitrator assailant author candidate captain coconspirator co-conspirator conspirator cousin
        dealer defender guard infant insured intestate lessee lessor pedestrian pilot professor
        representative seaman surgeon testatrix veteran"""
    )
)
_OF_A_CALLING = ("ologist", "iatrist", "erapist", "ician", "onomist")
_BODIES = INSTITUTIONS | word_set("state employer insurer congress")
_DECIDERS = COURTS | word_set("majority plurality dissent panel jury")
_PLURALS = word_set("children people police men women personnel")
_DETERMINERS = ARTICLES | word_set("this these those such any each no 's ’s his her its their")
_NOT_NOUNS = OPENERS | VERBS | {"thus", "perhaps", "less"}


def common_noun(context: PronounContext, at: int) -> Antecedent | None:
    """Any noun for a person or a body, and other nouns where they are subjects, owners or plural."""
    tokens, words = context.tokens, context.tokens.words
    word, following = words[at].lower(), words[at + 1]
    if not word[0].isalpha() or word in _NOT_NOUNS:
        return None
    start = next((s for s in (at - 1, at - 2, at - 3) if words[s].lower() in _DETERMINERS), None)
    kind, is_plural = _kind(word), _singular(word) != word or word in _PLURALS
    if kind == "person" and start and [w.lower() for w in words[start - 2 : start]] == ["one", "of"]:
        start, is_plural = start - 2, False
    if kind == "thing" and (at in context.names or (words[at].istitle() and start is None and not is_plural)):
        kind, is_plural = "name", False
    subject = is_subject(tokens, start or at, at + 1, is_plural=is_plural) and not is_verb(word)
    is_marked = following in POSSESSIVES or following.endswith(("self", "selves"))  # "the statute itself"
    stands_out = is_plural or is_marked or at in context.names or (subject and (start or kind == "name"))
    is_head = is_marked or heads_phrase(tokens, at + 1) or (is_plural and subject)
    if kind in {"thing", "name"} and not (stands_out and (is_head or at in context.names)):
        return None
    return Antecedent(
        at,
        at + 1,
        identity=word,
        referents=(),
        kind=kind,
        gender=Gender.MALE if word in _MEN else Gender.FEMALE if word in _WOMEN else None,
        is_plural=is_plural,
        is_subject=subject,
        is_indefinite=start is None or words[start].lower() in QUANTIFIERS,
        may_modify=not is_head,
    )


def is_a_person(word: str) -> bool:
    return _kind(word.lower()) == "person"


@lru_cache(maxsize=20_000)
def _kind(word: str) -> str:
    singular = _singular(word)
    if singular in {"party", "litigant"} or role_of(singular):
        return "party"
    if singular in _PEOPLE or singular.endswith(_OF_A_CALLING):
        return "person"
    if singular in _DECIDERS:
        return "court"
    return "body" if singular in _BODIES else "thing"


def _singular(word: str) -> str:
    return word if word.endswith(("ss", "us", "is")) else word.removesuffix("s")
