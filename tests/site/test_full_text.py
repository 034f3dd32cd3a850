"""Words, phrases and citations; their snippets; and their hits in the opinion."""

from dataclasses import replace

import pytest
from django.db import connection
from hypothesis import given, settings
from hypothesis import strategies as st

from cases import publishing
from cases.index.phrases import first_occurrence, of_words
from cases.index.words import words
from cases.models import Case, SearchText
from cases.search.query import AllOf, Term
from cases.services import trash
from cases.worker.chores import tidy_up
from cases.worker.runner import Lane
from nlp.analysis import Authority
from tests.site.builders import analysis, case_between, entity, page_of, paragraph, texts
from tests.site.searching import case_saying, found, marked, spans_of

ALIKE = [
    ["466 U.S. 668", "466 US 668", "466 U. S. 668", "466 u.s 668", "466 U S 668", "466\u00a0U.S.\n668"],
    ["626 F.3d 116", "626 F. 3d 116", "626 F3d 116", "626 F.3rd 116"],
    ["104 S. Ct. 2052", "104 S.Ct. 2052", "104 SCt 2052"],
    ["80 L. Ed. 2d 674", "80 L.Ed.2d 674", "80 LEd2d 674"],
    ["12 N.E.2d 34", "12 N. E. 2d 34", "12 NE2d 34"],
    ["5 F. Supp. 2d 6", "5 F.Supp.2d 6", "5 FSupp2d 6"],
    ["42 U.S.C. § 1983", "42 USC 1983", "42 U. S. C. §1983", "42 U.S.C. section 1983", "42 USC sec. 1983"],
    ["88 Stat. 891", "88 Stat 891"],
    ["§ 2254", "§2254", "§§ 2254", "Section 2254"],
    ["16-327", "16–327", "16‑0327"],
    ["1:16-cv-00327", "1:16CV327"],
    ["112,345", "112345", "١١٢٣٤٥"],
    ["Muñoz", "MUNOZ", "Mun\u0303oz", "Mu\u00adñoz"],
    ["O’Brien", "O'Brien", "obrien"],
    ["ﬁnding", "finding"],
    ["فاطمة", "فاطمه", "فَاطِمـــة"],
    ["عبدالله", "عبد\u200fالله"],
]


@pytest.mark.parametrize("forms", ALIKE, ids=lambda forms: forms[0])
def test_each_way_of_writing_finds_every_other_as_one_hit(forms):
    for printed in forms:
        for typed in forms:
            assert marked(f"See {printed}, above.", typed) == [printed], typed


@pytest.mark.parametrize(
    ("text", "typed", "expected"),
    [
        ("Howells and Howell's heirs", "Howell", ["Howell"]),
        ("Howell's heirs", "Howells", []),
        ("not *412 guilty", '"not guilty"', ["not *412 guilty"]),
        ("He was not guilty", '"not guilty', ["not guilty"]),
        ("In 1983 he sued", "§ 1983", []),
        ("466 U.S. 1; 500 U.S. 668", "466 U.S. 668", []),
        ("fraud from 1988 to 1983", "1983 fraud 1988", ["fraud", "1988", "1983"]),
        ("§ 2901.1", "2901.01", []),
        ("U. S. v. J. Doe", "U.S. v. Doe", ["U. S", "Doe"]),
        ("No. 16-327 is no bar", "No. 16-327", ["16-327"]),
        ("N.Y. C.P.L.R. 3211", "CPLR", ["C.P.L.R"]),
        ("عبد الله", "عبدالله", ["عبد الله"]),
        ("𝔸 😀 guilty", "guilty", ["guilty"]),
    ],
)
def test_a_hit_is_the_very_words(text, typed, expected):
    assert marked(text, typed) == expected


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.text("usc.§ *1230,'vSFdLEأَ\n"))
def test_any_text_finds_itself_and_hits_never_overlap(text):
    if not words(text):
        return
    [whole] = spans_of([text], Term(of_words(words(text))))
    assert first_occurrence([of_words(words(text))], text) == (whole.start, whole.end)
    spans = spans_of([text], AllOf(tuple(Term(of_words([word])) for word in words(text))))
    edges = [edge for span in spans for edge in (span.start, span.end)]
    assert edges == sorted(edges)
    assert all(span.start < span.end <= len(text) for span in spans)


