"""`./run test`: every check. With arguments, only pytest, which receives them."""

import os
import subprocess
import sys

from legalsite import ROOT
from legalsite.local import programs, say

_LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["lint-imports"], ["mypy"])
# It has no `python -m`, and its script would stop working if the checkout were moved.
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
# tests/conftest.py makes the groups. Reordered by their size, the slowest would come last and idle a core.
_EVERY_TEST = ["pytest", "--numprocesses=2", "--dist=loadgroup", "--no-loadscope-reorder"]


def main(argv: list[str]) -> int:
    services = (programs.postgres(), programs.REDIS)
    programs.require(*services, *programs.READERS, programs.CHROMIUM, *programs.SHELL_TOOLS)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts compiles anew
    checks = [["pytest", *argv]] if argv else [*_LINTERS, _EVERY_TEST]
    failed = [" ".join(check) for check in checks if not _passes(check)]
    say(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return int(bool(failed))


def _passes(check: list[str]) -> bool:
    say(f"\n$ {' '.join(check)}")
    program, *arguments = check
    start = ["-c", _LINT_IMPORTS] if program == "lint-imports" else ["-m", program]
    return subprocess.run([sys.executable, *start, *arguments], cwd=ROOT, check=False).returncode == 0
