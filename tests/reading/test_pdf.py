import io

import pypdfium2
import pytest
from PIL import Image

from nlp.pipeline import analyze
from nlp.reading import read
from tests.reading.invented import BODY, COURT, LEFT, RIGHT, ROWS, WHOLE, Printer, picture_of, texts

STAMP = "Case 1:24-cv-01187-QRS   Document 31   Filed 03/03/25   Page {} of 3"


def test_a_paragraph_crosses_pages_past_stamps_heads_and_numbers():
    pdf = Printer()
    lines = pdf.fill(" ".join(BODY * 2), 468)
    for page in range(3):
        if page:
            pdf.new_page()
            pdf.put(220, 60, "Quintero v. Halverson Freight")
        pdf.put(100, 20, STAMP.format(page + 1))
        pdf.put(300, 750, f"- {page + 1} -")
        for line in lines[page * 5 : page * 5 + 5 if page < 2 else None]:
            pdf.row((72, line))
    pdf.prose(BODY[0])
    document = read(pdf.bytes())
    assert [(p.text, p.page) for p in document.paragraphs] == [(" ".join(BODY * 2), 1), (BODY[0], 3)]
    assert document.stamp == " ".join(STAMP.format(1).split())


@pytest.mark.parametrize(("size", "offset"), [(12, 0), (9, -3), (12, 9)])
def test_pleading_line_numbers_are_removed_however_they_line_up(size, offset):
    pdf = Printer().opinion()
    for number in range(28):
        pdf.put(45, 100 + 24 * number + offset, str(number + 1), size)
    assert texts(pdf.bytes()) == WHOLE


def test_a_footnote_follows_its_paragraph_and_runs_on_to_the_next_page():
    pdf = Printer()
    end = pdf.put(72, 76, "MARLA QUINTERO")
    pdf.put(end, 72, "1", size=8)
    lines = pdf.fill(" ".join(BODY), 468)
    for line in lines[:4]:
        pdf.row((72, line))
    pdf.put(90, 696, "1", size=7)
    pdf.put(
        97,
        700,
        "She was substituted for her late husband, who had owned the shop and who first brought this suit in",
        10,
    )
    pdf.new_page()
    for line in lines[4:]:
        pdf.row((72, line))
    pdf.line(72, 685, 216, 685)
    pdf.put(72, 700, "the district court.", 10)
    name, body, note = read(pdf.bytes()).paragraphs
    assert (name.text, body.text) == ("MARLA QUINTERO ¹", " ".join(BODY))
    assert note.kind == "footnote"
    assert note.text.startswith("¹ She was")
    assert note.text.endswith("this suit in the district court.")


def test_headings_and_block_quotations_are_marked():
    pdf = Printer()
    pdf.prose(BODY[0])
    pdf.centred("The Statute", style="B")
    pdf.prose(BODY[1])
    pdf.prose(BODY[2], left=130, right=480, indent=0, step=14)
    pdf.at += 10
    pdf.prose(BODY[0])
    assert [p.kind for p in read(pdf.bytes()).paragraphs] == ["body", "heading", "body", "quote", "body"]


def test_a_caption_needs_no_gutter_and_a_wrapped_name_is_joined():
    pdf = Printer()
    pdf.centred(COURT)
    pdf.row((72, "QUINTERO AWNING AND CANVAS"), (320, RIGHT[0]), step=14)
    pdf.row((72, "SUPPLY COMPANY,"))
    for text in LEFT[1:]:
        pdf.row((72 if text.isupper() else 140, text))
    pdf.prose(BODY[0])
    name = "QUINTERO AWNING AND CANVAS SUPPLY COMPANY,"
    assert texts(pdf.bytes()) == [COURT, name, *LEFT[1:], RIGHT[0], BODY[0]]


def test_roles_at_the_right_margin_stay_with_their_parties():
    pdf = Printer()
    pdf.row((72, "MARLA QUINTERO"), (470, "APPELLANT"))
    pdf.row((72, "v."))
    pdf.row((72, "HALVERSON FREIGHT, INC."), (475, "APPELLEE"))
    pdf.prose(BODY[0])
    assert texts(pdf.bytes())[:5] == [
        "MARLA QUINTERO",
        "APPELLANT",
        "v.",
        "HALVERSON FREIGHT, INC.",
        "APPELLEE",
    ]


def test_the_clerks_stamp_is_lifted_off_the_caption():
    pdf = Printer().opinion()
    for y, text in ((112, "FILED"), (124, "MAR 3 2025"), (136, "Clerk of Court")):
        pdf.put(520 - 2.5 * len(text), y, text, size=10)
    assert texts(pdf.bytes()) == ["FILED MAR 3 2025 Clerk of Court", *WHOLE]


def test_a_watermark_and_a_sideways_stamp_are_left_out():
    pdf = Printer().opinion()
    for angle, x, text in ((45, 150, "UNOFFICIAL COPY"), (90, 30, "Received by the Clerk")):
        with pdf.rotation(angle, x, 400):
            pdf.put(x, 400, text, size=30)
    assert texts(pdf.bytes()) == WHOLE


