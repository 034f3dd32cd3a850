"""From a `Document` to its `Analysis`. Stanza and TensorFlow load on first use, never on import."""

import atexit
import gc
from dataclasses import fields, replace

from nlp.analysis import AnalysedParagraph, Analysis, Doubt, Entity, PartyModel, ReviewCode
from nlp.annotation.annotator import annotate
from nlp.annotation.names import find_names
from nlp.annotation.referents import Annotations
from nlp.annotation.tokens import tokenize
from nlp.arabic.judgment import analyze_arabic
from nlp.arabic.pos import load_tagger
from nlp.caption import Caption, parse_caption
from nlp.caption.certainty import caption_doubts
from nlp.citations import with_authorities
from nlp.document import Document, Paragraph, ParagraphKind
from nlp.lexicon.court_identity import with_court_identity
from nlp.lexicon.language import is_arabic
from nlp.parties.combined import find_parties
from nlp.parties.findings import Findings
from nlp.parties.paper import find_parties_by
from nlp.parties.reasons import party_doubts
from nlp.people.firms import with_firms
from nlp.record import Record, extract_record
from nlp.record.archived import with_archive
from nlp.version import model_version

_OBJECTS_WHILE_LOADING, _OBJECTS_WHILE_SERVING = 100_000, 5_000  # made between two collections


def analyze(document: Document, model: PartyModel | None = None) -> Analysis:
    """`model` picks one of the paper's models for an English opinion; the default is the product's best."""
    in_arabic = is_arabic(" ".join(paragraph.text for paragraph in document.paragraphs))
    analysis = analyze_arabic(document) if in_arabic else _analyze_english(document, model)
    analysis = with_archive(analysis, document, lambda lead: analyze(lead, model))
    analysis = with_court_identity(replace(analysis, page_starts=document.page_starts))
    analysis = with_firms(with_authorities(analysis))
    if not document.unread_pages:
        return analysis
    pages = f"page{'s' * (len(document.unread_pages) > 1)} {', '.join(map(str, document.unread_pages))}"
    unread = f"No text could be made out on scanned {pages}. Check the original."
    return analysis.with_doubts([*analysis.doubts, Doubt(ReviewCode.UNREAD_PAGES, unread)])


def _analyze_english(document: Document, model: PartyModel | None) -> Analysis:
    caption = parse_caption(document)
    if model is None:
        findings = find_parties(document, caption)
    else:
        findings = find_parties_by(model, _annotate_text(document, caption))
    parties = [entity for entity in findings.entities if entity.side]
    record = extract_record(document, caption, parties)
    doubts = list(party_doubts(parties)) if model in (None, PartyModel.SIDES) else []
    doubts += caption_doubts(caption) if model is None else ()
    open_names = {party.name for party in caption.parties if party.group in caption.open_groups}
    return Analysis(
        language="en",
        model_version=model_version(),
        unnamed_parties=tuple(
            dict.fromkeys(p.side for p in parties if p.side and p.printed_name in open_names)
        ),
        entities=findings.entities,
        paragraphs=_paragraphs(document, caption, findings, record),
        **{field.name: getattr(record, field.name) for field in fields(record) if field.name != "paragraphs"},
    ).with_doubts([*doubts, *findings.doubts])


def compare_models(document: Document) -> dict[PartyModel, tuple[Entity, ...]]:
    """What each of the paper's four models makes of an English opinion."""
    annotations = _annotate_text(document, parse_caption(document))
    return {model: find_parties_by(model, annotations).entities for model in PartyModel}


def collect_garbage_seldom() -> None:
    """The frameworks hold a million objects, which every full collection walks through, the last one too."""
    gc.set_threshold(_OBJECTS_WHILE_LOADING)
    atexit.register(gc.freeze)


def warm_up() -> None:
    """Loads everything that the default needs, so that the first real opinion does not wait."""
    collect_garbage_seldom()
    load_tagger()
    analyze(Document((Paragraph("Appellant Omar Hale appeals. He cites Orr v. Pike, 100 U.S. 1 (1879)."),)))
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_WHILE_SERVING)


def _annotate_text(document: Document, caption: Caption) -> Annotations:
    tokens = tokenize(document, skip=caption.front_matter)
    return annotate(tokens, find_names(tokens))


def _paragraphs(
    document: Document, caption: Caption, findings: Findings, record: Record
) -> tuple[AnalysedParagraph, ...]:
    return tuple(
        AnalysedParagraph(
            text=paragraph.text,
            kind=ParagraphKind.CAPTION if number in caption.paragraphs else paragraph.kind,
            section=facts.section,
            opinion=facts.opinion,
            page=paragraph.page,
            printed_number=facts.printed_number,
            mentions=findings.mentions.get(number, ()),
        )
        for number, (paragraph, facts) in enumerate(zip(document.paragraphs, record.paragraphs, strict=True))
    )
