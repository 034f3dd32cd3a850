"""A name found in normalised text, and how it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from nlp.arabic.gazetteer import (
    HONORIFICS,
    NAME_LINKS,
    ORGANISATION_HEADS,
    has_conjunction,
    is_personal_name,
    load_lexicon,
)
from nlp.arabic.normalise import NormalisedText, pattern, vocabulary
from nlp.arabic.tokens import Token
from nlp.lexicon.arabic import fold_arabic

LONGEST_NAME = 7

# Persian letter forms and a doubled alif are faults of PDF fonts, not spellings.
_ARABIC_LETTERS = str.maketrans("یھک", "يهك")
_PARTNERS = vocabulary("وشركاه وشركاؤه وشركائه وشركاهم وأولاده وإخوانه وإخوته وأبناؤه وأبنائه")
_INFLECTED = pattern(r"^(?:بال|لل|[يت]\w{4})|^ب\w+ة$|ا$")
_NEVER_IN_A_NAME = vocabulary(
    """عن في من إلى ضد مع أن بأن بأنه أنه الذي التي والذي بصفته بصفتها بموجب دون حيث وكيل وكيلا بالوكالة رقم
    سجل هوية المحامي المحامية نيابة أمام بتاريخ مبلغ المعتمد المقبول الحاضر"""
)


@dataclass(frozen=True, slots=True)
class ArabicName:
    """`words` are in reading order; a table may have scattered them over several lines."""

    text: str
    words: tuple[Token, ...]

    @property
    def key(self) -> str:
        return "".join(fold_arabic(self.text).split())

    @property
    def bounds(self) -> tuple[int, int]:
        """The first unbroken stretch of the name."""
        end = self.words[0].end
        for word in self.words[1:]:
            if not 0 <= word.start - end <= 1:
                break
            end = word.end
        return self.words[0].start, end


def name_from(judgment: NormalisedText, words: Sequence[Token]) -> ArabicName:
    return ArabicName(" ".join(spell(judgment, word) for word in words), tuple(words))


def spell(judgment: NormalisedText, word: Token) -> str:
    return judgment.quote(word.start, word.end).translate(_ARABIC_LETTERS).replace("االله", "الله")


def is_preposition(judgment: NormalisedText, word: Token) -> bool:
    """Only the printed letters tell "على" (on) from the name "علي"."""
    return word.text == "علي" and spell(judgment, word) == "على"


def without_first_letter(word: Token) -> Token:
    return Token(word.text[1:], word.start + 1, word.end)


def without_honorifics(words: Sequence[Token]) -> list[Token]:
    first = next((n for n, word in enumerate(words) if word.text not in HONORIFICS), len(words))
    return list(words[first:])


def split_at_conjunctions(words: Sequence[Token]) -> list[list[Token]]:
    """As in English, "A B and C D" is two names; "the A and B Company" and "A and Partners" are one."""
    names: list[list[Token]] = [[]]
    for at, word in enumerate(words):
        # "وهبة" is a name, and also "and Hiba": it is the second between two full names.
        parts_two = len(names[-1]) > 2 and len(words) - at > 2 and is_personal_name(word.text[1:])
        if word.text == "و":
            names.append([])
        elif (has_conjunction(word.text) or (word.text[0] == "و" and parts_two)) and _begins_another(
            word.text, names[-1]
        ):
            names.append([without_first_letter(word)])
        else:
            names[-1].append(word)
    return [name for name in names if name]


def _begins_another(joined: str, name: Sequence[Token]) -> bool:
    word = joined[1:]
    if joined in _PARTNERS or (name and name[-1].text in NAME_LINKS):
        return False
    if not name or word in ORGANISATION_HEADS:
        return True
    if name[0].text in ORGANISATION_HEADS:
        return is_personal_name(word) and len(name) > 2 and name[-1].text.startswith(("ال", "لل"))
    return is_personal_name(word) or (len(name) > 1 and not word.startswith("ال"))


def person_in_prose(judgment: NormalisedText, words: Sequence[Token]) -> list[Token]:
    """The name that `words` open with. Arabic has no capitals, so it ends at the first ordinary word."""
    name: list[Token] = []
    is_introduced = bool(words) and words[0].text in HONORIFICS
    for word in without_honorifics(words)[:LONGEST_NAME]:
        if not word.text.isalpha() or word.text in _NEVER_IN_A_NAME or is_preposition(judgment, word):
            break
        is_linked = name[-1].text in NAME_LINKS if name else is_introduced
        is_family = len(name) > 0 and word.text.startswith("ال")
        if not (is_linked or is_personal_name(word.text)):
            if (
                word.text in load_lexicon().common
                or has_conjunction(word.text)
                or _INFLECTED.search(word.text)
            ):
                break
            if is_family:
                name.append(word)
                break
        name.append(word)
    if name and name[-1].text in NAME_LINKS:
        name.pop()
    return (
        name if len(name) > 1 and (is_introduced or any(is_personal_name(w.text) for w in name[:2])) else []
    )
