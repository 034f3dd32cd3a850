"""What a few words of a caption look like: a person, an organization, an office."""

import re

from nlp.lexicon.abbreviations import ABBREVIATIONS_ENDING_NAMES
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.folding import bare
from nlp.lexicon.organizations import ORGANIZATION_KINDS, ORGANIZATION_WORDS
from nlp.lexicon.people import GENERATIONS, NAME_PARTICLES
from nlp.lexicon.places import SHORT_STATE_PATTERN, SOVEREIGN, STATE_PATTERN
from nlp.lexicon.titles import DEGREES, HONORIFICS, OFFICE_MODIFIERS, OFFICES

UNNAMED = re.compile(
    r"""(?:(?:john|jane|richard)\ (?:and\ jane\ )?)? (?:does|roes)\b    # Does I through X
      | (?:john|jane)\ doe\b.{0,40}\d                                   # John Doe Insurers 1-5
      | (?:all\ |the\ )? (?:unknown|unnamed|others?\b|class\ of)        # Unknown Heirs
      | all\b.{0,60}\b(?:persons|others)\b                              # all other persons
      | grand\ jury\ (?:subpoena|investigation|proceeding|matter)        # a subject, and no party
      | related\ (?:\S+\ )?(?:actions?|cases?|claims?)                  # and Related Cross-Actions""",
    re.I | re.X,
)
# After these a description is complete, so whatever follows is the next party.
WHOLE_DESCRIPTION = re.compile(
    r"""\b (?: corporations? | company | partnerships? | entity | association     # a Delaware corporation
             | subdivision | municipality | organization | trust
             | individuals? | individually | person | capacit(?:y|ies) | situated  # in her official capacity
             | wife | husband | widow | deceased | minors? ) \.? $""",
    re.I | re.X,
)

_STARTS_DESCRIPTION = re.compile(
    rf"""(?: as|by|in|on|for|of|to|his|her|its|their|both|each|all|acting|through ) \s   # As Trustee
         (?!defense\b)                                                       # but "In Defense of Animals"
       | (?: individually|derivatively|indiv|personally|deceased|jointly|severally|officially ) \b
       | (?-x:{STATE_PATTERN}) \ corporations$                               # Delaware Corporations""",
    re.I | re.X,
)
_GOVERNMENT = re.compile(r"\b(?:united states|state|people|commonwealth|government|crown)\b|\bU\. ?S\.", re.I)
_CHILD = re.compile(r"(?:[A-Z]\.-?){2,4}")  # named by initials alone
_INITIAL = re.compile(r"[A-Z]\.(?:[A-Z]\.){0,3}")


def bare_words(text: str) -> list[str]:
    return [word for word in map(bare, text.split()) if word]


def keeps_full_stop(name: str) -> bool:
    """Whether a full stop at the end of the name is its own, as in "Orca, Inc." and "A.V."."""
    last = name.rsplit(" ", 1)[-1].removesuffix(".")
    is_state = len(last) < 5 and re.fullmatch(SHORT_STATE_PATTERN, last, re.I)
    return bare(last) in ABBREVIATIONS_ENDING_NAMES or bool(is_state) or "." in last[-3:] or len(last) < 2


def is_person(text: str) -> bool:
    """Two to six capitalised words, none of which belongs to an organization or an office."""
    if _CHILD.fullmatch(text):
        return bare(text) not in COMPANY_FORMS | DEGREES | {"us", "usa"}
    printed = [word for word in text.split() if bare(word) not in GENERATIONS | DEGREES]
    names = [word for word in printed if not _INITIAL.fullmatch(word.rstrip(","))]
    if not 1 < len(printed) < 7 or re.search(r"[\d&/]", text):
        return False
    if any(word[0].islower() and bare(word.split("-")[0]) not in NAME_PARTICLES for word in names):
        return False
    words = [bare(word) for word in names]
    # "Mary K. Church" is a person whatever her surname means.
    if len(printed) == 3 and len(names) == 2 and _INITIAL.fullmatch(printed[1]):
        return words[-1] not in COMPANY_FORMS and words[0] not in ORGANIZATION_WORDS | OFFICES
    return not any(word in ORGANIZATION_WORDS or word in OFFICES or word in CONNECTIVES for word in words)


def is_company(text: str) -> bool:
    words = bare_words(text)
    return len(words) > 1 and words[-1] in COMPANY_FORMS


def is_whole_organization(text: str) -> bool:
    """It could end here: "Acme Bank", "the City of Roswell"."""
    words = bare_words(text)
    if SOVEREIGN.fullmatch(text):
        return True
    if len(words) > 1 and words[-1] in ORGANIZATION_KINDS:
        return True
    return bool(
        re.match(r"(?:the )?(?:city|town|county|village|borough|township|state|estate) of \w", text, re.I)
    )


def is_office(text: str) -> bool:
    """It starts with a title or a capacity: "Acting Warden", "Tax Commissioner of Ohio"."""
    words = bare_words(re.sub(r"-", " ", text))
    if is_company(text) and "of" not in words and "for" not in words:
        return False
    for word in words[:6]:
        if word in OFFICES:
            return not is_person(text)
        if word not in OFFICE_MODIFIERS and not word.isdigit():
            break
    head = re.split(r" (?:of|for|at) ", text, maxsplit=1, flags=re.I)[0]
    last = bare_words(head)[-1:]
    return bool(last) and last[0] in OFFICES - {"partners", "justice", "employee"} and not is_person(text)


def refers_to(text: str, name: str) -> bool:
    """Whether a few words, such as "Orca" or "the State", can mean the party of this name."""
    if _GOVERNMENT.search(text) and SOVEREIGN.fullmatch(re.split(r",? ex rel", name, flags=re.I)[0]):
        return True
    shared = set(bare_words(text)) & set(bare_words(name))
    return any(len(word) > 2 for word in shared - CONNECTIVES - ORGANIZATION_WORDS)


def is_suffix(text: str) -> bool:
    words = bare_words(text)
    endings = COMPANY_FORMS | GENERATIONS | DEGREES
    return "".join(words) in endings or all(word in endings or word == "de" for word in words)


def is_description(text: str) -> bool:
    """As "a Delaware corporation" or "In Her Official Capacity"."""
    first = text.split(maxsplit=1)[0]
    if title_length(text):
        return False
    if first[0].islower():
        is_name = first == "the" or bare(first.split("-")[0]) in NAME_PARTICLES or not first.islower()
        return "." not in first[:-1] and (text.islower() or not is_name)
    if first in ("A", "An", "AN"):
        return "&" not in text[:4] and bool(
            WHOLE_DESCRIPTION.search(text) or re.search(" of | agency", text, re.I)
        )
    return bool(_STARTS_DESCRIPTION.match(text)) and (bare(first) == "as" or not is_company(text))


def title_length(text: str) -> int:
    """How many characters of title precede a person's name, as in "The Honorable Ann Lee"."""
    words = list(re.finditer(r"\S+", text))
    count = 0
    for index, word in enumerate(words[:5]):
        if bare(word[0]) in HONORIFICS | OFFICES:
            count = index + 1
        elif bare(word[0]) not in OFFICE_MODIFIERS | {"his", "her"}:
            break
    if not 0 < count < len(words):
        return 0
    rest = text[words[count].start() :]
    is_surname = len(words) == count + 1 and bare(words[count - 1][0]) in HONORIFICS
    return (
        words[count].start()
        if is_person(rest) or (is_surname and bare(rest) not in ORGANIZATION_WORDS)
        else 0
    )
