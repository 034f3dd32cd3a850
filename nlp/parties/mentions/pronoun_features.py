"""What the pronoun ranker knows about each choice."""

import math
from collections import Counter
from collections.abc import Sequence

from nlp.annotation.gender import word_gender
from nlp.annotation.name_keys import is_sovereign
from nlp.annotation.tokens import CITATION, POSSESSIVES
from nlp.lexicon.english import AUXILIARIES, CONJUNCTIONS, OPENERS, PREPOSITIONS, is_verb
from nlp.lexicon.lists import word_set
from nlp.lexicon.litigating import LITIGATING, PLEADINGS
from nlp.linear import Features
from nlp.parties.mentions.antecedents import SUBJECT_FORMS, Antecedent, PronounContext
from nlp.parties.mentions.common_nouns import is_a_person

_POSSESSIVE = word_set("his its their hers")
_BEFORE_A_SUBJECT = CONJUNCTIONS | AUXILIARIES - {"do", "have", "has"}
_OBJECTIVE = frozenset({"him", "them", "her"})
_COPULAS = frozenset({"is", "was", "be", "seems", "appears", "follows", "'s", "’s", "becomes", "remains"})
_SAYING = word_set(
    """argues argued argue contends contended contend claims claimed claim asserts asserted assert alleges
    alleged allege says said testified stated states admits admitted concedes maintains believed knew
    told"""
)
_CLAUSE_OPENERS = CONJUNCTIONS - {"and", "or"} | {";", ":"}
_LINKING = AUXILIARIES | word_set(
    "be been not also thus therefore well so more less quite far now an a 's ’s"
)
_MAKING = word_set("make makes made making find finds found think thinks thought deem deems deemed")
_OF_AN_EMPTY_IT = word_set(
    """acceptable apparent appear appears appropriate argued assumed axiomatic clear conceded contended
    difficult doubtful easy enough error essential established evident follow follows hard immaterial
    important impossible improper incumbent insufficient irrelevant likely matter necessary noted obvious
    one ordered plain possible proper reasonable said seem seems settled significant sufficient suggested
    true unclear uncontested undisputed unlawful unlikely unnecessary unreasonable urged worth"""
)
_OF_A_THING = word_set(
    """face terms entirety language text meaning scope purpose effect validity progeny provisions contents
    history discretion holding opinion decision ruling findings judgment verdict reasoning merits"""
)
_OF_A_RULE = word_set("must may shall can cannot if unless")
_GROUPS = {
    form: "he or she" if subject in {"he", "she"} else subject for form, subject in SUBJECT_FORMS.items()
}


def _case(context: PronounContext, at: int) -> str:
    words = context.tokens.words
    word, following = words[at].lower(), words[at + 1]
    is_followed = following[0].isalnum() and following not in OPENERS
    if word.endswith(("self", "selves")):
        return "reflexive"
    if word in _POSSESSIVE or (word == "her" and is_followed):
        return "possessive"
    opens_a_clause = words[at].istitle() or words[at - 1].lower() in _BEFORE_A_SUBJECT
    is_bare_it = word == "it" and not (is_followed or is_verb(following) or opens_a_clause)
    return "object" if is_bare_it or word in _OBJECTIVE else "subject"


def is_a_thing(context: PronounContext, at: int) -> bool:
    """True in "enforced it" and "heard of it". A party is an object in "against it" and "allowed it to"."""
    before, word, after = context.tokens.words[at - 1 : at + 2]
    is_direct = before == "of" or before not in PREPOSITIONS
    return word == "it" and _case(context, at) == "object" and is_direct and after not in {"to", "from"}


def _is_empty(context: PronounContext, at: int) -> bool:
    """True where "it" stands for what follows: "it is clear that", "makes it hard to", "it follows"."""
    before, word, *ahead = context.tokens.words[at - 1 : at + 7]
    telling = next((w for w in ahead if w not in _LINKING and not w.endswith("ly")), "")
    is_linked = before in _MAKING or telling != ahead[0] or telling in {"seems", "appears", "follows"}
    return word.lower() == "it" and is_linked and telling in _OF_AN_EMPTY_IT


def unanchored_features(context: PronounContext, at: int) -> Features:
    """For the choice that the pronoun means nothing on the list."""
    words, group = context.tokens.words, _GROUPS[context.tokens.words[at].lower()]
    ahead = words[at + 1 : min(at + 8, context.tokens.sentence_at(at).stop)]
    has_copula = words[at].lower() == "it" and not _COPULAS.isdisjoint(ahead[:3])
    return {
        f"none: {group}": 1,
        f"none: {group}, {_case(context, at)}": 1,
        f"none: {group}, quoted": context.tokens.quotation_of[at] > 0,
        "none: it is": has_copula,
        "none: it is ... that": has_copula and not {"that", "to", "whether", "for"}.isdisjoint(ahead),
        "none: it is empty": _is_empty(context, at),
        "none: it says": words[at].lower() == "it" and not _SAYING.isdisjoint(ahead[:2]),
        "none: he or she": group == "he or she" and "or" in (words[at - 1], words[at + 1]),
    }


