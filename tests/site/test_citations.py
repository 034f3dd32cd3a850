import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases.exports.case_names import abbreviate_case_name
from cases.exports.citations import cite
from cases.exports.passages import passage_of
from legalsite.errors import RefusedError
from nlp.analysis import Opinion, OpinionKind, Section, StarPage
from nlp.document import PageStart, ParagraphKind
from tests.site.builders import analysed_case, analysis, paragraph

RECORD = {
    "title": "Hale v. Acme Corp.",
    "court": "United States Court of Appeals for the Ninth Circuit",
    "date": "2017-09-23",
    "docket": "16-327",
}
UNREPORTED = "Hale v. Acme Corp., No. 16-327{} (9th Cir. Sept. 23, 2017){}."


def case(*paragraphs, **fields):
    paragraphs = [paragraph(each) if isinstance(each, str) else each for each in paragraphs]
    stars = [
        StarPage(star[1], index, *star.span())
        for index, each in enumerate(paragraphs)
        for star in re.finditer(r"(?<!\*)\*(\d+)", each.text)
    ]
    return analysis(*paragraphs, **RECORD | {"star_pages": tuple(stars)} | fields)


def numbered(label, number, **fields):
    return paragraph(f"{label} The lease had ended.", printed_number=str(number), **fields)


def cited(opinion, *where):
    return cite(opinion, passage_of(opinion, *where))


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, UNREPORTED.format("", "")),
        ({"citation": "870 F.3d 12"}, "Hale v. Acme Corp., 870 F.3d 12 (9th Cir. 2017)."),
        (
            {"citation": "582 U.S. 9", "court": "Supreme Court of the United States"},
            "Hale v. Acme Corp., 582 U.S. 9 (2017).",
        ),
        ({"citation": "[2017] UKSC 12"}, "Hale v. Acme Corp., [2017] UKSC 12."),
        (
            {"citation": "2017 WL 4321"},
            "Hale v. Acme Corp., No. 16-327, 2017 WL 4321 (9th Cir. Sept. 23, 2017).",
        ),
        ({"court": None, "date": None, "docket": None}, "Hale v. Acme Corp. ([date and year])."),
        ({"citation": "870 F.3d 12", "date": None}, "Hale v. Acme Corp., 870 F.3d 12 (9th Cir. [year])."),
        ({"citation": "2019 IL App (1st) 18-U"}, "Hale v. Acme Corp., 2019 IL App (1st) 18-U."),
        ({"unpublished": True}, UNREPORTED.format("", " (unpublished)")),
        (
            {"court": "Court of Appeals", "citation": "12 Ark. App. 3"},
            "Hale v. Acme Corp., 12 Ark. App. 3 (Ark. Ct. App. 2017).",
        ),
        (
            {"title": "Acme Insurance Company v. Hale", "citation": "[2017] UKSC 12"},
            "Acme Insurance Company v. Hale, [2017] UKSC 12.",
        ),
        ({"title": None, "court": None}, "[Case name], No. 16-327 (Sept. 23, 2017)."),
    ],
)
def test_a_citation_holds_only_what_the_opinion_states(fields, expected):
    assert cite(case(**fields)).citation == expected


def test_the_courts_paragraph_number_is_the_pin_and_not_part_of_the_quotation():
    opinion = case(
        "Caption", numbered("¶ 1", 1), paragraph("Quoted.", ParagraphKind.QUOTE), numbered("¶ 2", 2)
    )
    assert cited(opinion, 1).text == "“The lease had ended.” " + UNREPORTED.format(", ¶ 1", "")
    assert cited(opinion, 2).citation == UNREPORTED.format(", ¶ 1", "")
    assert cited(opinion, 1, 0, 3).citation == UNREPORTED.format(", ¶¶ 1–2", "")
    assert cited(opinion, 0).citation == UNREPORTED.format("", "")


def test_a_pin_covers_a_number_that_was_missed():
    assert "¶¶ 1–2 " in cited(case(numbered("¶1", 1), numbered("¶3", 3)), 0).citation


def test_a_bare_number_is_the_courts_only_under_a_commonwealth_citation():
    paragraphs = (numbered("1.", 1), numbered("2.", 2))
    assert cited(case(*paragraphs, citation="[2017] UKSC 12"), 1).citation.endswith("UKSC 12 at [2].")
    american = cited(case(*paragraphs, citation="870 F.3d 12"), 1)
    assert american.citation.endswith("870 F.3d 12 (9th Cir. 2017).")
    assert "no pin" in american.caution


@pytest.mark.parametrize(
    ("where", "pin"), [((0,), "13"), ((1, 0, 1, 4), "13"), ((1,), "13–14"), ((2,), "14")]
)
def test_star_pages_give_the_reporters_page(where, pin):
    opinion = case("One.", "Two. *14 Three.", "Four *900 five.", citation="870 F.3d 12")
    assert f"870 F.3d 12, {pin} (" in cited(opinion, *where).citation


