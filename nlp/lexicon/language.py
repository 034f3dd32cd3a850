"""Tells Arabic from English, for a line, a page or a whole document."""

import re

ARABIC_LETTERS = re.compile(r"[\u0621-\u064a\u066e-\u06d3\ufb50-\ufdff\ufe70-\ufefc]+")
_LETTERS = re.compile(r"[^\W\d_]+")


def is_arabic(text: str) -> bool:
    """By the majority of letters, so that a cover sheet or a quotation in another script does not decide."""
    arabic = _count(ARABIC_LETTERS, text)
    return arabic > 0 and 2 * arabic > _count(_LETTERS, text)


def _count(letters: re.Pattern[str], text: str) -> int:
    return sum(len(run[0]) for run in letters.finditer(text))
