"""Runs the rules over a judgment, in the order in which they depend on each other."""

from collections import Counter
from dataclasses import dataclass

from nlp.analysis import SIDES, Side
from nlp.arabic.counsel import Lawyer, counsel_in_text, listed_counsel
from nlp.arabic.judges import find_judges
from nlp.arabic.mentions import EntityMention, find_mentions
from nlp.arabic.names import ArabicName
from nlp.arabic.normalise import NormalisedText, pattern
from nlp.arabic.parties import (
    ArabicParty,
    LabelledLines,
    find_blocks,
    has_cross_appeal,
    parties_in_header,
    parties_in_text,
    sides_with_unnamed_parties,
)
from nlp.arabic.roles import TRIAL, ProceedingRole, RoleWord, find_role_words
from nlp.arabic.sections import Part, Sections, split_sections
from nlp.arabic.verdict import ArabicOrder, ArabicOutcome, Verdict, find_orders, result_of
from nlp.document import Document
from nlp.lexicon.arabic import fold_arabic

_APPEAL = pattern(r"\b(?:ال)?(?:طعن|استئناف|نقض|تمييز|التماس)\b")
_LONGEST_VERB = len("وألزمت ")
_FINAL_STAGES = ("review", "cassation")


@dataclass(frozen=True, slots=True, kw_only=True)
class ArabicFindings:
    """Offsets point into `judgment.text`."""

    judgment: NormalisedText
    sections: Sections
    parties: list[ArabicParty]
    unnamed_parties: tuple[Side, ...]
    is_cross_appeal: bool
    mentions: list[EntityMention]
    judges: list[ArabicName]
    lawyers: list[Lawyer]
    orders: list[ArabicOrder]
    result: ArabicOutcome | None
    winner_pays_costs: bool


def apply_rules(document: Document) -> ArabicFindings:
    judgment = NormalisedText([paragraph.text for paragraph in document.paragraphs])
    text = judgment.text
    sections = split_sections(text)
    role_words = find_role_words(text)
    blocks = find_blocks(text, sections)
    proceeding = _proceeding(text, sections, blocks, role_words)
    parties = parties_in_header(judgment, blocks)
    for side in SIDES:
        if proceeding and not any(party.side in (side, Side.BOTH) for party in parties):
            parties += parties_in_text(judgment, role_words, ProceedingRole(proceeding, side))
    mentions = find_mentions(text, role_words, parties, proceeding)
    verdict = sections.bounds(Part.VERDICT)
    orders = find_orders(text, *verdict, is_appeal=proceeding != TRIAL)
    result = result_of(text, *verdict, orders, is_appeal=proceeding != TRIAL)
    payers = [_payer(order, role_words) for order in orders if order.verdict is Verdict.FEES]
    return ArabicFindings(
        judgment=judgment,
        sections=sections,
        parties=parties,
        unnamed_parties=sides_with_unnamed_parties(text, blocks),
        is_cross_appeal=has_cross_appeal(text, sections, parties),
        mentions=mentions,
        judges=find_judges(judgment, sections),
        lawyers=_find_counsel(
            judgment, sections, blocks, {m.start: parties[m.entity].side for m in mentions}
        ),
        orders=orders,
        result=result,
        winner_pays_costs=bool(
            proceeding and result and result.winner and ProceedingRole(proceeding, result.winner) in payers
        ),
    )


def _proceeding(
    text: str, sections: Sections, blocks: list[LabelledLines], role_words: list[RoleWord]
) -> str | None:
    """Which pair of role words means the sides before this court."""
    if labelled := next((block.role for block in blocks if block.role), None):
        return labelled.proceeding
    reasons = sections.bounds(Part.REASONING)[0]
    in_reasons = [word for word in role_words if word.start >= reasons]
    uses = Counter(word.role.proceeding for word in in_reasons or role_words)
    if any(_APPEAL.search(text, *sections.bounds(part)) for part in (Part.TITLE, Part.JUDGES, Part.VERDICT)):
        del uses[TRIAL]
        # The highest stage that is mentioned is this one, however much is said of those below.
        if final := next((stage for stage in _FINAL_STAGES if uses[stage]), None):
            return final
    return max(uses, key=uses.__getitem__, default=None)


def _payer(order: ArabicOrder, role_words: list[RoleWord]) -> ProceedingRole | None:
    """Who is named straight after the verb."""
    return next((word.role for word in role_words if 0 < word.start - order.start <= _LONGEST_VERB), None)


def _find_counsel(
    judgment: NormalisedText, sections: Sections, blocks: list[LabelledLines], side_at: dict[int, Side]
) -> list[Lawyer]:
    listed = [
        lawyer
        for block in blocks
        for lawyer in listed_counsel(judgment, block.parties_and_counsel(judgment.text)[1], block.side)
    ]
    mentioned = counsel_in_text(judgment, sections.bounds(Part.PARTIES)[1], len(judgment.text))
    lawyers: dict[tuple[str, str], Lawyer] = {}
    for lawyer in [*listed, *mentioned]:
        if not (words := fold_arabic(lawyer.name.text).split()):
            continue
        first_and_last = words[0], words[-1]
        known = lawyers.get(first_and_last, lawyer)
        lawyers[first_and_last] = Lawyer(known.name, known.side or side_at.get(lawyer.client_at or -1))
    return list(lawyers.values())
