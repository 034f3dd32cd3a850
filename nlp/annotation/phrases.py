"""What the words around a mention say about it, without the cost of a parser."""

from nlp.annotation.tokens import BREAK, CITATION, POSSESSIVES, QUOTES, Tokens
from nlp.lexicon.courts import COURTS
from nlp.lexicon.english import (
    ARTICLES,
    CONJUNCTIONS,
    INSTRUMENTS,
    PREPOSITIONS,
    PRONOUNS,
    QUANTIFIERS,
    is_verb,
)
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.litigating import LITIGATING, PLEADINGS
from nlp.lexicon.roles import Role, role_of
from nlp.lexicon.titles import FELLOW_JUDGES, TITLES

_AFTER_A_PHRASE = PREPOSITIONS | CONJUNCTIONS | ARTICLES | PRONOUNS | {
    "here", "there", "not", "no", "this", "any", CITATION,
}  # fmt: skip
_ALWAYS_OF_PLACE = word_set("in within throughout outside into across at near")
_OFTEN_OF_PLACE = word_set("of to from enter entered entering leave left under")
_OF_A_DECISION = word_set("court we case decision opinion majority holding rule")
_OF_A_PARTY = word_set("favor favour behalf liability immunity motion request position")
_MODIFIED = INSTRUMENTS | COURTS | {"police", "prison", "line", "highway", "trooper", "tax"}
_LONGEST_HEADING = 20


def heads_phrase(tokens: Tokens, stop: int) -> bool:
    """True after "the state" in "the state argues" and "the state's case"; false in "the state court"."""
    following = tokens.words[stop]
    is_present_tense = following.endswith(("izes", "ifies", "ates", "ides", "ires"))
    return (
        not following[0].isalnum() or following in _AFTER_A_PHRASE or is_verb(following) or is_present_tense
    )


def litigates(tokens: Tokens, stop: int) -> bool:
    """True after "plaintiff" in "plaintiff argues", "plaintiff also argues" and "plaintiff's motion"."""
    first, second = tokens.words[stop : stop + 2]
    if first in POSSESSIVES:
        return second in PLEADINGS
    return first in LITIGATING or (is_verb(first) and second in LITIGATING)


def phrase_start(tokens: Tokens, start: int) -> int:
    """Where a name's titles and its article begin."""
    first = start
    while start - first < 2 and fold(tokens.words[first - 1]) in TITLES:
        first -= 1
    return first - (tokens.words[first - 1].lower() == "the")


def in_heading(tokens: Tokens, at: int) -> bool:
    """Title Case makes every word look like a name."""
    sentence = tokens.sentence_at(at)
    words = tokens.words[sentence.start : sentence.stop]
    is_short = len(words) <= _LONGEST_HEADING and tokens.words[sentence.stop] == BREAK
    return is_short and not any(word.islower() and len(word) > 4 for word in words) and words[-1] != "."


def is_place(tokens: Tokens, start: int, stop: int, *, is_named: bool) -> bool:
    """Whether a state or a city stands here as territory. Its bare name often does; "the State" seldom."""
    before = start - 1 - (tokens.words[start - 1].lower() == "the")
    word = tokens.words[before].lower()
    is_title = not is_named and tokens.words[start].istitle()  # any verb at all may follow "the State"
    is_modifier = tokens.words[stop] in _MODIFIED if is_title else not heads_phrase(tokens, stop)
    if word in _ALWAYS_OF_PLACE or is_modifier:
        return True
    if not is_named or tokens.words[stop] in {"'s", "’s"} or tokens.words[before - 1] in _OF_A_PARTY:
        return False
    is_address = word == "," and tokens.words[before - 1].istitle() and not is_verb(tokens.words[stop])
    is_listed = tokens.words[stop] == "," and word in {",", "and"}
    return is_address or is_listed or word in _OFTEN_OF_PLACE


def names_a_case(tokens: Tokens, start: int, stop: int) -> bool:
    """True where a surname is a decision's short title: "Hale II", "the Hale court", "in Hale, we"."""
    before, after = tokens.words[start - 1], tokens.words[stop : stop + 3]
    if tokens.words[stop - 1] in {"I", "II", "III"}:
        return stop - start == 2
    if stop - start > 2 or fold(tokens.words[start]) not in tokens.cited_words:
        return False
    is_short_title = before == "(" and tokens.words[start - 2] == CITATION
    is_thing = before.lower() == "the" and after[0].lower() in _OF_A_DECISION
    is_authority = (
        before.lower() == "in" and after[0] == "," and not _OF_A_DECISION.isdisjoint(map(str.lower, after))
    )
    return is_short_title or is_thing or is_authority or (after[0] == "I" and after[1] in {",", ")", "."})


def addresses_a_judge(tokens: Tokens, at: int) -> bool:
    """True of "Brother" in "my Brother Ott" and "our learned Brother Ott"."""
    words = tokens.words
    return words[at] in FELLOW_JUDGES and words[at - 1].lower() in {"my", "our", "learned", "dissenting"}


def role_beside(tokens: Tokens, start: int, stop: int) -> Role | None:
    """The role in "appellant Dr. Hale", "the appellant, Hale", "Hale, the appellant", "Hale (appellant)"."""
    words = tokens.words
    before = phrase_start(tokens, start) - 1
    if role := role_of(words[before]):
        return role
    is_set_off = not words[stop][0].isalnum() or words[stop] == "and"
    is_apposed = words[before] in {",", ":"} and is_set_off and words[stop] not in {"'s", "’s"}
    role = role_of(words[before - 1]) if is_apposed else None
    if role and words[before - 2].lower() not in QUANTIFIERS:
        return role
    if words[stop] in {",", "("}:
        after = [
            w for w in words[stop + 1 : stop + 7] if w not in QUOTES | {"the", "hereinafter", "collectively"}
        ]
        after = after[1:] if after[:1] == [","] else after
        if len(after) > 1 and after[1] in {",", ")", "or", "here", "herein", "below", "in", "."}:
            return role_of(after[0])
    return None
