import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.lexicon.court_citations import abbreviate_court
from nlp.lexicon.court_hints import CourtHints
from nlp.lexicon.court_identity import identify_court, listed_court
from nlp.lexicon.known_courts import known_courts
from nlp.lexicon.places import STATE_NAMES

SPELLINGS = {
    ("okwd", "Oklahoma", "W.D. Okla."): [
        "wd okla",
        "IN THE UNITED STATES DISTRICT COURT FOR THE WESTERN DISTRICT OF OKLAHOMA",
        "U.S. District Court, W.D. Oklahoma, Lawton Division",
    ],
    ("nysd", "New York", "S.D.N.Y."): ["SDNY", "District Court, S. D. New York"],
    ("sdd", "South Dakota", "D.S.D."): ["United States District Court, D. South Dakota, Western Division"],
    ("wvsd", "West Virginia", "S.D.W. Va."): ["Southern District of West Virginia at Charleston"],
    ("vawd", "Virginia", "W.D. Va."): ["United States District Court, Western District of Virginia"],
    ("dcd", "District of Columbia", "D.D.C."): ["United States District Court for the District of Columbia"],
    ("flsb", "Florida", "Bankr. S.D. Fla."): ["United States Bankruptcy Court, S.D. Florida"],
    ("ca3", None, "3d Cir."): ["United States Court of Appeals for the Third Circuit", "3rd Circuit"],
    ("cadc", None, "D.C. Cir."): ["United States Court of Appeals, District of Columbia Circuit"],
    ("cafc", None, "Fed. Cir."): ["Court of Appeals for the Federal Circuit"],
    ("bap2", None, "B.A.P. 2d Cir."): ["United States Bankruptcy Appellate Panel of the Second Circuit"],
    ("scotus", None, "U.S."): ["Supreme Court of United States", "U.S. Supreme Court"],
    ("tax", None, "T.C."): ["United States Tax Court, Washington, D.C."],
    ("ark", "Arkansas", "Ark."): ["Supreme Court of Arkansas", "ARKANSAS SUPREME COURT"],
    ("haw", "Hawaii", "Haw."): ["Supreme Court of the State of Hawaiʻi"],
    ("ny", "New York", "N.Y."): ["Court of Appeals of New York"],
    ("dc", "District of Columbia", "D.C."): ["District of Columbia Court of Appeals"],
    ("nyappdiv", "New York", "N.Y. App. Div."): [
        "Supreme Court of the State of New York, Appellate Division, First Department",
        "Supreme Court, Appellate Division, Second Judicial Department",
    ],
    ("calctapp", "California", "Cal. Ct. App."): [
        "COURT OF APPEAL, FOURTH APPELLATE DISTRICT DIVISION ONE STATE OF CALIFORNIA"
    ],
    ("lactapp", "Louisiana", "La. Ct. App."): ["Court of Appeal, Second Circuit, State of Louisiana"],
    ("moctapp", "Missouri", "Mo. Ct. App."): ["Missouri Court of Appeals, Western District"],
    ("texcrimapp", "Texas", "Tex. Crim. App."): ["Court of Criminal Appeals of Texas"],
    ("nevapp", "Nevada", "Nev. Ct. App."): ["Court of Appeals of the State of Nevada"],
    ("coldistct", "Colorado", "Colo. Dist. Ct."): ["District Court of Colorado"],
    ("pactcompl", "Pennsylvania", "Pa. Ct. Com. Pl."): [
        "Court of Common Pleas of Delaware County, Pennsylvania"
    ],
    ("bombay-court-high", None, "Bombay High Court"): ["Bombay High Court"],
    ("westmarch-appeal-court", None, "Westmarch Ct. App."): ["Court of Appeals of the State of Westmarch"],
}


@pytest.mark.parametrize(
    ("name", "expected"), [(name, court) for court, names in SPELLINGS.items() for name in names]
)
def test_a_court_has_one_id_state_and_cited_form_however_it_is_spelled(name, expected):
    court = identify_court(name)
    assert (court.id, court.state, abbreviate_court(court)) == expected


def test_a_court_that_no_list_has_keeps_one_id():
    assert identify_court("HIGH COURT OF JUDICATURE AT BOMBAY").id == identify_court("Bombay High Court").id


def test_a_federal_court_is_found_by_its_own_name_and_by_its_cited_form():
    federal = [court for court in known_courts().by_id.values() if "Court for the" in court.name]
    assert len(federal) > 180
    for court in (court for court in federal if court.name.startswith("United States")):
        assert listed_court(court.name) == listed_court(court.cited) == court


@pytest.mark.parametrize("state", sorted(set(STATE_NAMES) - {"New York"}))
def test_a_states_highest_court_is_cited_by_the_state_alone(state):
    court = identify_court(f"Supreme Court of {state}")
    assert court.state == state
    assert "Ct." not in abbreviate_court(court)


@pytest.mark.parametrize(
    "name",
    [
        *(None, "", "Ohio", "Supreme Court", "Court of Appeals", "Tax Court", "المحكمة العليا"),
        *("United States Court of Appeals", "United States District Court", "Court of Appeal, First Circuit"),
        *("Second Circuit Court", "Circuit Court of Washington County"),
    ],
)
def test_a_name_that_many_courts_share_is_unknown(name):
    assert identify_court(name) is None


@pytest.mark.parametrize(
    ("name", "hints", "expected"),
    [
        ("Court of Appeals", {"citation": "2021-Ohio-12"}, "ohioctapp"),
        ("Supreme Court", {"citation": "2020 MT 5"}, "mont"),
        ("Supreme Court", {"citation": "582 U.S. 9", "parties": ("State of Ohio",)}, "scotus"),
        ("Appeals Court", {"docket": "24-P-101"}, "massappct"),
        ("Court of Appeals, Third District, at Austin", {"docket": "No. 03-19-00123-CV"}, "texapp"),
        ("Court of Appeals", {"heading": ("STATE OF MINNESOTA",)}, "minnctapp"),
        ("Court of Appeals", {"parties": ("People of the State of Michigan", "Hale")}, "michctapp"),
        ("High Court of Justice, Chancery Division", {"citation": "[2020] EWHC 12 (Ch)"}, "ewhc"),
        ("Supreme Court of Iowa", {"parties": ("State of Ohio",)}, "iowa"),
        ("Court of Appeals", {"parties": ("State of Ohio", "State of Iowa")}, None),
        ("Court of Appeals", {"parties": ("State of Ohio",), "citation": "870 F.3d 12"}, None),
        ("Court of Appeals", {"parties": ("State of Ohio", "United States")}, None),
        ("Court of Appeals", {"citation": "288 Ark. 1", "docket": "COA19-12"}, None),
        ("District Court", {"parties": ("State of Ohio",)}, None),
    ],
)
def test_hints_settle_a_bare_name_only_where_they_agree(name, hints, expected):
    court = identify_court(name, CourtHints(**hints))
    assert (court and court.id) == expected


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from("Court of D. S.D. Ohio County U.S. First Circuit Appeal at İ ſ ,".split())))
def test_any_words_give_a_court_that_can_be_cited_or_none(words):
    court = identify_court(" ".join(words), CourtHints(parties=("State of Iowa",)))
    assert court is None or (court.id and abbreviate_court(court))
