"""What an archive recorded about a case reaches its analysis."""

import json

import pytest

from nlp.pipeline import analyze
from nlp.reading import read
from tests.reading.invented import BODY

TITLE = "Marla QUINTERO, Appellant, v. HALVERSON FREIGHT, INC., Appellee."
COURT = "Court of Appeals of Franklin"
LEAD = ["AMES, J.", *BODY]
DISSENT = [
    "ORWIN, J.",
    "Appellant Quintero knew of the damage on the day that it was done, for her own clerk wrote to tell her.",
    "The judgment is affirmed.",
]


def analysed(record):
    return analyze(read((record if isinstance(record, str) else json.dumps(record)).encode()))


def opinions(analysis):
    return [(o.kind, o.author, analysis.paragraphs[o.paragraph].text) for o in analysis.opinions]


def marked_up(lines):
    return "".join(f"<p>{line}</p>" for line in lines)


def harvard(opinions=(("majority", LEAD),), head=TITLE, **fields):
    listed = [{"type": kind, "text": "\n".join(lines)} for kind, lines in opinions]
    return {"casebody": {"head_matter": head, "opinions": listed}, "court": {"name": COURT}, **fields}


WITH_DISSENT = {
    "json": harvard([("majority", LEAD), ("dissent", DISSENT)]),
    "xml": f'<casebody><parties>{TITLE}</parties><opinion type="majority">{marked_up(LEAD)}</opinion>'
    f'<opinion type="dissent">{marked_up(DISSENT)}</opinion></casebody>',
    "html": f'<section class="casebody"><h4 class="parties">{TITLE}</h4><article data-type="majority">'
    f'{marked_up(LEAD)}</article><article data-type="dissent">{marked_up(DISSENT)}</article></section>',
    "cluster": {
        "headmatter": f"<p>{TITLE}</p>",
        "sub_opinions": [
            {"type": "040dissent", "html": marked_up(DISSENT)},
            {"type": "020lead", "xml_scan": marked_up(LEAD)},
        ],
    },
}


@pytest.mark.parametrize("form", WITH_DISSENT)
def test_a_dissent_that_only_the_record_calls_one_does_not_decide_the_case(form):
    analysis = analysed(WITH_DISSENT[form])
    assert opinions(analysis) == [("lead", "Ames", LEAD[0]), ("dissent", "Orwin", DISSENT[0])]
    assert [p.text for p in analysis.paragraphs if p.opinion == "dissent"] == DISSENT
    assert (analysis.outcome, analysis.winner) == ("reversed", "petitioner")


@pytest.mark.parametrize(
    ("recorded", "kind"),
    [("040dissent", "dissent"), ("035concurrenceinpart", "dissent"), ("030concurrence", "concurrence")],
)
def test_a_separate_opinion_alone_has_no_outcome(recorded, kind):
    analysis = analysed({"type": recorded, "html": marked_up(DISSENT)})
    assert opinions(analysis) == [(kind, "Orwin", DISSENT[0])]
    assert (analysis.outcome, analysis.winner, analysis.author) == (None, None, None)
    assert {paragraph.opinion for paragraph in analysis.paragraphs} == {kind}


@pytest.mark.parametrize(
    ("recorded", "date"),
    [
        ("1819-12", "1819-12"),
        ("1819", "1819"),
        ("1819-12-03", "1819-12-03"),
        ("1819-02-30", "1819-02"),
        ("?", None),
    ],
)
def test_the_record_fills_in_what_the_text_does_not_print(recorded, date):
    cited = [{"type": "parallel", "cite": "4 N.E. 9"}, {"type": "official", "cite": "1 Frank. 17"}]
    analysis = analysed(harvard(decision_date=recorded, citations=cited, docket_number="No. 24-1187"))
    assert (analysis.date, analysis.citation, analysis.docket) == (date, "1 Frank. 17", "24-1187")
    assert analysis.court == COURT


def test_case_xml_gives_its_citation_and_its_month():
    facts = '<citation category="official">1 Frank. 17</citation><decisiondate>1819-12</decisiondate>'
    analysis = analysed(f"<mets><case>{facts}</case>{WITH_DISSENT['xml']}</mets>")
    assert (analysis.citation, analysis.date) == ("1 Frank. 17", "1819-12")


def test_a_cluster_gives_its_reporter_citation_its_author_and_only_the_year_of_a_guessed_date():
    cited = [
        {"volume": 1901, "reporter": "WL", "page": "12"},
        {"volume": 1, "reporter": "Frank.", "page": "17"},
    ]
    cluster = {"case_name": "Quintero v. Halverson", "citations": cited, "date_filed": "1901-07-01"}
    cluster["date_filed_is_approximate"] = True
    analysis = analysed({"cluster": cluster, "author_str": "Ames", "html": marked_up(BODY)})
    assert (analysis.citation, analysis.date, analysis.author) == ("1 Frank. 17", "1901", "Ames")


def test_a_record_that_contradicts_the_printed_date_is_marked_for_review():
    analysis = analysed(
        harvard(head=f"{TITLE}\n{COURT}.\nDecided March 3, 2025.", decision_date="1995-03-09")
    )
    assert analysis.date == "2025-03-03"
    assert "the archive's record as 1995-03-09" in analysis.review_reasons[-1]


@pytest.mark.parametrize(
    ("written", "date"),
    [
        *((text, "1995-03-19") for text in ("1995/3/19", "19950319", "3/19/1995 0:00", "19.03.1995")),
        *((text, "1995-03-19") for text in ("March 19, 1995", "Mar. 19th, 1995", "19-Mar-1995")),
        *((text, "1995-03") for text in ("March 1995", "1995-03-00", "3/1995")),
        ("3/3/1995", "1995-03-03"),
        ("1995-00-00", "1995"),
        *((text, None) for text in ("3/4/1995", "3/19/95", "34777", "Michaelmas term")),
    ],
)
def test_a_records_date_is_read_however_it_is_written_or_else_is_marked_for_review(written, date):
    analysis = analysed(harvard(decision_date=written))
    assert analysis.date == date
    assert any(f"“{written}”" in reason for reason in analysis.review_reasons) == (date is None)


def test_a_printed_date_settles_a_records_day_and_month():
    analysis = analysed(harvard(head=f"{TITLE}\n{COURT}.\nDecided March 4, 2025.", decision_date="4/3/2025"))
    assert (analysis.date, analysis.review_reasons) == ("2025-03-04", ())
