"""How much the site accepts. docs/using.md states the same figures."""

MB = 1024 * 1024

MAX_FILE_BYTES = 100 * MB
MAX_PASTED_BYTES = 10 * MB
MAX_ZIP_BYTES = 500 * MB
MAX_ZIP_FILES = 5_000
MAX_UNPACKED_BYTES = 2_000 * MB

READING_SECONDS = 30 * 60  # a long scan takes a few seconds a page
READING_MEMORY_BYTES = 3_000 * MB
JOB_SECONDS = READING_SECONDS + 15 * 60


def too_large(what: str, limit: int) -> str:
    return f"The {what} is larger than the limit of {limit // MB:,} MB."
