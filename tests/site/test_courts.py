"""The Court filter, its counts and the API agree on which court a case is from."""

import pytest

from tests.site.builders import analysed_case, analysis, entity
from tests.site.correcting import correct
from tests.site.searching import counted, found

WESTERN = "United States District Court for the Western District of Oklahoma"
COURTS = {
    "A": {"court": WESTERN.upper()},
    "B": {"court": "U.S. District Court, W.D. Oklahoma, Lawton Division"},
    "C": {"court": "United States District Court, E.D. Oklahoma"},
    "D": {"court": "Court of Appeals", "entities": (entity(0, "State of Ohio", "defendant"),)},
    "E": {"court": "Court of Appeals of Ohio, Second Appellate District"},
    "F": {"court": "Court of Appeals"},
    "G": {"court": "High Court of Judicature at Bombay"},
    "H": {"court": "BOMBAY HIGH COURT"},
}


@pytest.fixture
def library(owner):
    return {title: analysed_case(owner, analysis(title=title, **fields)) for title, fields in COURTS.items()}


def test_a_court_is_found_however_it_is_typed_or_printed(library, api):
    for typed, titles in {
        "W.D. Okla.": "AB",
        "Western District of Oklahoma": "AB",
        "Okla.": "ABC",
        "Lawton": "B",
        "Ohio Ct. App.": "DE",
        "Ohio": "DE",
        "Ohio Court of Appeals, 2d District": "E",
        "Bombay High Court": "GH",
    }.items():
        assert sorted(found(api, court=typed)) == list(titles), typed


@pytest.mark.parametrize("chosen", ["", "Oklahoma", "W.D. Okla.", "appeals", "Lawton"])
def test_each_courts_count_is_what_its_name_finds(library, api, chosen):
    choices = counted(api, court=chosen)["court"]
    assert choices == {name: len(found(api, court=name)) for name in choices}
    if not chosen:
        assert (len(choices), choices[WESTERN], choices["Ohio Court of Appeals"]) == (5, 2, 2)


def test_a_corrected_court_is_resolved_again_and_is_no_longer_doubtful(owner, api):
    case = analysed_case(owner, analysis(court="Supreme Court of Iowa", doubtful_fields=("court", "date")))
    correct(case, owner, "set_record", court="W.D. Okla.")
    for answer in (
        api.get(f"/api/v1/cases/{case.pk}/").json(),
        api.get("/api/v1/cases/").json()["results"][0],
    ):
        shown = [answer[field] for field in ("court", "court_id", "court_state", "doubtful_fields")]
        assert shown == ["W.D. Okla.", "okwd", "Oklahoma", ["date"]]
