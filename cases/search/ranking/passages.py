"""The passages of a case that best answer a question, with its words marked in them."""

from collections.abc import Collection, Sequence

import numpy as np

from cases.index.places import case_numbers, units
from cases.search import hits
from cases.search.ranking.evidence import Evidence

_MOST = 5  # for one case
_LEAST = 0.6  # of the best passage's score
_HOLDING = 1.3  # a holding answers a question, where another passage may only repeat it
_MARKED = 0.25  # a neighbour that counts for less would puzzle the reader


def best(found: Evidence, holdings: Sequence[Collection[int]]) -> list[list[hits.MarkedParagraph]]:
    """For each case, the best first, and each in a paragraph of its own. `holdings` has the paragraphs of
    each case in which its brief finds a holding."""
    sentences, paragraphs = found.places.sentences, found.places.paragraphs
    cases = range(found.places.cases + 1)
    first_sentences, first_paragraphs = (
        np.searchsorted(case_numbers(own), cases) for own in (sentences, paragraphs)
    )
    chosen, ranks = [], []
    for case, holding in enumerate(holdings):
        own = slice(first_sentences[case], first_sentences[case + 1])
        within = units(paragraphs, sentences[own]) - first_paragraphs[case]
        scores = found.passages[own] * np.where(np.isin(within, list(holding)), _HOLDING, 1)
        order = np.argsort(-scores, kind="stable")[
            : np.count_nonzero(scores > _LEAST * scores.max(initial=0))
        ]
        best_of_paragraph = order[np.sort(np.unique(within[order], return_index=True)[1])][:_MOST]
        chosen += (own.start + best_of_paragraph).tolist()
        ranks.append(within[best_of_paragraph].tolist())
    shown = (
        uses.positions[(uses.shares >= _MARKED) & np.isin(units(sentences, uses.positions), chosen)]
        for uses in found.uses.values()
    )
    marked = hits.marked([np.column_stack([positions, positions]) for positions in shown], found.places)
    return [
        sorted(own, key=lambda one: rank.index(one.position)) for own, rank in zip(marked, ranks, strict=True)
    ]
