"""Fuzzes one target until its time is up: `python -m benchmarks.support.fuzzer TARGET SEEDS FAULTS SECONDS`.

It is a process of its own because libFuzzer never returns.
"""

import os
import sys
import time
import traceback
from itertools import count
from pathlib import Path
from random import Random

import atheris

from harness.hostile.mutations import mutate


def fuzz(name: str, seeds: Path, faults: Path, seconds: str) -> None:
    os.environ["PATH"] = ""  # or most of the time would go on Tesseract, reading pages of gibberish
    with atheris.instrument_imports(include=["nlp", "cases"], enable_loader_override=False):
        import nlp.reading.formats  # noqa: F401  (`read` would import it too late)
        from harness.hostile.fuzz_seeds import LONGEST_SEED
        from harness.hostile.fuzz_targets import TARGETS
    others = [path.read_bytes() for path in sorted(seeds.iterdir())]
    TARGETS[name](others[0])  # loads any models, off the clock
    end = time.process_time() + float(seconds)  # libFuzzer's own limit would count a busy machine's waits
    attempts = count(1)

    def attempt(source: bytes) -> None:
        """Keeps the shortest input for each place that fails, and goes on."""
        number = next(attempts)
        if time.process_time() > end:
            print(f"Inputs: {number}", file=sys.stderr, flush=True)
            os._exit(0)
        try:
            TARGETS[name](source)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            path = faults / f"{name}-{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
            if not path.exists() or len(source) < path.stat().st_size:
                path.write_bytes(source)

    def change(source: bytes, longest: int, seed: int) -> bytes:
        changed: bytes = mutate(source, Random(seed), others) if seed % 4 else atheris.Mutate(source, longest)
        return changed[:longest]

    limits = f"-max_len={LONGEST_SEED} -timeout=60 -rss_limit_mb=3000 -len_control=0"
    arguments = [
        name,
        str(seeds),
        f"-artifact_prefix={faults}/{name}-",
        "-report_slow_units=60",
        *limits.split(),
    ]
    atheris.Setup(arguments, attempt, custom_mutator=change)
    atheris.Fuzz()


if __name__ == "__main__":
    fuzz(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4])
