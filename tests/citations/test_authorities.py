import pytest

from tests.citations.opinions import read


@pytest.mark.parametrize(
    ("text", "authorities"),
    [
        ("See Pike v. Tern, 417 U. S. 90, 95 (1974).", [("417 U.S. 90", "Pike v. Tern")]),
        (
            "It was settled. In Orca Co. v. Bank of Elm, 41 F.3d 7 (1994), we said so.",
            [("41 F.3d 7", "Orca Co. v. Bank of Elm")],
        ),
        ("We follow In re Voll, 41 N.M. 7, 9, 70 P.2d 12 (1937).", [("41 N.M. 7", "In re Voll")]),
        (
            "We follow Pike v. Tern, 41 F.3d 7. Pike, 41 F.3d at 9; see 41 F.3d 7.",
            [("41 F.3d 7", "Pike v. Tern")],
        ),
        (
            "We cite Pike v. Tern, 41 F.3d 7; Ott v. Rusk, 52 F.3d 8.",
            [("41 F.3d 7", "Pike v. Tern"), ("52 F.3d 8", "Ott v. Rusk")],
        ),
        (
            "It is settled: Pike v. Tern (2017) 15 Cal.App.5th 368.",
            [("15 Cal. App. 5th 368", "Pike v. Tern")],
        ),
        ("We follow Pike v Tern [2016] UKSC 99.", [("[2016] UKSC 99", "Pike v Tern")]),
        ("She sued under 42 U. S. C. §1983.", [("42 U.S.C. § 1983", None)]),
        ("We follow Pike v. Tern, 128 *212 Vt. 403 (1970).", [("128 Vt. 403", "Pike v. Tern")]),
        ("We follow Pike v. Tern, 391 A.2d *213 577.", [("391 A.2d 577", "Pike v. Tern")]),
        ("We follow Pike v. *72Tern, 391 **422 A.2d [*73] 577.", [("391 A.2d 577", "Pike v. Tern")]),
        ("*492We follow Pike v. Tern, 105 Idaho *493649.", [("105 Idaho 649", "Pike v. Tern")]),
        (
            "It is settled. Pike v. Thompson, 611 N.W.2d 204 (Iowa 2000); Cooke v. Holmes, 487 F.3d 912.",
            [("611 N.W.2d 204", "Pike v. Thompson"), ("487 F.3d 912", "Cooke v. Holmes")],
        ),
        ("The limit is two years. 12 O.S. 2001, § 95.", [("12 O.S. § 95", None)]),
        ("It is in 12 O.S.Supp.2004 §95, 12 O.S. § 95 and 12 O. S. 1971 95.", [("12 O.S. § 95", None)]),
        ("The limit is in title 12 O.S. 2001, as amended.", []),
        (
            "It is in 42 Pa.C.S. § 9545 and 10 Del. C. § 8119.",
            [("42 Pa.C.S. § 9545", None), ("10 Del. C. § 8119", None)],
        ),
        ("Ohio agrees. Pike v. Tern, 12 O.S. 95.", [("12 Ohio St. 95", "Pike v. Tern")]),
        ("It rests on one case—Pike v. Tern, 417 U.S. 90.", [("417 U.S. 90", "Pike v. Tern")]),
        ("She was at 14 Mill Street 3 days later.", []),
    ],
)
def test_authorities_are_listed_once_with_their_names(text, authorities):
    assert [(cited.citation, cited.title) for cited in read(text).authorities] == authorities


def test_a_citation_with_a_star_page_inside_points_at_its_printed_words():
    text = "*211 We follow Pike v. Tern, 128 *212 Vt. 403 (1970)."
    (source,) = (s for s in read(text).sources if s.field == "authorities")
    assert text[source.start : source.end] == "128 *212 Vt. 403"
