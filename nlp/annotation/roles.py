"""Role words: "petitioner", "Defendants-Appellees", "cross-appellant"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from nlp.analysis import Side
from nlp.vocabulary import word_set

# These give the side in the proceeding by themselves.
APPELLATE_ROLES = {
    "appellant": Side.PETITIONER,
    "petitioner": Side.PETITIONER,
    "appellee": Side.DEFENDANT,
    "respondent": Side.DEFENDANT,
}
# These can stand on either side of an appeal.
TRIAL_ROLES = word_set(
    """plaintiff defendant claimant complainant debtor taxpayer applicant relator movant intervenor libellant
    libelant accused"""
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
