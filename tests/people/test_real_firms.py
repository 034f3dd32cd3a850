"""Model-labelled firms in one opinion of each of 83 courts. No rule was written from these courts' lists."""

import json
from pathlib import Path

import pytest

from nlp.lexicon.folding import fold
from nlp.training.corpus import read_opinions
from tests.people.opinions import analysis_from

CORPUS = Path(__file__).parents[3] / "shared" / "corpus"
LABELS = Path(__file__).with_name("firm_labels.jsonl")  # each firm's start and end in the opinion's `head`


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus is not beside the checkout")
def test_the_firms_of_real_lists_are_found():
    labels = {row["id"]: row["firms"] for row in map(json.loads, LABELS.read_text().splitlines())}
    found, wanted = set(), set()
    for opinion in read_opinions(CORPUS, "train"):
        if opinion.id in labels:
            wanted |= {(opinion.id, fold(opinion.head[start:end])) for start, end in labels[opinion.id]}
            counsel = analysis_from(opinion.whole()).counsel
            found |= {(opinion.id, fold(lawyer.firm)) for lawyer in counsel if lawyer.firm}
    right = len(found & wanted)
    print(f"{right} right, of {len(found)} found and {len(wanted)} labelled")
    assert right / len(found) > 0.85
    assert right / len(wanted) > 0.7
