"""The steps of training, in order. To add a model, write its trainer and add a `Step` here."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """Functions are named as "module:function" within this package, so that listing them imports nothing."""

    train: str  # takes the corpus folder, and writes `files` under `nlp.version.WEIGHTS`
    files: tuple[str, ...]
    corpus: tuple[str, ...]  # patterns of the files that it reads there
    needs: tuple[str, ...] = ()  # the steps whose new weights would make its own meaningless
    reads: tuple[str, ...] = ()  # the other steps whose models prepare its input
    features: str | None = None  # gives the names of its inputs, unless `nlp.features` declares them
    score: str | None = None  # takes the corpus folder, and gives figures on data that trained nothing

    @property
    def loads(self) -> tuple[str, ...]:
        return (*self.needs, *self.reads)


_OPINIONS = "en/train-*.jsonl.xz"
_CAPTIONS_AND_NAMES = ("front-page", "certainty", "vectors", "names", "given-names")
_PARTIES = (*_CAPTIONS_AND_NAMES, "sides", "evidence", "uncaptioned", "orientation")

# A step comes after those whose models it loads.
STEPS = {
    "front-page": Step(
        train="front_page:train",
        files=tuple(
            f"front_page/{name}" for name in ("network.npz", "without-courts.npz", "vocabulary.json")
        ),
        corpus=(_OPINIONS, "courts/train.jsonl", "india/train.jsonl.xz"),
        features="front_page:features",
    ),
    "certainty": Step(
        train="front_page.calibration:train",
        files=("front_page/certainty.json",),
        corpus=(_OPINIONS, "courts/train.jsonl"),
        needs=("front-page",),
        score="front_page.calibration:score",
    ),
    "vectors": Step(train="vectors:train", files=("vectors.pt",), corpus=(_OPINIONS,)),
    "names": Step(
        train="names:train", files=("names.pt", "resources.json"), corpus=(_OPINIONS,), needs=("vectors",)
    ),
    "neighbours": Step(train="neighbours:train", files=("neighbours.json",), corpus=(), needs=("vectors",)),
    "given-names": Step(
        train="given_names:train",
        files=("given_names.json",),
        corpus=(_OPINIONS,),
        reads=("vectors", "names"),
    ),
    "sides": Step(
        train="networks:train_sides",
        files=("sides-most.npz", "sides-all.npz"),
        corpus=(_OPINIONS,),
        needs=("vectors",),
        reads=_CAPTIONS_AND_NAMES,
        features="networks:features",
        score="evaluation.scores:sides",
    ),
    "evidence": Step(
        train="evidence:train",
        files=("evidence.json",),
        corpus=(_OPINIONS,),
        needs=("sides",),
        reads=_CAPTIONS_AND_NAMES,
        score="evaluation.scores:evidence",
    ),
    "uncaptioned": Step(
        train="uncaptioned:train",
        files=("uncaptioned.json",),
        corpus=(_OPINIONS,),
        needs=("sides", "evidence"),
        reads=_CAPTIONS_AND_NAMES,
    ),
    "orientation": Step(
        train="orientation:train",
        files=("orientation.json",),
        corpus=(_OPINIONS, "courts/train.jsonl"),
        needs=("sides", "evidence"),
        reads=_CAPTIONS_AND_NAMES,
    ),
    "coreference": Step(
        train="coreference:train", files=("coreference.json",), corpus=(_OPINIONS,), reads=_PARTIES
    ),
    "subject": Step(
        train="parser:train",
        files=("parser.pt",),
        corpus=tuple(f"treebanks/UD_English-EWT/en_ewt-ud-{split}.conllu.xz" for split in ("train", "dev")),
        needs=("vectors",),
        score="evaluation.scores:subject",
    ),
    "seq2seq": Step(
        train="seq2seq:train",
        files=("seq2seq.npz",),
        corpus=(_OPINIONS,),
        reads=_CAPTIONS_AND_NAMES,
        score="evaluation.scores:seq2seq",
    ),
    "member": Step(
        train="networks:train_member",
        files=("member.npz",),
        corpus=(_OPINIONS,),
        needs=("vectors",),
        reads=_CAPTIONS_AND_NAMES,
        features="networks:features",
        score="evaluation.scores:member",
    ),
    "arabic": Step(
        train="arabic:train",
        files=(
            "arabic/tagger.pt",
            *(f"arabic/{n}.json" for n in ("lexicon", "names", "judges", "lawyers", "verdict", "resources")),
        ),
        corpus=(
            "ar/train.jsonl.xz",
            "ar-ner/*-train.jsonl.xz",
            "ar-ner/names.tsv",
            "treebanks/UD_Arabic-PUD/ar_pud-ud-test.conllu.xz",
        ),
        features="arabic:features",
        score="arabic:score",
    ),
    "critical": Step(
        train="critical:train",
        files=("critical/sentiment.npz", "critical/four_classes.npz", "critical/ranking.json"),
        corpus=(_OPINIONS, "sentiment/train.jsonl", "sentiment/sides-train.jsonl", "briefs/train.jsonl"),
        needs=("vectors",),
        reads=(*_PARTIES, "coreference"),
        features="critical:features",
        score="critical.evaluation:score",
    ),
}


def find(function: str) -> Any:
    module, _, name = function.partition(":")
    return getattr(import_module(f"nlp.training.{module}"), name)
