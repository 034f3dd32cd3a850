"""How much the site accepts. docs/using.md states the same figures."""

from nlp.reading import limits as reading

MB = reading.MEGABYTE

MAX_FILE_BYTES = reading.MAX_BYTES
MAX_PASTED_BYTES = 10 * MB
MAX_NAME_CHARACTERS = 300
MAX_ZIP_BYTES = 500 * MB
MAX_BUNDLE_FILES = 5_000
MAX_UNPACKED_BYTES = 2_000 * MB
ENVELOPE_BYTES = 64 * 1024  # what a request may carry besides its file or text
MOST_ESCAPING = 6  # one byte of text may travel as \u000c in JSON, or %0D%0A in a form
_TAKE_TEXT = ("/paste/", "/api/v1/cases/")

READING_SECONDS = 45 * 60  # the longest scan, at a few seconds a page
PARSING_SECONDS = 3 * 60  # of processor time, for a file's text or for drawing one scanned page
READING_MEMORY_BYTES = 3_000 * MB
JOB_SECONDS = 4 * 60 * 60  # the last resort, for a hang that no closer limit covers
WORKER_MEMORY_BYTES = 3_000 * MB  # a worker's process that has grown past this is replaced

TOO_MANY_FILES = f"It holds more than the limit of {MAX_BUNDLE_FILES:,} files."


def analysis_seconds(characters: int) -> float:
    """Many times what it takes, so that only a hang reaches it."""
    return 30 + characters / 4_000


def too_large(what: str, limit: int) -> str:
    return f"The {what} is larger than the limit of {limit // MB:,} MB."


def refusal_of_body(path: str, content_type: str, length: int) -> str | None:
    """Why a request of this length is too long, if it is. The web server reads no more of such a one."""
    growth = 1
    if content_type != "multipart/form-data":
        what, limit = "text", MAX_PASTED_BYTES
        growth = MOST_ESCAPING if path in _TAKE_TEXT else 1  # there the text is measured once it is unescaped
    elif path.endswith("/uploads/"):
        what, limit = "upload", MAX_ZIP_BYTES
    else:
        what, limit = "file", MAX_FILE_BYTES
    return too_large(what, limit) if length > growth * limit + ENVELOPE_BYTES else None