def test_words_may_be_anywhere_and_a_phrase_must_be_whole(owner, api):
    case_saying(
        owner, "The jury found him not guilty.", "See 466 U.S. 668.", title="Acquitted", docket="16-327"
    )
    case_saying(owner, "Guilty, the jury found, and found him out. He did not", "guilty", title="Convicted")
    assert found(api, q="not guilty") == ["Convicted", "Acquitted"]
    for typed in ('"not guilty"', "“Not Guilty”", "jury 668", "466 US 668", "No. 16–327", '"jury found him"'):
        assert found(api, q=typed) == ["Acquitted"], typed
    assert found(api, q='"the jury found" "found him out" convicted') == ["Convicted"]
    assert found(api, q='"guilty not"') == found(api, q='"acquitted 16"') == found(api, q="' & !") == []


def test_an_authority_is_found_by_its_standard_citation_and_as_printed(owner, api):
    case_saying(owner, "See 225 Fed. 266.", authorities=(Authority("225 F. 266", None),))
    assert found(api, q="225 F. 266") == found(api, q="225 Fed 266") == ["T"]


@pytest.mark.parametrize(
    "pasted",
    [
        "466 U.S. 668, 687 (1984)",
        "466 U.S. 668 (1984).",
        "466 U.S. 668 at 687 (quoting 5 U.S. 668)",
        "See, e.g., Bd. of Ott v. Elec. Co., 466 U. S. 668, 687–88 & n.3, 690 (9th Cir. 1984) (en banc)",
        "ott v. orca, 466 us 668, 687",
        "In re Ott, 104 S. Ct. 2052, 2064, 466 U.S. 668, 80 L. Ed. 2d 674 (1984)",
        "prejudice Ott v. Orca, 466 U.S. 668, 687 (1984) shown",
    ],
)
def test_a_citation_pasted_from_a_brief_finds_the_cases_that_cite_it(owner, api, pasted):
    case_saying(owner, "No prejudice is shown. 466 U.S. 668, 694.", title="Citing")
    case_saying(owner, "No prejudice is shown. Ott v. Orca, 466 U.S. 1, 687 (1984); 5 U.S. 668.")
    assert found(api, q=pasted) == ["Citing"]
    assert found(api, q=f"laches {pasted}") == found(api, q=f"{pasted} laches") == []


@pytest.mark.parametrize("typed", ["محكمة", "المحكمة", "والمحكمة", "ومحكمة"])
def test_an_arabic_word_is_found_whatever_is_attached_to_it(owner, api, typed):
    printed = ["محكمة", "ومحكمة", "المحكمة", "والمحكمة", "بالمحكمة", "للمحكمة"]
    for word in (*printed, "محاكمة"):
        case_saying(owner, f"قررت {word} العليا", title=word)
    assert found(api, q=typed) == found(api, q=f'"قررت {typed} عليا"') == printed[::-1]
    assert marked(" ".join(printed), typed) == printed


@pytest.mark.parametrize(
    "forms",
    [
        ("General Electric Company", "General Elec. Co.", "Gen. Elec. Co."),
        ("United States Steel Corporation", "U. S. Steel Corp."),
        ("Orca Telecommunications Solutions", "Orca Telecomms. Sols."),
    ],
)
def test_a_quoted_name_is_found_abbreviated_or_in_full(owner, api, forms):
    for printed in forms:
        case_saying(owner, f"He left {printed} in May.", title=printed)
    assert all(found(api, q=f'"{typed}"') == list(forms[::-1]) for typed in forms)
    assert marked("the co-defendant", '"the company"') == marked("the INS", "Insurance") == []


def test_a_phrase_is_found_at_the_end_of_a_very_long_paragraph(owner, api):
    case_saying(owner, "the court and " * 20_000 + "the last word")
    assert found(api, q='"and the last word"') == ["T"]


