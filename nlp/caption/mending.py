"""Corrects a block's labels by what the marks and words between its names show."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain

from nlp.caption.blocks import RoleBlock
from nlp.caption.chunks import ALIAS_PATTERN
from nlp.caption.recurrence import OtherText
from nlp.caption.shapes import is_company, is_person
from nlp.caption.wraps import ListStyle, goes_on
from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.folding import bare
from nlp.lexicon.titles import OFFICES

_BEFORE_ALIAS = re.compile(rf"{ALIAS_PATTERN}$", re.I)
_BEFORE_RELATIVE = re.compile(
    r"""(?: \b[sdw]/o | \b(?:son|daughter|wife)\ of )
        (?: \W+ (?:late|s[hr]+i|sh|mr|dr|er) ){0,2} $                                # S/o Late Sri
      | \b(?:by|through)\ (?:his|her|its|their)\ [\w’'\ ]{0,30} (?:guardian|friend)$  # by her next friend""",
    re.I | re.X,
)
_DOCKET = re.compile(
    r"""[\s,(\[]{0,20} \b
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
_DOUBTFUL, _SURE = 0.7, 0.9


def mended(page: FrontPage, block: RoleBlock, elsewhere: OtherText) -> list[Item]:
    style = ListStyle.of(page, block)
    items: list[Item] = []
    for item in chain.from_iterable(map(_without_docket, _one_to_a_number(page, _without_stamps(block)))):
        last = items[-1] if items and item.label is Label.PARTY else None
        marks = page.marks_after(last).strip() if last else ""
        if last and "@" in marks:
            item = replace(item, label=Label.ALIAS if last.label is not Label.DETAIL else Label.DETAIL)
        elif last and last.label is Label.DETAIL and len(items) > 1:
            item = replace(item, label=_label_after(block, last, marks, item))
        elif last and last.label is Label.PARTY and goes_on(last, marks, item, style, elsewhere):
            item = _joined(page, items.pop(), item)
        items.append(item)
    return items


def _without_stamps(block: RoleBlock) -> RoleBlock:
    """A singular role has one party. Where that is in capitals, a doubtful line that is not is a stamp."""
    has_capitals = any(party.text.isupper() and party.chance > _DOUBTFUL for party in block.parties)
    if not has_capitals or not block.role or block.role.is_plural:
        return block
    on_line = Counter(item.paragraph for item in block.items)
    alone = (party for party in block.parties if on_line[party.paragraph] == 1)
    stamps = {party for party in alone if party.text.istitle() and party.chance < _DOUBTFUL}
    return replace(block, items=tuple(item for item in block.items if item not in stamps))


def _one_to_a_number(page: FrontPage, block: RoleBlock) -> list[Item]:
    """In a numbered list, a doubtful name with no number of its own is a place or an employer."""
    leads = {
        party: page.text_of(party.paragraph)[max(party.spans[0].start - _LEAD, 0) : party.spans[0].start]
        for party in block.parties
    }
    numbered = {
        party for party, lead in leads.items() if _LIST_NUMBER.search(lead) or party.text[0].isdigit()
    }
    if len(numbered) < 2 or 3 * len(numbered) < len(leads):
        return list(block.items)
    strays = {
        party
        for party, lead in leads.items()
        if party not in numbered and party.chance < _SURE and not _JOINED.search(lead) and "@" not in lead
    }
    items: list[Item] = []
    for item in block.items:
        if item in leads and item not in numbered and items and _is_rest_of_line(page, items[-1], item):
            item = _joined(page, items.pop(), item)
        items.append(replace(item, label=Label.ADDRESS) if item in strays else item)
    return items


def _is_rest_of_line(page: FrontPage, last: Item, item: Item) -> bool:
    """As in "(1) Royal & Alder Insurance plc", which has one number and so is one party."""
    is_beside = last.label is Label.PARTY and last.spans[-1].paragraph == item.paragraph
    return is_beside and page.marks_after(last).strip() in ("", "&")


def _joined(page: FrontPage, last: Item, item: Item) -> Item:
    text = f"{last.text}{page.marks_after(last).rstrip()} {item.text}"
    return Item(Label.PARTY, text, last.spans + item.spans, min(last.chance, item.chance))


def _is_body_of_officer(block: RoleBlock, detail: Item, marks: str, item: Item) -> bool:
    """As in "v. Ben Ott, Sheriff, Elm County". Under a plural role, the county may be sued too."""
    if marks != "," or (block.role and block.role.is_plural) or detail.spans[-1].paragraph != item.paragraph:
        return False
    return bare(detail.text.split()[-1]) in OFFICES and not (is_person(item.text) or is_company(item.text))


def _label_after(block: RoleBlock, detail: Item, marks: str, item: Item) -> Label:
    """Of a name that follows the detail. It is no party after an office, "a/k/a" or "son of"."""
    if ";" in marks:
        return Label.PARTY
    if _is_body_of_officer(block, detail, marks, item):
        return Label.DETAIL
    if _BEFORE_ALIAS.search(detail.text):
        return Label.ALIAS
    return Label.DETAIL if _BEFORE_RELATIVE.search(detail.text) else Label.PARTY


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
