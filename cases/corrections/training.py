"""A team's corrected cases, in the form that `nlp.training.corpus` reads."""

import json
import lzma
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from accounts.models import Team
from cases import publishing
from cases.models import Case, Correction
from cases.scope import team_cases
from nlp.analysis import AnalysedParagraph, Analysis, Section
from nlp.document import ParagraphKind

CONTENT_TYPE = "application/x-xz"

_ON_PARTIES = ("set_side", "swap_sides", "rename", "merge", "add_party", "remove_party", "confirm")


def exportable(team: Team) -> QuerySet[Case]:
    """English cases whose parties a lawyer has corrected or confirmed, and of which no doubt remains."""
    on_parties = Correction.objects.filter(
        case=OuterRef("pk"), undone_at=None, change__action__in=_ON_PARTIES
    )
    return team_cases(team).filter(Exists(on_parties), language="en", needs_review=False)


def file_name(team: Team) -> str:
    """With the team's name, so that two teams' files can share a corpus."""
    return f"train-corrections-{slugify(team.name, allow_unicode=True)[:50]}.jsonl.xz"


def compressed(team: Team) -> Iterator[bytes]:
    compressor = lzma.LZMACompressor(preset=1)  # the default takes 94 MB of memory
    for case in exportable(team).order_by("created_at").iterator(chunk_size=50):
        if (analysis := publishing.current(case)) and analysis.paragraphs:  # else it has just been purged
            yield compressor.compress(f"{json.dumps(_record(case, analysis))}\n".encode())
    yield compressor.flush()


def response(team: Team) -> StreamingHttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, file_name(team))}
    return StreamingHttpResponse(compressed(team), content_type=CONTENT_TYPE, headers=headers)


def _record(case: Case, analysis: Analysis) -> dict[str, Any]:
    lines = [" ".join(paragraph.text.split()) for paragraph in analysis.paragraphs]
    head = len(list(takewhile(_is_front_matter, analysis.paragraphs)))
    return {
        "id": f"corrected-{case.sha256[:16]}",
        "head": "\n".join(lines[:head]),
        "body": "\n".join(lines[head:]),
        "parties": [
            {"name": entity.name, "side": entity.side} for entity in analysis.entities if entity.side
        ],
        "judges": analysis.judges,
        "corrected": True,
        "unnamed_parties": analysis.unnamed_parties,
    }


def _is_front_matter(paragraph: AnalysedParagraph) -> bool:
    front = (Section.CAPTION, Section.COUNSEL, Section.SYLLABUS)
    return paragraph.kind == ParagraphKind.CAPTION or paragraph.section in front
