"""Chooses what to run. Imports are late so that each command pays only for what it uses."""

import gc
import sys
from importlib import import_module

from legalsite import COMMAND, IS_CHECKOUT
from legalsite.local import SetupError, say

_COMMANDS = {
    "serve": "start the site, a worker, Postgres and Redis (the default)",
    "analyze": "print the parties and record of opinion files; needs no database",
    "adduser": "create a user and print an API token",
    "resetlink": "print a one-time link that sets a user's password",
    "resettwostep": "remove the authenticator of a user who has lost it",
    "import": "load a folder, a ZIP or a JSONL file into a team's library",
    "backup": "write every team's library to one file",
    "restore": "load such a file",
    "reanalyze": "bring old cases to the current models",
    "web": "start only the site, on a shared database",
    "worker": "start only a worker, on a shared database",
    "train": "train models from a corpus, in a folder of their own",
    "promote": "copy trained models over the shipped ones",
    "evaluate": "measure the shipped models on a corpus",
}
_CHECKOUT_COMMANDS = {
    "test": "run the linters, the type checker and the tests",
    "benchmark": "measure speed, memory and what survives a crash",
}


def main() -> int:
    gc.set_threshold(20_000)  # with Python's 700, a fifth of a short command goes on collecting garbage
    try:
        return _dispatch(sys.argv[1:])
    except SetupError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


def _dispatch(argv: list[str]) -> int:
    match argv:
        case ["-h" | "--help"] | ["help"]:
            print(_usage())
            return 0
        case [name, *_] if name in _CHECKOUT_COMMANDS and not IS_CHECKOUT:
            raise SetupError(f"That needs a checkout of the source. There, it is ./run {name}")
        case ["serve" | "web" | "worker" | "analyze" | "test" as name, *rest]:
            return _run(f"legalsite.commands.{name}", rest)
        case ["benchmark", *rest]:
            return _run("benchmarks", rest)
        case ["train" | "promote" | "evaluate" as name, *rest]:
            getattr(import_module("nlp.training.cli"), name)(rest, f"{COMMAND} {name}")
            return 0
        case [name, *_] if not name.startswith("-"):
            return _run("legalsite.commands.manage", argv)
        case _:
            return _run("legalsite.commands.serve", argv)


def _usage() -> str:
    commands = _COMMANDS | (_CHECKOUT_COMMANDS if IS_CHECKOUT else {})
    listed = "\n".join(f"  {name:14}{purpose}" for name, purpose in commands.items())
    ending = "Each takes --help. Any Django management command works too, such as changepassword."
    return f"Usage: {COMMAND} [COMMAND] [OPTIONS]\n\n{listed}\n\n{ending}"


def _run(module: str, argv: list[str]) -> int:
    status: int = import_module(module).main(argv)
    return status
