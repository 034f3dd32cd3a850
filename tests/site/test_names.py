"""How a typed name is matched with a printed one."""

import unicodedata
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases import names
from cases.index import party_lookup, profiles
from cases.names import nearness, terms
from tests.site.builders import analysed_case, analysis, case_between, entity

quickly = settings(derandomize=True, max_examples=80, deadline=None)

SAME_NAME = [
    ("ACME CORPORATION", "Acme Corp."),
    ("José Muñoz-Peña", "jose munoz pena"),
    ("Jose Munoz", "MUÑOZ, José"),
    ("John Q. Smith, Jr.", "Smith, John Q., Jr."),
    ("John Q. Smith, Jr.", "Smith Jr., John Q."),
    ("Łukasz Østergaard", "lukasz ostergaard"),
    ("Wal-Mart Inc.", "Walmart, Incorporated"),
    ("Johnson & Johnson", "Johnson and Johnson"),
    ("U.S. Bank, N.A.", "US Bank NA"),
    ("J. B. Hunt", "J.B. Hunt"),
    ("J.B. Hunt", "JB Hunt"),
    ("Ann Lee, M.D.", "Dr. Ann Lee"),
    ("Ann Lee", "Ann Lee et al."),
    ("United States of America", "U.S."),
    ("United States", "the United States of America"),
    ("Ohio", "State of Ohio"),
    ("The People of the State of New York", "New York"),
    ("Halcyon Mutual Insurance Company", "Halcyon Mut. Ins. Co."),
    ("National Association of Manufacturers", "Nat'l Ass’n of Mfrs."),
    ("U.S. Dep't of Educ.", "United States Department of Education"),
    ("St. Paul Fire & Marine Ins. Co.", "Saint Paul Fire and Marine Insurance Company"),
    ("New York Times Company", "N.Y. Times Co."),
    ("أسماء إبراهيم", "اسما ابراهيم"),
    ("فاطمة مصطفى", "فاطمه مصطفي"),
    ("عبدالله رؤوف", "عبد الله رءوف"),
    ("سالم بن راشد", "سالم راشد"),
]
ALSO_FOUND = [
    ("Acme", "The Acme Co., L.L.C."),
    ("Acme LLC", "Acme Corp."),
    ("Sean O’Brien", "O'Brien"),
    ("Sean O'Brien", "obrien"),
    ("Wal-Mart Stores, Inc.", "Walmart"),
    ("Walmart Inc.", "Wal-Mart"),
    ("The Limited, Inc.", "Limited"),
    ("John Smith", "John Q. Smith"),
    ("John Smith", "Smith John"),
    ("John Smith", "J. Smith"),
    ("John Smith", "Smith, J."),
    ("John Smith", "Mr. Smith"),
    ("Sam Smith", "S. Smith"),
    ("Smith", "J. Smith"),
    ("Estate of John Smith", "J. Smith"),
    ("J. Smith", "John Smith"),
    ("J. Q. Smith", "Smith, John"),
    ("John Q. Smith", "John Quincy Smith"),
    ("John Smith", "John Q. R. Smith"),
    ("Robert Oppen", "J. Robert Oppen"),
    ("Johnnie Bryan Hunt", "J.B. Hunt"),
    ("J.B. Hunt Transport, Inc.", "J. B. Hunt"),
    ("Adam M.", "Adam M."),
    ("Ann Lee, M.D.", "Lee, M.D."),
    ("J. B.", "J.B."),
    ("Chamber of Commerce of the United States", "Chamber of Commerce of U.S."),
    ("Orca Mfg Co", "Orca Manufacturing"),
    ("Orca Gen Hosps", "Orca General Hospitals"),
    ("Orca Mar. Sols., Inc.", "Orca Maritime Solutions"),
    ("Orca Maritime Solutions", "Orca Mar. Sols."),
    ("Orca Associates", "Orca Assoc."),
    ("Bank of America", "Bank of Am"),
    ("Southern Pacific Railroad Company", "S. Pac. R.R."),
    ("Los Angeles County, California", "Los Angeles Cnty."),
    ("Dr Pepper Bottling", "Dr Pepper"),
    ("مُحَمَّـــد علي", "محمد"),
    ("شركة الأمل للتجارة ذ.م.م", "الامل للتجاره"),
]
NEAR = [
    ("Ann Howells", "Howell"),
    ("Ann Howell", "Ann Howells"),
    ("John Smyth", "Jon Smith"),
    ("John Smyth", "J. Smith"),
    ("Muhammad Rahman", "Mohammed Rahman"),
    ("Kathryn Voll", "Catherine Voll"),
    ("Robert Voll", "Bob Voll"),
    ("Bank of America", "American Bank"),
    ("Smith", "John Smith"),
    ("John Smith", "John Quincy Smith"),
    ("John Smith", "John Smith, Jr."),
    ("Acme Corp.", "Acme Holdings Group"),
    ("National Labor Relations Board", "NLRB"),
    ("NLRB", "National Labor Relations Board"),
    ("سالم الأهدل", "سالم أهدل"),
    ("سالم رشاد", "سالم راشد"),
]
UNRELATED = [
    ("John Smith", "Jane Smith"),
    ("Mary Smith", "J. Smith"),
    ("Mary Smith", "S. Smith"),
    ("M. Smith", "John Smith"),
    ("Acme Corp.", "Zenith Corp."),
    ("John W. Smith", "John West"),
    ("J.B.", "J.C."),
    ("Local 12", "Local 1"),
    ("Omar Hale", "Hale Zed"),
    ("Omar Hale", "%"),
    ("Union Bank", "U.S. Bank"),
    ("Orca Cab Co.", "County"),
    ("Orca USA, Inc.", "United States"),
    ("Maria de la Cruz", "Louisiana"),
    ("N.M.", "New Mexico"),
]


