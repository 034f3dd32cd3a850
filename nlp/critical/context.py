"""What the sentences around each one come to. Each function takes and gives a number for every sentence."""

import numpy as np

from nlp.critical.readings import Column, ReadOpinion


def before(values: Column, fade: float) -> Column:
    """The sum of the earlier values, each multiplied by `fade` for every sentence in between."""
    sums, total = np.zeros(len(values)), 0.0
    for number, value in enumerate(values.tolist()):
        sums[number], total = total, fade * total + value
    return sums


def after(values: Column, fade: float) -> Column:
    return before(values[::-1], fade)[::-1]


def along(values: Column, holds: Column) -> tuple[Column, Column]:
    """The sums of the earlier values and of the later ones. Each is multiplied by the `holds` of every step
    on its way, where `holds[n]` is for the step between sentence `n` and the one before it."""

    def sums(values: Column, holds: Column) -> Column:
        found, total = [], 0.0
        for value, hold in zip(values.tolist(), holds.tolist(), strict=True):
            found.append(total * hold)
            total = found[-1] + value
        return np.array(found)

    return sums(values, holds), sums(values[::-1], np.roll(holds[::-1], 1))[::-1]


def opens_paragraph(opinion: ReadOpinion) -> Column:
    return np.asarray(
        np.diff(opinion.column(lambda sentence: sentence.span.paragraph), prepend=-1) != 0, float
    )


def in_paragraph(opinion: ReadOpinion, values: Column) -> Column:
    return in_group(opinion.column(lambda sentence: sentence.span.paragraph), values)


def in_group(groups: Column, values: Column) -> Column:
    """The sum of the other values of its group."""
    numbers = groups.astype(int)
    return np.asarray(np.bincount(numbers, values)[numbers] - values)
