"""Trains into a folder of its own, and promotes what it holds to the shipped weights.

The folder holds a whole set of weights. Its manifest lists the steps that were trained there; the files of
the others are copies of the shipped ones.
"""

import json
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from nlp.training.manifest import corpus_digest, describe, faults, read_manifest, write_manifest
from nlp.training.schedule import run_steps
from nlp.training.steps import STEPS
from nlp.training.trial import TRIAL_VARIABLE
from nlp.version import MANIFEST, SHIPPED_WEIGHTS, WEIGHTS_VARIABLE

log = logging.getLogger(__name__)

_ROOT = Path(__file__).parents[2]


def train_into(
    folder: Path, names: Sequence[str], corpus: Path, *, is_trial: bool = False, at_once: int = 1
) -> None:
    for name in names:
        if missing := [pattern for pattern in STEPS[name].corpus if not any(corpus.glob(pattern))]:
            raise SystemExit(f"{corpus} has no {missing[0]}. Name the corpus folder with --corpus.")
    _open(folder)
    # Forgotten first, so that the checkpoints of a step that is interrupted never pass for a model.
    entries = {name: entry for name, entry in read_manifest(folder).items() if name not in names}
    write_manifest(folder, entries)
    _copy((name for name in STEPS if name not in entries and name not in names), SHIPPED_WEIGHTS, folder)
    digests = {name: corpus_digest(STEPS[name], corpus) for name in names}

    def train(name: str) -> None:
        log.info("Training %s", name)
        for file in STEPS[name].files:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).unlink(missing_ok=True)
        _call_apart(STEPS[name].train, folder, corpus, is_trial)

    for name in run_steps(names, train, at_once):
        entries[name] = describe(STEPS[name], folder, digests[name], is_trial=is_trial)
        write_manifest(folder, entries)
        log.info("Trained %s", name)

    # Scoring comes last, because it runs the whole analysis, which reads the later steps' weights too.
    scorers = {name: score for name in names if (score := STEPS[name].score)}
    with ThreadPoolExecutor(at_once) as pool:
        figures = pool.map(lambda score: _call_apart(score, folder, corpus, is_trial), scorers.values())
        for name, scores in zip(scorers, figures, strict=True):
            entries[name] = replace(entries[name], scores=scores)
            write_manifest(folder, entries)
            log.info("Scores of %s: %s", name, scores)


def promote(folder: Path, shipped: Path = SHIPPED_WEIGHTS) -> list[str]:
    """Copies the steps that were trained in the folder, all or none, and gives their names."""
    trained = read_manifest(folder) if (folder / MANIFEST).is_file() else {}
    if not trained or folder.resolve() == shipped.resolve():
        raise SystemExit(f"Nothing has been trained in {folder}.")
    entries = read_manifest(shipped) | trained
    with tempfile.TemporaryDirectory() as temporary:
        together = Path(temporary)
        _copy((name for name in STEPS if name not in trained), shipped, together)
        _copy(trained, folder, together)
        if found := list(faults(entries, together)):
            raise SystemExit("\n".join(["Nothing was promoted. Train these steps again:", *found]))
    _copy(trained, folder, shipped)
    write_manifest(shipped, entries)
    return list(trained)


def _open(folder: Path) -> None:
    if folder.resolve().is_relative_to(SHIPPED_WEIGHTS.resolve()):
        raise SystemExit("Training never writes to the shipped weights. Name another folder with --into.")
    if not (folder / MANIFEST).is_file():
        if folder.is_file() or any(folder.glob("*")):
            raise SystemExit(f"{folder} holds something else. Name a new or empty folder with --into.")
        folder.mkdir(parents=True, exist_ok=True)
        write_manifest(folder, {})


def _copy(names: Iterable[str], source: Path, target: Path) -> None:
    """A step that is new has no shipped files yet."""
    for file in (file for name in names for file in STEPS[name].files if (source / file).is_file()):
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / file, target / file)


def _call_apart(function: str, folder: Path, corpus: Path, is_trial: bool) -> Any:
    """In a new process, whose `WEIGHTS` is the folder and which has loaded no model that is out of date."""
    environment = os.environ | {
        WEIGHTS_VARIABLE: str(folder.resolve()),
        TRIAL_VARIABLE: "1" if is_trial else "",
        "PYTHONHASHSEED": "0",  # the order of a set decides what a seeded trainer draws from it
        "OMP_NUM_THREADS": "1",  # each step has one core
        "PYTHONPATH": os.pathsep.join(filter(None, [str(_ROOT), os.environ.get("PYTHONPATH")])),
    }
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as result:
        command = [sys.executable, "-P", "-m", "nlp.training.child", function, str(corpus), result.name]
        if subprocess.run(command, env=environment, check=False).returncode:
            raise SystemExit(f"{function} failed. The steps that had finished are kept in {folder}.")
        return json.load(result)
