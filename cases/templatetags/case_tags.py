import re
from collections.abc import Iterable, Mapping
from uuid import UUID

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from cases.figures.labels import figure_label
from cases.index.citations.warnings import CaseWarning
from cases.models import Case
from cases.outcomes import ruling
from cases.reindexing import count_unindexed
from nlp.analysis import Side
from nlp.side_names import ACROSS_CASES, Placed, SideNames

register = template.Library()
register.filter(ruling)
register.filter(figure_label)
register.simple_tag(count_unindexed, name="unindexed_cases")

_ARABIC_RUN = re.compile(r"[\u0600-\u06ff]+(?:[ /:.][\u0600-\u06ff]+)*")


@register.simple_tag
def side_headings(parties: Iterable[Placed]) -> dict[Side, str]:
    sides = SideNames(parties)
    return {side: sides.heading(side) for side in Side}


@register.filter
def side_among(side: str, parties: Iterable[Placed]) -> str:
    """What the case of these parties calls the side."""
    return SideNames(parties).heading(Side(side))


@register.filter
def own_side(party: Placed) -> str:
    """For a list that has only this party of its case."""
    return SideNames([party]).heading(Side(party.side or Side.BOTH))


@register.filter
def across_cases(side: str) -> str:
    return ACROSS_CASES[Side(side)]


@register.filter
def is_side(key: str) -> bool:
    return key in ACROSS_CASES


@register.filter
def on(warnings: Mapping[UUID, CaseWarning], case: Case) -> CaseWarning | None:
    return warnings.get(case.pk)


@register.filter
def share(part: float) -> str:
    """Only none is 0%, and only all is 100%."""
    return f"{part:.0%}" if part in (0, 1) else percent(part)


@register.filter
def percent(chance: float) -> str:
    """Never rounds to a certainty that the models do not have."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


@register.filter
def isolate_arabic(sentence: str) -> SafeString:
    """Keeps Arabic words quoted in an English sentence from reordering the marks around them."""
    return mark_safe(_ARABIC_RUN.sub(r'<bdi lang="ar">\g<0></bdi>', escape(sentence)))
