"""Chooses what to run. Imports are late so that each command pays only for what it uses."""

import sys
from importlib import import_module

from legalsite import IS_CHECKOUT
from legalsite.local import SetupError, say

USAGE = """\
Usage: ./run [COMMAND] [OPTIONS]

  serve       start the site, a worker, Postgres and Redis (the default)
  analyze     print the parties and record of opinion files; needs no database
  adduser     create a user and print an API token
  import      load a folder, a ZIP or a JSONL file into a team's library
  train       rebuild the shipped models from a corpus
  evaluate    measure the shipped models on a corpus
  test        run the linter, the type checker and the tests
  benchmark   measure speed, memory and what survives a crash

Each takes --help. Any Django management command works too, such as changepassword.\
"""


def main() -> int:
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
            print(USAGE)
            return 0
        case ["serve" | "analyze" | "test" as name, *rest]:
            return _run(name, rest)
        case ["train" | "evaluate" as name, *rest]:
            getattr(import_module("nlp.training.cli"), name)(rest)
            return 0
        case ["benchmark", *rest] if IS_CHECKOUT:
            return int(import_module("benchmarks").main(rest))
        case [name, *_] if not name.startswith("-"):
            return _run("manage", argv)
        case _:
            return _run("serve", argv)


def _run(module: str, argv: list[str]) -> int:
    status: int = import_module(f"legalsite.commands.{module}").main(argv)
    return status
