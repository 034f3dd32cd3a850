"""Nouns that are no entity, such as "the officer", but that a pronoun may mean instead of one."""

from nlp.annotation.phrases import heads_phrase
from nlp.annotation.referents import Gender
from nlp.lexicon.courts import COURTS
from nlp.lexicon.english import ARTICLES, OPENERS, VERBS, is_verb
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
        superintendent assistant partner neighbor co-defendant codefendant accomplice beneficiary"""
    )
)
_BODIES = INSTITUTIONS | word_set("state employer insurer congress")
_DECIDERS = COURTS | word_set("majority plurality dissent panel jury")
_PLURALS = word_set("children people police men women personnel")
_DETERMINERS = ARTICLES | word_set("this these those such any each no 's ’s his her its their")
_NOT_NOUNS = OPENERS | VERBS | {"thus", "perhaps", "less"}


def common_noun(context: PronounContext, at: int) -> Antecedent | None:
    """Any noun for a person or a body, and other nouns where they are subjects or plural."""
    words = context.tokens.words
    word = words[at].lower()
    if not word[0].isalpha() or word in _NOT_NOUNS:
        return None
    singular = word.removesuffix("s") if not word.endswith(("ss", "us", "is")) else word
    is_plural = singular != word or word in _PLURALS
    start = next((s for s in (at - 1, at - 2, at - 3) if words[s].lower() in _DETERMINERS), None)
    kind = _kind(singular, is_name=words[at].istitle() and start is None and not is_plural)
    subject = is_subject(context.tokens, start or at, at + 1, is_plural=is_plural) and not is_verb(word)
    is_stressed = words[at + 1].endswith(("self", "selves")) and start  # "the statute itself"
    if kind in {"thing", "name"} and not (
        is_plural or is_stressed or (subject and (start or kind == "name"))
    ):
        return None
    if (
        not heads_phrase(context.tokens, at + 1)
        and not (kind != "thing" and words[at + 1].endswith("s"))
        and not (is_plural and subject)
    ):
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
        is_indefinite=start is None or words[start].lower() != "the",
    )


def _kind(singular: str, *, is_name: bool) -> str:
    if singular in {"party", "litigant"} or role_of(singular):
        return "party"
    if singular in _PEOPLE:
        return "person"
    if singular in _DECIDERS:
        return "court"
    return "body" if singular in _BODIES else "name" if is_name else "thing"
