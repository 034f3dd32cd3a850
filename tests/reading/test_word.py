from docx.oxml import parse_xml
from docx.shared import Inches

from nlp.reading import read
from tests.reading.invented import (
    BODY,
    WHOLE,
    WORD_NAMESPACE,
    add_footnote,
    append_xml,
    saved,
    texts,
    word_document,
)


def test_a_footnote_on_a_party_waits_until_the_caption_is_over():
    document = word_document()
    add_footnote(document, document.tables[0].cell(0, 0).paragraphs[0], "As trustee.")
    found = texts(saved(document))
    assert found[1] == "MARLA QUINTERO,¹"
    assert found[-4:] == [BODY[0], "¹ As trustee.", *BODY[1:]]


def test_automatic_paragraph_numbers_are_printed():
    document = word_document()
    for paragraph in document.paragraphs[1:]:
        paragraph.style = "List Number"
    assert texts(saved(document))[-3:] == [f"{number}. {text}" for number, text in enumerate(BODY, 1)]


def test_a_lists_own_form_of_number_outranks_that_of_its_definition():
    document = word_document()
    document.paragraphs[-1].style = "List Number"
    list_id = document.styles["List Number"].element.pPr.numPr.numId.val
    level = '<w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%1)"/>'
    override = f'<w:lvlOverride {WORD_NAMESPACE} w:ilvl="0"><w:lvl w:ilvl="0">{level}</w:lvl></w:lvlOverride>'
    document.part.numbering_part.element.num_having_numId(list_id).append(parse_xml(override))
    assert texts(saved(document))[-1] == f"(a) {BODY[-1]}"


def test_tracked_changes_are_accepted_and_hidden_text_is_not_shown():
    document = word_document()
    append_xml(
        document.add_paragraph(),
        "<w:del><w:r><w:delText>Affirmed</w:delText></w:r></w:del><w:ins><w:r><w:t>Reversed</w:t></w:r></w:ins>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>draft</w:t></w:r><w:hyperlink><w:r><w:t>.</w:t></w:r></w:hyperlink>",
    )
    assert texts(saved(document)) == [*WHOLE, "Reversed."]


def test_styles_and_indents_give_headings_and_quotations():
    document = word_document()
    document.add_heading("The statute", 2)
    document.add_paragraph(BODY[0])
    inset = document.add_paragraph(BODY[1]).paragraph_format
    inset.left_indent = inset.right_indent = Inches(1)
    assert [p.kind for p in read(saved(document)).paragraphs[-3:]] == ["heading", "body", "quote"]


def test_pages_are_those_that_word_recorded():
    document = word_document()
    assert read(saved(document)).paragraphs[0].page is None
    append_xml(document.add_paragraph(), "<w:r><w:lastRenderedPageBreak/><w:t>Reversed.</w:t></w:r>")
    assert [paragraph.page for paragraph in read(saved(document)).paragraphs[-2:]] == [1, 2]


def test_rtf_keeps_footnotes_and_list_numbers_and_drops_link_targets():
    link = r'{\field{\*\fldinst{HYPERLINK "notes.html"}}{\fldrslt the Code}}'
    note = r"{\super\chftn}{\footnote\pard{\super\chftn} Mu\'f1oz agrees.}"
    source = (
        rf"{{\rtf1\ansi{{\header Draft}}{{\pntext 1.\tab}}{BODY[0]}{note} See {link}{{\deleted  not}}.\par}}"
    )
    assert texts(source) == [f"1. {BODY[0]}¹ See the Code.", "¹ Muñoz agrees."]


def test_rtf_outline_levels_and_insets_give_headings_and_quotations():
    source = rf"{{\rtf1 {BODY[0]}\par\outlinelevel0 The statute\par\pard\li720\ri720 {BODY[1]}\par}}"
    assert [paragraph.kind for paragraph in read(source.encode()).paragraphs] == ["body", "heading", "quote"]
