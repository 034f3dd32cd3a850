"""Gives an analysis that an earlier release stored the fields that can be worked out from the rest.

It is done as each is read, since a migration would keep the site down while it rewrote them all.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from nlp.analysis import Analysis, ReviewCode
from nlp.people.firms import with_firms

# How 0.1.0 and 0.2.0 began each reason.
_CODES = {
    "No parties were found": "no_parties",
    "No party ": "empty_side",
    "Less than ": "uncertain_party",
    "The petitioner side was read": "side_from_text",
    "The defendant side was read": "side_from_text",
    "Both sides appealed": "cross_appeal",
    "The court's order was not found": "no_order",
    "The side that the order seems to favour": "no_winner",
    "No text could be made out": "unread_pages",
}


def completed(analysis: Analysis, stored: Mapping[str, Any]) -> Analysis:
    if "review_codes" not in stored:
        analysis = replace(analysis, review_codes=tuple(map(_code_of, analysis.review_reasons)))
    is_from_before_firms = any("firm" not in lawyer for lawyer in stored.get("counsel", ()))
    return with_firms(analysis) if is_from_before_firms else analysis


def _code_of(reason: str) -> ReviewCode:
    return ReviewCode(next((code for opening, code in _CODES.items() if reason.startswith(opening)), "other"))
