"""Stanza, set up once: offline, quiet, on the CPU and on one thread, as each worker has its own core."""

from pathlib import Path
from typing import Any


def load_pipeline(language: str, folder: Path, processors: str, **settings: Any) -> Any:
    import stanza
    import torch

    torch.set_num_threads(1)
    return stanza.Pipeline(
        language,
        dir=str(folder),
        package=None,
        processors=processors,
        download_method=None,
        use_gpu=False,
        logging_level="ERROR",
        **settings,
    )
