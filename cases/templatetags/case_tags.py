import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from cases.outcomes import outcome_label

register = template.Library()
register.filter("outcome", outcome_label)

_ARABIC_RUN = re.compile(r"[\u0600-\u06ff]+(?:[ /:.][\u0600-\u06ff]+)*")


@register.filter
def percent(chance: float) -> str:
    """Never rounds to a certainty that the models do not have."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


@register.filter
def isolate_arabic(sentence: str) -> SafeString:
    """Keeps Arabic words quoted in an English sentence from reordering the marks around them."""
    return mark_safe(_ARABIC_RUN.sub(r'<bdi lang="ar">\g<0></bdi>', escape(sentence)))
