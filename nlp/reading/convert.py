"""Runs a system program on a file."""

import os
import subprocess
import tempfile
from collections.abc import Sequence

from nlp.reading.errors import MissingProgramError, TooLargeError
from nlp.reading.limits import MAX_PROGRAM_SECONDS
from nlp.reading.programs import Program


def missing(program: Program) -> MissingProgramError:
    on_mac = f" or `brew install {' '.join(program.brew)}`" if program.brew else ", or save the file as DOCX"
    return MissingProgramError(
        f"Reading {program.reads} needs the program {program.command}, which is missing or incomplete. "
        f"Install it with `apt install {' '.join(program.apt)}`{on_mac}."
    )


def run_program(
    program: Program, source: bytes, before: Sequence[str] = (), after: Sequence[str] = ()
) -> subprocess.CompletedProcess[bytes]:
    """`before` and `after` are the arguments on each side of the file's name."""
    # A file with no name, so that nothing is left of it even if this process is killed.
    with tempfile.TemporaryFile() as file:
        file.write(source)
        file.seek(0)
        try:
            return subprocess.run(
                [program.command, *before, program.standard_input, *after],
                stdin=file,
                capture_output=True,
                timeout=MAX_PROGRAM_SECONDS,
                check=False,
                # Tesseract's threads spin, which makes it far slower on a busy machine.
                env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            )
        except FileNotFoundError:
            raise missing(program) from None
        except subprocess.TimeoutExpired:
            raise TooLargeError(
                f"{program.command} did not finish reading this file within {MAX_PROGRAM_SECONDS} seconds."
            ) from None