def test_the_index_follows_a_new_analysis_and_the_trash(owner, api):
    case = case_saying(owner, "Estoppel.", docket="16-327")
    publishing.replace_analysis(case, replace(publishing.current(case), docket="17-1"))
    assert (found(api, q="16-327"), found(api, q="17-1 estoppel")) == ([], ["T"])
    trash.discard(case, owner)
    assert not SearchText.objects.exists()
    trash.restore(case, owner)
    assert found(api, q="estoppel") == ["T"]


def test_a_case_read_during_a_new_analysis_is_not_half_of_each(owner):
    case = case_saying(owner, "Old.")
    publishing.replace_analysis(Case.objects.get(), analysis(paragraph("New."), title="New"))
    read = publishing.current(case)
    assert (read.title, read.paragraphs[0].text) == ("New", "New.")


def test_snippets_show_each_word_sought_with_the_hits_marked(owner, api, pages):
    long = f"{'Before it. ' * 30}A 😀 <b>waiver</b> & estoppel. {'After it. ' * 40}"
    case = case_saying(owner, "Waiver.", "Nothing.", long, "Waiver again.", "Laches.")
    [result] = api.get("/api/v1/cases/", {"q": "waiver estoppel laches"}).json()["results"]
    first, second = result["snippets"]
    assert (result["hit_count"], first["paragraph"], second["paragraph"]) == (5, 2, 4)
    assert long[first["start"] :].startswith(first["text"])
    assert (len(first["text"]) < 300, first["ends_paragraph"]) == (True, False)
    assert [first["text"][hit["start"] : hit["end"]] for hit in first["hits"]] == ["waiver", "estoppel"]

    link, _ = page_of(pages.get("/", {"q": "waiver estoppel laches"})).xpath("//*[@class='snippets']/a")
    assert link.get("href") == f"/cases/{case.pk}/?q=waiver+estoppel+laches#p2"
    assert link.text_content() == f"… {first['text']} …"
    assert [(child.tag, child.text) for child in link] == [("mark", "waiver"), ("mark", "estoppel")]


def test_a_case_found_by_its_heading_has_no_snippet(owner, api):
    case_saying(owner, "We affirm.", docket="16-327")
    [result] = api.get("/api/v1/cases/", {"q": "16-327"}).json()["results"]
    assert (result["hit_count"], result["snippets"]) == (0, [])


def test_hits_in_the_opinion_change_neither_its_text_nor_its_mentions(owner, pages):
    case = case_saying(
        owner,
        "{0|Omar Hale} argues <that> {0|he} won.",
        "He argues.",
        entities=(entity(0, "Hale", "petitioner"),),
    )
    plain, page = (page_of(pages.get(case.get_absolute_url(), {"q": q})) for q in ("", '"Hale argues" he'))
    for path in ("//*[@class='text']", "//article//mark"):
        assert [e.text_content() for e in page.xpath(path)] == [e.text_content() for e in plain.xpath(path)]
    pieces = [(piece.get("data-hit"), piece.text) for piece in page.xpath("//article//*[@class='hit']")]
    assert pieces == [("0", "Hale"), ("0", " argues"), ("1", "he"), ("2", "He")]
    assert texts(page.xpath("//*[@data-reached]")) == ["3 hits"]
    assert plain.xpath("//*[@class='finder']") == []


def test_the_api_gives_every_hit_to_the_cases_team_alone(owner, outsider, api, api_of):
    url = f"/api/v1/cases/{case_saying(owner, 'No.', '😀 Not guilty; not guilty.').pk}/hits/"
    assert api.get(url, {"q": '"not guilty"'}).json()["hits"] == [
        {"paragraph": 1, "start": 2, "end": 12},
        {"paragraph": 1, "start": 14, "end": 24},
    ]
    assert api.get(url, {"party": "Hale"}).status_code == 400
    assert api_of(outsider).get(url, {"q": "guilty"}).status_code == 404


def test_a_case_is_found_both_before_and_after_the_resting_worker_files_its_terms(owner, api):
    def count_found():
        return len(api.get("/api/v1/cases/", {"q": "Zephyrine"}).json()["results"])

    case_between(owner, "Zephyrine", "Acme")
    assert count_found() == 1
    tidy_up(Lane())
    with connection.cursor() as cursor:
        assert cursor.execute("SELECT gin_clean_pending_list('search_text_terms')").fetchone() == (0,)
    assert count_found() == 1
