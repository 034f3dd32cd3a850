"""The hits of a conflict check. A report may list tens of thousands, too many for a template."""

from collections.abc import Iterable, Iterator

from django import template

from cases.conflicts.findings import AS_PARTY, IN_TEXT, ConflictHit
from cases.models.parties import Capacity
from cases.templatetags.case_tags import isolate_arabic, side_among
from cases.templatetags.list_tags import case_line, standing
from legalsite.quick_html import each, html
from nlp.analysis import Side

register = template.Library()


@register.simple_tag
def conflict_hits(hits: Iterable[ConflictHit], entry: str) -> str:
    def cells(hit: ConflictHit) -> tuple[str, str]:
        return case_line(hit.case, hit.excerpt, new_tab=True), each(" ", "{}", zip(_about(hit, entry)))

    return each("\n", "<li><div>{}</div> <div>{}</div></li>", map(cells, hits))


def _about(hit: ConflictHit, entry: str) -> Iterator[str]:
    if hit.matched != entry:
        yield html('<p class="hint">Matched “<bdi>{}</bdi>”</p>', hit.matched)
    if hit.capacity == AS_PARTY:
        yield html("<p>{}</p>", standing(hit, hit.party_id))
        if hit.evidence:
            yield html('<p class="hint">{}</p>', isolate_arabic(hit.evidence))
    elif hit.capacity != IN_TEXT:
        yield html(
            '<p><bdi class="printed">{}</bdi> <span class="hint">{}</span></p>', hit.name, _capacity(hit)
        )
    if quoted := hit.excerpt:
        pieces = quoted.before, quoted.words, quoted.after
        yield html('<blockquote dir="auto">{}<strong>{}</strong>{}</blockquote>', *pieces)
    elif hit.capacity == IN_TEXT:
        yield html('<p class="hint">In the case’s title, court or file name.</p>')


def _capacity(hit: ConflictHit) -> str:
    capacity = "Mentioned" if hit.capacity == Capacity.OTHER else hit.capacity.capitalize()
    if hit.side == Side.BOTH:
        return f"{capacity} in a cross-appeal"
    return f"{capacity} for the {side_among(hit.side, ()).lower()}" if hit.side else capacity
