"""`manifest.json`: where each step's weights came from, and whether they still fit the files and the code."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from nlp.features import FEATURES, FeatureSet
from nlp.training.steps import STEPS, Step, find
from nlp.version import MANIFEST


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    corpus: str | None  # a digest of the files that the step read; None if that was not recorded
    files: dict[str, str]  # the digest of each
    built_on: dict[str, str]  # the same, for the files of the steps that it needs
    features: dict[str, Any]
    scores: dict[str, float] = field(default_factory=dict)
    is_trial: bool = False
    note: str | None = None


def read_manifest(folder: Path) -> dict[str, Entry]:
    stored = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
    return {name: Entry(**entry) for name, entry in stored.items()}


def write_manifest(folder: Path, entries: Mapping[str, Entry]) -> None:
    stored = {name: asdict(entries[name]) for name in STEPS if name in entries}
    (folder / MANIFEST).write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


def describe(step: Step, folder: Path, corpus: str | None, *, is_trial: bool = False) -> Entry:
    return Entry(
        corpus=corpus,
        files=_digests(folder, step.files),
        built_on=_digests(folder, (file for need in step.needs for file in STEPS[need].files)),
        features=_features(step, folder),
        is_trial=is_trial,
    )


def corpus_digest(step: Step, corpus: Path) -> str:
    names = (path.relative_to(corpus).as_posix() for pattern in step.corpus for path in corpus.glob(pattern))
    return hashlib.sha256(json.dumps(_digests(corpus, sorted(names))).encode()).hexdigest()


def faults(entries: Mapping[str, Entry], folder: Path) -> Iterator[str]:
    """Why the weights in the folder are unfit to ship, if they are."""
    for name, step in STEPS.items():
        if name not in entries or not all((folder / file).is_file() for file in step.files):
            yield f"{name} has not been trained."
            return  # later steps cannot be described without its files
        recorded, found = entries[name], describe(step, folder, corpus=None)
        if recorded.is_trial:
            yield f"{name} comes from a trial."
        if recorded.files != found.files:
            yield f"The files of {name} are not those that were trained."
        if recorded.built_on != found.built_on:
            yield f"{name} was trained before the present {' and '.join(step.needs)}."
        if recorded.features != found.features:
            yield f"The features of {name} have changed since it was trained."


def _digests(folder: Path, names: Iterable[str]) -> dict[str, str]:
    return {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in names}


def _features(step: Step, folder: Path) -> dict[str, Any]:
    features: dict[str, Any] = find(step.features)() if step.features else {}
    for group, models in FEATURES.items():
        if (file := f"{group}.json") in step.files:
            stored = json.loads((folder / file).read_text(encoding="utf-8"))
            features |= {name: _coverage(declared, stored.get(name, {})) for name, declared in models.items()}
    return features


def _coverage(declared: FeatureSet, weights: Mapping[str, float]) -> dict[str, Any]:
    listed = declared.required | declared.rare
    members = Counter(declared.family_of(name) for name in weights.keys() - listed)
    return {
        "weighted": sorted(listed & weights.keys()),
        "unweighted": sorted(listed - weights.keys()),
        "families": {family: members[family] for family in declared.families},
    }
