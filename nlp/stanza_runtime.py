"""Stanza, set up once: offline, quiet, on the CPU and on one thread, as each worker has its own core."""

from pathlib import Path
from typing import Any
from unittest.mock import patch


def load_pipeline(language: str, folder: Path, processors: str, **settings: Any) -> Any:
    import stanza
    import torch

    torch.set_num_threads(1)
    # Stanza's taggers make an optimizer even to predict, and that imports torch's compiler: 1 s and 100 MB.
    with patch.multiple(stanza.models.common.utils, get_optimizer=_none, get_split_optimizer=_none):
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


def _none(*_: Any, **__: Any) -> dict[str, Any]:
    return {}
