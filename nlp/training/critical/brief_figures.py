"""Compares briefs and key sentences with the labels."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean

from nlp.analysis import SIDES, Analysis, BriefPart, BriefSentence, CriticalSentence, Side
from nlp.document import Span
from nlp.training.critical.opinions import MARKED, LabelledOpinion

Checks = Iterator[tuple[str, bool]]

_TOP = 5
_LABELS: dict[tuple[BriefPart, Side | None], str] = {
    **{(part, None): str(part) for part in (BriefPart.POSTURE, BriefPart.ISSUE, BriefPart.HOLDING)},
    **{(BriefPart.ARGUMENT, side): f"argues_{side}" for side in SIDES},
}


def brief_figures(results: Iterable[tuple[LabelledOpinion, Analysis]]) -> dict[str, tuple[float, int]]:
    """For each figure, the share of its checks that passed, and their number."""
    checks = defaultdict(list)
    for opinion, found in results:
        kinds = [_brief, _points, _key_sentences] * opinion.has_brief + [_marks] * (
            MARKED in opinion.passages
        )
        for name, has_passed in (check for kind in kinds for check in kind(opinion, found)):
            checks[name].append(has_passed)
    return {name: (fmean(passed), len(passed)) for name, passed in sorted(checks.items())}


def _brief(opinion: LabelledOpinion, found: Analysis) -> Checks:
    for (part, side), label in _LABELS.items():
        right = [
            opinion.is_labelled(_span(s), label) for s in found.brief if (s.part, s.side) == (part, side)
        ]
        yield from (("brief sentence is right", is_right) for is_right in right)
        if opinion.passages[label]:
            yield f"{part} is found", any(right)


def _points(opinion: LabelledOpinion, found: Analysis) -> Checks:
    for point in found.points:
        yield "point's argument is that side's", opinion.is_labelled(point.argument, f"argues_{point.side}")
        yield "point's answer is a holding", opinion.is_labelled(point.answer, "holding")
        if point.winner:
            yield (
                "point's answer helps its winner",
                opinion.is_labelled(point.answer, f"helps_{point.winner}"),
            )


def _key_sentences(opinion: LabelledOpinion, found: Analysis) -> Checks:
    loser = min(SIDES, key=lambda side: len(opinion.passages[f"helps_{side}"]))
    for rank, sentence in enumerate(found.critical_sentences):
        helped = [side for side in SIDES if opinion.is_labelled(_span(sentence), f"helps_{side}")]
        if rank < _TOP:
            yield f"top {_TOP} helps a side", bool(helped)
        if helped:
            yield "key side is right", sentence.favours in helped
        if helped == [loser]:
            yield "loser's side is right", sentence.favours == loser
        if sentence.favours.opposite == found.winner:
            yield "against the winner is right", sentence.favours in helped
    if opinion.passages["holding"]:
        spans = map(_span, found.critical_sentences)
        yield "key sentences have a holding", any(opinion.is_labelled(span, "holding") for span in spans)


def _marks(opinion: LabelledOpinion, found: Analysis) -> Checks:
    marked = sum(opinion.is_labelled(_span(sentence), MARKED) for sentence in found.critical_sentences[:_TOP])
    yield from ((f"top {_TOP} is marked", place < marked) for place in range(_TOP))


def _span(sentence: BriefSentence | CriticalSentence) -> Span:
    return Span(sentence.paragraph, sentence.start, sentence.end)
