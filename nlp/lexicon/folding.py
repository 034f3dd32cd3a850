"""One spelling of a name, however it was printed or typed. The other forms are made from `plain`."""

import re
import unicodedata
from functools import lru_cache

from nlp.lexicon.arabic import fold_arabic

_APOSTROPHES = "'’‘ʼ`´"
# These letters carry their accent within them, so Unicode does not take them apart.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"} | dict.fromkeys(_APOSTROPHES, "")
)
_BEYOND_ASCII = re.compile(r"[^\0-\x7f](?:['`]*[^\0-\x7f])*+")
_PUNCTUATION = re.compile(r"[\W_]+")
_PUNCTUATION_BUT_AMPERSAND = re.compile(r"[^\w&]+")


def plain(text: str) -> str:
    """Drops case, accents and apostrophes, and has one spelling of each Arabic letter."""
    if not text.isascii():  # only these stretches take the slow way, and most are one curly quote
        text = _BEYOND_ASCII.sub(lambda found: _plain_beyond_ascii(found[0]), text)
    return text.lower().translate(_PLAIN_LETTERS)


@lru_cache(maxsize=10_000)
def _plain_beyond_ascii(text: str) -> str:
    apart = unicodedata.normalize("NFKD", fold_arabic(text.translate(_PLAIN_LETTERS))).casefold()
    letters = "".join(character for character in apart if not unicodedata.combining(character))
    return letters.translate(_PLAIN_LETTERS)


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """Also drops punctuation: "Dávila-González" and "DAVILA-GON-ZALEZ" fold alike, and "L.L.C.," is "llc"."""
    return _PUNCTUATION.sub("", plain(word))


@lru_cache(maxsize=50_000)
def bare(word: str) -> str:
    """As `fold`, but keeps "&", which in a caption is a word of its own."""
    return _PUNCTUATION_BUT_AMPERSAND.sub("", plain(word))


def lower_as_matched(text: str) -> str:
    """Lower case as `re.IGNORECASE` sees it, to which "ſ" is an s, and "ı" and "İ" are an i."""
    return text.replace("İ", "i").replace("ı", "i").casefold()
