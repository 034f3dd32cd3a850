import json

from nlp.analysis import Side
from nlp.training.critical.labelled import rated_mentions, rated_sentences

SIDES = {
    "text": "Acme searched Hale's van, and it found nothing.",
    "petitioner": [{"mention": "hale", "sentiment": 1}],
    "defendant": [{"mention": "acme", "sentiment": 0}, {"mention": "it_1", "sentiment": -1}],
}
BARE = "acme searched hales van and it found nothing"
MENTIONS = [
    {"text": BARE, "party": "hales", "start": 14, "end": 19, "sentiment": 1},
    {"text": BARE, "party": "it", "start": 28, "end": 30, "sentiment": -1},
]


def write_corpus(folder):
    (folder / "sentiment").mkdir()
    for name, rows in (("sides-train", [SIDES, SIDES]), ("train", MENTIONS)):
        (folder / "sentiment" / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder


def test_a_bare_row_gets_back_its_punctuation_and_sides(tmp_path):
    hale, it = rated_mentions(write_corpus(tmp_path), "train")
    assert (
        " ".join(hale.wording.words) == "acme searched <petitioner> 's van , and <defendant> found nothing ."
    )
    assert (hale.at, hale.sentiment, it.at, it.sentiment) == (2, 1, 7, -1)


def test_a_repeated_sentence_counts_once_with_its_impact_and_case(tmp_path):
    [sentence] = rated_sentences(write_corpus(tmp_path), "train")
    assert (sentence.impact, sentence.case, sentence.winner) == (
        0.75,
        "Lee v. United States",
        Side.PETITIONER,
    )
    assert sentence.wording.mentions == (0, 2, 7)
