"""Corrects a block's labels by what the marks and words between its names show."""

import re
from dataclasses import replace
from itertools import chain

from nlp.caption.blocks import RoleBlock
from nlp.caption.chunks import ALIAS_PATTERN
from nlp.caption.shapes import bare_words, is_suffix
from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.english import CONNECTIVES

_BEFORE_ALIAS = re.compile(rf"{ALIAS_PATTERN}$", re.I)
_BEFORE_RELATIVE = re.compile(
    r"""(?: \b[sdw]/o | \b(?:son|daughter|wife)\ of )
        (?: \W+ (?:late|s[hr]+i|sh|mr|dr|er) ){0,2} $                                # S/o Late Sri
      | \b(?:by|through)\ (?:his|her|its|their)\ [\w’'\ ]{0,30} (?:guardian|friend)$  # by her next friend""",
    re.I | re.X,
)
_DOCKET = re.compile(
    r"""[\s,(\[]* \b
      (?: (?: Nos?\.?\ ? | (?<=[(\[]) ) \d{2,4}[-–]\d{2,6}       # No. 80-1234, (02-3022)
        | \d:\d\d-[a-z]{2}-\d{3,6} )                           # 1:28-cv-00914
      [\w-]* [)\].,\s]*""",
    re.I | re.X,
)
_LIST_NUMBER = re.compile(
    r"(?<!\w)(?:\d\d?[A-Z]?|[a-z]|[ivx]+)[.)\]]+\s*(?:[\w/]{1,7}\.?\s*)?$"
)  # "2. Smt. "
_JOINED = re.compile(r"(?:\band|[&;])\W*(?:\w{1,4}\.\s*)?$", re.I)
_LEAD = 16  # characters before a name
_SURE = 0.9
_MOST_PARTS = 12


def mended(page: FrontPage, block: RoleBlock) -> list[Item]:
    is_one = bool(block.role and not block.role.is_plural)
    items: list[Item] = []
    for item in chain.from_iterable(map(_without_docket, _one_to_a_number(page, block))):
        last = items[-1] if items and item.label is Label.PARTY else None
        marks = page.marks_after(last).strip() if last else ""
        if last and "@" in marks:
            item = replace(item, label=Label.ALIAS if last.label is not Label.DETAIL else Label.DETAIL)
        elif last and last.label is Label.DETAIL and len(items) > 1:
            item = replace(item, label=_label_after(last.text, marks))
        elif last and last.label is Label.PARTY and _goes_on(last, marks, item, is_one=is_one):
            text = f"{items.pop().text}{marks} {item.text}"
            item = Item(Label.PARTY, text, last.spans + item.spans, min(last.chance, item.chance))
        items.append(item)
    return items


def _one_to_a_number(page: FrontPage, block: RoleBlock) -> list[Item]:
    """In a numbered list, a doubtful name with no number of its own is a place or an employer."""
    leads = {
        party: page.text_of(party.paragraph)[max(party.spans[0].start - _LEAD, 0) : party.spans[0].start]
        for party in block.parties
    }
    numbered = {
        party for party, lead in leads.items() if _LIST_NUMBER.search(lead) or party.text[0].isdigit()
    }
    if len(numbered) < 2 or 2 * len(numbered) < len(leads):
        return list(block.items)
    strays = {
        party
        for party, lead in leads.items()
        if party not in numbered and party.chance < _SURE and not _JOINED.search(lead) and "@" not in lead
    }
    return [replace(item, label=Label.ADDRESS) if item in strays else item for item in block.items]


def _label_after(detail: str, marks: str) -> Label:
    """Of a name that follows the detail. It is no party after "a/k/a", or after "son of"."""
    if ";" in marks:
        return Label.PARTY
    if _BEFORE_ALIAS.search(detail):
        return Label.ALIAS
    return Label.DETAIL if _BEFORE_RELATIVE.search(detail) else Label.PARTY


def _goes_on(last: Item, marks: str, item: Item, *, is_one: bool) -> bool:
    """Whether the two are one name. `is_one` says that their role is in the singular."""
    before, words = bare_words(last.text), bare_words(item.text)
    if len(last.spans) > _MOST_PARTS or not before or not words:
        return False
    if marks in ("", ",") and is_suffix(item.text) and words[-1] in COMPANY_FORMS and len(words[-1]) > 2:
        return True
    # A place above a name has a line of its own too, so the role's number settles only a doubt.
    is_wrapped = (
        is_one and min(last.chance, item.chance) < _SURE and last.text.isupper() == item.text.isupper()
    )
    return not marks and (is_wrapped or before[-1] in CONNECTIVES - {"a"} or words[0] in ("of", "for"))


def _without_docket(item: Item) -> list[Item]:
    """A consolidated caption prints each case's number before or after a name."""
    docket = _DOCKET.search(item.text) if item.label is Label.PARTY else None
    if not docket:
        return [item]
    if docket[0] == item.text:
        return []
    first, last, length = item.spans[0], item.spans[-1], len(docket[0])
    if not docket.start() and length < first.end - first.start:
        spans = (replace(first, start=first.start + length), *item.spans[1:])
        return [replace(item, text=item.text[length:], spans=spans)]
    is_set_apart = re.search(r"[,(:\[]", docket[0])  # "School District No. 27-114" is a name
    if is_set_apart and docket.end() == len(item.text) and length < last.end - last.start:
        spans = (*item.spans[:-1], replace(last, end=last.end - length))
        return [replace(item, text=item.text[:-length], spans=spans)]
    return [item]
