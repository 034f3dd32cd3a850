import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.reading import ReadError, read, read_text
from tests.reading.invented import BODY, COURT, LEFT, RIGHT, ROWS, WHOLE, as_text, texts, wrapped

CURLY = "The court’s order—“final” under § 12—bound Muñoz."
STAMP = "Case 1:24-cv-01187-QRS Document 31 Filed 03/03/25 Page {} of 2"
quick = settings(derandomize=True, deadline=None, max_examples=150)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(encoding, line_end):
    source = f"{as_text()}\n{CURLY}\n".replace("\n", line_end).encode(encoding)
    assert texts(source) == [*WHOLE, CURLY]


def test_utf_8_full_of_soft_hyphens_is_still_utf_8():
    assert texts("The juris\xaddic\xadtion—of the Jus\xadtice’s court. " * 40)[0].startswith(
        "The jurisdiction—of the Justice’s court."
    )


def test_a_stray_break_in_a_sentence_is_mended_where_blank_lines_part_the_paragraphs():
    first, second = (
        "We have long held that the rule is that laid down in Orr v.",
        "Pike, 100 U.S. 1 (1879).",
    )
    assert texts("\n\n".join([*BODY, f"{first}\n{second}", *BODY])) == [*BODY, f"{first} {second}", *BODY]
    assert texts("\n".join([*BODY, first, second, *BODY])) == [*BODY, first, second, *BODY]


def test_a_paragraph_to_a_line_is_left_as_it_is():
    lines = ["Quintero v. Halverson", "certiorari to the court of appeals", "1", *BODY, "it is so ordered"]
    assert texts("\n\n".join(lines)) == lines


@pytest.mark.parametrize(
    ("indent", "between_lines", "between_paragraphs"),
    [("", "\n", "\n\n"), ("     ", "\n", "\n"), ("     ", "\n\n", "\n\n"), ("", "\n\n", "\n\n\n\n")],
)
def test_hard_wrapped_paragraphs_are_rejoined(indent, between_lines, between_paragraphs):
    paragraphs = [wrapped(paragraph, indent).replace("\n", between_lines) for paragraph in BODY]
    assert texts(between_paragraphs.join(paragraphs)) == BODY


@pytest.mark.parametrize("sign", [")", "§", ":", "*", "|"])
@pytest.mark.parametrize("gap", ["          ", " ", "\t"])
def test_a_typed_caption_is_read_down_its_columns(sign, gap):
    caption = [f"{left}{gap}{sign}{gap}{right}" for left, right in ROWS]
    assert texts("\n\n".join([COURT, *caption, *BODY])) == WHOLE
    assert texts("\n".join([COURT, "", *caption, "", *map(wrapped, BODY)])) == WHOLE


@pytest.mark.parametrize("body", [BODY, list(map(wrapped, BODY))], ids=["flowing", "wrapped"])
def test_a_docket_closed_up_against_a_party_is_parted_from_it(body):
    caption = ["MARLA QUINTERO, No. 24-CA-1187", *LEFT[1:]]
    assert texts("\n".join([COURT, *caption, *body])) == [COURT, *LEFT, RIGHT[0], *BODY]


def test_roles_in_a_right_column_stay_with_their_parties():
    caption = ["MARLA QUINTERO\t\tAPPELLANT", "v.", "HALVERSON FREIGHT, INC.\t\tAPPELLEE"]
    expected = ["MARLA QUINTERO", "APPELLANT", "v.", "HALVERSON FREIGHT, INC.", "APPELLEE"]
    assert texts("\n".join(caption + BODY)) == expected + BODY


def test_section_signs_in_prose_are_not_a_gutter():
    lines = ["See Code § 12.", "Compare Code § 14.", "But see Code § 15.", *BODY]
    assert texts("\n".join(lines)) == lines


def test_line_end_hyphens_are_mended_by_the_documents_own_spelling():
    text = (
        "The company gave its indemnity to the owner, but the indem-\n"
        "nity was drawn narrowly, and the owner in her turn filed a cross-\n"
        "appeal against the order that had been entered under the Smith-\n"
        "Jones Act, which covers the costs of both of the parties in pre-\n"
        "and post-trial motions."
    )
    [paragraph] = texts(text)
    for words in ("the indemnity was", "cross-appeal", "Smith-Jones", "pre- and post-trial"):
        assert words in paragraph


