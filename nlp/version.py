"""Where the shipped models are, and the version that each analysis records."""

import hashlib
from functools import cache
from pathlib import Path

_LIBRARY = Path(__file__).parent
WEIGHTS = _LIBRARY / "weights"


@cache
def model_version() -> str:
    """A digest of the weights and the rules, so that it changes whenever an analysis could."""
    digest = hashlib.sha256()
    for path in sorted(_LIBRARY.rglob("*")):
        parts = path.relative_to(_LIBRARY).parts
        is_rule = path.suffix == ".py" and parts[0] != "training"
        is_model = parts[0] == "weights" and path.is_file() and path.suffix != ".md"
        if is_rule or is_model:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
