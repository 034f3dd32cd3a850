"""What holds for every document and every analysis, whatever the input. A breach is an `AssertionError`."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from itertools import pairwise

from nlp.analysis import SIDES, Analysis, BriefSentence, CriticalSentence, Reference, Source, StarPage
from nlp.caption import Caption
from nlp.document import Document, Span
from nlp.lexicon.dates import DecisionDate
from nlp.record import Record


def check_document(document: Document) -> None:
    assert document.paragraphs, "a document with no text"
    assert all(p.text and p.text == " ".join(p.text.split()) for p in document.paragraphs), "untidy text"
    _check_storable(asdict(document))
    _check_places(document, [Span(at.paragraph, at.start, at.start + 1) for at in document.page_starts])


def check_caption(document: Document, caption: Caption) -> None:
    assert all(party.name.strip() and party.spans for party in caption.parties), "a party with no name"
    _check_places(document, [span for party in caption.parties for span in party.spans])


def check_record(document: Document, record: Record | Analysis) -> None:
    assert len(record.paragraphs) == len(document.paragraphs), "a paragraph lost"
    _check_places(document, [*record.sources, *record.star_pages])
    assert all(0 <= opinion.paragraph < len(document.paragraphs) for opinion in record.opinions)
    facts = [record.title, record.court, record.docket, record.citation, record.author, *record.judges]
    facts += [lawyer.name for lawyer in record.counsel]
    assert all(fact is None or fact.strip() for fact in facts), "a blank fact"
    assert record.date is None or DecisionDate.of(record.date).first_day
    assert record.winner in (None, *SIDES)


def check_analysis(document: Document, analysis: Analysis) -> None:
    check_record(document, analysis)
    assert [p.text for p in analysis.paragraphs] == [p.text for p in document.paragraphs], "the text changed"
    numbers = range(len(analysis.entities))
    assert [entity.id for entity in analysis.entities] == list(numbers)
    for entity in analysis.entities:
        assert entity.name.strip(), "an entity with no name"
        assert all(0 <= (chance or 0) <= 1 for chance in (entity.petitioner, entity.defendant, entity.party))
    for number, paragraph in enumerate(analysis.paragraphs):
        _check_places(document, [Span(number, mention.start, mention.end) for mention in paragraph.mentions])
        assert all(a.end <= b.start for a, b in pairwise(paragraph.mentions)), "mentions overlap"
        assert all(n in numbers for mention in paragraph.mentions for n in (mention.entity, *mention.others))
    _check_places(document, analysis.critical_sentences)
    assert all(sentence.favours in SIDES for sentence in analysis.critical_sentences)
    _check_places(document, analysis.brief)
    _check_places(document, [span for point in analysis.points for span in (point.argument, point.answer)])
    check_authorities(document, analysis)
    assert analysis.needs_review == bool(analysis.review_reasons)
    assert len(analysis.review_codes) == len(analysis.review_reasons)
    _check_storable(asdict(analysis))


def check_authorities(document: Document, analysis: Analysis) -> None:
    for authority in analysis.authorities:
        assert authority.citation.strip(), "an authority with no citation"
        assert bool(authority.treatment) == bool(authority.treatment_sentence), "a treatment with no sentence"
        _check_places(document, [*authority.references, *filter(None, [authority.treatment_sentence])])


def _check_places(
    document: Document,
    places: Sequence[Span | Source | StarPage | CriticalSentence | BriefSentence | Reference],
) -> None:
    for place in places:
        assert 0 <= place.paragraph < len(document.paragraphs), f"{place} is in no paragraph"
        assert 0 <= place.start < place.end <= len(document.paragraphs[place.paragraph].text), place


def _check_storable(value: object) -> None:
    """Postgres refuses NUL, a lone surrogate and NaN."""
    written = json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    assert rb"\u0000" not in written.replace(rb"\\", b""), "a NUL"
