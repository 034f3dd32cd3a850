"""Trains the pronoun ranker, and the tests for generic role words and governments.

The labels in `coreference_labels.jsonl` are model-labelled: a language model read paragraphs of 680
training opinions and gave the side, if any, of each pronoun and role word, by its offset. In about a quarter
of the paragraphs it labelled just one role word, of which an earlier model was unsure. In another fifth it
labelled only "the Government", "the State" and the like. A word that could be read either way has no label.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nlp.analysis import SIDES, Side
from nlp.annotation.tokens import Tokens
from nlp.caption import Caption, parse_caption
from nlp.features import FEATURES, FeatureSet
from nlp.lexicon.english import PRONOUNS
from nlp.linear import Linear, shipped_models
from nlp.parties.combined import read_for_sides
from nlp.parties.decision import Decision, decide
from nlp.parties.mentions import doubtful_nouns, pronoun_context
from nlp.parties.mentions.antecedents import PronounContext
from nlp.parties.mentions.pronouns import SENTENCES_BACK, Resolution, resolutions
from nlp.parties.text_evidence import TextReading
from nlp.training import linear
from nlp.training.corpus import read_opinions
from nlp.training.evidence import Row

_LABELS = Path(__file__).with_name("coreference_labels.jsonl")
_DECLARED = FEATURES["coreference"]
_ROUNDS = 3  # each pronoun's choices depend on how the ranker resolved the ones before it
_FEWEST_USES = 5  # of a word near a doubtful noun, for it to get a weight

_Paragraph = dict[str, Any]  # with its labels


@dataclass(frozen=True, slots=True)
class LabelledOpinion:
    caption: Caption
    reading: TextReading
    decision: Decision
    sides: dict[int, Side | None]  # by token


def train(corpus: Path) -> None:
    linear.save("coreference", fit(list(labelled_opinions(corpus))))


def labelled_opinions(corpus: Path) -> Iterator[LabelledOpinion]:
    labels = read_labels()
    for opinion in read_opinions(corpus, "train"):
        if rows := labels.get(opinion.id):
            document = opinion.whole()
            caption = parse_caption(document)
            reading = read_for_sides(document, caption)
            head = len(document.paragraphs) - len(opinion.uncaptioned().paragraphs)
            decision = decide(reading, caption, shipped_models("evidence"))
            yield LabelledOpinion(
                caption, reading, decision, by_token(reading.annotations.tokens, rows, head)
            )


def read_labels() -> dict[str, list[_Paragraph]]:
    labels: dict[str, list[_Paragraph]] = {}
    for row in map(json.loads, _LABELS.read_text(encoding="utf-8").splitlines()):
        labels.setdefault(row["id"], []).append(row)
    return labels


def by_token(tokens: Tokens, rows: Iterable[_Paragraph], head: int) -> dict[int, Side | None]:
    """The labels count paragraphs from the start of the body, which follows `head` others."""
    by_place = {
        (head + row["paragraph"], offset): side
        for row in rows
        for side in (*SIDES, None)
        for offset in row[side or "neither"]
    }
    places = enumerate(zip(tokens.paragraphs, tokens.starts, strict=True))
    return {at: by_place[place] for at, place in places if place in by_place and tokens.ends[at]}


def fit(opinions: Sequence[LabelledOpinion]) -> dict[str, Linear]:
    rows: defaultdict[str, list[Row]] = defaultdict(list)
    for opinion in opinions:
        for model, row in _noun_rows(opinion):
            rows[model].append(row)
    nouns = {model: _fit_nouns(own, _DECLARED[model]) for model, own in rows.items()}
    contexts = [(o, pronoun_context(o.reading, o.decision, o.caption.parties, nouns)) for o in opinions]
    ranker = Linear({}, _DECLARED["pronouns"])
    for _ in range(_ROUNDS):
        choices = [choice for pair in contexts for choice in pronoun_choices(*pair, ranker)]
        ranker = linear.fit_ranker(choices, ranker.declared, penalty=3)
    return {**nouns, "pronouns": ranker}


def _noun_rows(opinion: LabelledOpinion) -> Iterator[tuple[str, Row]]:
    """A role word is right only on its holders' side: a quoted "appellant" may be the opponent."""
    decision, sides = opinion.decision, opinion.decision.sides
    for model, use, features in doubtful_nouns(opinion.reading, decision, opinion.caption.parties):
        if use.start in opinion.sides:
            side, holders = opinion.sides[use.start], decision.holders.get(use.referents[0])
            yield model, (features, side is sides[holders[0]] if holders else side is not None)


def _fit_nouns(rows: Sequence[Row], declared: FeatureSet) -> Linear:
    counts = Counter(name for features, _ in rows for name in features)
    rare = {name for name, count in counts.items() if count < _FEWEST_USES and declared.family_of(name)}
    rows = [({n: value for n, value in features.items() if n not in rare}, truth) for features, truth in rows]
    return linear.fit_classifier(rows, declared, looseness=0.7)


def labelled_resolutions(
    opinion: LabelledOpinion, context: PronounContext, ranker: Linear
) -> list[Resolution]:
    """Reads only as far back from each label as a pronoun can reach."""
    tokens = context.tokens
    pronouns = (at for at in opinion.sides if tokens.words[at].lower() in PRONOUNS)
    near = {tokens.sentence_of[at] - back for at in pronouns for back in range(SENTENCES_BACK + 1)}
    sentences = [tokens.sentences[number] for number in sorted(near) if number >= 0]
    return [found for found in resolutions(context, sentences, ranker) if found.at in opinion.sides]


def pronoun_choices(opinion: LabelledOpinion, context: PronounContext, ranker: Linear) -> list[linear.Choice]:
    """The labels give only a side, so every option on that side counts as right."""
    return [
        [(features, context.side_of(option) is opinion.sides[found.at]) for option, features in found.options]
        for found in labelled_resolutions(opinion, context, ranker)
    ]
