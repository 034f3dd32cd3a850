import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases.parties import names
from tests.site.builders import analysed_case, analysis, case_between, entity, page_of, paragraph, texts


def found(api, **filters):
    response = api.get("/api/v1/cases/", filters)
    assert response.status_code == 200
    return [case["title"] for case in response.json()["results"]]


@pytest.mark.parametrize(
    ("printed", "typed"),
    [
        ("ACME CORPORATION", "Acme Corp."),
        ("Acme", "The Acme Co., L.L.C."),
        ("José Muñoz-Peña", "jose munoz pena"),
        ("Jose Munoz", "MUÑOZ, José"),
        ("Łukasz Østergaard", "lukasz ostergaard"),
        ("Sean O’Brien", "O'Brien"),
        ("Sean O'Brien", "obrien"),
        ("Wal-Mart Stores, Inc.", "Walmart"),
        ("Walmart Inc.", "Wal-Mart"),
        ("Johnson & Johnson", "Johnson and Johnson"),
        ("U.S. Bank, N.A.", "US Bank"),
        ("John Smith", "John Q. Smith"),
        ("J. B.", "J.B."),
        ("The Limited, Inc.", "Limited"),
        ("أسماء إبراهيم", "اسما ابراهيم"),
        ("فاطمة مصطفى", "فاطمه مصطفي"),
        ("عبدالله رؤوف", "عبد الله رءوف"),
        ("مُحَمَّـــد علي", "محمد"),
    ],
)
def test_a_party_is_found_however_its_name_is_written(owner, api, printed, typed):
    case_between(owner, printed, "Zed")
    case_between(owner, "Somebody Else Co.", "Zed")
    assert found(api, party=typed) == [f"{printed} v. Zed"]


@pytest.mark.parametrize(
    ("printed", "typed"),
    [
        ("Ann Howells", "Howell"),
        ("John Smith", "Jane Smith"),
        ("Acme Corp.", "Zenith Corp."),
        ("J.B.", "J.C."),
        ("Local 12", "Local 1"),
        ("Omar Hale", "Hale Zed"),
        ("Omar Hale", "%"),
    ],
)
def test_another_name_is_not_a_match(owner, api, printed, typed):
    case_between(owner, printed, "Zed")
    assert found(api, party=typed) == []


def test_a_party_is_found_by_its_short_form_but_a_bystander_is_not(owner, api):
    agency = entity(0, "Harbour Safety Commission", "defendant", aliases=("HSC",))
    analysed_case(owner, analysis(title="T", entities=(agency, entity(1, "Lewis Crane"))))
    assert found(api, party="H.S.C.") == ["T"]
    assert found(api, party="Crane") == []


def test_the_side_is_that_of_the_named_party(owner, api):
    case_between(owner, "Hale", "Acme")
    case_between(owner, "Acme", "Orr")
    analysed_case(owner, analysis(title="Cross-appeal", entities=(entity(0, "Acme", "both"),)))
    assert found(api, party="Acme", side="defendant") == ["Cross-appeal", "Hale v. Acme"]
    assert found(api, party="Acme", side="petitioner") == ["Cross-appeal", "Acme v. Orr"]
    assert found(api, party="Acme", side="both") == ["Cross-appeal"]


def test_words_may_be_anywhere_and_a_phrase_must_be_whole(owner, api):
    acquitted = (paragraph("The jury found him not guilty."), paragraph("See 466 U.S. 668."))
    analysed_case(owner, analysis(*acquitted, title="Acquitted", docket="16-327"))
    analysed_case(owner, analysis(paragraph("He was guilty, and did not appeal."), title="Convicted"))
    assert found(api, q="not guilty") == ["Convicted", "Acquitted"]
    for words in ('"not guilty"', "“Not Guilty”", "jury 668", '"466 U.S. 668"', "16-327"):
        assert found(api, q=words) == ["Acquitted"]
    assert found(api, q="' & !") == []


def test_the_library_page_searches_and_lists_doubtful_cases(owner, pages):
    case_between(owner, "Hale", "Acme", needs_review=True)
    case_between(owner, "Acme", "Orr")
    for query in ({"party": "acme inc", "side": "defendant"}, {"needs_review": "true"}):
        assert texts(page_of(pages.get("/", query)).xpath("//ol//h2")) == ["Hale v. Acme"]
    assert "No case matches" in pages.get("/", {"party": "Nobody"}).text


@pytest.mark.parametrize("cases", [1, 8])
def test_lists_make_a_fixed_number_of_queries(owner, pages, api, django_assert_num_queries, cases):
    for number in range(cases):
        case_between(owner, f"Hale {number}", "Acme")
    with django_assert_num_queries(7):
        pages.get("/?party=acme")
    with django_assert_num_queries(5):
        api.get("/api/v1/cases/?party=acme")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text())
def test_any_name_finds_itself(name):
    assert set(names.query_terms(name)) <= set(names.index_terms([name], []))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters(max_codepoint=0x17F, categories=["L", "Zs", "Pd"])))
def test_case_never_matters(name):
    assert names.query_terms(name.upper()) == names.query_terms(name.lower())
