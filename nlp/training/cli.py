"""`./run train`, `./run promote` and `./run evaluate`."""

import argparse
import logging
from collections.abc import Collection
from pathlib import Path

from nlp.training import folder
from nlp.training.steps import STEPS, find

log = logging.getLogger(__name__)

_FOLDER = Path("trained-weights")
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
    parser = argparse.ArgumentParser(
        prog=prog, description="Trains models in a folder of their own. `promote` then ships them."
    )
    parser.add_argument("--into", type=Path, default=_FOLDER, metavar="FOLDER", help="by default %(default)s")
    parser.add_argument("--trial", action="store_true", help="only test the code, on a sample of the corpus")
    parser.add_argument(
        "--jobs", type=int, choices=range(1, 5), default=2, help="steps at once; by default %(default)s"
    )
    chosen = _parse(parser, STEPS, argv)
    folder.train_into(chosen.into, chosen.steps, chosen.corpus, is_trial=chosen.trial, at_once=chosen.jobs)
    print(f"The new weights and their manifest are in {chosen.into}. The shipped ones are unchanged.")


def promote(argv: list[str], prog: str = "./run promote") -> None:
    parser = argparse.ArgumentParser(prog=prog, description="Copies trained models over the shipped ones.")
    parser.add_argument("folder", nargs="?", type=Path, default=_FOLDER, help="by default %(default)s")
    print(f"Promoted: {', '.join(folder.promote(parser.parse_args(argv).folder))}.")


def evaluate(argv: list[str], prog: str = "./run evaluate") -> None:
    parser = argparse.ArgumentParser(prog=prog, description="Measures the models on the dev split.")
    arguments = _parse(parser, _EVALUATION, argv)
    for step in arguments.steps:
        log.info("%s %s", prog, step)
        find(_EVALUATION[step])(arguments.corpus)


def show_progress() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("nlp").setLevel(logging.INFO)


def _parse(parser: argparse.ArgumentParser, steps: Collection[str], argv: list[str]) -> argparse.Namespace:
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{', '.join(steps)}; by default all")
    parser.add_argument(
        "--corpus", type=Path, required=True, help="the corpus folder, as docs/data.md describes it"
    )
    arguments = parser.parse_args(argv)
    if unknown := [step for step in arguments.steps if step not in steps]:
        parser.error(f"no step is called {unknown[0]}; choose from {', '.join(steps)}")
    if not arguments.corpus.is_dir():
        parser.error(f"{arguments.corpus} is not a folder")
    arguments.steps = [step for step in steps if step in (arguments.steps or steps)]
    show_progress()
    return arguments
