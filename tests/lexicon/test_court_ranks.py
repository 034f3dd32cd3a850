import pytest

from nlp.lexicon.court_identity import identify_court
from nlp.lexicon.court_ranks import court_of_reporter, forum, hears_appeals


def named(printed):
    court = identify_court(printed)
    return forum(printed, court and court.id, court and court.state)


@pytest.mark.parametrize(
    ("upper", "lower", "expected"),
    [
        ("5th Cir.", "E.D. La.", True),
        ("9th Cir.", "E.D. La.", False),
        ("Fed. Cir.", "S.D. Cal.", True),
        ("E.D. La.", "Bankr. E.D. La.", True),
        ("E.D. La.", "5th Cir.", False),
        ("Supreme Court of the United States", "Supreme Court of Ohio", True),
        ("Supreme Court of Louisiana", "E.D. La.", False),
        ("Supreme Court of Ohio", "Court of Appeals of New Mexico", False),
        ("Court of Appeals of New York", "New York Supreme Court, Appellate Division", True),
        ("Superior Court of Pennsylvania", "Pennsylvania Court of Common Pleas", True),
        ("Supreme Court of Canada", "Court of Appeal for Ontario", True),
        ("Court of Appeal for British Columbia", "Supreme Court of British Columbia", True),
        ("Supreme Court", "Court of Appeals", None),
    ],
)
def test_a_court_hears_appeals_only_from_those_beneath_it(upper, lower, expected):
    assert hears_appeals(named(upper), named(lower)) is expected


@pytest.mark.parametrize(
    ("citation", "bracket", "expected"),
    [
        ("288 Ark. 1", None, "ark"),
        ("17 Ark. App. 1", None, "arkctapp"),
        ("117 N.M. 627", "Ct.App.", "nmctapp"),
        ("2019-NMSC-017", None, "nm"),
        ("2019 UT App 12", None, "utahctapp"),
        ("2019 WI 12", None, "wis"),
        ("40 Ohio St. 3d 1", None, "ohio"),
        ("40 Ohio App. 3d 1", None, "ohioctapp"),
        ("350 Ill. App. 3d 1", "1st Dist.", "illappct"),
        ("104 Md. App. 1", None, "mdctspecapp"),
        ("80 N.Y.2d 1", None, "ny"),
        ("200 A.D.2d 1", "2d Dep't", "nyappdiv"),
        ("400 Pa. Super. 1", None, "pasuperct"),
        ("60 Mass. App. Ct. 1", None, "massappct"),
        ("150 Wash. 2d 1", None, "wash"),
        ("500 N.Y.S.2d 1", None, None),
        ("200 Cal. Rptr. 1", None, None),
        ("700 S.W.2d 1", None, None),
        ("2019 WL 41234", None, None),
    ],
)
def test_a_states_reporter_names_its_court(citation, bracket, expected):
    court = court_of_reporter(citation, bracket)
    assert (court and court.id) == expected
