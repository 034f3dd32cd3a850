"""The sentence in which each dissent makes its point. No dissent is labelled, so set phrases choose it."""

from bisect import bisect_right
from itertools import groupby

from nlp.analysis import Analysis, OpinionKind
from nlp.annotation.tokens import CITATION
from nlp.critical.phrases import ADVERBS, compiled
from nlp.critical.readings import Reading, readings_of
from nlp.critical.sentences import read_sentences
from nlp.document import Span

_MAJORITY = r"(?:majority|court|plurality|my colleagues)(?: 's \w+)?"
_SIGNS = {
    rf"i (?:would|should) {ADVERBS}(?:hold|conclude|find|rule)": 3.0,
    rf"i (?:would|should) {ADVERBS}(?:affirm|reverse|vacate|remand|grant|deny|dismiss|uphold)": 1.5,
    rf"i {ADVERBS}(?:must )?{ADVERBS}dissent": 1.5,
    rf"i {ADVERBS}(?:disagree|(?:cannot|do not|am unable to) (?:agree|join|accept)|part company)": 2.0,
    rf"in my (?:view|opinion|judgment); to my mind; i {ADVERBS}(?:do not )?(?:believe|think|conclude)": 2.0,
    rf"{_MAJORITY} {ADVERBS}(?:errs|ignores|overlooks|mis\w+s|fails|departs|is (?:wrong|mistaken))": 1.5,
    rf"today {_MAJORITY}; {_MAJORITY} (?:today|holds|concludes); today 's (?:decision|holding|opinion)": 1.0,
    "because; since": 1.2,
    "^i (?:also )?(?:agree|concur|join)(?!.* (?:but|however) )": -3.0,
    r"(?:reasons?|foregoing|above) (?:\w+ ){0,4}, i; ^(?:this|that|it|these|such)": -1.0,
    "^because (?:that|those|such); ^i (?:further|also)": -1.5,  # it leans on the sentence before
    CITATION: -0.7,
}
_PATTERNS = {compiled(phrases): worth for phrases, worth in _SIGNS.items()}
_FEWEST_WORDS = 12  # "I respectfully dissent and would affirm the judgment below" makes no point
_EDGE, _AT_AN_EDGE = 2, 1.5  # paragraphs, and what a place in them is worth
_LEAST = 2.5


def dissents_points(analysis: Analysis) -> list[Span]:
    starts = [opinion.paragraph for opinion in analysis.opinions]
    sentences = readings_of(analysis, read_sentences(analysis, OpinionKind.DISSENT))
    dissents = groupby(sentences, lambda sentence: bisect_right(starts, sentence.span.paragraph))
    return [span for _, dissent in dissents if (span := _point(list(dissent)))]


def _point(dissent: list[Reading]) -> Span | None:
    shown = [s for s in dissent if s.substance and sum(map(str.isalpha, s.wording.words)) >= _FEWEST_WORDS]
    paragraphs = sorted({sentence.span.paragraph for sentence in shown})
    edges = {*paragraphs[:_EDGE], *paragraphs[-1:]}

    def worth(sentence: Reading) -> float:
        text = sentence.wording.text
        phrases = sum(worth for pattern, worth in _PATTERNS.items() if pattern.search(text))
        return phrases + _AT_AN_EDGE * (sentence.span.paragraph in edges)

    best = max(shown, key=worth, default=None)
    return best.span if best and worth(best) >= _LEAST else None
