"""What the records of CourtListener and the Caselaw Access Project say about a case, beside its text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from nlp.document import ArchivedOpinion, ArchiveFacts
from nlp.reading.archive_dates import readings
from nlp.reading.blocks import clean

Record = Mapping[str, Any]

_VENDOR_CITATION = re.compile(r"\b(?:WL|LEXIS)\b")
_LONGEST_FACT = 2000


def records_in(value: object) -> list[Record]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def string_in(record: Record, field: str) -> str:
    """Empty where the field is absent, or only links to another record."""
    value = record.get(field)
    value = value.get("name") if isinstance(value, dict) else value
    is_text = isinstance(value, str) and value.strip() and not value.startswith(("http://", "https://"))
    return str(value) if is_text else ""


def facts_of(record: Record) -> ArchiveFacts:
    cluster = record.get("cluster")
    nested = [
        cluster,
        record,
        record.get("docket"),
        cluster.get("docket") if isinstance(cluster, dict) else None,
    ]
    sources = records_in(nested)

    def first(*fields: str) -> str | None:
        values = (clean(string_in(source, field)) for field in fields for source in sources)
        return next((value for value in values if 0 < len(value) < _LONGEST_FACT), None)

    written = first("date_filed", "dateFiled", "decision_date")
    dates = readings(written or "")
    decided = dates[0] if len(dates) == 1 else None
    is_guessed = any(source.get("date_filed_is_approximate") is True for source in sources)
    citations = [citation for source in sources for citation in _citations(source)]
    return ArchiveFacts(
        title=first("case_name_full", "name", "case_name", "caseName", "name_abbreviation"),
        court=first("court"),
        date=decided[:4] if decided and is_guessed else decided,
        unclear_date=None if decided else written,
        docket=first("docket_number", "docketNumber"),
        citation=min(citations, key=lambda text: bool(_VENDOR_CITATION.search(text)), default=None),
    )


def opinion_of(record: Record, paragraph: int = 0) -> ArchivedOpinion:
    """CourtListener's "in part" is short for concurring in part and dissenting in part."""
    kind = string_in(record, "type").lower()
    author = clean(string_in(record, "author") or string_in(record, "author_str"))[:_LONGEST_FACT] or None
    if re.search("dissent|in-?part", kind):
        return ArchivedOpinion("dissent", author, paragraph)
    return ArchivedOpinion("concurrence" if "concur" in kind else "lead", author, paragraph)


def _citations(record: Record) -> Iterator[str]:
    """The official one first."""
    listed = record.get("citations") or record.get("citation")
    given = (
        [{"cite": item} if isinstance(item, str) else item for item in listed]
        if isinstance(listed, list)
        else []
    )
    for citation in sorted(records_in(given), key=lambda citation: citation.get("type") != "official"):
        parts = [string_in(citation, part) for part in ("volume", "reporter", "page")]
        text = clean(string_in(citation, "cite") or (" ".join(parts) if all(parts) else ""))
        if 0 < len(text) < _LONGEST_FACT:
            yield text