def test_a_page_in_two_columns_is_read_down_each():
    pdf = Printer()
    for left in (72, 316):
        pdf.at = 100
        for paragraph in BODY:
            pdf.prose(paragraph, left=left, right=left + 224, indent=14, step=14)
    assert texts(pdf.bytes()) == BODY * 2


def test_a_rule_beside_a_line_and_a_little_lower_makes_no_column():
    pdf = Printer()
    pdf.put(93, 100, "HALVERSON FREIGHT COMPANY,")
    pdf.put(356, 107, "_" * 17)
    pdf.at = 200
    for paragraph in BODY:
        pdf.prose(paragraph)
    assert texts(pdf.bytes()) == ["HALVERSON FREIGHT COMPANY,", *BODY]


def test_stray_bytes_before_the_header_do_no_harm():
    assert texts(b"\r\nHTTP/1.1 200 OK\r\n\r\n" + Printer().opinion().bytes()) == WHOLE


def test_a_pdf_that_only_forbids_copying_is_read():
    pdf = Printer().opinion()
    pdf.set_encryption(owner_password="clerk", permissions=0)
    assert texts(pdf.bytes()) == WHOLE


def test_each_page_is_recognised_or_read_as_it_needs():
    pdf = Printer()
    pdf.image(picture_of(Printer().opinion().bytes()).rotate(0.6, fillcolor=255), 0, 0, 612, 792)
    pdf.put(100, 20, STAMP.format(1))
    pdf.new_page()
    pdf.prose(BODY[0])
    document = read(pdf.bytes())
    found = [(paragraph.text, paragraph.page) for paragraph in document.paragraphs]
    assert found[-4:] == [*((paragraph, 1) for paragraph in BODY), (BODY[0], 2)]
    assert {(LEFT[0], 1), (LEFT[3], 1), (ROWS[1][1], 1)} <= set(found)
    assert document.stamp.startswith("Case 1:24-cv-01187")


def test_a_gibberish_text_layer_is_read_from_the_picture():
    page = Printer()
    page.prose(BODY[0])
    pdf = Printer()
    pdf.prose("".join(chr(ord(letter) - 29) if letter.isalpha() else letter for letter in " ".join(BODY)))
    pdf.image(picture_of(page.bytes()), 0, 0, 612, 792)
    assert texts(pdf.bytes()) == [BODY[0]]


def test_a_page_turned_for_viewing_reads_the_same():
    pdf, file = pypdfium2.PdfDocument(Printer().opinion().bytes()), io.BytesIO()
    pdf[0].set_rotation(90)
    pdf.save(file)
    assert texts(file.getvalue()) == WHOLE


def test_a_citation_under_a_large_title_is_not_a_footnote():
    pdf = Printer()
    pdf.put(72, 60, "Quintero v. Halverson, 304 Frank. 70", size=20)
    pdf.row((72, "304 Frank. 70"))
    assert texts(pdf.opinion().bytes())[1:] == ["304 Frank. 70", *WHOLE]


def test_line_numbers_go_even_if_some_were_misread():
    pdf = Printer().opinion()
    for number in range(5, 28):
        pdf.put(45, 100 + 24 * number, "LF" if number == 8 else str(number + 1))
    assert texts(pdf.bytes()) == WHOLE


def test_a_heading_as_wide_as_the_text_and_a_row_of_stars_stand_alone():
    heading = "A. Whether the Claim Was Brought Within the Time That the Statute Allows"
    pdf = Printer()
    pdf.prose(BODY[0])
    pdf.row((108, heading))
    pdf.prose(BODY[1])
    pdf.row((260, "*"), (303, "*"), (346, "*"))
    pdf.prose(BODY[2])
    assert texts(pdf.bytes()) == [BODY[0], heading, BODY[1], "* * *", BODY[2]]


def test_a_scan_fed_in_sideways_is_turned_upright():
    pdf = Printer()
    pdf.image(picture_of(Printer().opinion().bytes()).rotate(90, expand=True), 0, 0, 612, 473)
    assert texts(pdf.bytes())[-3:] == BODY


def test_a_browsers_footer_is_removed():
    pdf = Printer()
    for page, paragraph in enumerate(BODY, 1):
        if page > 1:
            pdf.new_page()
        pdf.prose(paragraph)
        pdf.put(30, 770, "https://court.example/opinion", size=8)
        pdf.put(560, 770, f"{page}/3", size=8)
    assert texts(pdf.bytes()) == BODY


def test_a_scanned_page_that_gives_no_text_is_reported():
    pdf = Printer().opinion()
    pdf.new_page()
    pdf.image(Image.new("L", (600, 800), "grey"), 0, 0, 612, 792)
    document = read(pdf.bytes())
    assert document.unread_pages == (2,)
    assert "No text could be made out on scanned page 2." in analyze(document).review_reasons[-1]
