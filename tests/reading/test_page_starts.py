from nlp.reading import read, read_text
from tests.reading.invented import BODY, Printer


def printed(*feet):
    """A PDF of one long paragraph with these page feet, and the first line of each page."""
    pdf = Printer()
    lines = pdf.fill(" ".join(BODY * len(feet)), 468)
    for page, foot in enumerate(feet):
        if page:
            pdf.new_page()
        if foot:
            pdf.put(280, 750, foot)
        for line in lines[page * 5 : page * 5 + 5]:
            pdf.row((72, line))
    return read(pdf.bytes()), lines[::5][: len(feet)]


def test_each_page_starts_at_its_first_word_though_a_paragraph_runs_across():
    document, first_lines = printed("1", "2", "3")
    for start, line in zip(document.page_starts, first_lines, strict=True):
        assert document.paragraphs[start.paragraph].text[start.start :].startswith(line)


def test_an_unnumbered_first_page_takes_its_number_from_the_next_and_a_cover_has_none():
    document, _ = printed("", "", "- 2 -", "- 3 -", "- 1 -", "- 2 -")
    assert [start.page for start in document.page_starts] == [1, 2, 3, 4, 5, 6]
    assert [start.printed for start in document.page_starts] == [None, 1, 2, 3, 1, 2]


def test_a_docket_number_in_the_running_foot_is_not_the_pages():
    document, _ = printed(*(f"No. 24-1187 Page {number}" for number in (7, 8, 9)))
    assert [start.printed for start in document.page_starts] == [7, 8, 9]


def test_text_without_pages_has_no_page_starts():
    assert read_text("\n\n".join(BODY)).page_starts == ()