def antecedent_features(
    context: PronounContext, at: int, chain: Sequence[Antecedent], rank: int, nearer_subjects: int
) -> Features:
    """`chain` holds the recent mentions of one thing, nearest first."""
    nearest = chain[0]
    general = {**_agreement(context, at, nearest), **_position(context, at, chain)}
    general |= {"rank": math.log1p(rank), "nearer subjects": min(nearer_subjects, 3)}
    general |= _among_subjects(context, at, chain, nearer_subjects)
    general |= _as_a_party(context, at, nearest) if context.side_of(nearest) else {}
    return general


def forward_features(context: PronounContext, at: int, subject: Antecedent) -> Features:
    """For the subject that follows an opening phrase."""
    before = context.tokens.words[context.tokens.sentence_at(at).start : at]
    opener = before[0].lower() if before else ""
    return {
        **_agreement(context, at, subject),
        f"ahead: {_case(context, at)}": 1,
        "ahead: in an opening phrase": opener in PREPOSITIONS or opener.endswith(("ing", "ed")),
        "ahead: after a verb": any(map(is_verb, before)),
        "ahead: after a name": any(word[0].isupper() for word in before[1:]),
    }


def _agreement(context: PronounContext, at: int, nearest: Antecedent) -> Features:
    word = context.tokens.words[at].lower()
    gender = word_gender(word)
    standing = (
        "noun" if not nearest.referents else "party" if nearest.referents[0] in context.sides else "other"
    )
    features = {
        f"{_GROUPS[word]} for a {'plural ' * nearest.is_plural}{nearest.kind}": 1.0,
        standing: 1.0,
        f"{_case(context, at)}, for a {standing}": 1.0,
        f"{_GROUPS[word]}, for a {standing}": 1.0,
        "may modify": nearest.may_modify,
        "indefinite": nearest.is_indefinite,
        "same gender": gender is not None and nearest.gender is gender,
    }
    if nearest.referents:
        number = nearest.referents[0]
        used = context.usage.get(number, Counter())
        features["takes this pronoun"] = math.log((used[SUBJECT_FORMS[word]] + 0.5) / (used.total() + 1) * 2)
        features["never takes this pronoun"] = used.total() >= 2 and not used[SUBJECT_FORMS[word]]
        features["mentions"] = math.log1p(context.counts[number]) / 3
        features["a judge"] = context.referents[number].is_judge
    if nearest.pronoun:
        features["doubt"] = nearest.doubt
        is_alike = _GROUPS[nearest.pronoun] == _GROUPS[word] and word_gender(nearest.pronoun) is gender
        features["after the same pronoun" if is_alike else "after another pronoun"] = 1
    return features


def _as_a_party(context: PronounContext, at: int, nearest: Antecedent) -> Features:
    """Whether the words around the pronoun are those that courts use of a litigant."""
    tokens = context.tokens
    before, word, following = (word.lower() for word in tokens.words[at - 1 : at + 2])
    ahead, is_possessive = tokens.words[at + 1 : at + 4], _case(context, at) == "possessive"
    return {
        "party: quoted": tokens.quotation_of[at] > 0,
        "party: he or she": "or" in (before, following),
        "party: litigates": not LITIGATING.isdisjoint(ahead[:2]),
        "party: its case": is_possessive and not PLEADINGS.isdisjoint(ahead),
        "party: of a thing": is_possessive and not _OF_A_THING.isdisjoint(ahead[:2]),
        "party: its own": following == "own",
        "party: idiom": _is_an_idiom(context, at),
        "party: owns a person": _GROUPS[word] == "he or she" and _owns_a_person(context, nearest),
        "party: empty it": _is_empty(context, at),
        "party: by a role word": nearest.is_role,
        "party: perhaps generic": nearest.role_doubt * 3,
        "party: a government": is_sovereign(context.referents[nearest.referents[0]].key),
        "party: in a rule": not _OF_A_RULE.isdisjoint(
            tokens.words[max(at - 12, tokens.sentence_at(at).start) : at + 3]
        ),
    }


def _is_an_idiom(context: PronounContext, at: int) -> bool:
    """True in "we find them meritless", "not in itself" and "the payments themselves"."""
    before, word = context.tokens.words[at - 1 : at + 1]
    if word in {"itself", "themselves"}:
        return before in {"in", "by", "of"} or (word == "themselves" and before.endswith("s"))
    return word == "them" and before in _MAKING


