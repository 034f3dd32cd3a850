from argparse import ArgumentParser
from pathlib import Path


def parser(name: str, description: str | None, *, corpus: bool = True) -> ArgumentParser:
    """Add the benchmark's own options to it."""
    options = ArgumentParser(f"./run benchmark {name}", description=description)
    if corpus:
        options.add_argument(
            "--corpus", type=Path, required=True, help="the corpus folder, as docs/data.md describes it"
        )
    return options
