import csv
from io import BytesIO, StringIO

import docx
import pytest
from docx.enum.text import WD_ALIGN_PARAGRAPH
from hypothesis import given, settings
from hypothesis import strategies as st

from legalsite.spreadsheet import csv_response
from nlp.analysis import Counsel, Opinion, OpinionKind, Outcome, Side
from tests.site.builders import analysed_case, analysis, case_between, entity, paragraph, queued_case

HALE = analysis(
    paragraph("{0|Hale} sued {1|Acme} before {2|Voss}.\x0b"),
    paragraph("I would affirm.", opinion=OpinionKind.DISSENT),
    title="Hale v. Acme/Orr",
    docket="10-2014",
    date="2017-06-23",
    outcome=Outcome.REVERSED,
    judges=("Orwin", "Keel"),
    counsel=(Counsel("Peter Nyman", Side.PETITIONER),),
    opinions=(Opinion(OpinionKind.DISSENT, "Keel", 1),),
    entities=(
        entity(0, "Omar Muñoz Hale", "petitioner", role="Appellant"),
        entity(1, "Acme", "defendant", uncertain=True),
        entity(2, "Voss"),
    ),
)


def rows_of(response):
    return list(csv.DictReader(StringIO(response.getvalue().decode("utf-8-sig"))))


def test_results_export_as_the_filters_find_them(owner, pages, api):
    case = analysed_case(owner, HALE)
    case_between(owner, "Orr", "Pike")
    [row] = rows_of(pages.get("/cases.csv", {"party": "hale"}))
    assert rows_of(api.get("/api/v1/cases/csv/", {"party": "hale"}, HTTP_ACCEPT="text/csv")) == [row]
    assert row["Petitioner side"] == "Omar Muñoz Hale (Appellant)"
    assert row["Defendant side"] == "Acme (uncertain)"
    assert (row["Docket"], row["Date"], row["Outcome"]) == ("No. 10-2014", "2017-06-23", "reversed")
    assert (row["Judges"], row["Counsel"]) == ("Orwin; Keel", "Peter Nyman")
    assert row["Link"].endswith(f"/cases/{case.pk}/")


def test_a_wrong_filter_exports_nothing(pages, api):
    assert pages.get("/cases.csv", {"side": "left"}).url == "/?side=left"
    assert api.get("/api/v1/cases/csv/", {"partie": "hale"}).status_code == 400


def test_an_export_makes_no_query_for_each_case(owner, pages, django_assert_max_num_queries):
    for _ in range(12):
        case_between(owner, "Orr", "Pike")
    with django_assert_max_num_queries(8):
        assert len(rows_of(pages.get("/cases.csv"))) == 12


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.text(' \t\r\n\0",;=+-@＝a1'), min_size=1, max_size=3), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whatever_parts_the_columns(cells, delimiter):
    content = csv_response("a.csv", ["a"], [cells]).getvalue().decode("utf-8-sig")
    _, row = csv.reader(StringIO(content), delimiter=delimiter)
    assert not any(cell.strip().startswith(tuple("=+-@＝")) for cell in row)


def test_the_word_document_holds_the_whole_text_with_each_side_in_its_style(owner, pages, api):
    case = analysed_case(owner, HALE)
    for response in (pages.get(f"/cases/{case.pk}/docx/"), api.get(f"/api/v1/cases/{case.pk}/docx/")):
        assert response["Content-Disposition"] == 'attachment; filename="Hale v. Acme Orr.docx"'
        *_, text, label, dissent, _ = docx.Document(BytesIO(response.content)).paragraphs
        assert (text.text, dissent.text) == ("Hale sued Acme before Voss. ", "I would affirm.")
        assert label.text == "Dissent, Keel (not the opinion of the court)"
        styled = {run.text: run.style for run in text.runs if run.style.font.underline}
        assert {words: style.name for words, style in styled.items()} == {
            "Hale": "Petitioner",
            "Acme": "DefendantUncertain",
        }
        assert styled["Hale"].element.xpath(".//w:shd/@w:fill") == ["DFEBFB"]


def test_cross_appellants_keep_the_tint_of_their_side_in_the_main_appeal(owner, pages):
    roles = ("Appellant and Cross-Appellee", "Appellee and Cross-Appellant")
    parties = tuple(entity(id, name, "both", role=roles[id]) for id, name in enumerate(("Hale", "Acme")))
    case = analysed_case(owner, analysis(paragraph("{0|Hale} sued {1|Acme}"), entities=parties))
    text = docx.Document(BytesIO(pages.get(f"/cases/{case.pk}/docx/").content)).paragraphs[-2]
    assert [fill for run in text.runs for fill in run.style.element.xpath(".//@w:fill")] == [
        "DFEBFB",
        "FDE6CD",
    ]


def test_an_arabic_document_reads_right_to_left(owner, pages):
    case = analysed_case(owner, analysis(paragraph("قررت المحكمة"), language="ar"))
    heading, text, _ = docx.Document(BytesIO(pages.get(f"/cases/{case.pk}/docx/").content)).paragraphs[-3:]
    assert text._p.xpath("w:pPr/w:bidi")
    assert text.runs[0].font.rtl
    assert (heading.text, heading.alignment) == ("Opinion", WD_ALIGN_PARAGRAPH.RIGHT)


def test_a_misspelt_passage_is_refused_and_not_cited_without_its_pin(owner, api):
    answer = api.get(f"/api/v1/cases/{analysed_case(owner, HALE).pk}/citation/?para=0")
    assert answer.json() == {"detail": "Unknown parameter: para. Use: paragraph, start, end_paragraph, end."}


def test_the_json_download_is_what_the_api_gives(owner, pages, api):
    case = analysed_case(owner, HALE)
    assert pages.get(f"/cases/{case.pk}/json/").json() == api.get(f"/api/v1/cases/{case.pk}/").json()


@pytest.mark.parametrize("export", ["docx", "citation"])
def test_a_case_not_yet_analysed_says_so(owner, api, export):
    response = api.get(f"/api/v1/cases/{queued_case(owner).pk}/{export}/")
    assert (response.status_code, response.json()) == (400, {"detail": "This case has not been analysed."})
