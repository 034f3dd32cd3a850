import pytest

from nlp.reading import ReadError, read
from tests.reading.invented import BODY, as_odt, texts


def test_a_footnote_follows_its_paragraph():
    note = "<note><note-citation>1</note-citation><note-body><p>It was mended.</p></note-body></note>"
    source = as_odt(f"<p>{BODY[0]}{note}</p><p>{BODY[1]}</p>")
    assert texts(source) == [BODY[0] + "¹", "¹ It was mended.", BODY[1]]
    assert texts(source, "footnote") == ["¹ It was mended."]


def test_comments_deleted_words_and_hidden_text_are_left_out():
    styles = '<style name="T1"><text-properties display="none"/></style>'
    deleted = "<tracked-changes><deletion><p>We affirm.</p></deletion></tracked-changes>"
    body = '<p>We<s/><annotation><p>Weak.</p></annotation><span style-name="T1">never </span>reverse.</p>'
    assert texts(as_odt(deleted + body, styles)) == ["We reverse."]


def test_automatic_numbers_are_written_out_and_carry_on():
    styles = (
        '<list-style name="L"><number level="1" num-format="1" num-prefix="[" num-suffix="]"/>'
        '<number level="2" num-format="a" num-prefix="(" num-suffix=")"/></list-style>'
    )
    inner = "<list><list-item><p>It was late.</p></list-item></list>"
    body = (
        f'<list style-name="L"><list-item><p>{BODY[0]}</p>{inner}</list-item></list><p>{BODY[1]}</p>'
        f'<list style-name="L" continue-numbering="true"><list-item><p>{BODY[2]}</p></list-item></list>'
    )
    assert texts(as_odt(body, styles)) == [f"[1] {BODY[0]}", "(a) It was late.", BODY[1], f"[2] {BODY[2]}"]


def test_an_inset_paragraph_is_a_quotation_and_pages_are_counted():
    styles = '<style name="P1"><paragraph-properties margin-left="0.5in" margin-right="1.2cm"/></style>'
    source = as_odt(f'<p>{BODY[0]}</p><p style-name="P1"><soft-page-break/>{BODY[1]}</p>', styles)
    assert [(p.kind, p.page) for p in read(source).paragraphs] == [("body", 1), ("quote", 2)]


@pytest.mark.parametrize(
    ("source", "cause"),
    [(as_odt(media_type="spreadsheet"), "spreadsheet"), (as_odt("<p>cut"), "damaged")],
    ids=len,
)
def test_a_file_that_is_no_text_document_says_why(source, cause):
    with pytest.raises(ReadError, match=cause):
        read(source)