@pytest.mark.parametrize(
    "text", ["It had *14 ended.", "It had *14ended.", "It had en*14ded.", "It [**7] had [*14] ended. **8"]
)
def test_a_star_page_is_not_quoted(text):
    assert cited(case(text, citation="870 F.3d 12"), 0).quotation == "“It had ended.”"


def test_a_star_at_the_edge_of_a_selection_does_not_widen_the_pin():
    opinion = case("One. *14Two. *15Three.", citation="870 F.3d 12")
    assert cited(opinion, 0, 4, 0, 16).text == "“Two.” Hale v. Acme Corp., 870 F.3d 12, 14 (9th Cir. 2017)."


def test_a_missing_star_widens_the_pin_with_a_caution():
    found = cited(case("*13 One.", "*15 Two.", citation="870 F.3d 12"), 0)
    assert "12, 13–14 (" in found.citation
    assert "where 14 begins" in found.caution


@pytest.mark.parametrize("citation", ["870 F.3d 12", "582 U.S. 1", "2017 SCC 40"])
@pytest.mark.parametrize("printed", [None, 1])
def test_slip_op_never_follows_a_citation(citation, printed):
    starts = (PageStart(1, printed, 0, 0),)
    found = cited(case(paragraph("One.", page=1), page_starts=starts, citation=citation), 0)
    assert "slip" not in found.citation
    assert found.caution == f"This file does not show the pages of {citation}, so the citation has no pin."


@pytest.mark.parametrize("citation", ["2017 WL 4321", "582 U.S. ___"])
def test_the_slip_page_of_an_unreported_case_goes_with_its_docket(citation):
    opinion = case(paragraph("One.", page=1), page_starts=(PageStart(1, 4, 0, 0),), citation=citation)
    assert cited(opinion, 0).citation == UNREPORTED.format(", slip op. at 4", "")


def test_a_report_in_two_languages_is_pinned_by_its_bracketed_numbers():
    lines = ["[1] One.", "[1978] A.C. 359.", "[2] Two.", *["Sommaire."] * 10, "[1] Un.", "[2] Deux."]
    opinion = case(*(paragraph(line, opinion=OpinionKind.LEAD) for line in lines), citation="2017 SCC 40")
    assert cited(opinion, 2).text == "“Two.” Hale v. Acme Corp., 2017 SCC 40 at [2]."
    assert cited(opinion, 13).citation.endswith("at [1].")
    assert "no pin" in cited(opinion, 12).caution


def test_the_notes_at_a_pages_end_are_not_quoted_with_the_text_around_them():
    notes = [paragraph(text, ParagraphKind.FOOTNOTE, page=1) for text in ("¹ See the lease.", "² Id.")]
    starts = (PageStart(1, 1, 0, 0), PageStart(2, 2, 3, 0))
    first, second = paragraph("It ended.¹ The rent ² was", page=1), paragraph("not paid.", page=2)
    opinion = case(first, *notes, second, page_starts=starts)
    omitting = UNREPORTED.format(", slip op. at 1–2", " (footnotes omitted)")
    assert cited(opinion, 0, 0, 3).text == f"“It ended. The rent was not paid.” {omitting}"
    assert cited(opinion, 1, 4, 3).text == "“not paid.” " + UNREPORTED.format(", slip op. at 2", "")
    assert cited(opinion, 1).text == "“See the lease.” " + UNREPORTED.format(", slip op. at 1 n.1", "")
    assert "slip op. at 1 nn.1–2 (" in cited(opinion, 1, 0, 2).citation


@pytest.mark.parametrize("mark", ["²", "2", "[2]", " [2]", " [Footnote 2]", "FN2", "†"])
def test_a_footnotes_mark_is_left_out_and_the_citation_says_so(mark):
    notes = (paragraph(f"{label} Id.", ParagraphKind.FOOTNOTE) for label in "2†")
    found = cited(case(f"It ended.{mark} He left.", *notes), 0)
    assert found.text == "“It ended. He left.” " + UNREPORTED.format("", " (footnote omitted)")


