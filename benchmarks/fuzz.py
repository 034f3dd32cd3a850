"""Fuzzes the readers, the rules and the whole analysis, starting from real files and guided by coverage.

Every input must give a result that keeps its invariants, or a refusal that names the cause. Those that do not
are kept, and the exit status is 1. Needs atheris: `.venv/bin/pip install atheris`.
"""

import re
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from benchmarks.support import options
from benchmarks.support.figures import print_table
from benchmarks.support.opinions import as_file, real_opinions
from harness.hostile.fuzz_seeds import files_in, invented_files, seeds_of
from harness.hostile.fuzz_targets import TARGETS

_OPINIONS = 40
_PROGRESS = re.compile(r"^#(?P<inputs>\d+)\s+\w+\s+cov: (?P<branches>\d+)", re.MULTILINE)
_ENDING = re.compile(r"^Inputs: (\d+)", re.MULTILINE)


def main(argv: list[str]) -> int:
    parser = options.parser("fuzz", __doc__)
    parser.add_argument("--target", choices=TARGETS, action="append", help="by default, all")
    parser.add_argument("--seconds", type=int, default=20, help="of processor time, for each target")
    parser.add_argument("--replay", type=Path, metavar="FAULT", help="run an input that was kept")
    chosen = parser.parse_args(argv)
    if chosen.replay:
        TARGETS[chosen.replay.name.partition("-")[0]](chosen.replay.read_bytes())
        return 0
    if not find_spec("atheris"):
        parser.error("atheris is not installed. Run: .venv/bin/pip install atheris")
    opinions = ((".txt", as_file(opinion)) for opinion in real_opinions(chosen.corpus, _OPINIONS, "train"))
    others = (file for file in files_in(chosen.corpus / "awkward") if file[0] in (".odt", ".eml"))
    seeds = seeds_of(chain(invented_files(), files_in(chosen.corpus / "files"), others, opinions))
    faults = Path(tempfile.mkdtemp(prefix="legalsite-faults-"))
    rows = [_fuzz(name, seeds[name], faults, chosen.seconds) for name in chosen.target or TARGETS]
    print_table(["Target", "Seeds", "Inputs", "Branches reached", "Faults"], rows)
    if found := sorted(faults.iterdir()):
        print("Give one to --replay:", *found, sep="\n")
    else:
        faults.rmdir()
    return int(bool(found))


def _fuzz(name: str, seeds: list[bytes], faults: Path, seconds: int) -> tuple[object, ...]:
    with tempfile.TemporaryDirectory() as folder:
        for number, seed in enumerate(seeds):
            Path(folder, str(number)).write_bytes(seed)
        command = [sys.executable, "-m", "benchmarks.support.fuzzer", name, folder, str(faults), str(seconds)]
        log = subprocess.run(command, capture_output=True, errors="replace", text=True, check=False).stderr
    if not (progress := list(_PROGRESS.finditer(log))):
        raise SystemExit(f"The target {name} did not start:\n{log[-2000:]}")
    inputs, branches = map(int, progress[-1].groups())
    if ending := _ENDING.search(log):  # it is missing if an input hung, or took too much memory
        inputs = int(ending[1])
    return name, len(seeds), f"{inputs:,}", f"{branches:,}", len(list(faults.glob(f"{name}-*")))
