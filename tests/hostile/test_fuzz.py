"""A quick, seeded run of `./run benchmark fuzz`, from invented files and with no guidance."""

from functools import cache
from random import Random

import pytest

from harness.hostile.fuzz_seeds import invented_files, seeds_of
from harness.hostile.fuzz_targets import TARGETS
from harness.hostile.mutations import mutate
from tests.reading import invented


@cache
def seeds():
    saved = {
        ".html": invented.as_html().encode(),
        ".rtf": invented.as_rtf().encode(),
        ".docx": invented.saved(invented.word_document()),
        ".odt": invented.as_odt(),
        ".eml": invented.as_email(attached={"opinion.txt": invented.as_text().encode()}).as_bytes(),
        ".pdf": invented.Printer().opinion().bytes(),
    }
    return seeds_of([*invented_files(), *saved.items()])


@pytest.mark.parametrize("target", TARGETS)
def test_a_changed_file_keeps_the_invariants_or_is_refused(target):
    chance, own = Random(0), seeds()[target]
    for _ in range(12 if target in ("arabic", "pipeline", "binary") else 60):
        TARGETS[target](mutate(chance.choice(own), chance, own))


@pytest.mark.parametrize("target", ["text", "markup", "rtf", "docx", "odt", "mail", "doc", "page", "binary"])
def test_the_seeds_are_readable_so_that_a_change_reaches_the_parser(target):
    assert all(TARGETS[target](seed) for seed in seeds()[target][:3])