def finds(typed, printed, pattern=terms.matching):
    return terms.fits(pattern(typed), profiles.index_terms([printed]))


@pytest.mark.parametrize(("one", "other"), SAME_NAME)
def test_two_ways_of_writing_a_name_are_one_party_and_find_each_other(one, other):
    assert names.party_id(one) == names.party_id(other) is not None
    assert finds(one, other)
    assert finds(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Acme Corp.", "Acme LLC"),
        ("John Smith", "John Q. Smith"),
        ("John Smith, Jr.", "John Smith, Sr."),
        ("Scott Lee", "Lee Scott"),
        ("D. Avis", "Davis"),
        ("Ohio", "Ohio State"),
        ("محمد علي", "علي محمد"),
    ],
)
def test_names_that_may_be_two_parties_are_kept_apart(one, other):
    assert names.party_id(one) != names.party_id(other)


@pytest.mark.parametrize(
    "label", ["Defendant", "the State", "Appellants", "Jane Doe", "Same", "J.B.", "(ب.أ)", "الطاعن", "—"]
)
def test_a_label_is_nobody(label):
    assert names.party_id(label) is None


@pytest.mark.parametrize(("printed", "typed"), ALSO_FOUND)
def test_a_party_is_found_however_its_name_is_typed(printed, typed):
    assert finds(typed, printed)


@pytest.mark.parametrize(("printed", "typed"), NEAR)
def test_a_near_spelling_is_offered_but_is_no_match(printed, typed):
    assert not finds(typed, printed)
    assert finds(typed, printed, nearness.near)


@pytest.mark.parametrize(("printed", "typed"), UNRELATED)
def test_another_name_is_neither(printed, typed):
    assert not finds(typed, printed)
    assert not finds(typed, printed, nearness.near)


@pytest.mark.parametrize("name", ["Orca S.p.A.", "Orca SpA", "Orca SARL", "Orca AB", "Orca S.A.S. et al."])
def test_a_foreign_company_is_no_person(name):
    assert not names.parse(name).is_personal
    assert names.parse(name).distinctive == ("orca",)


@pytest.mark.parametrize("name", ["Voll, A.B.", "Voll, Asa", "ASA VOLL", "Ada Sas"])
def test_a_name_that_looks_like_a_company_form_stays_a_persons(name):
    assert names.parse(name).is_personal
    assert len(names.parse(name).distinctive) == 2


def test_the_database_matches_as_the_patterns_do(owner):
    pairs = [*SAME_NAME, *ALSO_FOUND, *NEAR, *UNRELATED]
    printed = {name: terms.index_terms([name]) for name, _ in pairs}
    analysed_case(
        owner, analysis(entities=tuple(entity(n, name, "defendant") for n, name in enumerate(printed)))
    )
    for _, typed in pairs:
        found = {row.name for row in party_lookup.named(owner.team, typed)}
        pattern = terms.matching(typed)
        assert found == {name for name, held in printed.items() if terms.fits(pattern, held)}


def test_the_library_finds_a_party_by_its_short_form_but_not_a_bystander(owner, api):
    agency = entity(0, "Harbour Safety Commission", "defendant", aliases=("HSC",))
    analysed_case(owner, analysis(title="T", entities=(agency, entity(1, "Lewis Crane"))))
    case_between(owner, "ACME CORPORATION", "Zed")
    for typed, titles in {"H.S.C.": ["T"], "Crane": [], "Acme Corp.": ["ACME CORPORATION v. Zed"]}.items():
        assert [
            case["title"] for case in api.get("/api/v1/cases/", {"party": typed}).json()["results"]
        ] == titles


LATIN = st.text(st.characters(max_codepoint=0x17F, categories=["L", "Zs", "Pd"]))
WORD = st.builds("{}az{}".format, st.sampled_from("BHJSZ"), st.text(ascii_lowercase, min_size=2, max_size=6))


@quickly
@given(st.text())
def test_any_name_finds_itself_and_any_beginning_of_it_is_understood(name):
    assert finds(name, name) == bool(names.words(name))
    for pattern in (nearness.near, terms.completing):
        assert all(choice for way in pattern(name[: len(name) // 2]) for choice in way)


@quickly
@given(LATIN)
def test_case_and_the_encoding_of_accents_never_matter(name):
    assert terms.matching(name.upper()) == terms.matching(name.lower())
    assert terms.matching(unicodedata.normalize("NFD", name)) == terms.matching(name)


@quickly
@given(WORD, WORD, st.sampled_from("BCDFG"))
def test_initials_and_last_first_never_matter(first, last, middle):
    forms = [f"{first} {last}", f"{last}, {first}", f"{first} {middle}. {last}", f"{last}, {first} {middle}."]
    forms += [f"{first[0]}. {last}", f"{last}, {first[0]}."]
    assert all(finds(typed, printed) for typed in forms for printed in forms)


@quickly
@given(WORD, WORD, st.data())
def test_one_wrong_letter_is_near_and_never_a_match(first, last, data):
    place = data.draw(st.integers(1, len(last)))
    misspelt = last[:place] + data.draw(st.sampled_from("abkst")) + last[place:]
    assert finds(f"{first} {misspelt}", f"{first} {last}", nearness.near)
    assert misspelt.lower() == first.lower() or not finds(f"{first} {misspelt}", f"{first} {last}")


@quickly
@given(st.lists(WORD, min_size=1, max_size=4), st.data())
def test_a_name_is_suggested_at_every_letter_of_typing_it(parts, data):
    name = " ".join(parts)
    typed = name[: data.draw(st.integers(2, len(name)))]
    assert finds(typed, name, terms.completing) or finds(typed, name)
