"""The words by which a role is indexed and searched."""

from cases.names.parsing import words
from nlp.lexicon.roles import role_of

_ARABIC_ENDINGS = {"ضدها": "ضده", "ضدهم": "ضده", "ضدهما": "ضده", "عليها": "عليه", "عليهم": "عليه"}
_ARABIC_ROLES = words("الطاعن المستأنف المدعي المتهم")


def role_words(role: str | None) -> list[str]:
    """The words of a printed or typed role, in the singular: "Defendants-Appellants" gives two."""
    return list(dict.fromkeys(_singular(word) for word in words(role or "") if word != "and"))


def _singular(word: str) -> str:
    if role := role_of(word):
        return role.words[0]
    return next((role for role in _ARABIC_ROLES if word.startswith(role)), _ARABIC_ENDINGS.get(word, word))
