"""The sentences of SigmaLaw-ABSA, in which people rated each mention of a party: `sentiment/` in the corpus.

`cases.json` is model-labelled: each case, who won it, and the row of `sides-*.jsonl` at which it starts.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nlp.analysis import Side
from nlp.annotation.tokens import tokenize
from nlp.critical.sentences import MASKS, PETITIONER, cover, masked_words
from nlp.critical.sentiment import impact_on_petitioner
from nlp.critical.wording import SentenceWording
from nlp.document import Document, Paragraph

_CASES = Path(__file__).with_name("cases.json")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_OCCURRENCE = re.compile(r"_\d.*")  # "he_2" is the second "he"


@dataclass(frozen=True, slots=True)
class RatedMention:
    text: str  # of the sentence, squeezed
    wording: SentenceWording
    at: int
    sentiment: int


@dataclass(frozen=True, slots=True)
class RatedSentence:
    text: str  # squeezed
    wording: SentenceWording
    printed_wording: SentenceWording  # with the names left in, as the paper had them
    impact: float
    case: str
    winner: Side


def squeeze(text: str) -> str:
    """The same sentence is printed with and without its punctuation."""
    return "".join(_LETTER_OR_DIGIT.findall(text.lower()))


def rated_mentions(corpus: Path, split: str) -> Iterator[RatedMention]:
    """The rows of `train.jsonl` or `test.jsonl`. Their punctuation and sides come from the `sides-` files."""
    printed = {squeeze(row["text"]): row for row in _rows(corpus, f"sides-{split}")}
    by_text = defaultdict(list)
    for row in _rows(corpus, split):
        by_text[row["text"]].append(row)
    for bare, rows in by_text.items():
        source = printed.get(squeeze(bare), {"text": bare, "petitioner": [], "defendant": []})
        masks = {squeeze(name).removesuffix("s"): mask for mask, name, _ in _ratings(source)}
        usual = next(iter(masks.values()), PETITIONER)
        letters = [match.start() for match in _LETTER_OR_DIGIT.finditer(source["text"])]
        mentions = [
            (
                letters[len(squeeze(bare[: row["start"]]))],
                letters[len(squeeze(bare[: row["end"]])) - 1] + 1,
                masks.get(squeeze(row["party"]).removesuffix("s"), usual),
            )
            for row in rows
        ]
        wording = _wording(source["text"], mentions)
        for row, (_, end, _) in zip(rows, mentions, strict=True):
            so_far = _wording(source["text"][:end], mentions).mentions
            at = wording.mentions[min(len(so_far), len(wording.mentions)) - 1]
            yield RatedMention(squeeze(bare), wording, at, row["sentiment"])


def rated_sentences(corpus: Path, *splits: str) -> list[RatedSentence]:
    """Each distinct text of the `sides-` files once."""
    cases = json.loads(_CASES.read_text(encoding="utf-8"))
    sentences: dict[str, RatedSentence] = {}
    for split in splits:
        for number, row in enumerate(_rows(corpus, f"sides-{split}")):
            case = next(case for case in reversed(cases) if case[split] <= number)
            text, ratings = row["text"], list(_ratings(row))
            mentions = [
                (*match.span(), mask)
                for mask, name, _ in ratings
                for match in re.finditer(rf"\b{re.escape(name)}s?\b", text, re.I)
            ]
            impact = impact_on_petitioner([(mask, sentiment) for mask, _, sentiment in ratings])
            wording, winner = _wording(text, mentions), Side(case["winner"])
            sentence = RatedSentence(
                squeeze(text), wording, _wording(text, []), impact, case["title"], winner
            )
            sentences.setdefault(sentence.text, sentence)
    return list(sentences.values())


def _rows(corpus: Path, name: str) -> list[dict[str, Any]]:
    with (corpus / "sentiment" / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _ratings(row: dict[str, Any]) -> Iterator[tuple[str, str, int]]:
    for side, mask in MASKS.items():
        for rating in row[side]:
            if name := _OCCURRENCE.sub("", rating["mention"]).strip():
                yield mask, name, rating["sentiment"]


def _wording(text: str, mentions: Sequence[tuple[int, int, str]]) -> SentenceWording:
    tokens = tokenize(Document((Paragraph(text),)))
    places = [at for sentence in tokens.sentences for at in sentence]
    return SentenceWording(tuple(masked_words(tokens, places, cover(mentions))))
