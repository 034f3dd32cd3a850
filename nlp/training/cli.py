"""`./run train` and `./run evaluate`."""

import argparse
import logging
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

# Each step reads the weights that the steps before it wrote.
_TRAINING = {
    "vectors": "vectors:train",
    "names": "names:train",
    "given-names": "given_names:train",
    "sides": "networks:train_sides",
    "evidence": "evidence:train",
    "coreference": "coreference:train",
    "subject": "parser:train",
    "seq2seq": "seq2seq:train",
    "member": "networks:train_member",
    "arabic": "arabic:train",
    "critical": "critical:train",
}
_EVALUATION = {
    "models": "evaluation.models:compare_models",
    "masking": "evaluation.models:compare_masking",
    "cells": "evaluation.models:compare_cells",
    "ablation": "evaluation.default:ablate",
    "calibration": "evaluation.calibration:calibrate",
    "name-blindness": "evaluation.name_blindness:measure",
    "arabic": "arabic:evaluate",
    "critical": "critical:evaluate",
}


def train(argv: list[str], prog: str = "./run train") -> None:
    _run(prog, "Rebuilds the shipped models from the training split, in place.", _TRAINING, argv)


def evaluate(argv: list[str], prog: str = "./run evaluate") -> None:
    _run(prog, "Measures the shipped models on the dev split.", _EVALUATION, argv)


def _run(prog: str, description: str, steps: Mapping[str, str], argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog=prog, description=description)
    parser.add_argument(
        "steps", nargs="*", metavar="STEP", help=f"{', '.join(steps)}; by default all, in that order"
    )
    parser.add_argument(
        "--corpus", type=Path, required=True, help="the corpus folder, as docs/data.md describes it"
    )
    arguments = parser.parse_args(argv)
    if unknown := [step for step in arguments.steps if step not in steps]:
        parser.error(f"no step is called {unknown[0]}; choose from {', '.join(steps)}")
    if not arguments.corpus.is_dir():
        parser.error(f"{arguments.corpus} is not a folder")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    log = logging.getLogger("nlp")
    log.setLevel(logging.INFO)
    for step in (step for step in steps if step in (arguments.steps or steps)):
        log.info("%s %s", prog, step)
        module, _, function = steps[step].partition(":")
        getattr(import_module(f"nlp.training.{module}"), function)(arguments.corpus)
