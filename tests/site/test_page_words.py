"""Pages say what a lawyer would, and no more than is known."""

import csv
from io import BytesIO, StringIO

import docx
import pytest

from cases.pages.outline import outline
from nlp.analysis import CourtBelow, Opinion, OpinionKind, Outcome, Side
from nlp.document import ParagraphKind
from tests.site.builders import analysed_case, analysis, entity, page_of, paragraph, texts
from tests.site.correcting import correct


@pytest.fixture
def record_of(owner, pages):
    def shown(**fields):
        case = analysed_case(owner, analysis(**fields))
        return texts(page_of(pages.get(case.get_absolute_url())).find_class("record"))[0]

    return shown


@pytest.mark.parametrize(
    ("roles", "heading"),
    [
        (("Appellant", "Plaintiff-Appellee"), "Appellee"),
        (("Petitioner", None), "Respondent"),
        ((None, "Plaintiff"), "Responding side"),
    ],
)
def test_no_page_calls_a_prosecuting_state_the_defendant(owner, pages, roles, heading):
    chances = {"petitioner": 0.1, "defendant": 0.9}
    parties = (
        entity(0, "Omar Hale", "petitioner", role=roles[0], **chances),
        entity(1, "United States", "defendant", role=roles[1], **chances),
    )
    result = {"outcome": Outcome.AFFIRMED, "winner": Side.DEFENDANT, "needs_review": True}
    case = analysed_case(owner, analysis(paragraph("{1|It} charged {0|Hale}."), entities=parties, **result))
    correct(case, owner, "set_side", entity=1, side="defendant")
    url = case.get_absolute_url()
    assert texts(page_of(pages.get(url)).xpath("//section[@class='side defendant']/h2")) == [heading]
    dialogs = ("corrections/", "correct/party/?entity=1", "correct/add/", "correct/record/")
    party = f"/parties/{case.parties.get(side='defendant').identity}/"
    for path in (url, "/", "/review/", party, *(url + dialog for dialog in dialogs)):
        page = page_of(pages.get(path))
        for script in page.xpath("//script"):
            script.drop_tree()
        said = " ".join([page.text_content(), *page.xpath("//@title")]).lower()
        assert "defendant" not in said.replace("appellee / respondent / defendant", ""), path


def test_a_list_says_that_the_case_vacated_another(owner, pages):
    analysed_case(owner, analysis(outcome=Outcome.VACATED))
    assert texts(page_of(pages.get("/")).find_class("ruling")) == ["Vacated the decision below"]


def test_court_judge_and_outcome_lead_the_filters(owner, pages):
    analysed_case(owner, analysis())
    headings = texts(page_of(pages.get("/")).xpath("//section[@class='facet']/h2"))
    assert headings[:4] == ["Court", "Judge", "Author", "Outcome"]


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("I|A|B|1|2|C|II", "1 I|2 I.A|2 I.B|3 I.B.1|3 I.B.2|2 I.C|1 II"),
        (
            "I|Facts|II.|Law|A. Notice|(a) Form|B. Fees",
            "1 I. Facts|1 II. Law|2 A. Notice|3 (a) Form|2 B. Fees",
        ),
        ("DISCUSSION|H. Costs|I. Fees|CONCLUSION", "1 DISCUSSION|2 H. Costs|2 I. Fees|1 CONCLUSION"),
    ],
)
def test_the_contents_show_their_levels(printed, expected):
    entries = outline(analysis(*(paragraph(text, ParagraphKind.HEADING) for text in printed.split("|"))))
    assert "|".join(f"{entry.level} {entry.label}" for entry in entries) == expected


def test_an_author_alone_is_not_the_bench(record_of):
    assert record_of(author="Orwin", judges=("Jane Orwin",)).endswith(".txt Author Orwin")
    dissent = (Opinion(OpinionKind.LEAD, "Orwin", 0), Opinion(OpinionKind.DISSENT, "Pike", 0))
    assert "Written by Orwin Pike" in record_of(author="Orwin", judges=("Orwin", "Pike"), opinions=dissent)
    assert "Before Orwin Pike" in record_of(author="Orwin", judges=("Orwin", "Pike"))


def test_the_record_says_when_a_file_lacks_the_courts_opinion(record_of):
    assert "holds only a dissent" in record_of(opinions=(Opinion(OpinionKind.DISSENT, "Pike", 0),))
    assert "holds only" not in record_of(opinions=(Opinion(OpinionKind.LEAD, "Pike", 0),))


def test_the_page_the_list_and_the_exports_give_what_is_doubtful_or_unpublished(owner, pages):
    facts = {
        "court": "Court of Appeals",
        "citation": "2021-Ohio-12",
        "date": "2021-03-04",
        "unpublished": True,
    }
    below = CourtBelow("Court of Common Pleas", "19 CV 7", "Ida Orr")
    case = analysed_case(owner, analysis(**facts, below=below, doubtful_fields=("date",)))
    url = case.get_absolute_url()
    word = docx.Document(BytesIO(pages.get(f"{url}docx/").getvalue()))
    for said in (
        texts(page_of(pages.get(url)).find_class("record"))[0],
        " ".join(p.text for p in word.paragraphs),
    ):
        assert "Court of Appeals, Ohio" in said
        assert "4 March 2021 (doubtful)" in said
        assert "This opinion is unpublished" in said
        assert "Court of Common Pleas, No. 19 CV 7, Ida Orr" in said
    listed = texts(page_of(pages.get("/")).xpath("//ol/li"))[0]
    assert "4 Mar 2021 (doubtful)" in listed
    assert "Unpublished" in listed
    [row] = csv.DictReader(StringIO(pages.get("/cases.csv").getvalue().decode("utf-8-sig")))
    assert [row[name] for name in ("Court id", "Unpublished", "Doubtful")] == ["ohioctapp", "yes", "date"]
