import csv
import json
from io import BytesIO, StringIO

import docx
import pypdfium2
import pytest
from playwright.sync_api import expect

from harness.site import SAMPLES
from tests.browser.steps import (
    ANALYSED,
    PHONE,
    assert_accessible,
    choose_from_menu,
    downloaded,
    open_case,
    select,
)

CITATION = "Okafor v. Tidewater Freight Lines, Inc., No. 23-1847{} (Westmarch Ct. App. June 14, 2024)"


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def export(page, choice):
    page.get_by_text("Export", exact=True).click()
    page.locator(".export").get_by_text(choice).click()


def test_the_brief_leads_into_the_text_and_is_copied_with_pin_cites(open_page):
    page = open_page(permissions=["clipboard-read"])
    open_case(page, "^Okafor")
    holding = page.locator(".brief dt:text-is('Held') + dd blockquote").first
    expect(holding).to_be_visible(**ANALYSED)
    words = holding.locator(".words").inner_text()
    assert_accessible(page)

    page.get_by_role("button", name="Copy with pin cites").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert f"Held\n\n“{words}” {CITATION.partition('{')[0]}, ¶ " in clipboard(page)

    holding.get_by_role("link").click()
    assert page.evaluate("[...CSS.highlights.get('source')][0].toString()") == words


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_a_passage_is_copied_with_the_courts_paragraph_number(open_page, device):
    page = open_page(permissions=["clipboard-read"], **device)
    open_case(page, "^Okafor")
    words = "We state the facts in the light most favorable"
    select(page, words)
    page.get_by_role("button", name="Copy with citation").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert clipboard(page) == f"“{words}” {CITATION.format(', ¶ 2')}."
    assert_accessible(page)

    export(page, "Copy the citation")
    expect(page.locator("[data-citation]")).to_have_text(CITATION.format("") + ".")
    assert clipboard(page) == CITATION.format("") + "."


def test_a_case_downloads_as_word_json_and_the_original(page):
    open_case(page, "^Okafor")
    document = docx.Document(BytesIO(downloaded(page, lambda: export(page, "Word"))))
    runs = [run for paragraph in document.paragraphs for run in paragraph.runs]
    assert "Okafor" in {run.text for run in runs if run.element.style == "Petitioner"}
    assert json.loads(downloaded(page, lambda: export(page, "JSON")))["docket"] == "23-1847"
    original = downloaded(page, lambda: export(page, "The original"))
    assert original == (SAMPLES / "1-okafor-v-tidewater.txt").read_bytes()


def test_the_printed_case_has_the_parties_and_no_controls(page):
    open_case(page, "^Okafor")
    page.evaluate("() => { window.print = () => document.body.dataset.printed = 'yes' }")
    export(page, "Print")
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    printed = " ".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf()))
    assert "Appellant" in printed
    assert "driver of the year" in " ".join(printed.split())
    assert [word for word in ("Library", "Export", "Correct", "Compare") if word in printed] == []


def test_search_results_download_as_a_spreadsheet(page):
    page.goto("/?party=tidewater&side=petitioner")
    content = downloaded(page, page.get_by_role("link", name="CSV").click)
    [row] = csv.DictReader(StringIO(content.decode("utf-8-sig")))
    assert row["Petitioner side"].startswith("Tidewater Freight Lines")


def test_a_case_is_deleted_restored_and_then_purged(open_page):
    page = open_page(**PHONE)
    open_case(page, "Brandvold")
    page.get_by_role("button", name="Move to the trash").click()
    expect(page.get_by_role("button", name="Restore")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Restore").click()
    expect(page.locator(".opinion")).to_be_visible()

    page.get_by_role("button", name="Move to the trash").click()
    page.get_by_role("link", name="Go to the library").click()
    expect(page.locator(".case-list > li")).to_have_count(3)
    choose_from_menu(page, "Trash")
    assert_accessible(page)
    page.get_by_role("button", name="Delete for good…").click()
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Delete for good").click()
    expect(page.get_by_text("The trash is empty.")).to_be_visible()
