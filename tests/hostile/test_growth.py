"""Counts calls, never time. `./run benchmark patterns` times these files and many more."""

import cProfile
import pstats
import re

import pytest

from harness.hostile.expressions import find_expressions, project_modules
from harness.hostile.files import hostile_files
from harness.hostile.pumps import Pump, pumps_of
from nlp.pipeline import analyze
from nlp.reading import errors, limits, read, read_text
from tests.arabic.helpers import judgment

FILES = hostile_files()


def calls(source):
    with cProfile.Profile() as profile:
        analyze(read(source))
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(
    "name",
    [
        r"body: '{name} Voll, \n'",
        r"body: 'Inc., '",
        r"caption: 'oil v. Butter fats \n'",
        r"caption: 'Ada {name}; '",
        r"front matter: 'Supreme Court \n'",
        r"Arabic body: 'الطاعن '",
        r"HTML: 'a<sup>1</sup>'",
    ],
    ids=ascii,
)
def test_four_times_the_text_takes_about_four_times_the_steps(name):
    calls(FILES[name](20))  # loads what is loaded once
    assert calls(FILES[name](6000)) < 5.5 * calls(FILES[name](1500))


def test_a_plural_role_word_lists_a_bounded_group(monkeypatch):
    monkeypatch.setattr("nlp.parties.mentions._MOST_LISTED", 100)
    names = FILES["caption: 'Ada {name}; '"](4000).replace(
        b"Appellant Ada Voll appeals", b"Appellants appeal"
    )
    analysis = analyze(read(names))
    assert sum(entity.side == "petitioner" for entity in analysis.entities) > 250
    assert max(len(mention.others) for p in analysis.paragraphs for mention in p.mentions) == 199


def test_a_long_arabic_judgment_is_read_in_batches_to_its_end(monkeypatch):
    document = judgment(facts="قال سامر خليل البرغوثي ذلك . " * 20)
    whole = analyze(document)
    monkeypatch.setattr("nlp.arabic.tokens._BATCH", 60)
    named = [len(analysis.paragraphs[5].mentions) for analysis in (whole, analyze(document))]
    assert named[0] == 20
    assert named[1] >= 18  # a name may lie across the end of a batch


@pytest.mark.parametrize("text", ["Ada\n" * 11, "<html>" + "<p>Ada" * 11], ids=["text", "html"])
def test_too_many_paragraphs_are_refused(text, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PARAGRAPHS", 10)
    with pytest.raises(errors.TooLargeError, match="10 paragraphs"):
        read(text.encode())
    assert len(read_text("Ada\n" * 10).paragraphs) == 10


def test_the_texts_of_one_json_record_share_the_limit_on_length(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 15)
    with pytest.raises(errors.TooLargeError, match="characters"):
        read(b'{"opinions": [{"text": "We affirm."}, {"text": "I dissent."}]}')


def test_expressions_are_found_in_constants_tables_and_functions():
    methods = {found.pattern.pattern: found.method for found in find_expressions(project_modules(["nlp"]))}
    assert methods[r"\] UKSC "] == "finditer"
    assert methods["the chief justice"] == "match"
    assert methods[r"[IVX]{1,5}\.?|[A-H]\.?|\d{1,2}\."] == "fullmatch"


def test_hard_lines_lead_up_to_each_repetition_and_then_fail():
    pattern = re.compile(r"No\. (?:x|\d+)+;")
    assert {Pump("No. ", "1"), Pump("", "No. x")} <= pumps_of(pattern)
    assert not pattern.search(Pump("No. ", "1").line(10))
