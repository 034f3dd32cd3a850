import hashlib

import pytest

from nlp.version import meaning, version_of

RULE = '''"""Sides."""

import re


class Judge:
    """One who decides."""

    titles = ("J.", "C.J.")


def is_long(name, most=3):
    """Counts words."""
    return len(re.split(" ", name)) > most  # a guess
'''
RESTYLED = """import re
class Judge:
  titles = ('J.', 'C.' 'J.',)
def is_long(
    name,
    most=0x3,
):
    # Another comment.
    return (len(re.split(' ', name)) > most)
"""


@pytest.fixture
def version(tmp_path):
    def version(changes=None):
        files = {"rule.py": RULE, "weights/a.json": '{"bias": 1}', **(changes or {})}
        library = tmp_path / str(len(list(tmp_path.iterdir())))
        for name, text in files.items():
            (library / name).parent.mkdir(parents=True, exist_ok=True)
            (library / name).write_text(text)
        return version_of(library, library / "weights")

    return version


def test_comments_docstrings_and_layout_leave_the_version_alone(version):
    assert version({"rule.py": RESTYLED}) == version()


@pytest.mark.parametrize(
    "name",
    [
        "training/fit.py",
        "weights/README.md",
        "weights/manifest.json",
        "weights/.DS_Store",
        "__pycache__/a.pyc",
    ],
)
def test_a_file_that_no_analysis_reads_leaves_the_version_alone(version, name):
    assert version({name: "x = 1"}) == version()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("=3", "=4"),
        ("=3", "=3.0"),
        ("=3", '="3"'),
        (" > ", " >= "),
        ('" "', '""'),
        ("C.J.", "CJ"),
        ("len", "max"),
    ],
)
def test_a_change_of_rule_changes_the_version(version, old, new):
    assert version({"rule.py": RULE.replace(old, new)}) != version()


@pytest.mark.parametrize("name", ["weights/a.json", "weights/more/b.npz", "lexicon/words.txt"])
def test_a_change_of_weights_or_of_a_word_list_changes_the_version(version, name):
    assert version({name: '{"bias": 2}'}) != version()


def test_values_that_are_false_are_told_apart():
    sources = [f"x = {value}" for value in ("0", "False", "None", '""', "[]", "()", "y[0:]", "y[:0]", "y[:]")]
    assert len({meaning(source.encode()) for source in sources}) == len(sources)


def test_every_version_of_python_reads_the_same_meaning():
    """The digest was the same under 3.11, 3.12 and 3.13, whose trees differ for this source."""
    source = 'class A:\n def f(self, x): return f"{x!r:>{x}}" "a" f"{x:.2f}{x=}\U0001fae8"'
    assert hashlib.sha256(meaning(source.encode()).encode()).hexdigest()[:12] == "5b0c1970e08a"
