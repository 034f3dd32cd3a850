"""Whether a probability of 0.8 is right eight times in ten, with no caption to lean on."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from nlp.analysis import SIDES
from nlp.caption import Caption
from nlp.parties.combined import find_parties
from nlp.training.corpus import CorpusOpinion
from nlp.training.evaluation.scoring import Trial, report, trials

PLOT = Path("docs/images/calibration.svg")
_EDGES = (0.9, 0.7, 0.5, 0.3, 0.1, 0.0)
_COLOURS = ("#1f5fa8", "#b4530a")
_SIZE, _MARGIN = 300, 50

_Curve = list[tuple[float, float]]


def calibrate(corpus: Path) -> None:
    curves = {}
    for name, view in (("openings", CorpusOpinion.opening), ("whole opinions", CorpusOpinion.uncaptioned)):
        bins: defaultdict[float, list[tuple[float, bool]]] = defaultdict(list)
        for probability, is_right in (claim for trial in trials(corpus, view) for claim in _claims(trial)):
            bins[next(edge for edge in _EDGES if probability >= edge)].append((probability, is_right))
        print(f"Calibration on {name}")
        curves[name] = [(fmean(p for p, _ in bins[e]), fmean(y for _, y in bins[e])) for e in sorted(bins)]
        for edge, (stated, right) in zip(sorted(bins), curves[name], strict=True):
            report(f"from {edge}", f"stated {stated:.3f}, right {right:.3f}, n {len(bins[edge])}")
    if PLOT.parent.is_dir():
        PLOT.write_text(_plot(curves), encoding="utf-8")


def _claims(trial: Trial) -> Iterator[tuple[float, bool]]:
    """Sides that say "et al." are left out: only their true claims could be checked."""
    entities = find_parties(trial.document, Caption()).entities
    for side in set(SIDES) - trial.open_sides:
        likeliest_first = sorted(entities, key=lambda entity: -getattr(entity, side))
        yield from (
            (getattr(e, side), number is not None) for e, number in trial.judge(likeliest_first, side)
        )


def _plot(curves: Mapping[str, _Curve]) -> str:
    def place(point: Sequence[float]) -> tuple[int, int]:
        return round(_MARGIN + point[0] * _SIZE), round(20 + (1 - point[1]) * _SIZE)

    (left, bottom), (right, top) = place((0, 0)), place((1, 1))
    marks = [
        f'<rect width="{right + 20}" height="{bottom + _MARGIN}" fill="white"/>',
        f'<path d="M{left} {top}V{bottom}H{right}" fill="none" stroke="black"/>',
        f'<path d="M{left} {bottom}L{right} {top}" stroke="#888" stroke-dasharray="4"/>',
        f'<text x="{(left + right) // 2}" y="{bottom + 38}" text-anchor="middle">Probability stated</text>',
        f'<text transform="translate(14 {(top + bottom) // 2}) rotate(-90)" '
        'text-anchor="middle">Share right</text>',
    ]
    for tick in (0, 0.25, 0.5, 0.75, 1):
        x, y = place((tick, tick))
        marks.append(f'<text x="{x}" y="{bottom + 17}" text-anchor="middle">{tick}</text>')
        marks.append(f'<text x="{left - 5}" y="{y + 4}" text-anchor="end">{tick}</text>')
    for row, ((name, curve), colour) in enumerate(zip(curves.items(), _COLOURS, strict=True)):
        points = " ".join(f"{x},{y}" for x, y in map(place, curve))
        marks.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>')
        marks += [f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}"/>' for x, y in map(place, curve)]
        marks.append(f'<text x="{left + 14}" y="{top + 14 + 18 * row}" fill="{colour}">{name}</text>')
    size = f'width="{right + 20}" height="{bottom + _MARGIN}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([opening, *marks, "</svg>\n"])
