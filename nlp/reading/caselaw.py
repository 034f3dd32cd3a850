"""The JSON and XML of CourtListener and the Caselaw Access Project."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from nlp.document import Document, Paragraph, ParagraphKind
from nlp.lexicon.lists import word_set
from nlp.reading.blocks import Block, clean, is_opening
from nlp.reading.errors import DamagedFileError, EmptyFileError, UnsupportedFormatError
from nlp.reading.flow import flow_document
from nlp.reading.limits import check_length, check_paragraphs
from nlp.reading.markup import Element, markup_blocks, name_of, parse_html, parse_xml, text_of
from nlp.reading.text import text_document
from nlp.reading.web import html_document
from nlp.reading.wording import is_role, with_mark

Record = Mapping[str, Any]

# Best first. `html_with_citations` is made from one of the others.
_TEXT_FIELDS = (
    *("xml_harvard", "html_columbia", "html_lawbox", "html_anon_2020", "html", "plain_text"),
    *("html_with_citations", "text"),
)
_CAPTION_FIELDS = (
    ("case_name_full", "name", "case_name", "caseName", "name_abbreviation"),
    ("docket_number", "docketNumber"),
    ("court",),
    ("date_filed", "dateFiled", "decision_date"),
)
# The Caselaw Access Project's plain text puts each footnote's mark on a line of its own.
_LONE_MARK = re.compile(r"([.,;”)])\n([0-9]{1,2})\n")
_NOT_A_CASE = "This {} is not a CourtListener or Caselaw Access Project opinion."
_VERSUS = word_set("v v. vs vs. -v- –v– versus re re: matter")


def json_document(text: str) -> Document:
    try:
        record = json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            raise UnsupportedFormatError(
                "This file holds several JSON records. Import it as a bulk file."
            ) from error
        raise DamagedFileError(f"This JSON is damaged or incomplete at line {error.lineno}.") from error
    if isinstance(record, dict):
        record = record.get("results", record)
    if isinstance(record, list) and len(record) > 1 and all(isinstance(item, dict) for item in record):
        raise UnsupportedFormatError(
            f"This JSON holds {len(record):,} records. Save each case as a file of its own."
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
    body = _child(root, "casebody")
    if body is None:
        if name_of(root) not in ("opinion", "akomantoso"):
            raise UnsupportedFormatError(_NOT_A_CASE.format("XML"))
        return flow_document(markup_blocks(root))
    blocks = markup_blocks(body)
    case = _child(root, "case")
    court = _child(case, "court") if case is not None and _child(body, "court") is None else None
    return flow_document(
        [Block(text_of(court), ParagraphKind.CAPTION), *blocks] if court is not None else blocks
    )


def _child(root: Element, name: str) -> Element | None:
    return next((element for element in root.iter() if name_of(element) == name), None)


def _record_document(record: Record) -> Document:
    stamp = None
    body = record.get("casebody", record)
    body = body.get("data", body) if isinstance(body, dict) else body
    if isinstance(body, str):  # The Caselaw Access Project's XML or HTML, inside JSON.
        paragraphs = list(flow_document(markup_blocks(parse_html(body))).paragraphs)
    elif isinstance(body, dict):
        opinions = _records(body.get("opinions") or body.get("sub_opinions")) or [body]
        if not any(field in opinion for opinion in opinions for field in _TEXT_FIELDS):
            raise UnsupportedFormatError(_NOT_A_CASE.format("JSON") + " It has no opinion's text.")
        documents = [document for opinion in opinions if (document := _opinion(opinion))]
        paragraphs = [paragraph for document in documents for paragraph in document.paragraphs]
        if paragraphs:
            paragraphs[:0], stamp = _head_matter(body), documents[0].stamp
    else:
        paragraphs = []
    if not paragraphs:
        raise EmptyFileError("This record has no opinion's text. Download it again with the full text.")
    paragraphs[:0] = _metadata(record, paragraphs)
    check_length(sum(len(paragraph.text) for paragraph in paragraphs))
    check_paragraphs(len(paragraphs))
    return Document(tuple(paragraphs), stamp)


def _records(value: object) -> list[Record]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _string(record: Record, field: str) -> str:
    value = record.get(field)
    value = value.get("name") if isinstance(value, dict) else value
    is_text = isinstance(value, str) and value.strip() and not value.startswith(("http://", "https://"))
    return str(value) if is_text else ""


def _opinion(opinion: Record) -> Document | None:
    field = next((field for field in _TEXT_FIELDS if _string(opinion, field)), None)
    if field is None:
        return None
    text = _string(opinion, field)
    if field == "text":
        return text_document(_LONE_MARK.sub(lambda found: with_mark(found[1], found[2]) + "\n", text))
    return text_document(text) if field == "plain_text" else html_document(text)


def _head_matter(body: Record) -> Iterator[Paragraph]:
    """Its lines up to the first long one are the caption; counsel and headnotes follow."""
    if markup := _string(body, "headmatter"):
        yield from html_document(markup).paragraphs
    kind = ParagraphKind.CAPTION
    for number, line in enumerate(filter(None, map(clean, _string(body, "head_matter").splitlines()))):
        kind = ParagraphKind.BODY if number and len(line) > 100 else kind
        yield Paragraph(line, kind)


def _metadata(record: Record, paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Stands in for a caption that the text lacks, or for the court that a reporter's caption leaves out."""
    nested = [record.get("cluster"), record, record.get("docket")]
    sources = [source for source in nested if isinstance(source, dict)]
    name, docket, court, date = (
        next((clean(text) for field in fields for source in sources if (text := _string(source, field))), "")
        for fields in _CAPTION_FIELDS
    )
    front = _front_matter(paragraphs)
    if any(is_role(text) or not _VERSUS.isdisjoint(text.lower().split()) for text in front):
        lines = [] if any("court" in text.lower() for text in front[:6] if len(text) < 80) else [court]
    else:
        lines = [
            court,
            name,
            docket if not docket[:1].isdigit() else f"No. {docket}",
            date and f"Decided {date}",
        ]
    return [Paragraph(line, ParagraphKind.CAPTION) for line in lines if line]


def _front_matter(paragraphs: list[Paragraph]) -> list[str]:
    return [
        p.text
        for p in paragraphs[:30]
        if p.kind is ParagraphKind.CAPTION or (not is_opening(p.text) and len(p.text) < 200)
    ]
