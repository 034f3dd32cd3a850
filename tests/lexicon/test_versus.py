import pytest

from nlp.lexicon.versus import sides_of_title


@pytest.mark.parametrize(
    ("title", "sides"),
    [
        ("Voll v. Ott", ["Voll", "Ott"]),
        ("Voll, vs Ott", ["Voll", "Ott"]),
        ("VOLL V. OTT", ["VOLL", "OTT"]),
        ("Ada V. Voll v. Ben V. Ott", ["Ada V. Voll", "Ben V. Ott"]),
        ("Voll versus Ott", ["Voll", "Ott"]),
        ("In re Voll", ["In re Voll"]),
    ],
)
def test_a_title_is_cut_at_its_versus_and_not_at_an_initial(title, sides):
    assert sides_of_title(title) == sides
