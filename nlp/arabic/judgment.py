"""Runs the Arabic stages and gathers their results in an `Analysis`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from nlp.analysis import Analysis, Counsel, Entity, EntityKind, Evidence, Side, Source
from nlp.arabic.counsel import Lawyer, counsel_in_text, counsel_under
from nlp.arabic.gazetteer import OFFICIALS, ORGANISATION_HEADS
from nlp.arabic.heading import find_court, find_decision_date, find_docket
from nlp.arabic.judges import find_judges
from nlp.arabic.mentions import PartyMention, find_name_mentions, find_role_mentions
from nlp.arabic.normalise import NormalisedText, fold, pattern
from nlp.arabic.paragraphs import lay_out
from nlp.arabic.parties import (
    Block,
    Party,
    find_blocks,
    has_cross_appeal,
    parties_in_header,
    parties_in_text,
    sides_with_unnamed_parties,
)
from nlp.arabic.roles import TRIAL, Role, RoleWord, find_role_words
from nlp.arabic.sections import Part, Sections, split_sections
from nlp.arabic.verdict import find_orders, result_of
from nlp.document import Document

_SIDES = (Side.PETITIONER, Side.DEFENDANT)
_APPEAL = pattern(r"\b(?:ال)?(?:طعن|استئناف|نقض|تمييز|التماس)\b")
_TRADE = pattern(r" (?:للتجارة|للمقاولات|للصناعة|للاستثمار|للتأمين|المحدودة)\b")


def analyse_judgment(document: Document) -> Analysis:
    judgment = NormalisedText([paragraph.text for paragraph in document.paragraphs])
    text = judgment.text
    sections = split_sections(text)
    role_words = find_role_words(text)
    blocks = find_blocks(text, sections)
    proceeding = _proceeding(text, sections, blocks, role_words)
    parties = _find_parties(judgment, blocks, role_words, proceeding)
    mentions = _find_mentions(text, role_words, parties, proceeding)
    judges = find_judges(judgment, sections)
    lawyers = _find_counsel(judgment, sections, blocks, parties, mentions)

    is_appeal = proceeding != TRIAL
    orders = find_orders(text, *sections.bounds(Part.VERDICT), is_appeal=is_appeal)
    result = result_of(text, *sections.bounds(Part.VERDICT), orders, is_appeal=is_appeal)
    cross_appeal = has_cross_appeal(text, sections, parties)
    winner = result.winner if result and not cross_appeal else None
    court, date = find_court(judgment, sections), find_decision_date(judgment, sections)
    docket = find_docket(judgment, sections)
    unnamed = sides_with_unnamed_parties(text, blocks)
    title = _title(parties, unnamed)

    printed = {"court": court, "date": date, "docket": docket}
    facts = [(field, fact.value, fact.start, fact.end) for field, fact in printed.items() if fact]
    facts += [("title", title, *parties[0].name.bounds)] if title else []
    facts += [("judges", name.text, *name.bounds) for name in judges]
    facts += [("counsel", lawyer.name.text, *lawyer.name.bounds) for lawyer in lawyers]
    facts += [("verdict", order.verdict.value, order.start, order.end) for order in orders]
    facts += [("outcome", result.outcome.value, result.start, result.end)] if result else []
    facts += [("winner", winner.value, result.start, result.end)] if result and winner else []
    doubts = tuple(_doubts(parties, has_result=result is not None, cross_appeal=cross_appeal))
    paragraphs, opinions = lay_out(document, judgment, sections, mentions)
    return Analysis(
        language="ar",
        model_version="",
        title=title,
        court=court.value if court else None,
        date=date.value if date else None,
        docket=docket.value if docket else None,
        needs_review=bool(doubts),
        review_reasons=doubts,
        unnamed_parties=unnamed,
        entities=tuple(_entities(judgment, parties, mentions)),
        paragraphs=paragraphs,
        opinions=opinions,
        judges=tuple(name.text for name in judges),
        counsel=tuple(Counsel(lawyer.name.text, lawyer.side) for lawyer in lawyers),
        outcome=result.outcome if result else None,
        winner=winner,
        verdict=tuple(dict.fromkeys(order.verdict.value for order in orders)),
        sources=tuple(
            Source(field, value, span.paragraph, span.start, span.end)
            for field, value, start, end in facts
            for span in judgment.spans(start, end)[:1]
        ),
    )


def _proceeding(text: str, sections: Sections, blocks: list[Block], role_words: list[RoleWord]) -> str | None:
    """Which pair of role words means the sides before this court."""
    if labelled := next((block.role for block in blocks if block.role), None):
        return labelled.proceeding
    reasons = sections.bounds(Part.REASONING)[0]
    in_reasons = [word for word in role_words if word.start >= reasons]
    uses = Counter(word.role.proceeding for word in in_reasons or role_words)
    own_words = (sections.bounds(part) for part in (Part.TITLE, Part.JUDGES, Part.VERDICT))
    if any(_APPEAL.search(text, *bounds) for bounds in own_words):
        del uses[TRIAL]
        # The highest stage that is mentioned is this one, however much is said of those below.
        return next((stage for stage in ("review", "cassation") if uses[stage]), None) or max(
            uses, key=uses.__getitem__, default=None
        )
    return max(uses, key=uses.__getitem__, default=None)


def _find_parties(
    judgment: NormalisedText, blocks: list[Block], role_words: list[RoleWord], proceeding: str | None
) -> list[Party]:
    parties = parties_in_header(judgment, blocks)
    for side in _SIDES:
        if proceeding and not any(party.side in (side, Side.BOTH) for party in parties):
            parties += parties_in_text(judgment, role_words, Role(proceeding, side))
    return parties


def _find_mentions(
    text: str, role_words: list[RoleWord], parties: list[Party], proceeding: str | None
) -> list[PartyMention]:
    """In order and never overlapping. A party's own row of the header outranks any other reading of it."""
    listed = [
        PartyMention(*party.name.bounds, number, party.is_named) for number, party in enumerate(parties)
    ]
    names = find_name_mentions(text, parties)
    taken = bytearray(len(text))
    kept = []
    for mention in [*listed, *names, *find_role_mentions(text, role_words, names, parties, proceeding)]:
        if not any(taken[mention.start : mention.end]):
            taken[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
            kept.append(mention)
    return sorted(kept)


def _find_counsel(
    judgment: NormalisedText,
    sections: Sections,
    blocks: list[Block],
    parties: list[Party],
    mentions: list[PartyMention],
) -> list[Lawyer]:
    side_at = {mention.start: parties[mention.party].side for mention in mentions}
    listed = [lawyer for block in blocks for lawyer in counsel_under(judgment, block.lines, block.side)]
    mentioned = counsel_in_text(judgment, sections.bounds(Part.PARTIES)[1], len(judgment.text))
    lawyers: dict[tuple[str, str], Lawyer] = {}
    for lawyer in [*listed, *mentioned]:
        words = fold(lawyer.name.text).split()
        known = lawyers.setdefault((words[0], words[-1]), lawyer)
        side = known.side or side_at.get(lawyer.client_at or -1)
        lawyers[words[0], words[-1]] = Lawyer(known.name, side)
    return list(lawyers.values())


def _entities(
    judgment: NormalisedText, parties: list[Party], mentions: list[PartyMention]
) -> Iterator[Entity]:
    forms: list[dict[str, str]] = [{} for _ in parties]
    for mention in (mention for mention in mentions if mention.is_name):
        printed = judgment.quote(mention.start, mention.end)
        forms[mention.party].setdefault("".join(fold(printed).split()), printed)
    for number, party in enumerate(parties):
        key, head = party.name.key, party.name.words[0].text
        is_body = head in ORGANISATION_HEADS | OFFICIALS or _TRADE.search(fold(party.name.text))
        # A form that starts otherwise has a clitic on it.
        aliases = [form for folded, form in forms[number].items() if folded != key and folded[:2] == key[:2]]
        yield Entity(
            id=number,
            name=party.name.text,
            kind=EntityKind.ORGANIZATION if is_body else EntityKind.PERSON,
            side=party.side,
            role=party.role,
            aliases=tuple(aliases),
            evidence=(party.evidence,),
            reason=_reason(party),
            uncertain=party.is_named and party.evidence is Evidence.TEXT,
        )


def _reason(party: Party) -> str:
    if party.side is Side.BOTH:
        return "The header lists this party on both sides."
    if not party.is_named:
        return "The judgment prints no name for this side, only its role."
    if party.evidence is Evidence.TEXT:
        return f"The text gives this name after “{party.role}”."
    if party.role:
        return f"The header lists this party as “{party.role}”."
    place = "before" if party.side is Side.PETITIONER else "after"
    return f"The header lists this party {place} “ضد” (against)."


def _title(parties: Sequence[Party], unnamed: tuple[Side, ...]) -> str | None:
    halves = []
    for side in _SIDES:
        names = [party.name.text for party in parties if party.is_named and party.side is side]
        if not names:
            return None
        halves.append(names[0] + (" وآخرون" if len(names) > 1 or side in unnamed else ""))
    return " ضد ".join(halves)


def _doubts(parties: Sequence[Party], *, has_result: bool, cross_appeal: bool) -> Iterator[str]:
    for side in _SIDES:
        own = [party for party in parties if party.is_named and party.side in (side, Side.BOTH)]
        if not own:
            yield f"No party is named on the {side} side."
        elif own[0].evidence is Evidence.TEXT:
            yield f"The {side} side was read from the text, as no header lists it."
    if cross_appeal:
        yield "Both sides appealed. Sides follow the header, and a role word may mean either."
    if not has_result:
        yield "The court's order was not found."
