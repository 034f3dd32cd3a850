"""Role words: "petitioner", "Defendants-Appellees", "cross-appellant"."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from nlp.analysis import Side
from nlp.lexicon.arabic import fold_arabic
from nlp.lexicon.lists import word_set
from nlp.lexicon.places import STATE_WORDS

# Every role word, under the role that it amounts to. A hyphen marks where reporters break it at a line's end.
ROLE_SYLLABLES = {
    "appellant": "ap-pel-lant".split(),
    "appellee": "ap-pel-lee".split(),
    "petitioner": "pe-ti-tion-er applicant relator mov-ant".split(),
    "respondent": "re-spon-d-ent".split(),
    "plaintiff": "claim-ant plain-tiff complain-ant libellant libelant pursuer contestant grievor".split(),
    "defendant": "de-fen-d-ant accused libellee libelee defender contestee offender".split(),
    "bystander": "inter-venor inter-vener debtor bankrupt creditor garnishee objector".split(),
}
ROLE_WORDS = {role: [word.replace("-", "") for word in words] for role, words in ROLE_SYLLABLES.items()}
# On each side, the roles of an appeal come before those of a trial.
ROLE_SIDES = {
    "appellant": Side.PETITIONER,
    "petitioner": Side.PETITIONER,
    "appellee": Side.DEFENDANT,
    "respondent": Side.DEFENDANT,
    "plaintiff": Side.PETITIONER,
    "defendant": Side.DEFENDANT,
}

# These give the side in the proceeding by themselves.
APPELLATE_ROLES = {role: side for role, side in ROLE_SIDES.items() if role not in ("plaintiff", "defendant")}
# In running text these are rare, or mean someone who is no party.
_ONLY_IN_CAPTIONS = word_set(
    """pursuer contestant grievor libellee libelee defender contestee offender intervener bankrupt creditor
    garnishee objector"""
)
# The other roles of running text. They can stand on either side of an appeal.
TRIAL_ROLES = frozenset({"taxpayer", *chain(*ROLE_WORDS.values())} - {*APPELLATE_ROLES, *_ONLY_IN_CAPTIONS})
# Capitalised, these are a court's own labels for the people in a case.
NICKNAMES = word_set(
    "husband wife mother father child employer employee worker insurer landlord tenant buyer seller"
)
_LABELS = {*APPELLATE_ROLES, *TRIAL_ROLES, *NICKNAMES, "doe", "johndoe", "janedoe", "minor", "juvenile"}
# What an opinion calls a party whose name it does not give, with the words of each run together.
PLACEHOLDERS = frozenset(
    {*_LABELS, *(f"{label}s" for label in _LABELS), *STATE_WORDS, "government", "same"}
    | word_set(fold_arabic("الطاعن الطاعنة المدعي المدعية المتهم المستأنف المطعونضده المطعونضدها المدعىعليه"))
)

_MODIFIERS = word_set("cross counter co third party")


@dataclass(frozen=True, slots=True)
class Role:
    words: tuple[str, ...]  # singular and in lower case: ("defendant", "appellant")
    is_plural: bool

    @property
    def key(self) -> str:
        """The most telling of its words."""
        return max(self.words, key=lambda word: (word.startswith("appell"), word in APPELLATE_ROLES))


@lru_cache(maxsize=50_000)
def role_of(word: str) -> Role | None:
    lowered = word.lower()
    parts = [part for part in re.split(r"[-–/]", lowered) if part not in _MODIFIERS]
    # Scanned reports keep line-end hyphens: "appel-lee".
    for candidate in (parts, ["".join(parts)]):
        singular = tuple(part.removesuffix("s") for part in candidate)
        if singular and all(part in APPELLATE_ROLES or part in TRIAL_ROLES for part in singular):
            return Role(singular, lowered.endswith("s"))
    return None


def roles_in(printed: str) -> frozenset[str]:
    """The role words of a caption's "Defendant, Appellant"."""
    roles = map(role_of, re.findall(r"[A-Za-z]+", printed))
    return frozenset(word for role in roles if role for word in role.words)