@pytest.mark.parametrize("page_break", ["\f", "\n"])
def test_stamps_and_footnotes_do_not_cut_a_sentence(page_break):
    first, second = wrapped(BODY[0] + "1").split("\n"), wrapped(BODY[1]).split("\n")
    foot = ["", "1 The awning has since been mended.", "", "1"]
    pages = [[STAMP.format(1), *first, *second[:2], *foot], [STAMP.format(2), *second[2:], "", "2"]]
    document = read_text(page_break.join("\n".join(page) + "\n" for page in pages))
    assert [(paragraph.text, paragraph.kind) for paragraph in document.paragraphs] == [
        (BODY[0] + "¹", "body"),
        (BODY[1], "body"),
        ("¹ The awning has since been mended.", "footnote"),
    ]
    assert document.stamp == STAMP.format(1)


@pytest.mark.parametrize(
    "notice",
    [
        "Send any error to the Reporter, Old Courthouse, 1\nHarbour Square, Elmstead, before it is printed.",
        "The clerk is asked to keep the file, the exhibits, 1 copy of the order, and nothing else.",
    ],
)
@pytest.mark.parametrize("call", ["1", " 1"])
def test_a_number_in_the_text_is_not_taken_for_the_call_to_a_footnote(notice, call):
    page = "\n\n".join([notice, wrapped(BODY[0] + call), "1 The awning has since been mended."])
    first, second, *_ = texts(f"{page}\n\f{wrapped(BODY[1])}\n")
    assert (first, second.replace(" ¹", "¹")) == (notice.replace("\n", " "), BODY[0] + "¹")


def test_a_footnote_in_unpaged_text_does_not_swallow_the_rest():
    paragraphs = [BODY[0] + "1", "1 The awning has since been mended.", *BODY * 12]
    assert texts("\n\n".join(map(wrapped, paragraphs)), "body") == paragraphs


def test_pleading_line_numbers_are_removed():
    lines = "\n".join(map(wrapped, BODY)).split("\n")
    assert texts("\n".join(f"{number:2}   {line}" for number, line in enumerate(lines, 1))) == BODY


def test_headings_and_endnotes_are_told_from_the_body():
    source = "\n".join(
        [BODY[0], "II. Timeliness", BODY[1], "FOOTNOTES", "1 It was mended.", "Ames, J., dissenting."]
    )
    kinds = [paragraph.kind for paragraph in read_text(source).paragraphs]
    assert kinds == ["body", "heading", "body", "heading", "footnote", "body"]


@quick
@given(st.lists(st.sampled_from(BODY), min_size=1, max_size=8), st.integers(45, 110), st.integers(0, 8))
def test_wrapping_at_any_width_can_be_undone(paragraphs, width, indent):
    text = "\n\n".join(
        textwrap.fill(paragraph, width, initial_indent=" " * indent) for paragraph in paragraphs
    )
    assert texts(text) == paragraphs


PIECES = [
    *WHOLE,
    *wrapped(BODY[0]).split("\n"),
    ")",
    "1",
    "2",
    "¹",
    "*",
    "____",
    "FILED",
    "-",
    "ضد",
    "V.",
    "(a)",
]


@quick
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["\n", "\n", "\n\n", "\t\t", " ", "\f"]))))
def test_any_text_gives_clean_paragraphs_or_a_read_error(pieces):
    try:
        document = read("".join(text + gap for text, gap in pieces).encode())
    except ReadError:
        assert not any(text in BODY for text, _ in pieces)
    else:
        assert all(p.text and p.text == " ".join(p.text.split()) for p in document.paragraphs)


def test_short_pages_that_repeat_are_not_running_heads():
    assert texts("\f".join([wrapped(BODY[0])] * 5)) == [BODY[0]] * 5


def test_a_soft_hyphen_at_a_line_end_joins_its_word():
    assert texts(wrapped(BODY[0]).replace(" its\ntrucks", " its tru\xad\ncks")) == [BODY[0]]


def test_an_indented_paragraph_after_a_colon_is_a_quotation_unless_it_is_the_order():
    lines = [BODY[0], "She wrote to the company as follows:", "    I am back.", BODY[1]]
    lines += ["For these reasons it is ORDERED that:", "    The judgment is reversed."]
    assert texts("\n\n".join(lines), "quote") == ["I am back."]
