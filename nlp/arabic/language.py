"""Tells an Arabic judgment from an English opinion."""

import re

from nlp.document import Document

_ARABIC_WORD = re.compile("[\u0621-\u065f\u066e-\u06d3\ufb50-\ufdff\ufe70-\ufefc]{2,}")
_LATIN_WORD = re.compile("[A-Za-z]{2,}")


def is_arabic(document: Document) -> bool:
    """By the majority of words, so that a cover sheet or a quotation in the other script does not decide."""
    text = "\n".join(paragraph.text for paragraph in document.paragraphs)
    arabic = sum(1 for _ in _ARABIC_WORD.finditer(text))
    return arabic > 0 and arabic > sum(1 for _ in _LATIN_WORD.finditer(text))
