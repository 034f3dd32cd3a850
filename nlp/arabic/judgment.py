"""Gathers what was found in a judgment into an `Analysis`."""

from collections.abc import Iterator

from nlp.analysis import SIDES, Analysis, Counsel, Doubt, Evidence, ReviewCode, Side, Source
from nlp.arabic.entities import gather_entities
from nlp.arabic.findings import ArabicFindings, apply_rules
from nlp.arabic.heading import HeadingFact, find_court, find_decision_date, find_docket
from nlp.arabic.paragraphs import lay_out
from nlp.document import Document
from nlp.side_names import PLAIN_SIDES
from nlp.version import model_version


def analyze_arabic(document: Document) -> Analysis:
    found = apply_rules(document)
    judgment, sections, result = found.judgment, found.sections, found.result
    # When both sides appealed, one word for both appeals does not say who won.
    winner = result.winner if result and not (found.is_cross_appeal or found.winner_pays_costs) else None
    heading = {
        "title": _title(found),
        "court": find_court(judgment, sections),
        "date": find_decision_date(judgment, sections),
        "docket": find_docket(judgment, sections),
    }
    printed = {field: fact.value for field, fact in heading.items() if fact}
    facts = [
        *((field, fact) for field, fact in heading.items() if fact),
        *(("judges", HeadingFact(name.text, *name.bounds)) for name in found.judges),
        *(("counsel", HeadingFact(lawyer.name.text, *lawyer.name.bounds)) for lawyer in found.lawyers),
        *(("verdict", HeadingFact(order.verdict.value, order.start, order.end)) for order in found.orders),
    ]
    if result:
        decided = {"outcome": result.outcome, "winner": winner}
        facts += [
            (field, HeadingFact(value.value, result.start, result.end))
            for field, value in decided.items()
            if value
        ]
    entities, mentions = gather_entities(found)
    paragraphs, opinions = lay_out(document, judgment, sections, mentions)
    return Analysis(
        language="ar",
        model_version=model_version(),
        title=printed.get("title"),
        court=printed.get("court"),
        date=printed.get("date"),
        docket=printed.get("docket"),
        unnamed_parties=found.unnamed_parties,
        entities=entities,
        paragraphs=paragraphs,
        opinions=opinions,
        judges=tuple(name.text for name in found.judges),
        counsel=tuple(Counsel(lawyer.name.text, lawyer.side) for lawyer in found.lawyers),
        outcome=result.outcome if result else None,
        winner=winner,
        verdict=tuple(dict.fromkeys(order.verdict.value for order in found.orders)),
        sources=tuple(
            Source(field, fact.value, span.paragraph, span.start, span.end)
            for field, fact in facts
            for span in judgment.spans(fact.start, fact.end)[:1]
        ),
    ).with_doubts(_doubts(found))


def _title(found: ArabicFindings) -> HeadingFact | None:
    sides = [[party.name for party in found.parties if party.is_named and party.side is s] for s in SIDES]
    if not all(sides):
        return None
    halves = (
        names[0].text + (" وآخرون" if len(names) > 1 or side in found.unnamed_parties else "")
        for side, names in zip(SIDES, sides, strict=True)
    )
    return HeadingFact(" ضد ".join(halves), *sides[0][0].bounds)


def _doubts(found: ArabicFindings) -> Iterator[Doubt]:
    for side in SIDES:
        own = [party for party in found.parties if party.is_named and party.side in (side, Side.BOTH)]
        if not own:
            yield Doubt(ReviewCode.EMPTY_SIDE, f"No party is named on the {PLAIN_SIDES[side]}.")
        elif own[0].evidence is Evidence.TEXT:
            read = f"The {PLAIN_SIDES[side]} was read from the text, as no header lists it."
            yield Doubt(ReviewCode.SIDE_FROM_TEXT, read)
    if found.sections.is_header_cut_short:
        yield Doubt(
            ReviewCode.CAPTION_CUT_SHORT, "The header is too long to read whole, so parties may be missing."
        )
    if found.is_cross_appeal:
        yield Doubt(
            ReviewCode.CROSS_APPEAL,
            "Both sides appealed. Sides follow the header, and a role word may mean either.",
        )
    if found.winner_pays_costs:
        yield Doubt(
            ReviewCode.NO_WINNER,
            "The side that the order seems to favour must pay the costs, so no winner is given.",
        )
    if not found.result:
        yield Doubt(ReviewCode.NO_ORDER, "The court's order was not found.")
