"""Whether two names that the model parted are one, which a line's end or a stray label broke."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from nlp.caption.blocks import RoleBlock
from nlp.caption.recurrence import OtherText
from nlp.caption.shapes import bare_words, is_company, is_suffix
from nlp.front_page import FrontPage, Item
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.places import SOVEREIGN

_PARTS_OF_GOVERNMENT = ("department", "division")  # "State of Alaska, Department of Health"
_SURE = 0.9
_MOST_PARTS = 12


@dataclass(frozen=True, slots=True)
class ListStyle:
    is_one: bool  # its role is in the singular
    is_punctuated: bool  # within a line, commas or semicolons part its names

    @classmethod
    def of(cls, page: FrontPage, block: RoleBlock) -> "ListStyle":
        return cls(bool(block.role and not block.role.is_plural), _is_punctuated(page, block.parties))


def goes_on(last: Item, marks: str, item: Item, style: ListStyle, elsewhere: OtherText) -> bool:
    """`marks` stand after the first of the two."""
    before, words = bare_words(last.text), bare_words(item.text)
    if len(last.spans) > _MOST_PARTS or not before or not words:
        return False
    if marks in ("", ",") and is_suffix(item.text) and words[-1] in COMPANY_FORMS and len(words[-1]) > 2:
        return True
    if marks:
        return marks == "," and bool(SOVEREIGN.fullmatch(last.text)) and words[0] in _PARTS_OF_GOVERNMENT
    if before[-1] in CONNECTIVES - {"a"} or words[0] in ("of", "for"):
        return True
    if last.text.isupper() != item.text.isupper():
        return False
    # A place above a name has a line of its own too, so the role's number settles only a doubt.
    if style.is_one and (
        min(last.chance, item.chance) < _SURE or (len(before) == 1 and is_company(item.text))
    ):
        return True
    is_wrapped = last.spans[-1].paragraph + 1 == item.paragraph and not is_company(last.text)
    return is_wrapped and (style.is_punctuated or elsewhere.has_whole(f"{last.text} {item.text}"))


def _is_punctuated(page: FrontPage, parties: Sequence[Item]) -> bool:
    parted = (
        page.marks_after(first).strip(". ") in (",", ";")
        for first, second in pairwise(parties)
        if first.spans[-1].paragraph == second.paragraph
    )
    return sum(parted) > 1
