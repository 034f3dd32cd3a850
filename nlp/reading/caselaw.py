"""The JSON and XML of CourtListener and the Caselaw Access Project."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest

from nlp.document import ArchivedOpinion, ArchiveFacts, Document, Paragraph, ParagraphKind
from nlp.lexicon.lists import word_set
from nlp.reading.archive_facts import Record, facts_of, opinion_of, records_in, string_in
from nlp.reading.blocks import Block, clean, is_opening
from nlp.reading.errors import DamagedFileError, EmptyFileError, UnsupportedFormatError
from nlp.reading.flow import flow_document
from nlp.reading.limits import check_length, check_paragraphs
from nlp.reading.markup import Element, markup_blocks, name_of, parse_html, parse_xml, text_of
from nlp.reading.text import text_document
from nlp.reading.web import html_document
from nlp.reading.wording import is_role, with_mark

# Best first. `html_with_citations` is made from one of the others.
TEXT_FIELDS = (
    *("xml_harvard", "xml_scan", "html_columbia", "html_lawbox", "html_anon_2020", "html", "plain_text"),
    *("html_with_citations", "text"),
)
# The Caselaw Access Project's plain text puts each footnote's mark on a line of its own.
_LONE_MARK = re.compile(r"([.,;”)])\n([0-9]{1,2})\n")
_NOT_A_CASE = "This {} is not a CourtListener or Caselaw Access Project opinion."
_VERSUS = word_set("v v. vs vs. -v- –v– versus re re: matter")


@dataclass(frozen=True, slots=True)
class _Part:
    text: Document
    opinion: ArchivedOpinion | None = None  # head matter has none


def json_document(text: str) -> Document:
    try:
        record = json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            raise UnsupportedFormatError(
                "This file holds several JSON records. Upload it by itself, as a batch."
            ) from error
        raise DamagedFileError(f"This JSON is damaged or incomplete at line {error.lineno}.") from error
    if isinstance(record, dict):
        record = record.get("results", record)
    if isinstance(record, list) and len(record) > 1 and all(isinstance(item, dict) for item in record):
        raise UnsupportedFormatError(
            f"This JSON holds {len(record):,} records. Upload it by itself, as a batch."
        )
    if isinstance(record, list) and record:
        record = record[0]
    if not isinstance(record, dict):
        raise UnsupportedFormatError(_NOT_A_CASE.format("JSON"))
    return _record_document(record)


def xml_document(text: str) -> Document:
    root = parse_xml(text)
    if _child(root, "plain_text") is not None:  # CourtListener's API answers in XML too.
        return _record_document({name_of(field): field.text for field in root})
    body, case = _child(root, "casebody"), _child(root, "case")
    if body is None:
        if name_of(root) not in ("opinion", "akomantoso"):
            raise UnsupportedFormatError(_NOT_A_CASE.format("XML"))
        return _joined(_marked_up_parts(root), ArchiveFacts())
    facts = ArchiveFacts() if case is None else facts_of(_case_record(case))
    lacks_court = facts.court and _child(body, "court") is None
    court = [Block(facts.court or "", ParagraphKind.CAPTION)] if lacks_court else []
    return _joined(_marked_up_parts(body, court), facts)


def casebody_document(html: str) -> Document:
    """The Caselaw Access Project's HTML, which has no metadata but the kinds of its opinions."""
    return _joined(_marked_up_parts(parse_html(html)), ArchiveFacts())


def _child(root: Element, name: str) -> Element | None:
    return next((element for element in root.iter() if name_of(element) == name), None)


def _case_record(case: Element) -> Record:
    """The Caselaw Access Project's XML metadata, under the names that it has in JSON."""
    fields = {name_of(field): text_of(field) for field in case}
    cited = [{"type": c.get("category"), "cite": text_of(c)} for c in case if name_of(c) == "citation"]
    renamed = {"decision_date": fields.get("decisiondate"), "docket_number": fields.get("docketnumber")}
    return {**fields, **renamed, "citations": cited}


