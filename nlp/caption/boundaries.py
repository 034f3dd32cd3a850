"""Whether a chunk starts the next party, or goes on with the last one's name or description."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nlp.caption.chunks import Chunk, Joint
from nlp.caption.shapes import (
    UNNAMED,
    WHOLE_DESCRIPTION,
    bare_words,
    is_company,
    is_description,
    is_office,
    is_person,
    is_whole_organization,
    title_length,
)
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import ORGANIZATION_KINDS, ORGANIZATION_WORDS
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import SOVEREIGN, STATE
from nlp.lexicon.titles import DEGREES

_BRANCH = re.compile(
    r"(?:local|lodge|chapter|unit|district|council|no\.?) (?:union )?(?:no\.? ?)?\d|AFL|CIO|CLC", re.I
)
_OF_RELATIVE = re.compile(r"\bof (?:his|her|their) [\w ]{0,20}(?:wife|husband|minor)$", re.I)
_KIN = re.compile(r"\b(?:friends?|guardians?|parents?|father|mother|litem)$", re.I)
# "Savings and Loan Association", "Bank and Trust Company": these never start a name after an "and".
_SECOND_HALVES = word_set("company co sons son associates trust loan savings casualty")


@dataclass(frozen=True, slots=True)
class Boundary:
    """The joint before `chunk`, and what stands around it."""

    name: str  # the last party's name, or the alias that is being read
    description: str | None  # its description, if that is being read
    previous: Chunk
    chunk: Chunk
    ahead: Sequence[Chunk]
    is_plural: bool | None  # the number of the block's role word, if it has one
    has_semicolons: bool

    @property
    def is_named(self) -> bool:
        """Whether the chunk names a person."""
        return is_person(self.chunk.text) or title_length(self.chunk.text) > 0

    @property
    def is_firm(self) -> bool:
        return is_company(self.chunk.text) or self.precedes_company_form

    @property
    def precedes_company_form(self) -> bool:
        return bool(self.ahead) and bare(self.ahead[0].text) in COMPANY_FORMS

    @property
    def is_whole(self) -> bool:
        """Whether the name could end here."""
        return is_person(self.name) or is_whole_organization(self.name)


def starts_party(at: Boundary) -> bool:
    joint, text = at.chunk.joint, at.chunk.text
    if joint in (Joint.SPACE, Joint.PARENTHESIS) or is_description(text):
        return False
    if UNNAMED.match(text):
        return at.description is None or "doe" in text.lower()
    is_place = STATE.fullmatch(text) and not STATE.fullmatch(at.name)
    if joint is Joint.COMMA and (is_place or _BRANCH.match(text)):
        return False
    if at.description is not None:
        return at.is_plural is not False and _after_description(at)
    if joint is Joint.COMMA and is_office(text) and not at.is_named:
        return False
    if at.is_plural is False:
        # Courts do misprint the number, so two whole names joined by "and" still part.
        is_pair = (is_person(at.name) and at.is_named) or (
            is_company(at.name) and (at.is_firm or at.is_named)
        )
        return is_pair and joint is not Joint.COMMA
    return _after_and(at) if joint is Joint.AND else _after_comma(at)


def _after_description(at: Boundary) -> bool:
    joint, text, previous = at.chunk.joint, at.chunk.text, at.previous.text
    if (at.has_semicolons and joint is not Joint.COMMA_AND) or (is_office(text) and not at.is_named):
        return False
    if _KIN.search(previous):
        # "by her mother, Ann Lee" names a representative, who is no party.
        return joint is Joint.COMMA_AND or not re.search(
            r"\b(?:by|through) (?:his|her|their|its|next|parent|guardian)", at.description or "", re.I
        )
    if WHOLE_DESCRIPTION.search(previous):
        return not _OF_RELATIVE.search(previous)
    if joint is Joint.AND:
        # "as parents of Ann Lee and Bo Lee" goes on; "Secretary of Labor and Bo Lee" does not.
        return at.is_firm or (at.is_named and not is_person(" ".join(previous.split()[-2:])))
    if joint is Joint.COMMA_AND:
        return at.is_firm or " " in text
    return at.is_named or at.is_firm


def _after_comma(at: Boundary) -> bool:
    text = at.chunk.text
    if " " not in at.previous.text and not at.is_whole and _is_rest_of_firm([at.chunk, *at.ahead]):
        return False
    if at.chunk.joint is Joint.COMMA_AND:
        return at.is_whole or " " in text
    if at.has_semicolons:
        return at.is_whole and (at.is_named or (at.is_firm and is_company(at.name)))
    if at.is_named or at.is_firm or is_company(at.name) or (at.is_plural and is_person(at.name)):
        return " " in text or bool(at.ahead)
    # Without more, "Anchorage, Retirement Board" is one body; a list has a plural role or ends in "and".
    is_list = any(other.joint in (Joint.AND, Joint.COMMA_AND) for other in at.ahead)
    if is_list and (at.is_whole or (at.is_plural and text.count(" ") > 1)):
        return True
    return is_whole_organization(text) and (is_list or bool(at.is_plural))


def _after_and(at: Boundary) -> bool:
    """Whether an "and" stands between two names or inside one, like "Health and Human Services"."""
    previous, text = at.previous.text, at.chunk.text
    left, right = bare_words(previous), bare_words(text)
    if right[0] in _SECOND_HALVES and len(right) < 4:
        return False
    if left[-1] == "city" and right[0] in ("county", "borough"):
        return False  # "City and County of San Francisco"
    if right[0] == "the" or SOVEREIGN.fullmatch(text) or left[-1] in COMPANY_FORMS | GENERATIONS | DEGREES:
        return True
    if previous.endswith(")") or (previous.isupper() and text.isupper() and at.chunk.has_lower_case_joint):
        return True
    if at.is_named:
        return (at.is_whole or not at.precedes_company_form) and left[
            -1
        ] not in ORGANIZATION_WORDS - ORGANIZATION_KINDS
    if len(right) == 1:
        if at.precedes_company_form:  # "Ada R. Lee and Orca, Inc." against "Orca Land and Cattle, Inc."
            return is_person(previous) and (
                "." in previous or previous.split()[-1].isupper() != previous.isupper()
            )
        is_surname = right[0] not in ORGANIZATION_WORDS
        return is_surname and (at.is_whole or (len(left) == 1 and bool(at.is_plural)))
    if is_person(previous):
        return (bool(at.is_plural) and not at.has_semicolons) or len(right) > 2
    if is_office(previous) and " of " in previous.lower() and is_whole_organization(text):
        return True
    is_last = bool(at.is_plural) and not at.ahead and not at.has_semicolons
    return at.is_whole or (
        is_last
        and len(left) > 1
        and len(right) > 2
        and is_whole_organization(text)
        and left[-1] not in ORGANIZATION_WORDS
    )


def _is_rest_of_firm(chunks: list[Chunk]) -> bool:
    """As in "Atchison, Topeka & Santa Fe Railway": single words up to an "&" or an "and"."""
    for chunk in chunks:
        if "&" in chunk.text or chunk.joint is Joint.AND:
            return True
        if " " in chunk.text:
            return not is_person(chunk.text) and chunk.joint is Joint.COMMA and chunk is not chunks[0]
    return True
