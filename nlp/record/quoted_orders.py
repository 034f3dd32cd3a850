"""Hides the orders that an opinion sets out but does not make: the one below, and its replacement."""

import re

from nlp.document import Document
from nlp.record.order_phrases import BEFORE_ANOTHERS_ORDER

_ITEM = r"(?:\(?\w{1,3}[.)] ?|\d{1,2} )"
_OPENS_QUOTATION = re.compile(rf"{_ITEM}?[‘“\"']")
_CLOSES_QUOTATION = re.compile(r"[’”\"'][.;,]?\d{0,3}$")
_SUB_ITEM = re.compile(r"\(?(?:[a-z]|[ivx]{2,4})[.)] |\d\.\d")
_NEW_OPINION = re.compile(r"\bopinion\b", re.I)  # "We withdraw our opinion and substitute the following:"
_RUN_IN_ORDER = re.compile(
    r"""
      \s* [‘“"] .{0,1500}? [.;] [’”"]             # a quotation, of however many sentences
    | .{1,600}? (?: [a-z]{3}\.(?=\s|$) | $ )      # or else one sentence
    """,
    re.X,
)
_LOOKBACK = 60
_MOST_PARAGRAPHS = 15


def own_words(document: Document, indices: range) -> dict[int, str]:
    """Each paragraph's text with another court's orders blanked out, so that offsets still hold."""
    words = {index: document.paragraphs[index].text for index in indices}
    for index in indices:
        text = words[index]
        if ":" not in text and not text.endswith(("-", "–", "—")):
            continue
        pieces, kept = [], 0
        for lead_in in BEFORE_ANOTHERS_ORDER.finditer(text):
            start = lead_in.end()
            if start < kept or _NEW_OPINION.search(text, max(lead_in.start() - _LOOKBACK, 0), start):
                continue
            if start == len(text):
                following = range(index + 1, min(index + 1 + _MOST_PARAGRAPHS, indices.stop))
                length = _length_of_order([words[later] for later in following])
                words |= dict.fromkeys(following[:length], "")
            elif order := _RUN_IN_ORDER.match(text, start):
                pieces += [text[kept:start], " " * (len(order[0]) - 1), "."]
                kept = order.end()
        words[index] = "".join([*pieces, text[kept:]])
    return words


def _length_of_order(paragraphs: list[str]) -> int:
    """It runs to its closing quotation mark. With no marks, it is one paragraph and its lettered items."""
    if paragraphs and _OPENS_QUOTATION.match(paragraphs[0]):
        return next((n for n, text in enumerate(paragraphs, 1) if _CLOSES_QUOTATION.search(text)), 1)
    return next((n for n, text in enumerate(paragraphs) if n and not _SUB_ITEM.match(text)), len(paragraphs))
