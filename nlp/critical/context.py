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


def in_paragraph(opinion: ReadOpinion, values: Column) -> Column:
    return in_group(opinion.column(lambda sentence: sentence.span.paragraph), values)


def under_heading(opinion: ReadOpinion, values: Column) -> Column:
    return in_group(opinion.column(lambda sentence: sentence.headings_before), values)


def in_group(groups: Column, values: Column) -> Column:
    """The sum of the other values of its group."""
    numbers = groups.astype(int)
    return np.asarray(np.bincount(numbers, values)[numbers] - values)
