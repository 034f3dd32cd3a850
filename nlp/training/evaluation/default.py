"""What the default loses without the caption, and without the network."""

from collections.abc import Mapping
from pathlib import Path

from nlp.analysis import Entity
from nlp.caption import Caption, parse_caption
from nlp.document import Document
from nlp.linear import Linear, shipped_models
from nlp.parties.combined import entities_of, read_for_sides
from nlp.parties.decision import decide
from nlp.training import evidence
from nlp.training.corpus import CorpusOpinion, read_opinions
from nlp.training.evaluation.scoring import by_side, report, trials


def ablate(corpus: Path) -> None:
    shipped = shipped_models("evidence")
    rows = evidence.text_rows(opinion for opinion in read_opinions(corpus, "train") if opinion.is_held_out)
    blind_rows = {
        side: [
            ({k: v for k, v in features.items() if not k.startswith("network")}, y)
            for features, y in examples
        ]
        for side, examples in rows.items()
    }
    variants = {"default": shipped, "without the network": shipped | evidence.fit_text(blind_rows)}
    tested = trials(corpus, CorpusOpinion.uncaptioned)
    print(f"{len(tested)} whole opinions")
    for has_caption in (True, False):
        results = []
        for trial in tested:
            document = trial.opinion.whole() if has_caption else trial.document
            results.append(
                _decided(document, parse_caption(document) if has_caption else Caption(), variants)
            )
        for name in variants:
            label = f"{name}, {'with' if has_caption else 'without'} the caption"
            report(label, by_side(tested, [result[name] for result in results]))


def _decided(
    document: Document, caption: Caption, variants: Mapping[str, Mapping[str, Linear]]
) -> dict[str, list[Entity]]:
    reading = read_for_sides(document, caption)
    return {name: entities_of(reading, decide(reading, caption, m), caption) for name, m in variants.items()}
