"""One spelling of Arabic for matching. The text that is shown is never changed."""

import re
import unicodedata
from itertools import chain

_LETTER_VARIANTS = {"ا": "أإآٱ", "ي": "ىیئېے", "ه": "ةھہۀە", "و": "ؤ", "ك": "کڪ"}
TATWEEL = "\u0640"
DIACRITICS = "".join(map(chr, [*range(0x610, 0x61B), *range(0x64B, 0x660), 0x670, *range(0x6D6, 0x6EE)]))
INVISIBLE = "".join(map(chr, [0x61C, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def _folding_table() -> dict[int, str]:
    table = {ord(variant): plain for plain, variants in _LETTER_VARIANTS.items() for variant in variants}
    table |= {zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)}
    table |= dict.fromkeys(map(ord, TATWEEL + DIACRITICS + INVISIBLE + "\ufeff"), "")
    for shaped in chain(range(0xFB50, 0xFE00), range(0xFE70, 0xFEFD)):
        table[shaped] = unicodedata.normalize("NFKC", chr(shaped)).translate(table).strip()
    return table


FOLDS = _folding_table()

_OPTIONAL_HAMZA = re.compile("ء|ئ(?=و)")  # علاء، علا؛ رءوف، رئوف، رؤوف
_DOUBLED_VOWEL = re.compile("(?<=و)و|(?<=ا)ا")  # داوود، داود؛ "االله" in text taken from a PDF
_JOINED_NAME = re.compile("(عبد(?=ال|رب)|ابو(?=بكر|ال))")

# "The", "and", "so", "by", "like" and "for" are written as part of the next word.
AND = "و"
_PREFIXES = ("", AND, *"ال وال فال بال كال لل وبال ولل".split())
_PREFIXES_OF_LONG_WORDS = tuple("ب ل ف وب ول".split())  # before a short word they make another: حر, بحر
_ATTACHED = re.compile("^(?:(?:[وفبك]?ال|و?لل)(?=.{3})|و(?=.{5}))")
_LETTERS = re.compile("[ء-ي]{2,}")
_LONG_WORD = 4


def normalise(text: str) -> str:
    """Drop tatweel, diacritics and direction marks; unify letter variants, shaped letters and digits."""
    return text.translate(FOLDS)


def fold_arabic(text: str) -> str:
    """`normalise`, and also one form for each way of writing a name. Other scripts pass unchanged."""
    plain = _OPTIONAL_HAMZA.sub("", normalise(_OPTIONAL_HAMZA.sub("", text)))
    return _JOINED_NAME.sub(r"\1 ", _DOUBLED_VOWEL.sub("", plain))


def without_prefix(word: str) -> str:
    return _ATTACHED.sub("", word)


def with_prefixes(word: str) -> frozenset[str]:
    """A folded word with its own prefix, with another, and with none. Other scripts pass unchanged."""
    if not _LETTERS.fullmatch(word):
        return frozenset([word])
    stem = without_prefix(word)
    prefixes = _PREFIXES + (_PREFIXES_OF_LONG_WORDS if len(stem) >= _LONG_WORD else ())
    return frozenset([word, fold_arabic(AND + word), *(fold_arabic(prefix + stem) for prefix in prefixes)])
