"""The report and its spreadsheet."""

import csv
import io

import pytest

from cases.conflicts import checking
from cases.models import Case, Status
from cases.services import trash
from nlp.analysis import Side
from tests.site.builders import (
    analysed_case,
    analysis,
    case_between,
    page_of,
    queued_case,
    texts,
)
from tests.site.conflicts import check, fill_library


@pytest.fixture
def library(owner):
    fill_library(owner)


def test_the_result_counts_what_it_could_not_search_and_links_to_it(owner, api, pages):
    queued_case(owner)
    Case.objects.filter(pk=queued_case(owner).pk).update(status=Status.FAILED)
    trash.discard(case_between(owner, "Ida Orr", "Zed", unnamed_parties=(Side.DEFENDANT,)), owner)
    case_between(owner, "Hale", "Acme", unnamed_parties=(Side.PETITIONER, Side.DEFENDANT))
    case_between(owner, "Ohio", "Defendant", needs_review=True)
    analysed_case(owner, analysis())
    report = check(api, "Ida Orr")
    limits = ("waiting", "failed", "in_trash", "et_al", "unnamed", "no_parties", "to_review")
    assert report["coverage"] == {"searched": 3, "unindexed": 0, **dict.fromkeys(limits, 1)}
    page = page_of(pages.post("/conflicts/", {"names": "Ida Orr"}))
    links = page.xpath("//*[@class='coverage']//a/@href")
    assert len(links) == 7
    for link in set(links) - {"/trash/"}:
        assert len(api.get(f"/api/v1/cases{link}").json()["results"]) == 1
    assert texts(page.xpath("//tbody/tr")) == ["Ida Orr Not found in the cases searched 0000"]


def test_the_report_never_says_clear_and_puts_no_name_in_an_address(library, pages):
    response = pages.post("/conflicts/", {"names": "Ann Howell\nIda Orr"})
    page = page_of(response)
    assert "clear" not in page.text_content().lower()
    assert not [
        link for link in page.xpath("//@href | //@action | //title/text()") if "howell" in link.lower()
    ]
    assert "no-store" in response["Cache-Control"]
    assert len(page.xpath("//section[@class='finding']//li")) == 6


def test_a_refused_list_is_given_back(pages):
    response = pages.post("/conflicts/", {"names": "1.\n2.\0"})
    assert (response.status_code, "no name to check" in response.text, "1.\n2." in response.text) == (
        400,
        True,
        True,
    )


def test_the_spreadsheet_has_the_limits_every_hit_and_every_name(library, pages, api):
    typed = "Ann Howell\nIda Orr"
    on_site = pages.post("/conflicts/", {"names": typed, "csv": ""})
    for response in (on_site, api.post("/api/v1/conflicts/csv/", {"names": [typed]}, format="json")):
        rows = list(csv.DictReader(io.StringIO(response.getvalue().decode("utf-8-sig"))))
        assert rows[0]["Finding"] == "Cases searched: 6"
        assert [row["Name checked"] for row in rows[8:]] == ["Ann Howell"] * 6 + ["Ida Orr"]
        assert (rows[8]["Side"], rows[-1]["Finding"]) == ("petitioner", "Not found in the cases searched")
        assert {row["Checked by"] for row in rows} == {"ada"}


def test_a_docket_in_the_spreadsheet_cannot_be_taken_for_a_date(owner, pages):
    case_between(owner, "Ada Voll", "Orca", docket="10-2014")
    sheet = pages.post("/conflicts/", {"names": "Ada Voll, CFO", "csv": ""}).getvalue().decode("utf-8-sig")
    *_, row = csv.DictReader(io.StringIO(sheet))
    assert (row["Docket"], row["Words matched"]) == ("No. 10-2014", "Ada Voll")


def test_a_long_list_of_hits_is_cut_and_says_so(owner, pages, api, monkeypatch):
    monkeypatch.setattr(checking, "MOST_MATCHES", 2)
    for year in (2001, 2003, 2002):
        case_between(owner, "Acme", f"Hale {year}", date=f"{year}-01-01")
    matches = check(api, "Acme", "Hale")["findings"][0]["matches"]
    assert (matches["count"], [hit["case"]["date"][:4] for hit in matches["listed"]]) == (3, ["2003", "2002"])
    assert "1 more is not listed" in pages.post("/conflicts/", {"names": "Acme"}).text
