"""The record's stages, in order."""

from collections.abc import Iterator, Sequence

from nlp.analysis import Entity, Opinion, OpinionKind, Source
from nlp.caption import Caption
from nlp.document import Document, Span
from nlp.lexicon.courts import is_commonwealth
from nlp.record.bench import find_bench
from nlp.record.counsel import counsel_paragraphs, find_counsel
from nlp.record.courts import find_court, find_court_below
from nlp.record.dates import find_date
from nlp.record.identifiers import find_citation, find_docket
from nlp.record.model import Fact, Record
from nlp.record.numbering import find_star_pages
from nlp.record.opinions import find_writings
from nlp.record.outcome import Disposition, find_disposition
from nlp.record.sections import describe_paragraphs
from nlp.record.sides import Litigants
from nlp.record.title import find_title
from nlp.record.unpublished import is_unpublished, notice_lines

_SURE = 0.8  # a fact that is less likely is shown as doubtful


def extract_record(document: Document, caption: Caption, parties: Sequence[Entity]) -> Record:
    """`parties` are the entities with their final sides."""
    litigants = Litigants(caption, parties)
    writings = find_writings(document, caption)
    lead = writings[0] if writings and writings[0].kind is OpinionKind.LEAD else None
    page, opening = caption.page, caption.opening

    front = [index for index in sorted(caption.front_matter) if index < opening]
    citation = find_citation(page, opening)
    court = find_court(page, opening, citation)
    commonwealth = is_commonwealth(_value(court), _value(citation))
    title = find_title(document, caption, _value(court), parties)
    date = find_date(page, opening, day_first=commonwealth)
    docket = find_docket(page, is_appeal=caption.is_appeal)
    author = lead.author if lead else None
    judges = find_bench(page, opening)
    counsel_block = counsel_paragraphs(page)
    counsel = find_counsel(page, opening, litigants)
    order = find_disposition(document, caption, lead, litigants, commonwealth) if lead else Disposition()

    single = {
        "title": title,
        "court": court,
        "date": date,
        "docket": docket,
        "citation": citation,
        "author": author,
    }
    doubtful = [field for field, fact in single.items() if fact and fact.chance < _SURE]
    sources = [
        *((field, fact.value, fact.span) for field, fact in single.items() if fact),
        *(("judges", judge.value, judge.span) for judge in judges),
        *(("counsel", lawyer.value.name, lawyer.span) for lawyer in counsel),
        *(("outcome", order.outcome.value, span) for span in order.spans if order.outcome),
        *(("winner", order.winner.value, span) for span in order.spans if order.winner),
    ]
    return Record(
        title=_value(title),
        court=_value(court),
        date=_value(date),
        docket=_value(docket),
        citation=_value(citation),
        unpublished=is_unpublished(notice_lines(document, front), _value(citation)),
        below=find_court_below(page),
        doubtful_fields=tuple(doubtful + ["outcome"] * (order.is_doubtful and bool(order.outcome))),
        judges=tuple(judge.value for judge in judges),
        author=_value(author),
        counsel=tuple(lawyer.value for lawyer in counsel),
        outcome=order.outcome,
        winner=order.winner,
        opinions=tuple(Opinion(writing.kind, _value(writing.author), writing.start) for writing in writings),
        star_pages=tuple(find_star_pages(document)),
        sources=tuple(_sources(sources)),
        paragraphs=describe_paragraphs(document, caption, writings, counsel_block, order.first_paragraph),
    )


def _value(fact: Fact[str] | None) -> str | None:
    return fact.value if fact else None


def _sources(facts: list[tuple[str, str, Span | None]]) -> Iterator[Source]:
    return (
        Source(field, value, span.paragraph, span.start, span.end) for field, value, span in facts if span
    )
