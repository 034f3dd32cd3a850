"""Where the models are, and the version that each analysis records."""

import ast
import hashlib
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_LIBRARY = Path(__file__).parent
SHIPPED_WEIGHTS = _LIBRARY / "weights"
WEIGHTS_VARIABLE = "LEGALSITE_WEIGHTS"
WEIGHTS = Path(os.environ.get(WEIGHTS_VARIABLE) or SHIPPED_WEIGHTS).resolve()
MANIFEST = "manifest.json"


@cache
def model_version() -> str:
    """Changes whenever an analysis could, and not with a comment, a docstring or the layout of the code."""
    return version_of(_LIBRARY, WEIGHTS)


def version_of(library: Path, weights: Path) -> str:
    rules = (path for path in _files(library) if path.parts[0] not in ("training", "weights"))
    digest = hashlib.sha256()
    for folder, paths in ((library, rules), (weights, _files(weights))):
        for path in paths:
            content = (folder / path).read_bytes()
            digest.update(f"{path.as_posix()}\0".encode())
            digest.update(meaning(content).encode() if path.suffix == ".py" else content)
    return digest.hexdigest()[:12]


def _files(folder: Path) -> Iterator[Path]:
    """Without what only describes the models, and what Python, editors and file managers leave behind."""
    for path in sorted(folder.rglob("[!.]*")):
        is_ignored = path.name == MANIFEST or path.name.endswith((".md", "~")) or "__pycache__" in path.parts
        if path.is_file() and not is_ignored:
            yield path.relative_to(folder)


def meaning(source: bytes) -> str:
    """The syntax tree as text. Unlike `ast.dump`, it is the same in every supported version of Python."""
    return _written(ast.parse(source))


def _written(node: object) -> str:
    if isinstance(node, ast.Constant):
        return ascii(node.value)  # what `repr` escapes depends on the version of Unicode
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, list):
        return f"[{','.join([_written(item) for item in node if not _is_docstring(item)])}]"
    if isinstance(node, ast.JoinedStr):
        # Some versions put empty strings between the parts of an f-string.
        return "f" + _written([part for part in node.values if getattr(part, "value", None) != ""])
    if isinstance(node, ast.AST):
        # Empty fields are left out, because each version of Python adds some.
        fields = [f"{name}={_written(value)}" for name in node._fields if (value := getattr(node, name))]
        return f"{type(node).__name__}({','.join([field for field in fields if not field.endswith('=[]')])})"
    return ascii(node)


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
