"""Lays what a case-law archive recorded about a case over what was found in its text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from nlp.analysis import Analysis, Doubt, Opinion, OpinionKind, ReviewCode, Section
from nlp.document import ArchivedOpinion, ArchiveFacts, Document
from nlp.lexicon.titles import JUDGE_TITLE
from nlp.reading.archive_dates import readings
from nlp.record.judges import name_in_byline

_DOCKET_LABEL = re.compile(r"^(?:Docket )?Nos?\. ?|\.$", re.IGNORECASE)
_BYLINE = re.compile(rf"(?=.{{0,60}}$).*\b(?:{JUDGE_TITLE}).*", re.IGNORECASE)
_TEXT_SECTIONS = (Section.SYLLABUS, Section.FACTS, Section.DISPOSITION)
_ORDER_DOUBTS = (ReviewCode.NO_ORDER, ReviewCode.NO_WINNER)
_LONGEST_HEADING = 3  # paragraphs


def with_archive(analysis: Analysis, document: Document, analyze: Callable[[Document], Analysis]) -> Analysis:
    """`analyze` is for the lead opinion alone, where the text did not show where that ends."""
    archive = document.archive
    if archive is None:
        return analysis
    missed = [opinion for opinion in archive.opinions if _is_missed(opinion, archive, analysis)]
    if missed:
        analysis = _with_separate(analysis, missed, archive)
        end = min(o.paragraph for o in analysis.opinions if o.kind is not OpinionKind.LEAD)
        has_lead = analysis.opinions[0].kind is OpinionKind.LEAD
        lead = analyze(Document(document.paragraphs[:end], document.stamp)) if has_lead else None
        analysis = _with_order_of(lead, analysis)
    return _with_authors(_with_facts(analysis, archive), archive)


def _with_facts(analysis: Analysis, archive: ArchiveFacts) -> Analysis:
    """What the court plainly printed stands. But the archive knows best which citation is the case's."""
    docket = _DOCKET_LABEL.sub("", archive.docket or "")
    recorded = {"court": archive.court, "date": archive.date, "docket": docket, "citation": archive.citation}
    taken: dict[str, Any] = {
        field: value
        for field, value in recorded.items()
        if value and (field in ("citation", *analysis.doubtful_fields) or not getattr(analysis, field))
    }
    analysis = replace(
        analysis,
        **taken,
        doubtful_fields=tuple(field for field in analysis.doubtful_fields if field not in taken),
        sources=tuple(s for s in analysis.sources if taken.get(s.field, s.value) == s.value),
    )
    if archive.unclear_date and analysis.date not in readings(archive.unclear_date):
        doubt = f"The archive's record gives the date as “{archive.unclear_date}”, which is unclear."
        return analysis.with_doubts([*analysis.doubts, Doubt(ReviewCode.OTHER, doubt)])
    if not analysis.date or analysis.date.startswith(archive.date or ""):
        return analysis
    doubt = f"The text gives the date as {analysis.date}, and the archive's record as {archive.date}."
    doubted = replace(analysis, doubtful_fields=(*analysis.doubtful_fields, "date"))
    return doubted.with_doubts([*analysis.doubts, Doubt(ReviewCode.OTHER, doubt)])


def _is_missed(opinion: ArchivedOpinion, archive: ArchiveFacts, analysis: Analysis) -> bool:
    if opinion.kind == "lead":
        return False
    if opinion == archive.opinions[0]:  # its text may open with a caption
        return not analysis.opinions or analysis.opinions[0].kind is OpinionKind.LEAD
    found = _found_at(opinion, analysis)
    return found is None or found.kind is OpinionKind.LEAD


def _found_at(opinion: ArchivedOpinion, analysis: Analysis) -> Opinion | None:
    at = bisect_left(analysis.opinions, opinion.paragraph, key=lambda found: found.paragraph)
    following = analysis.opinions[at : at + 1]
    return next((o for o in following if o.paragraph < opinion.paragraph + _LONGEST_HEADING), None)


def _with_separate(analysis: Analysis, missed: list[ArchivedOpinion], archive: ArchiveFacts) -> Analysis:
    opinions = {opinion.paragraph: opinion for opinion in analysis.opinions}
    for opinion in missed:
        is_first = opinion == archive.opinions[0] and analysis.opinions
        found = analysis.opinions[0] if is_first else _found_at(opinion, analysis)
        found = found or Opinion(OpinionKind.LEAD, _author(opinion, analysis), opinion.paragraph)
        opinions[found.paragraph] = replace(found, kind=OpinionKind(opinion.kind))
    starts = sorted(opinions)
    paragraphs = list(analysis.paragraphs)
    for index in range(starts[0], len(paragraphs)):
        kind, paragraph = opinions[starts[bisect_right(starts, index) - 1]].kind, paragraphs[index]
        if kind is not OpinionKind.LEAD:
            section = Section.REASONING if paragraph.section in _TEXT_SECTIONS else paragraph.section
            paragraphs[index] = replace(paragraph, opinion=kind, section=section)
    return replace(analysis, opinions=tuple(map(opinions.__getitem__, starts)), paragraphs=tuple(paragraphs))


def _with_order_of(lead: Analysis | None, analysis: Analysis) -> Analysis:
    """What a dissent would have done is no outcome."""
    lead = lead or Analysis(language=analysis.language, model_version=analysis.model_version)
    fields = ("outcome", "winner", "author")
    sections = zip(analysis.paragraphs, lead.paragraphs, strict=False)
    doubts = [doubt for doubt in analysis.doubts if doubt.code not in _ORDER_DOUBTS]
    return replace(
        analysis.with_doubts([*doubts, *(doubt for doubt in lead.doubts if doubt.code in _ORDER_DOUBTS)]),
        doubtful_fields=(
            *(field for field in analysis.doubtful_fields if field not in fields),
            *(field for field in lead.doubtful_fields if field in fields),
        ),
        outcome=lead.outcome,
        winner=lead.winner,
        author=lead.author,
        sources=(
            *(source for source in analysis.sources if source.field not in fields),
            *(source for source in lead.sources if source.field in fields),
        ),
        paragraphs=(
            *(replace(paragraph, section=alone.section) for paragraph, alone in sections),
            *analysis.paragraphs[len(lead.paragraphs) :],
        ),
    )


def _with_authors(analysis: Analysis, archive: ArchiveFacts) -> Analysis:
    starts = [opinion.paragraph for opinion in archive.opinions]
    opinions = []
    for opinion in analysis.opinions:
        recorded = archive.opinions[max(bisect_right(starts, opinion.paragraph) - 1, 0)] if starts else None
        is_same = recorded and recorded.author and recorded.kind == opinion.kind
        author = opinion.author or (_author(recorded, analysis) if recorded and is_same else None)
        opinions.append(replace(opinion, author=author))
    lead_author = next((opinion.author for opinion in opinions if opinion.kind is OpinionKind.LEAD), None)
    return replace(analysis, opinions=tuple(opinions), author=analysis.author or lead_author)


def _author(opinion: ArchivedOpinion, analysis: Analysis) -> str | None:
    """Where the record names none, a short first line does."""
    first = analysis.paragraphs[opinion.paragraph].text
    return name_in_byline(opinion.author or (first if _BYLINE.fullmatch(first) else ""))
