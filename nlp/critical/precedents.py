"""Tells the story of a precedent from that of this case. Both have courts that grant, deny and affirm."""

from collections.abc import Sequence

from nlp.critical.phrases import ADVERBS, compiled
from nlp.critical.sentences import SIGNS, Sentence

_OPENS_A_STORY = compiled(
    rf"^{ADVERBS}(?:for example , )?(?:in (?:<cite>|that case)|there ,); <cite> (?:, )?involved"
)
_COMES_BACK = compiled(
    "here; (?:this|the instant|the present) (?:case|appeal); case (?:at bar|before us); below"
)


def retellings(sentences: Sequence[Sentence]) -> list[bool]:
    """Whether each is about a precedent. A story runs until the paragraph ends or this case comes up."""
    found: list[bool] = []
    last = None
    for sentence in sentences:
        text = " ".join(sentence.words)
        goes_on = sentence.span.paragraph == last and found[-1]
        is_told = goes_on or sentence.tells_of_a_precedent or bool(_OPENS_A_STORY.match(text))
        found.append(is_told and SIGNS.keys().isdisjoint(sentence.words) and not _COMES_BACK.search(text))
        last = sentence.span.paragraph
    return found