def _record_document(record: Record) -> Document:
    body = record.get("casebody", record)
    body = body.get("data", body) if isinstance(body, dict) else body
    parts: list[_Part] = []
    if isinstance(body, str):  # The Caselaw Access Project's XML or HTML, inside JSON.
        parts = _marked_up_parts(parse_html(body))
    elif isinstance(body, dict):
        opinions = records_in(body.get("opinions") or body.get("sub_opinions")) or [body]
        if not any(field in opinion for opinion in opinions for field in TEXT_FIELDS):
            raise UnsupportedFormatError(_NOT_A_CASE.format("JSON") + " It has no opinion's text.")
        if "sub_opinions" in body:  # CourtListener lists them in no order
            opinions.sort(key=lambda opinion: opinion_of(opinion).kind != "lead")
        parts = [_Part(text, opinion_of(opinion)) for opinion in opinions if (text := _text_of(opinion))]
        parts[:0] = [_Part(Document(tuple(_head_matter(body))))] if parts else []
    facts = facts_of(record)
    caption = _missing_caption(facts, [paragraph for part in parts for paragraph in part.text.paragraphs])
    return _joined([_Part(Document(caption)), *parts] if parts else [], facts)


def _joined(parts: Sequence[_Part], facts: ArchiveFacts) -> Document:
    paragraphs: list[Paragraph] = []
    opinions = []
    for part in parts:
        opinions += [replace(part.opinion, paragraph=len(paragraphs))] if part.opinion else []
        paragraphs += part.text.paragraphs
    if not paragraphs:
        raise EmptyFileError("This record has no opinion's text. Download it again with the full text.")
    check_length(sum(len(paragraph.text) for paragraph in paragraphs))
    check_paragraphs(len(paragraphs))
    stamp = next((part.text.stamp for part in parts if part.opinion), None)
    return Document(tuple(paragraphs), stamp, archive=replace(facts, opinions=tuple(opinions)))


def _marked_up_parts(root: Element, opening: Sequence[Block] = ()) -> list[_Part]:
    """The head matter goes with the first opinion. Each later one is taken out, and read by itself."""
    elements = [element for element in root.iter() if _is_opinion(element)]
    elements = [element for element in elements if not any(map(_is_opinion, element.iterancestors()))]
    kinds = [opinion_of({"type": each.get("type") or each.get("data-type")}) for each in elements]
    later = [markup_blocks(element) for element in elements[1:]]
    for element in elements[1:]:
        element.tag = "template"  # which is never printed
    parts = []
    for blocks, kind in zip_longest([[*opening, *markup_blocks(root)], *later], kinds):
        with suppress(EmptyFileError):
            parts.append(_Part(flow_document(blocks), kind))
    return parts


def _is_opinion(element: Element) -> bool:
    return name_of(element) == "opinion" or (name_of(element) == "article" and "data-type" in element.attrib)


def _text_of(opinion: Record) -> Document | None:
    field = next((field for field in TEXT_FIELDS if string_in(opinion, field)), None)
    if field is None:
        return None
    text = string_in(opinion, field)
    if field == "text":
        return text_document(_LONE_MARK.sub(lambda found: with_mark(found[1], found[2]) + "\n", text))
    return text_document(text) if field == "plain_text" else html_document(text)


def _head_matter(body: Record) -> Iterator[Paragraph]:
    """Its lines up to the first long one are the caption; counsel and headnotes follow."""
    if markup := string_in(body, "headmatter"):
        yield from html_document(markup).paragraphs
    kind = ParagraphKind.CAPTION
    for number, line in enumerate(filter(None, map(clean, string_in(body, "head_matter").splitlines()))):
        kind = ParagraphKind.BODY if number and len(line) > 100 else kind
        yield Paragraph(line, kind)


def _missing_caption(facts: ArchiveFacts, paragraphs: list[Paragraph]) -> tuple[Paragraph, ...]:
    """Stands in for a caption that the text lacks, or for the court that a reporter's caption leaves out."""
    front = _front_matter(paragraphs)
    if any(is_role(text) or not _VERSUS.isdisjoint(text.lower().split()) for text in front):
        lines = [] if any("court" in text.lower() for text in front[:6] if len(text) < 80) else [facts.court]
    else:
        docket = f"No. {facts.docket}" if (facts.docket or "")[:1].isdigit() else facts.docket
        lines = [facts.court, facts.title, docket, facts.date and f"Decided {facts.date}"]
    return tuple(Paragraph(line, ParagraphKind.CAPTION) for line in lines if line)


def _front_matter(paragraphs: list[Paragraph]) -> list[str]:
    return [
        p.text
        for p in paragraphs[:30]
        if p.kind is ParagraphKind.CAPTION or (not is_opening(p.text) and len(p.text) < 200)
    ]
