"""How a name that someone types is matched with a name that a court printed."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby, pairwise

from nlp.arabic.normalise import fold as fold_arabic

_WORD = re.compile(r"[^\W_]+")
_APOSTROPHES = "'’‘ʼ`´"
# These letters carry their accent within them, so Unicode does not take them apart.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"} | dict.fromkeys(_APOSTROPHES, "")
)
_LONGEST_TERM = 200  # Postgres cannot index a value of some thousand bytes

_COMPANY_WORDS = frozenset(
    fold_arabic(
        """co company corp corporation inc incorporated ltd limited llc llp lllp lp pllc plc pc pa na
        sa ag nv bv gmbh pty شركة المحدودة"""
    ).split()
)
_FILLER = frozenset(["the", "and", "of"])


def words(text: str) -> list[str]:
    """The words without case, accents or punctuation, and with one spelling of each Arabic letter."""
    apart = unicodedata.normalize("NFKD", fold_arabic(text.translate(_PLAIN_LETTERS))).casefold()
    plain = "".join(character for character in apart if not unicodedata.combining(character))
    return [word[:_LONGEST_TERM] for word in _WORD.findall(plain.translate(_PLAIN_LETTERS))]


def index_terms(names: Iterable[str], aliases: Iterable[str]) -> list[str]:
    """What a party can be found by: the words of its names, each two neighbours run together
    (Wal-Mart as "walmart"), and each name or alias run together."""
    terms = {whole(alias) for alias in aliases}
    for name in names:
        parts = _join_initials(words(name))
        terms |= {*parts, *words(name), *(a + b for a, b in pairwise(parts)), whole(name)}
    return sorted(terms - {""})


def query_terms(name: str) -> list[str]:
    """The words that a matching party must have. A middle initial is not one of them."""
    parts = _distinctive(name)
    return [part for part in parts if len(part) > 1 or part.isdigit()] or parts


def whole(name: str) -> str:
    return "".join(_distinctive(name))[:_LONGEST_TERM]


def _distinctive(name: str) -> list[str]:
    parts = _join_initials(words(name))
    return [part for part in parts if part not in _FILLER and part not in _COMPANY_WORDS] or parts


def _join_initials(parts: list[str]) -> list[str]:
    """Make one word of "J. B.", and of "L.L.C."."""
    joined = []
    for are_initials, run in groupby(parts, key=lambda part: len(part) == 1 and part.isalpha()):
        members = list(run)
        joined += ["".join(members)[:_LONGEST_TERM]] if are_initials else members
    return joined
