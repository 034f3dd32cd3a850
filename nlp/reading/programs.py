"""The system programs that reading needs."""

import shutil
import subprocess
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Program:
    command: str
    reads: str
    apt: tuple[str, ...]
    brew: tuple[str, ...]
    standard_input: str = "/dev/stdin"  # what it is called in place of a file's name


TESSERACT = Program(
    "tesseract",
    "scanned pages",
    ("tesseract-ocr", "tesseract-ocr-ara"),
    ("tesseract", "tesseract-lang"),
    "stdin",
)
# Homebrew deprecated its antiword in 2024, and one failing name would stop the others being installed.
ANTIWORD = Program("antiword", "Word 97-2003 (.doc) files", ("antiword",), ())
WPD2HTML = Program("wpd2html", "WordPerfect files", ("libwpd-tools",), ("libwpd",))
PROGRAMS = (TESSERACT, ANTIWORD, WPD2HTML)
OCR_LANGUAGES = ("eng", "ara")


def is_installed(program: Program) -> bool:
    if shutil.which(program.command) is None:
        return False
    if program != TESSERACT:
        return True
    listed = subprocess.run([program.command, "--list-langs"], capture_output=True, text=True, check=False)
    return set(OCR_LANGUAGES) <= set(listed.stdout.split())
