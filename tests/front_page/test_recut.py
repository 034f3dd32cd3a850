"""Every name and case here is invented."""

from dataclasses import replace

import pytest

from nlp.front_page.opening_sentence import is_sentence_about_party
from nlp.front_page.recut import recut
from tests.caption.labelled import front_page, marked_page


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("{party|ORCA INC.} {party|V. OTT}", "party ORCA INC | versus V | party OTT"),
        ("{party|STATE} {versus|v.} {other|DATE}", "party STATE | versus v | party DATE"),
        (
            "{party|VOLL v.} {party|OTT}, {detail|SHERIFF}",
            "party VOLL | versus v | party OTT | detail SHERIFF",
        ),
        ("{role|Crown (Respondent)}", "party Crown | role Respondent"),
        ("{role|Defendant (Respondent)}", "role Defendant (Respondent"),
        ("{docket|41-09} {party|88th St. LLC}", "party 41-09 88th St. LLC"),
        (
            "{party|ELM DIST.} {other|NO.} {docket|4}, {role|Appellant}",
            "party ELM DIST. NO. 4 | role Appellant",
        ),
        ("{party|ELM DISTRICT} {other|No.} {docket|21-417}", "party ELM DISTRICT | other No | docket 21-417"),
        ("{matter|IN RE} {party|ORCA} {prose|TOWING}", "matter IN RE | party ORCA TOWING"),
        ("{party|VOLL} {prose|LOST AT TRIAL}", "party VOLL | prose LOST AT TRIAL"),
        ("{docket|21-417} {party|Ada Voll}", "docket 21-417 | party Ada Voll"),
    ],
)
def test_a_run_is_cut_where_its_words_show(line, expected):
    page = front_page(marked_page(f"detail| {line}"))
    runs = recut(page.document, [replace(run, chance=0.3) for run in page.runs])
    assert " | ".join(f"{run.label} {page.document.quote(run.span)}" for run in runs) == expected


@pytest.mark.parametrize(
    ("line", "is_sentence"),
    [
        ("Appellants lost below.", True),
        ("Petitioner Ada Voll divorced respondent Ben Voll in 1960.", True),
        ("Ada Voll sued appellees Ben Ott and Cy Rusk.", True),
        ("Ada Voll, appellant, sued Orca, Inc., appellee.", True),
        ("Ben Ott, sued as John Doe, Defendant.", False),
        ("Appellant appeared pro se.", False),
        ("Appellant represented by Cy Rusk.", False),
        ("Defendants and Appellants.", False),
    ],
)
def test_a_sentence_that_opens_with_a_party_is_no_caption(line, is_sentence):
    assert is_sentence_about_party(line) is is_sentence
