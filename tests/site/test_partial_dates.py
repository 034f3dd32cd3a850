"""A date of a year and a month is kept, and never gains a day that nobody knows."""

import pytest

from tests.site.builders import case_between, page_of


@pytest.fixture
def case(owner):
    return case_between(owner, "Ada Voll", "Ben Ott", date="1819-12", docket="12")


def test_pages_and_citations_show_the_month_alone(case, pages):
    page = pages.get(case.get_absolute_url()).text
    assert "December 1819" in page
    assert "1 December" not in page
    assert "Dec. 1819)" in pages.get(f"/cases/{case.pk}/citation/").text
    listed = pages.get("/").text
    assert "Dec 1819" in listed
    assert "1 Dec" not in listed


def test_the_api_gives_it_and_its_year_finds_it(case, api):
    assert api.get(f"/api/v1/cases/{case.pk}/").json()["date"] == "1819-12"
    found = api.get("/api/v1/cases/?date_from=1819&date_to=1819").json()["results"]
    assert [row["date"] for row in found] == ["1819-12"]


def test_the_form_for_the_record_holds_it_as_text_since_a_date_picker_would_lose_it(case, pages):
    case.refresh_from_db()
    dialog = pages.get(f"/cases/{case.pk}/correct/record/", {"revision": case.revision})
    (field,) = page_of(dialog).xpath("//input[@name='date']")
    assert (field.get("type"), field.get("value")) == ("text", "1819-12")
