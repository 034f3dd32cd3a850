import re

import pytest
from fpdf import FPDF
from playwright.sync_api import expect

from tests.browser.steps import (
    ANALYSED,
    PHONE,
    assert_accessible,
    choose_from_menu,
    file,
    open_case,
    opinion,
    wait_for_worker,
)
from tests.site.builders import zipped


def as_pdf(text):
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("Times", size=12)
    pdf.multi_cell(0, 7, text)
    return bytes(pdf.output())


def test_many_files_are_uploaded_read_in_colour_and_found_by_party(page):
    inside = {"c.txt": opinion("Lena Marlowe", "Quarry Hill Farms, LLC")}
    page.get_by_label("Choose files").set_input_files(
        [
            file("a.pdf", as_pdf(opinion("Tomas Ferreira", "Quarry Hill Farms, Inc."))),
            file("b.txt", opinion("Nadia Sorensen", "Tomas Ferreira").encode("utf-16")),
            file("empty.txt", b""),
            file("more.zip", zipped(inside)),
        ]
    )
    expect(page.locator(".tally")).to_contain_text("4 of 4 finished", **ANALYSED)
    expect(page.locator(".tally")).to_contain_text("1 failed")
    expect(page.locator(".file-list")).to_contain_text("The file is empty.")

    page.get_by_role("link", name="Go to the library").click()
    page.get_by_role("combobox", name="Party").fill("tomás ferreira")
    page.get_by_role("combobox", name="Side").select_option("petitioner")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".case-list > li")).to_have_count(1)
    open_case(page, "Ferreira v. Quarry")
    expect(page.locator(".opinion mark.petitioner").last).to_have_text("Ferreira")
    expect(page.locator(".opinion mark.defendant").last).to_contain_text("Quarry Hill Farms")
    expect(page.locator("a.page-start")).to_have_attribute("href", re.compile("/original/#page=1$"))


def test_a_dropped_file_turns_into_its_coloured_page_by_itself(page):
    dropped = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.txt')); return data }",
        opinion("Ivo Castellan", "Bram Hollis"),
    )
    page.dispatch_event("#dropzone", "drop", {"dataTransfer": dropped})
    wait_for_worker(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Castellan v. Hollis")
    expect(page.locator(".side.petitioner h3")).to_have_text("Ivo Castellan")


def test_an_oversized_file_is_refused_without_being_sent(page, tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as huge:
        huge.truncate(600 * 1024 * 1024)
    page.get_by_label("Choose files").set_input_files(tmp_path / "huge.pdf")
    expect(page.locator(".file-list")).to_contain_text("larger than the limit of 100 MB")


def test_a_pasted_recipe_has_no_parties(page):
    page.get_by_role("link", name="Paste text").click()
    page.get_by_role("textbox").fill("Whisk two eggs with sugar.\n\nFold in the flour, and bake for an hour.")
    page.get_by_role("button", name="Analyse").click()
    wait_for_worker(page)
    expect(page.get_by_role("heading", name="No parties found")).to_be_visible()


def test_choosing_a_party_dims_the_rest_and_steps_through_its_mentions(page):
    open_case(page, "^Okafor")
    hers, current = page.locator(".opinion mark.petitioner"), page.locator(".opinion .current")
    total, position = hers.count(), page.locator("[data-position]")
    other = page.locator(".opinion mark.defendant").first

    page.get_by_role("button", name="Miriam Okafor").press("Enter")
    expect(position).to_have_text(f"1 of {total}")
    expect(other).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    page.get_by_role("button", name="Next mention").click()
    expect(hers.nth(1)).to_have_class(re.compile("current"))
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(position).to_have_text(f"{total} of {total}")
    expect(current).to_be_in_viewport()
    expect(page.locator(".dissent .part-label")).to_be_in_viewport()

    page.keyboard.press("Escape")
    expect(current).to_have_count(0)
    expect(other).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.get_by_role("button", name="Miriam Okafor")).to_be_focused()


def test_the_strip_and_the_facts_lead_into_the_text(page):
    open_case(page, "^Okafor")
    page.locator(".strip .band").click(force=True)
    expect(page.locator(".part.dissent")).to_be_in_viewport()

    page.locator(".record").get_by_role("link", name="Show Thomas Keel in the opinion").click()
    assert page.evaluate("[...CSS.highlights.get('source')][0].toString()") == "Thomas Keel"
    expect(page.locator(":target")).to_be_in_viewport()


def test_key_sentences_lead_into_the_text_and_their_marks_can_be_switched_off(page):
    open_case(page, "^Okafor")
    entries, marks = page.locator(".key li"), page.locator(".key-mark")
    expect(entries.first).to_contain_text("Favours Miriam Okafor", **ANALYSED)
    expect(marks).to_have_count(entries.count())

    page.locator(".key summary").click()
    entries.first.get_by_role("link").click()
    shown = page.evaluate("[...CSS.highlights.get('source')][0].toString()")
    assert shown == entries.first.locator("blockquote").inner_text()
    expect(page.locator(':target .key-mark[data-rank="1"]')).to_be_in_viewport()

    page.get_by_label("Mark in the margin").uncheck()
    expect(marks).to_have_count(0)
    page.reload()
    page.locator(".key summary").click()
    expect(page.get_by_label("Mark in the margin")).not_to_be_checked()
    expect(marks).to_have_count(0)


def test_the_models_are_compared_on_request(page):
    open_case(page, "Brandvold")
    page.get_by_role("button", name="Compare models").click()
    page.wait_for_url("**/compare/")
    wait_for_worker(page)
    expect(page.get_by_role("row", name="Andrés Brandvold").first).to_contain_text("%")
    assert_accessible(page)


def test_an_arabic_judgment_is_found_by_another_spelling_and_reads_right_to_left(page):
    page.get_by_role("combobox", name="Party").fill("يحيي مصطفي")
    page.keyboard.press("Enter")
    expect(page.locator(".case-list > li")).to_have_count(1)
    open_case(page, "الدباغ")
    expect(page.locator(".opinion mark.defendant", has_text="المستأنف عليه").first).to_be_visible()
    assert page.locator(".panel").bounding_box()["x"] < page.locator(".opinion").bounding_box()["x"]


@pytest.mark.parametrize("device", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=str)
def test_pages_meet_wcag_aa_and_fit_the_screen(open_page, device):
    page = open_page(**device)
    cases = [page.get_by_role("link", name=title).get_attribute("href") for title in ("Okafor v.", "ضد")]
    for url in ("/", "/paste/", "/sign-in/", *cases):
        page.goto(url)
        assert_accessible(page)


def test_the_api_reference_loads_under_the_strict_policy(page):
    choose_from_menu(page, "API")
    expect(page.get_by_text("/api/v1/uploads/{id}/")).to_be_visible()
