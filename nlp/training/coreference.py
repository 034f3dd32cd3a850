"""Trains the pronoun ranker and the test for generic role words.

The labels in `coreference_labels.jsonl` are model-labelled: a language model read one paragraph from each of
380 training opinions and gave the side, if any, of each pronoun and role word, by its offset.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from nlp.analysis import SIDES, Side
from nlp.caption import Caption, parse_caption
from nlp.features import FEATURES
from nlp.linear import Features, Linear, shipped_models
from nlp.parties.combined import read_for_sides
from nlp.parties.decision import Decision, decide
from nlp.parties.mentions import noun_mentions
from nlp.parties.mentions.generic_roles import role_features
from nlp.parties.mentions.pronouns import Option, resolve_pronouns
from nlp.parties.text_evidence import TextReading
from nlp.training import linear
from nlp.training.corpus import read_opinions

_LABELS = Path(__file__).with_name("coreference_labels.jsonl")
_DECLARED = FEATURES["coreference"]
_ROUNDS = 3  # each pronoun's choices depend on how the ranker resolved the ones before it


@dataclass(frozen=True, slots=True)
class LabelledOpinion:
    caption: Caption
    reading: TextReading
    decision: Decision
    sides: dict[int, Side | None]  # by token


def train(corpus: Path) -> None:
    linear.save("coreference", fit(list(labelled_opinions(corpus))))


def labelled_opinions(corpus: Path) -> Iterator[LabelledOpinion]:
    labels = {row["id"]: row for row in map(json.loads, _LABELS.read_text(encoding="utf-8").splitlines())}
    for opinion in read_opinions(corpus, "train"):
        if row := labels.get(opinion.id):
            document = opinion.whole()
            caption = parse_caption(document)
            reading = read_for_sides(document, caption)
            # The labels count paragraphs from the start of the body.
            paragraph = row["paragraph"] + len(document.paragraphs) - len(opinion.uncaptioned().paragraphs)
            by_offset: dict[int, Side | None] = dict.fromkeys(row["neither"])
            by_offset |= {offset: side for side in SIDES for offset in row[side]}
            tokens = reading.annotations.tokens
            sides = {
                at: by_offset[start]
                for at, start in enumerate(tokens.starts)
                if tokens.paragraphs[at] == paragraph and start in by_offset and tokens.ends[at]
            }
            yield LabelledOpinion(
                caption, reading, decide(reading, caption, shipped_models("evidence")), sides
            )


def fit(opinions: Sequence[LabelledOpinion]) -> dict[str, Linear]:
    is_specific = linear.fit_classifier(
        [row for opinion in opinions for row in role_rows(opinion)], _DECLARED["role words"]
    )
    ranker = Linear({}, _DECLARED["pronouns"])
    for _ in range(_ROUNDS):
        ranker = linear.fit_ranker(
            [c for o in opinions for c in pronoun_choices(o, is_specific, ranker)], ranker.declared, penalty=2
        )
    return {"role words": is_specific, "pronouns": ranker}


def role_rows(opinion: LabelledOpinion) -> Iterable[tuple[Features, bool]]:
    uses = role_features(opinion.reading, opinion.decision)
    return [
        (features, opinion.sides[use.start] is not None)
        for use, features in uses
        if use.start in opinion.sides
    ]


def pronoun_choices(opinion: LabelledOpinion, is_specific: Linear, ranker: Linear) -> list[linear.Choice]:
    """The labels give only a side, so every option on that side counts as right."""
    choices: list[linear.Choice] = []
    sides = opinion.decision.sides

    def record(at: int, options: Sequence[Option]) -> None:
        if at in opinion.sides:
            leads = [antecedent.referents[:1] if antecedent else () for antecedent, _ in options]
            are_right = [(sides.get(lead[0]) if lead else None) is opinion.sides[at] for lead in leads]
            choices.append(
                [(features, is_right) for (_, features), is_right in zip(options, are_right, strict=True)]
            )

    nouns = noun_mentions(opinion.reading, opinion.decision, opinion.caption.parties, is_specific)
    list(resolve_pronouns(opinion.reading.annotations, nouns, sides, ranker, record))
    return choices
