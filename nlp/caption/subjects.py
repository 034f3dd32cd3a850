"""The subject of an "In re" caption, which may be a person, a company or no party at all."""

import re
from itertools import pairwise

from nlp.caption.blocks import RoleBlock
from nlp.front_page import FrontPage, Item, Label

_APPLIES = re.compile(
    r"""^ex\ parte | habeas\ corpus | \bfor\ a\ writ\b
      | \b (?:petition|application|appeal|complaint|claim)s? \ (?:of|by)\b    # Application by Ann Lee""",
    re.I | re.X,
)
_STATUS = r"\b(?:child(?:\(?ren)?|minors?|juveniles?|youths?|deceased|incapacitated)\b"
# "a Minor Child" describes the name before it, and "as guardian of a minor" does not.
_OWN_STATUS = re.compile(rf"(?:(?!\b(?:of|for)\b).){{0,40}}?{_STATUS}", re.I)
_CONCERNS_ANOTHER = re.compile(
    rf"{_STATUS}|\b(?:interest|estate|adoption|guardianship|marriage|succession|will|trust)\b", re.I
)
_PLAIN_MATTER = re.compile(r"(?:in re|(?:in )?(?:the )?matter of|re)", re.I)


def is_applicant(heading: str) -> bool:
    """Whether the heading says that its subject brought the case: "Ex parte Lee", "Petition of Lee"."""
    return bool(_APPLIES.search(heading))


def is_ex_parte(block: RoleBlock) -> bool:
    return bool(block.matter and block.parties) and block.matter[0].text.lower() == "ex parte"


def is_litigant(block: RoleBlock, heading: str) -> bool:
    """Whether the subject can itself bring the case, as a child or an estate seldom does."""
    is_plain = len(block.matter) == 1 and _PLAIN_MATTER.fullmatch(block.matter[0].text)
    is_named = all(re.search(r"\w{3}\W*$", party.text) for party in block.parties)  # a child has initials
    return bool(is_plain) and is_named and not _CONCERNS_ANOTHER.search(heading)


def cut_after_subject(page: FrontPage, block: RoleBlock) -> tuple[RoleBlock, ...]:
    """In "In re A.V., Minor Child, C.V., Mother, Appellant" the role is the mother's."""
    parties = block.parties
    if len(parties) < 2 or not (block.matter or parties[0].text.lower().startswith("estate of")):
        return (block,)
    first_litigant, has_ended = None, False
    for item, following in pairwise(block.items[block.items.index(parties[0]) :]):
        has_ended |= _ends_subject(page, item, is_in_matter=bool(block.matter))
        if has_ended and following.label is Label.PARTY:
            first_litigant, has_ended = following, False
    return block.cut_before(first_litigant) if first_litigant else (block,)


def _ends_subject(page: FrontPage, item: Item, *, is_in_matter: bool) -> bool:
    """An "Estate of Lee, Deceased" with no "In re" is a litigant, unless a full stop sets it apart."""
    if item.label not in (Label.DETAIL, Label.MATTER):
        return False
    has_stop = page.marks_after(item).strip(" )") == "."
    if item.text.lower() == "anonymous":
        return is_in_matter and has_stop
    return bool(_OWN_STATUS.match(item.text)) and (is_in_matter or has_stop)


def heading_of(page: FrontPage, block: RoleBlock) -> str:
    spans = sorted(span for item in (*block.matter, *block.items) for span in item.spans)
    lines = {span.paragraph: span for span in reversed(spans)}
    ends = {span.paragraph: span.end for span in spans}
    return " ".join(page.text_of(index)[lines[index].start : end] for index, end in ends.items())