@pytest.mark.parametrize(
    "text",
    [
        "It is 40 m² in all.",
        "See id. at 4 n.2 and No.2 too.",
        "Within [2] years, § 5.2 ends.",
        "It ended. * * *",
    ],
)
def test_other_numbers_are_quoted_as_they_are(text):
    found = cited(case(text, *(paragraph(f"{label} Id.", ParagraphKind.FOOTNOTE) for label in "2*")), 0)
    assert found.text == f"“{text}” " + UNREPORTED.format("", "")


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        (["KEEL, Judge", "(concurring in part, dissenting in part)."], "J., {0} in part and {1} in part"),
        (["Keel, C. J., concurs in part and dissents in part."], "C.J., {0} in part and {1} in part"),
        (["JUSTICE KEEL, with whom THE CHIEF JUSTICE joins, dissenting in part."], "J., {1} in part"),
        (["KEEL, J., CONCURRING AND DISSENTING"], "J., {0} and {1}"),
        (["Chief Justice KEEL, concurring in the judgment."], "C.J., {0} in the judgment"),
        (["DISSENT", "See Orr, at 4 (Pike, J., concurring)."], "J., {1}"),
    ],
)
def test_a_separate_opinion_is_cited_as_it_describes_itself(heading, expected):
    kind = OpinionKind.DISSENT if "{1}" in expected else OpinionKind.CONCURRENCE
    lines = [paragraph(line, opinion=kind) for line in (*heading, "I disagree.")]
    opinion = case(*lines, opinions=(Opinion(kind, "Keel", 0),))
    remark = f" (Keel, {expected.format('concurring', 'dissenting')})"
    assert cited(opinion, len(heading)).citation == cite(opinion).citation == UNREPORTED.format("", remark)


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Ohio Valley Electric Cooperative Corporation v. West", "Ohio Valley Elec. Coop. Corp. v. West"),
        ("The Orca Insurance Company, Incorporated v. United States", "Orca Ins. Co. v. United States"),
        ("Hale v. United States Department of Education", "Hale v. U.S. Dep't of Educ."),
        ("Orca Services and Laboratories, Inc. v. Florida", "Orca Servs. & Labs., Inc. v. Florida"),
        ("West Virginia University v. City of South Orca", "W. Va. Univ. v. City of South Orca"),
        ("United States ex rel. Street v. Commissioner", "United States ex rel. Street v. Comm'r"),
        ("Board of Education of Orca County v. Orca County", "Bd. of Educ. of Orca Cnty. v. Orca County"),
        ("In re Estate of North", "In re Estate of North"),
    ],
)
def test_a_case_name_is_abbreviated_but_a_person_or_a_place_is_not(title, expected):
    assert abbreviate_case_name(title) == abbreviate_case_name(expected) == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, None),
        ({"doubtful_fields": ("date", "outcome")}, "The date is doubtful. Check the front page."),
        ({"doubtful_fields": ("docket",), "citation": "870 F.3d 12"}, None),
        ({"title": None}, "The case's name is missing."),
        ({"date": None}, "The year of the decision is missing."),
        ({"date": None, "citation": "[2017] UKSC 12"}, None),
        ({"court": None}, "The court is missing."),
        (
            {"court": "Supreme Court"},
            "The file does not say where this court sits. Add its state or its circuit.",
        ),
        (
            {"unpublished": True},
            "This opinion is unpublished. Check whether your court allows it to be cited.",
        ),
    ],
)
def test_a_citation_cautions_of_what_it_gives_that_is_doubtful_or_missing(fields, expected):
    assert cite(case(**fields)).caution == expected


def test_a_quotation_within_a_quotation_keeps_its_depth():
    assert cited(case("He said “it’s ‘over’ now”."), 0).quotation == "“He said ‘it’s “over” now’.”"


@pytest.mark.parametrize("citation", [None, "870 F.3d 12"])
def test_stars_that_do_not_fit_the_citation_give_no_pin(citation):
    assert "no pin" in cited(case("One *501 two *502 three.", "Four.", citation=citation), 1).caution


def test_a_slip_opinion_is_pinned_by_the_page_that_the_court_printed():
    starts = (PageStart(1, None, 0, 0), PageStart(2, 1, 1, 0), PageStart(3, 2, 1, 5))
    note = paragraph("² See the lease.", ParagraphKind.FOOTNOTE, page=3)
    opinion = case(paragraph("Cover", page=1), paragraph("One. Two.", page=2), note, page_starts=starts)
    for where, pin in {(1, 0, 1, 4): "1", (1, 5): "2", (1,): "1–2", (2,): "2 n.2"}.items():
        found = cited(opinion, *where)
        assert (found.citation, found.caution) == (UNREPORTED.format(f", slip op. at {pin}", ""), None)


def test_a_reporters_own_pdf_is_pinned_by_its_page():
    opinion = case(paragraph("One.", page=1), page_starts=(PageStart(1, 13, 0, 0),), citation="870 F.3d 12")
    assert "870 F.3d 12, 13 (" in cited(opinion, 0).citation


def test_with_no_printed_number_the_files_page_is_given_with_a_caution():
    found = cited(case(paragraph("One.", page=3), paragraph("Two.", page=4)), 0)
    assert found.citation == UNREPORTED.format(", slip op. at 3–4", "")
    assert "uploaded file" in found.caution


