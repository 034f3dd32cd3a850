"""How much the site accepts. docs/using.md states the same figures."""

from nlp.reading import limits as reading

MB = reading.MEGABYTE

MAX_FILE_BYTES = reading.MAX_BYTES
MAX_PASTED_BYTES = 10 * MB
MAX_ZIP_BYTES = 500 * MB
MAX_BUNDLE_FILES = 5_000
MAX_UNPACKED_BYTES = 2_000 * MB
ENVELOPE_BYTES = 64 * 1024  # what a request may carry besides its file or text

READING_SECONDS = 45 * 60  # the longest scan, at a few seconds a page
READING_MEMORY_BYTES = 3_000 * MB
JOB_SECONDS = READING_SECONDS + 30 * 60
WORKER_MEMORY_BYTES = 3_000 * MB  # a worker that has grown past this is replaced after its job


def too_large(what: str, limit: int) -> str:
    return f"The {what} is larger than the limit of {limit // MB:,} MB."
