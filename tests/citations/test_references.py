from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.citations import lacks_references, with_authorities
from tests.citations.opinions import PIKE, quote, read


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (
            "See Pike v. Tern, 417 U. S. 90, 95, 94 S.Ct. 12, 14, 40 L.Ed.2d 7 (1974).",
            ("417 U.S. 90", ("94 S. Ct. 12", "40 L. Ed. 2d 7"), 1974, None, "scotus"),
        ),
        ("See Pike v. Tern, 41 F.3d 7, 9 n.2 (9th Cir. 1994).", ("41 F.3d 7", (), 1994, "9th Cir.", "ca9")),
        ("See Pike v. Tern, 41 F. 3d 7 (CA2 1994).", ("41 F.3d 7", (), 1994, "CA2", "ca2")),
        ("See Pike v. Tern, 611 N.W.2d 204 (Iowa 2000).", ("611 N.W.2d 204", (), 2000, "Iowa", "iowa")),
        (
            "(Pike v. Tern (2017) 15 Cal.App.5th 368, 370 [223 Cal.Rptr.3d 1].)",
            ("15 Cal. App. 5th 368", ("223 Cal. Rptr. 3d 1",), 2017, None, None),
        ),
        ("See Pike v. Tern, 5 U.S. (1 Cranch) 137 (1803).", ("5 U.S. 137", (), 1803, None, "scotus")),
        ("See Pike v. Tern, 573 U. S. ___, ___ (2014).", ("573 U.S. ___", (), 2014, None, "scotus")),
        ("See Pike v. Tern, — U.S. —, 134 S.Ct. 24 (2014).", ("134 S. Ct. 24", (), 2014, None, "scotus")),
        (
            "See Pike v. Tern, No. 19-417, 2019 WL 417, at *4 (D. Or. May 4, 2019).",
            ("2019 WL 417", (), 2019, "D. Or.", "ord"),
        ),
        ("See Pike v Tern [2016] UKSC 99.", ("[2016] UKSC 99", (), 2016, None, "uksc")),
        (f"See {PIKE}, cert. denied, 420 U.S. 1 (1975).", ("417 U.S. 90", (), 1974, None, "scotus")),
    ],
)
def test_a_case_has_its_parallel_citations_year_and_court(text, facts):
    (cited,) = read(text).authorities
    assert cited.title in ("Pike v. Tern", "Pike v Tern")
    assert (cited.citation, cited.parallel, cited.year, cited.court, cited.court_id) == facts


def test_two_cases_without_pages_in_one_volume_stay_apart():
    found = read("See Pike v. Tern, 573 U.S. ___ (2014); Ott v. Rusk, 573 U.S. ___ (2014).").authorities
    assert [cited.title for cited in found] == ["Pike v. Tern", "Ott v. Rusk"]


@pytest.mark.parametrize(
    ("text", "references"),
    [
        ("It is so. Pike, 417 U. S., at 95–96.", [("short", "Pike, 417 U. S., at 95–96", "95-96")]),
        ("It is so. 417 U.S. at 95, 94 S.Ct. at 14.", [("short", "417 U.S. at 95, 94 S.Ct. at 14", "95")]),
        ("It is so. Pike v. Tern, supra, at 95.", [("supra", "Pike v. Tern, supra, at 95", "95")]),
        ("It is so. Id., at 95. So is this. Ibid.", [("id", "Id., at 95", "95"), ("id", "Ibid.", None)]),
        ("The Pike Court said so, and Pike's rule stands.", [("name", "Pike", None)] * 2),
        ("It is so. 417 U.S. at 95, 94 S.Ct. 12.", [("short", "417 U.S. at 95, 94 S.Ct. 12", "95")]),
        ("It is so. Id. at 12.", []),
        ("She says so. Brief for Appellant 4. She is wrong. Ibid.", []),
        ("It is so. 417 U.S. at 12.", []),
        ("Officer Pike met Ada Pike on Pike Street, as in Pike v. Ott.", []),
    ],
)
def test_a_later_reference_is_resolved_only_where_it_fits(text, references):
    analysis = read(f"See {PIKE}.", text)
    full, *later = analysis.authorities[0].references
    assert quote(analysis, full) == PIKE
    assert [(found.kind, quote(analysis, found), found.pin) for found in later] == references
    assert analysis.authorities[0].count == 1 + len(references)


def test_an_id_passes_over_a_case_cited_in_brackets():
    pike, ott = read(
        f"See {PIKE} (quoting Ott v. Rusk, 300 U.S. 80 (1937)). It is so. Id., at 95."
    ).authorities
    assert (pike.count, ott.count) == (2, 1)


def test_a_pin_says_which_reporter_it_counts_in():
    (cited,) = read("See Pike v. Tern, 41 N.M. 7, 70 P.2d 312. It is so. 70 P.2d at 315.").authorities
    assert (cited.references[1].pin, cited.references[1].pin_in) == ("315", "70 P.2d 312")


def test_a_party_to_this_case_is_not_taken_for_a_cited_namesake():
    (cited,) = read(f"See {PIKE}.", "Pike fell. Pike, supra.", title="Pike v. Orca").authorities
    assert [found.kind for found in cited.references] == ["full", "supra"]


def test_a_name_that_two_cases_share_is_not_guessed():
    found = read(f"See {PIKE}; Pike v. Ott, 300 U.S. 1 (1937).", "Pike says so.").authorities
    assert [cited.count for cited in found] == [1, 1]


def test_an_opinion_is_no_authority_for_itself():
    assert read(f"See {PIKE}.", citation="417 U.S. 90").authorities == ()


PIECES = [
    PIKE,
    "Pike",
    "Tern",
    " v. ",
    ", ",
    ". ",
    " ",
    "supra",
    "Id.",
    " at 95",
    "417 U.S.",
    "(",
    ")",
    " *91 ",
]
PIECES += ["94 S. Ct. 12", "42 U.S.C. § 1983", "aff'd, ", "overruled by ", "We overrule ", "(1974)", "\n"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_references_lie_in_the_text_and_never_overlap(pieces):
    analysis = read(*"".join(pieces).split("\n"))
    places = sorted((r.paragraph, r.start, r.end) for cited in analysis.authorities for r in cited.references)
    assert all(0 <= start < end <= len(analysis.paragraphs[number].text) for number, start, end in places)
    assert all(a[0] < b[0] or a[2] <= b[1] for a, b in pairwise(places))
    assert with_authorities(analysis) == analysis
    assert lacks_references(analysis) == (not analysis.authorities)
