"""A role or a "v." needs a name beside it. Where the network found none, the likeliest line there is one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from nlp.document import Span
from nlp.front_page.labels import Label
from nlp.front_page.page import Run

_REACH = 3  # lines
_LEAST_CHANCE = 0.01
_LONGEST_NAME = 12  # words
_DOUBTFUL = 0.5
_FRAME = (Label.ROLE, Label.VERSUS)
_NEVER_A_NAME = (Label.DOCKET, Label.DATE, Label.CITATION, Label.MATTER)


def with_missing_names(runs: Sequence[Run]) -> list[Run]:
    names = {name.span.paragraph: name for gap in _nameless_gaps(runs) if (name := _likeliest_name(gap))}
    kept = [run for run in runs if not ((name := names.get(run.span.paragraph)) and _covers(name, run))]
    return sorted([*kept, *names.values()], key=lambda run: run.span)


def _nameless_gaps(runs: Sequence[Run]) -> Iterator[list[Run]]:
    """The runs just above a role or a "v.", or just below a "v.", where no name stands."""
    frame = [n for n, run in enumerate(runs) if run.label in _FRAME and run.chance > _DOUBTFUL]
    if not any(runs[n].label is Label.VERSUS for n in frame):
        return
    for start, end in pairwise([-1, *frame, len(runs)]):
        before, after = runs[start] if start >= 0 else None, runs[end] if end < len(runs) else None
        gap = runs[start + 1 : end]
        follows_versus = before is not None and before.label is Label.VERSUS
        edge = (
            after
            if after and (after.label is Label.ROLE or not before)
            else before
            if follows_versus
            else None
        )
        if edge and not any(run.label is Label.PARTY for run in gap):
            yield [run for run in gap if abs(run.span.paragraph - edge.span.paragraph) <= _REACH]


def _likeliest_name(gap: Sequence[Run]) -> Run | None:
    lines = [list(own) for _, own in groupby(gap, lambda run: run.span.paragraph)]
    lines = [
        line
        for line in lines
        if sum(run.words for run in line) <= _LONGEST_NAME
        and not any(run.label in _NEVER_A_NAME for run in line)
    ]
    line = max(lines, key=_as_party, default=None)
    if not line or _as_party(line) < _LEAST_CHANCE:
        return None
    span = Span(line[0].span.paragraph, line[0].span.start, line[-1].span.end)
    words = sum(run.words for run in line)
    return replace(line[0], label=Label.PARTY, span=span, begins=True, words=words, chance=_DOUBTFUL)


def _as_party(line: Sequence[Run]) -> float:
    return max(run.as_party for run in line)


def _covers(name: Run, run: Run) -> bool:
    return name.span.start <= run.span.start < name.span.end
