import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.arabic.normalise import NormalisedText
from nlp.lexicon.arabic import fold_arabic, normalise
from nlp.lexicon.language import is_arabic

LINES = st.text("اأإآبتةهىيیؤئءو لمﻻﷲﺑـًَّ\u200f١٢12./a", max_size=30)


@pytest.mark.parametrize(
    "spellings",
    [
        ("أحمد", "احمد", "أَحْمَد", "أحـــمد", "ﺃﺣﻤﺪ"),
        ("فاطمة", "فاطمه", "فاطمھ"),
        ("مصطفى", "مصطفي", "مصطفی"),
        ("رؤوف", "رءوف", "رئوف"),
        ("قائد", "قايد"),
        ("علاء", "علا"),
        ("داوود", "داود"),
        ("عبد الله", "عبدالله", "عبد االله", "عبداالله", "عبد ﷲ"),
        ("أبو بكر", "ابوبكر"),
        ("٢٠١٨", "۲۰۱۸", "2018"),
    ],
)
def test_spellings_of_one_name_fold_together(spellings):
    assert len({fold_arabic(spelling) for spelling in spellings}) == 1


def test_different_names_stay_apart():
    names = ["حسن", "حسين", "يوسف", "وصفي", "سعد", "سعيد", "عمر", "عمرو"]
    assert len({fold_arabic(name) for name in names}) == len(names)


def test_other_scripts_pass_unchanged():
    assert fold_arabic("Peña v. O’Hara, ﬁled § 12") == "Peña v. O’Hara, ﬁled § 12"


def test_a_match_leads_back_to_the_printed_letters():
    paragraphs = ["أولاً", "قال  المستـــأنفُ عليه ذلك"]
    text = NormalisedText(paragraphs)
    start = text.text.index("المستانف")
    [span] = text.spans(start, start + len("المستانف"))
    assert paragraphs[span.paragraph][span.start : span.end] == "المستـــأنفُ"


@settings(derandomize=True, deadline=None)
@given(st.lists(LINES, min_size=1, max_size=4))
def test_every_normalised_word_maps_to_printed_letters_that_hold_it(paragraphs):
    text = NormalisedText(paragraphs)
    assert text.text == "".join(" ".join(normalise(line).split()) + "\n" for line in paragraphs)
    start = 0
    for word in text.text.split():
        start = text.text.index(word, start)
        [span] = text.spans(start, start + len(word))
        assert word in normalise(paragraphs[span.paragraph][span.start : span.end])
        start += len(word)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("حكمت المحكمة برفض الطعن المقدم من شركة Acme Trading", True),
        ("ﺣﻜﻤﺖ ﺍﻟﻤﺤﻜﻤﺔ", True),
        ("The contract calls the buyer المشتري throughout.", False),
        ("1234 - 5678", False),
    ],
)
def test_the_majority_of_words_decides_the_language(text, expected):
    assert is_arabic(text) is expected


def test_search_and_language_recognition_load_no_models():
    code = (
        "import sys, nlp.arabic.normalise; print({'numpy', 'stanza', 'nlp.arabic.judgment'} & {*sys.modules})"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True)
    assert run.stdout.strip() == b"set()"
