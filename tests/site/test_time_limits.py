"""A file can hang or swell only the process that works on it, and not for long."""

import subprocess
import sys

import pytest

from cases.worker.reader import Reader, ReaderCrashedError
from legalsite import ROOT
from legalsite.limits import MB
from nlp.reading import ReadError

LONG = b"We affirm the judgment.\n\n" * 100_000


@pytest.mark.parametrize("cap", ["seconds", "parsing_seconds"])
def test_reading_stops_at_each_time_cap(cap):
    with pytest.raises(ReadError, match="time limit"):
        Reader(**{cap: 0.001}).read(LONG)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_reading_stops_at_the_memory_cap_and_the_next_file_is_read():
    reader = Reader(memory_bytes=250 * MB)
    with pytest.raises(ReadError, match="250 MB of memory"):
        reader.read(LONG * 39)
    assert reader.read(b"We affirm.").paragraphs[0].text == "We affirm."
    reader.close()


def test_a_reader_that_dies_is_replaced():
    reader = Reader()
    process = reader.start()
    with pytest.raises(ReaderCrashedError):
        reader.read(LONG * 3, meanwhile=lambda seconds: process.kill())
    assert reader.read(b"We affirm.").paragraphs[0].text == "We affirm."
    reader.close()


@pytest.mark.parametrize(
    "limits",
    [
        "with die_after(0.1): hang()",
        "with die_after(600), die_after(0.1): hang()",
        "with die_after(0.1), die_after(600): hang()",
        "with die_after(0.5):\n    with die_after(600): pass\n    hang()",
    ],
)
def test_a_hang_in_c_code_ends_its_process_at_the_first_deadline_and_says_where(limits):
    script = f"""
import re
from cases.worker.deadlines import die_after
def hang(): re.match("(a+)+b", "a" * 99)
{limits}
"""
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert result.returncode == 1
    assert "in hang" in result.stderr
