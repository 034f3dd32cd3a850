"""A brief's headings and verdicts, the same on the page, in a terminal, on the clipboard and in Word."""

from itertools import groupby

from nlp.analysis import Analysis, BriefPart, Point, Side
from nlp.document import Span
from nlp.side_names import SideNames

ANSWERS = "The court answers"
_HEADINGS = {
    BriefPart.POSTURE: "Posture",
    BriefPart.ISSUE: "Issue",
    BriefPart.HOLDING: "Held",
    BriefPart.DISSENT: "Dissent",
}


def parts(analysis: Analysis) -> list[tuple[str, list[Span]]]:
    return [
        (
            argues(analysis, side) if side else _HEADINGS[part],
            [Span(s.paragraph, s.start, s.end) for s in run],
        )
        for (part, side), run in groupby(analysis.brief, lambda sentence: (sentence.part, sentence.side))
    ]


def argues(analysis: Analysis, side: Side) -> str:
    return f"Argued by {SideNames(analysis.entities).those_on(side)}"


def result_in_words(analysis: Analysis, point: Point) -> str:
    if not point.winner:
        return "No clear winner"
    return f"Won by {SideNames(analysis.entities).those_on(point.winner)}"


def vote_in_words(analysis: Analysis) -> str | None:
    """As in "5–4; Lee, Park and Ruiz dissenting; Orr dissenting in part"."""
    if not (vote := analysis.vote):
        return None
    pieces = [
        vote.majority and f"{vote.majority}–{len(vote.dissenting) + len(vote.dissenting_in_part)}",
        vote.dissenting and f"{_listed(vote.dissenting)} dissenting",
        vote.dissenting_in_part and f"{_listed(vote.dissenting_in_part)} dissenting in part",
    ]
    return "; ".join(piece for piece in pieces if isinstance(piece, str))


def _listed(names: tuple[str, ...]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