def test_a_dissent_or_a_syllabus_never_passes_for_the_court():
    opinion = case(
        paragraph("Held.", section=Section.SYLLABUS),
        numbered("¶1", 1, opinion=OpinionKind.LEAD),
        paragraph("I disagree.", opinion=OpinionKind.DISSENT),
        opinions=(Opinion(OpinionKind.LEAD, "Orwin", 1), Opinion(OpinionKind.DISSENT, "Ada B. Van Keel", 2)),
    )
    assert cited(opinion, 0).citation == UNREPORTED.format("", " (syllabus)")
    assert cited(opinion, 2).citation == UNREPORTED.format("", " (Van Keel, J., dissenting)")
    assert "dissenting" in cited(opinion, 1, 0, 2).citation


def test_a_note_apart_from_its_page_leaves_the_pin_blank_and_warns_of_the_dissent():
    note = paragraph("Footnote 5 See the lease.", ParagraphKind.FOOTNOTE)
    dissent = Opinion(OpinionKind.DISSENT, "Keel", 0)
    found = cited(case("I dissent.", note, citation="870 F.3d 12", opinions=(dissent,)), 1)
    assert "870 F.3d 12, ___ n.5 (" in found.citation
    assert "whose opinion" in found.caution


def test_inner_quotation_marks_become_single_and_markup_stays_text():
    found = cited(case("She said “<b>no</b>”.", title="A & B v. <C>"), 0)
    assert found.html.startswith("“She said ‘&lt;b&gt;no&lt;/b&gt;’.” <i>A &amp; B v. &lt;C&gt;</i>")


def test_a_long_passage_is_a_block():
    assert cited(case("One “a”.", "Two."), 0, 0, 1).text.startswith("One “a”.\n\nTwo.\n\nHale v.")


def test_an_arabic_judgment_is_cited_in_arabic():
    opinion = case("قررت المحكمة", language="ar", title="سالم ضد نادر", court="المحكمة العليا")
    assert cited(opinion, 0).text == "«قررت المحكمة» سالم ضد نادر، المحكمة العليا، رقم 16-327، 23/9/2017."


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.tuples(st.integers(0, 3), st.integers(0, 30), st.integers(0, 3), st.integers(0, 30)))
def test_any_passage_is_refused_or_quoted_from_the_text(where):
    opinion = case("Caption", numbered("¶1", 1), "Then *14 it ran on.", citation="870 F.3d 12")
    try:
        found = cited(opinion, *where)
    except RefusedError:
        return
    assert (
        " ".join((found.quotation or "").strip("“”").split())
        in "Caption The lease had ended. Then it ran on."
    )


def test_the_page_and_the_api_give_the_same_citation(owner, pages, api):
    stored = analysed_case(owner, case("Caption", numbered("¶1", 1)))
    page, call = f"/cases/{stored.pk}/citation/", f"/api/v1/cases/{stored.pk}/citation/"
    answer = api.get(call, {"paragraph": 1, "start": 7, "end": 12}).json()
    assert answer["text"] == "“lease” " + UNREPORTED.format(", ¶ 1", "")
    assert pages.get(page, {"paragraph": 1, "start": 7, "end": 12}).json() == answer
    for wrong in ({"paragraph": 2}, {"start": 1}, {"paragraph": 1, "start": 9, "end": 3}, {"paragraph": "x"}):
        assert api.get(call, wrong).status_code == pages.get(page, wrong).status_code == 400


@pytest.mark.parametrize(
    ("title", "court", "expected"),
    [
        ("State of Ohio v. Voll", "Supreme Court of Ohio", "State v. Voll"),
        ("The People of the State of New York v. Voll", "New York Court of Appeals", "People v. Voll"),
        ("Voll v. Commonwealth of Kentucky", "Supreme Court of Kentucky", "Voll v. Commonwealth"),
        ("Voll v. State of Ohio", "Supreme Court of the United States", "Voll v. Ohio"),
        ("Voll v. State of Ohio", "U.S. District Court for the Southern District of Ohio", "Voll v. Ohio"),
        ("Voll v. State of Ohio", "Supreme Court of Kentucky", "Voll v. Ohio"),
        ("Voll v. State of Ohio", None, "Voll v. State of Ohio"),
    ],
)
def test_a_state_is_named_only_outside_its_own_courts(title, court, expected):
    assert cite(case(title=title, court=court)).citation.startswith(f"{expected}, No.")


@pytest.mark.parametrize(
    ("first", "pages"), [(994, "994–95"), (1099, "1099–100"), (199, "199–200"), (99, "99–100")]
)
def test_a_range_of_pages_drops_its_repeated_digits(first, pages):
    opinion = case(
        f"We *{first} begin.", f"The lease *{first + 1} had ended.", citation=f"8 F.3d {first - 1}"
    )
    assert f", {pages} (" in cited(opinion, 1).citation