def _owns_a_person(context: PronounContext, nearest: Antecedent) -> bool:
    """After "Hale's attorney" or "her son", "he" is seldom the owner."""
    words = context.tokens.words
    owned = nearest.stop + (words[nearest.stop] in POSSESSIVES)
    is_owner = owned > nearest.stop or nearest.pronoun in {"his", "her"}
    return is_owner and any(map(is_a_person, words[owned : owned + 2]))


def _among_subjects(
    context: PronounContext, at: int, chain: Sequence[Antecedent], nearer_subjects: int
) -> Features:
    tokens, nearest = context.tokens, chain[0]
    here = [a for a in chain if tokens.sentence_of[a.start] == tokens.sentence_of[at]]
    subjects = [a for a in here if a.is_subject]
    verb = next((word for word in tokens.words[at + 1 : at + 3] if word in _SAYING), None)
    return {
        "first subject here": any(a.start - tokens.sentence_at(at).start < 4 for a in subjects),
        "last subject here": bool(subjects) and not nearer_subjects,
        "a subject since": bool(here) and nearer_subjects > 0,
        "whose it is": bool(here)
        and tokens.words[nearest.stop] in POSSESSIVES
        and tokens.words[nearest.stop + 1] in PLEADINGS,
        "subject of the same verb": bool(verb)
        and any(not _SAYING.isdisjoint(tokens.words[a.stop : a.stop + 2]) for a in chain),
    }


def _is_someone(antecedent: Antecedent) -> bool:
    """True of "a consumer" in "An agency injures a consumer by disclosing her file"."""
    is_one_person = antecedent.kind in {"person", "party"} and not antecedent.is_plural
    return is_one_person and antecedent.is_indefinite and not antecedent.pronoun


def _position(context: PronounContext, at: int, chain: Sequence[Antecedent]) -> Features:
    tokens, nearest, case = context.tokens, chain[0], _case(context, at)
    sentence = tokens.sentence_of[at]
    back = sentence - tokens.sentence_of[nearest.start]
    between = tokens.words[nearest.stop : at]
    subject_of = {sentence - tokens.sentence_of[a.start] for a in chain if a.is_subject}
    opens = {
        sentence - tokens.sentence_of[a.start]
        for a in chain
        if a.start - tokens.sentence_at(a.start).start < 3
    }
    in_sentence = between if back == 0 else []
    is_owner = tokens.words[nearest.stop] in POSSESSIVES
    is_same_clause = back == 0 and len(between) < 6 and CONJUNCTIONS.isdisjoint(between)
    return {
        f"{min(back, 3)} sentences back": 1,
        "distance": math.log1p(len(between)) / 2,
        "other paragraph": tokens.paragraphs[nearest.start] != tokens.paragraphs[at],
        "recent mentions": math.log(len(chain)),
        "subject here": 0 in subject_of,
        "a noun is the subject here": 0 in subject_of and not nearest.referents,
        "subject before": 1 in subject_of,
        "opens this sentence": 0 in opens,
        "opens the sentence before": 1 in opens,
        "subject before, and the pronoun opens": 1 in subject_of and at - tokens.sentence_at(at).start < 4,
        "possessor": is_owner,
        "possessor, of a possessive": is_owner and back == 0 and case == "possessive",
        "its argument that": is_owner and between[-1:] == ["that"] and len(between) < 6,
        "a subject after a subject": nearest.is_subject and back < 2 and case == "subject",
        "someone, in this sentence": back == 0 and any(map(_is_someone, chain[:2])),
        "after a preposition": tokens.words[nearest.start - 1] in PREPOSITIONS,
        f"{case} of its own clause": is_same_clause and nearest.is_subject,
        f"{case} in its sentence": back == 0,
        f"{case} right after": not between,
        "is speaking": back == 0 and nearest.is_subject and not _SAYING.isdisjoint(between[:3]),
        "other quotation": tokens.quotation_of[at] != tokens.quotation_of[nearest.start],
        "across a citation": CITATION in between,
        "says that": back == 0 and nearest.is_subject and between[-1:] == ["that"] and len(between) < 6,
        "clauses between": min(sum(word in _CLAUSE_OPENERS for word in in_sentence), 3) / 2,
        "verbs between": min(sum(map(is_verb, in_sentence)), 4) / 2,
        "other bracket": back == 0 and between.count("(") != between.count(")"),
        "object of the verb": is_verb(tokens.words[nearest.start - 1]) and back == 0 and len(between) < 5,
        "named in this paragraph": any(
            not a.pronoun and tokens.paragraphs[a.start] == tokens.paragraphs[at] for a in chain
        ),
        "only by pronouns": all(a.pronoun for a in chain),
        "named just after": any(
            (mention := context.mentions.get(start)) and mention.referents == nearest.referents
            for start in range(at + 1, min(at + 8, tokens.sentence_at(at).stop))
        ),
        "articles between": min(in_sentence.count("the") + in_sentence.count("a"), 4) / 2,
    }
