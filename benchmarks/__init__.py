"""`./run benchmark NAME`. Each module here is one: a docstring, and `main(argv) -> exit status`."""

import ast
from importlib import import_module
from pathlib import Path

from legalsite.local import say, unwind_on_sigterm


def main(argv: list[str]) -> int:
    paths = {path.stem: path for path in sorted(Path(__file__).parent.glob("[!_]*.py"))}
    if argv and argv[0] in paths:
        unwind_on_sigterm()
        status: int = import_module(f"benchmarks.{argv[0]}").main(argv[1:])
        return status
    listed = "\n".join(f"  {name:12}{_summary(path)}" for name, path in paths.items())
    print(f"Usage: ./run benchmark NAME [OPTIONS]\n\n{listed}\n\nEach takes --help.")
    if argv and argv[0] not in ("-h", "--help"):
        say(f"No benchmark is called {argv[0]}.")
        return 2
    return 0


def _summary(path: Path) -> str:
    """Read without importing the module, which may load the models or need a database."""
    return (ast.get_docstring(ast.parse(path.read_bytes())) or "").partition("\n")[0]
