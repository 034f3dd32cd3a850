"""A conflict check is stored only if the user saves it, and then reads as it did."""

import csv
from dataclasses import replace
from io import StringIO

import pytest

from cases import publishing
from cases.models import SavedCheck
from cases.services import duplicates, matters, trash
from tests.site.builders import analysed_case, analysis, case_between, entity, page_of, paragraph, texts

NAMES = ["Omar Hale", "Ines Voll", "Nobody Known"]


@pytest.fixture
def case(owner):
    entities = (entity(0, "Omar Hale", "petitioner"), entity(1, "Acme", "defendant"), entity(2, "Ines Voll"))
    text = paragraph("{0|Hale} sued {1|Acme}, and {2|Ines Voll} testified.")
    return analysed_case(owner, analysis(text, title="Hale v. Acme", date="2020-03", entities=entities))


@pytest.fixture
def checks(owner):
    return f"/api/v1/matters/{matters.create(owner, 'Intake').pk}/conflict-checks/"


def saved(api, checks):
    answer = api.post(checks, {"names": NAMES}, format="json")
    assert answer.status_code == 201
    return answer.json()


def test_the_record_is_what_the_check_found_whatever_happens_later(owner, case, api, checks):
    live = api.post("/api/v1/conflicts/", {"names": NAMES}, format="json").json()
    assert not SavedCheck.objects.exists()
    record = saved(api, checks)
    assert (record["findings"], record["coverage"]) == (live["findings"], live["coverage"])
    assert [one["matches"]["count"] + one["mentions"]["count"] for one in record["findings"]] == [1, 1, 0]

    case_between(owner, "Nobody Known", "Acme")
    publishing.replace_analysis(case, replace(analysis(), title="Renamed"))
    trash.discard(case, owner)
    assert api.get(f"{checks}{record['id']}/").json() == record
    assert [one["names"] for one in api.get(checks).json()["results"]] == [NAMES]


def test_the_page_saves_it_to_a_new_matter_and_shows_it_as_the_report_was(case, pages):
    names = "\n".join(NAMES)
    report = page_of(pages.post("/conflicts/", {"names": names}))
    url = pages.post("/matters/save-check/", {"names": names, "name": "New client"})["HX-Redirect"]
    record = page_of(pages.get(url))
    for part in ("finding", "coverage", "results"):
        assert texts(record.find_class(part)) == texts(report.find_class(part)) != []
    assert texts(record.xpath("//p[@class='eyebrow']")) == ["Saved in New client · Confidential"]


def test_a_hit_in_a_case_that_is_deleted_for_good_is_still_counted(owner, case, api, pages, checks):
    url = f"{checks}{saved(api, checks)['id']}/"
    trash.discard(case, owner)
    trash.purge(case, owner)
    record = api.get(url).json()
    assert (record["deleted_hits"], record["findings"][0]["matches"]) == (2, {"count": 1, "listed": []})
    notices = page_of(pages.get(url.removeprefix("/api/v1"))).find_class("notice")
    assert texts(notices) == ["1 was in a case that has since been deleted for good."] * 2
    rows = csv.DictReader(StringIO(api.get(f"{url}csv/").getvalue().decode("utf-8-sig")))
    assert [row["Finding"] for row in rows if row["Name checked"] == "Omar Hale"] == [
        "As a party: 1 deleted for good"
    ]


def test_a_hit_in_a_copy_survives_the_merge_and_the_copys_deletion(owner, case, api, checks):
    url = f"{checks}{saved(api, checks)['id']}/"
    duplicates.merge(owner, case, kept := case_between(owner, "O. Hale", "Acme"))
    trash.purge(case, owner)
    [hit] = api.get(url).json()["findings"][0]["matches"]["listed"]
    assert (hit["name"], hit["case"]["id"]) == ("Omar Hale", str(kept.pk))
