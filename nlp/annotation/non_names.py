"""What the tagger takes for a name, though it names nobody: "Va. Const.", "XXII", "Unjust Enrichment".

The networks learned with these among the entities, so they are left out only once the sides are decided.
"""

import re
from collections import defaultdict

from nlp.analysis import EntityKind
from nlp.annotation.name_keys import is_sovereign
from nlp.annotation.referents import Annotations, Form, Reference, Referent
from nlp.annotation.tokens import BREAK, Tokens
from nlp.annotation.words import split_words
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.roles import NICKNAMES
from nlp.lexicon.titles import OFFICES_AS_NAMES

_SET_PHRASE = re.compile(
    r"[IVX]{2,6}|et al\.?|U\. ?S\. ?C\.|whilst|nobody"
    r"|(?:(?:north|south|east|west)ern|middle|central|\w{3,9} appellate) district|district of (?!columbia).*",
    re.I,
)
# Unlike "Inc." or "Hosp.", these are seen only in citations.
_CITING = word_set(
    """ann app civ const crim evid legis memo proc proced reg regs ret stat stats summ supp wl rptr"""
)
_OF_A_BODY = INSTITUTIONS | OFFICES_AS_NAMES | NICKNAMES | COMPANY_SUFFIXES
_ABSTRACT = ("tion", "sion", "ment", "ity", "ness", "ancy", "ency", "sis", "ings")


def find_non_names(annotations: Annotations) -> set[int]:
    """A real name that is left out would be missed by a conflict check, so any doubt keeps it."""
    tokens, in_text = annotations.tokens, frozenset(annotations.tokens.words)
    uses = defaultdict(list)
    for reference in annotations.references:
        uses[reference.referents[0]].append(reference)
    return {
        number
        for number, own in uses.items()
        if (referent := annotations.referents[number]).known is None
        and not is_sovereign(referent.key)
        and all(reference.form is Form.NAME for reference in own)
        and (
            _SET_PHRASE.fullmatch(referent.name)
            or _is_a_term(referent, in_text)
            or all(_is_cited(tokens, use) or _is_outline(tokens, use, in_text) for use in own)
        )
    }


def _is_a_term(referent: Referent, in_text: frozenset[str]) -> bool:
    """Ordinary words, as the opinion shows by printing them in lower case too."""
    words = [word.lower() for word in split_words(referent.name)]
    if referent.kind is not EntityKind.ORGANIZATION or not _OF_A_BODY.isdisjoint(referent.key + tuple(words)):
        return False
    head = words[words.index("of") - 1] if "of" in words else words[-1]
    return in_text.issuperset(words) and (len(words) == 1 or "of" in words or head.endswith(_ABSTRACT))


def _is_cited(tokens: Tokens, use: Reference) -> bool:
    """A code before its section, a rule, or a law report between its year and its page."""
    before, words = tokens.words[use.start - 1], tokens.words[use.start : use.stop]
    after = [word for word in tokens.words[use.stop : use.stop + 3] if word not in {".", ","}]
    if after[:1] == ["§"] or (after[:1] in (["c."], ["ch."]) and words[-1].isupper()):
        return True
    if len(words) == 1 and words[0].isupper() and tokens.words[use.stop][0].isdigit():
        return before in {"]", ")"} or before.isdigit() or "§" in after
    return "." in tokens.quote(use.start, use.stop) + tokens.words[use.stop] and any(
        fold(word) in _CITING and (word.endswith(".") or word is words[-1]) for word in words
    )


def _is_outline(tokens: Tokens, use: Reference, in_text: frozenset[str]) -> bool:
    """As "B. Proceedings", at the head of a paragraph."""
    letter, *rest = tokens.words[use.start : use.stop]
    is_lettered = tokens.words[use.start - 1] == BREAK and len(letter) == 2 and letter.endswith(".")
    return is_lettered and in_text.issuperset(word.lower() for word in rest)
