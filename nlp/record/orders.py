"""The sentences in which a court itself orders something: "We affirm", "The motion is DENIED"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.document import Span
from nlp.lexicon.folding import lower_as_matched
from nlp.lexicon.sentences import sentence_breaks
from nlp.record import order_phrases as phrases
from nlp.record.order_phrases import STEMS, Act


@dataclass(frozen=True, slots=True)
class Order:
    act: Act
    target: str  # the words that say what is affirmed or denied
    is_partial: bool
    is_formula: bool  # a sentence with no finite verb, as "Judgment affirmed."
    span: Span  # its sentence


_ANY_STEM = re.compile("|".join(stem for stems in STEMS.values() for stem in stems))
_QUOTED = re.compile(r'“[^“”]*”|"[^"]*"|\([^()]{25,}\)')
_ENDS_QUOTATION = re.compile(r'[^“"]*[”"]\W{0,3}$')
_OWN_VIEW = re.compile(r"\bI (?:would|believe|think)\b|\b[Ii]n my (?:view|opinion)")
_PARTLY_AFTER = re.compile(r"\W+(?:\w+ )?in part\b|,? except\b", re.I)
_PARTLY_BEFORE = re.compile(r"(?:partially|in part) $", re.I)
_THE_REST = re.compile(r"\b(?:all other (?:respects|grounds|issues)|otherwise affirm)", re.I)
_LONGEST_SENTENCE = 1200
_LONGEST_FORMULA = 300
_LOOKBACK = 220


def find_orders(text: str, paragraph: int, *, proposes: bool = False) -> list[Order]:
    """`proposes` is for courts whose judges give judgment by saying what they "would" do."""
    orders: list[Order] = []
    start = 0
    for stop in (*sentence_breaks(text), None):
        end = stop.start() + 1 if stop else len(text)
        span = Span(paragraph, max(start, end - _LONGEST_SENTENCE), end)
        sentence = text[span.start : end]
        if _ANY_STEM.search(lower_as_matched(sentence)) and not _ENDS_QUOTATION.match(sentence):
            orders += _in_sentence(_QUOTED.sub(lambda found: "·" * len(found[0]), sentence), span, proposes)
        start = stop.end() if stop else end
    return orders


def titled_orders(title: str, paragraph: int) -> list[Order]:
    """What a title such as "ORDER GRANTING DEFENDANT'S MOTION TO DISMISS" announces."""
    verbs = {found.span("verb"): True for found in phrases.IN_TITLE.finditer(title)}
    return list(_orders(title, verbs, Span(paragraph, 0, len(title)), is_formula=True))


def _in_sentence(sentence: str, span: Span, proposes: bool) -> Iterator[Order]:
    if not proposes and _OWN_VIEW.search(sentence):
        return
    verbs = _clause_verbs(sentence, proposes)
    is_formula = not verbs and len(sentence) < _LONGEST_FORMULA
    if is_formula and phrases.FORMULA.match(sentence):
        verbs = {found.span("verb"): False for found in phrases.ANY_PARTICIPLE.finditer(sentence)}
    elif is_formula and proposes and (imperative := phrases.IMPERATIVE.match(sentence)):
        verbs = {imperative.span("verb"): True}
    yield from _orders(sentence, verbs, span, is_formula=is_formula)


def _clause_verbs(sentence: str, proposes: bool) -> dict[tuple[int, int], bool]:
    """Where each ordering verb stands, and whether it is active."""
    active = (phrases.WE_ORDER, phrases.WE_HOLD_AND_ORDER, *[phrases.I_WOULD_ORDER] * proposes)
    verbs: dict[tuple[int, int], bool] = {}
    for clause in (*active, phrases.IS_ORDERED, phrases.ORDERED_THAT_IT_BE):
        further = phrases.AND_ORDER if clause in active else phrases.AND_ORDERED
        for found in clause.finditer(sentence):
            is_reported = phrases.NOT_AN_ORDER_BEFORE.search(sentence[: found.start()][-_LOOKBACK:])
            if not is_reported and not phrases.NOT_AN_ORDER_AFTER.match(sentence, found.end()):
                for verb in (found, *further.finditer(sentence, found.end())):
                    verbs[verb.span("verb")] = clause in active
    return verbs


def _orders(
    sentence: str, verbs: dict[tuple[int, int], bool], span: Span, *, is_formula: bool
) -> Iterator[Order]:
    bounds = [(0, 0), *sorted(verbs), (len(sentence), len(sentence))]
    for (_, last_end), (start, end), (next_start, _) in zip(bounds, bounds[1:], bounds[2:], strict=False):
        before, after = sentence[last_end:start], sentence[end:next_start]
        verb = lower_as_matched(sentence[start:end])
        act = next(act for act, stems in STEMS.items() if verb.startswith(stems))
        is_partial = bool(_PARTLY_AFTER.match(after) or _PARTLY_BEFORE.search(before))
        is_partial |= act is Act.AFFIRM and bool(_THE_REST.search(sentence, last_end, next_start))
        yield Order(act, after if verbs[start, end] else before, is_partial, is_formula, span)
