"""Which printed names are one judge."""

from random import Random

import pytest

from cases import publishing
from cases.models import Appearance, Person
from cases.services import trash
from tests.site.benches import CIRCUIT, decided, decision, people, record_of
from tests.site.correcting import correct

SUPREME = "Supreme Court of the United States"


def judges(api):
    return sorted((one["name"], one["cases"]) for one in people(api, kind="judge"))


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (["ORWIN", "Jane Q. Orwin", "J. Orwin", "Jane Orwin"], [("Jane Q. Orwin", 4)]),
        (["Orwin", "Jane Orwin", "Mark Orwin"], [("Jane Orwin", 1), ("Mark Orwin", 1), ("Orwin", 1)]),
        (["M. Orwin", "Jane Orwin", "Mark Orwin"], [("Jane Orwin", 1), ("Mark Orwin", 2)]),
        (["Mark Orwin, Sr.", "Mark Orwin, Jr."], [("Mark Orwin, Jr.", 1), ("Mark Orwin, Sr.", 1)]),
        (["Peña", "Ida PENA", "Per Curiam", "The Chief Justice"], [("Ida PENA", 2)]),
    ],
)
def test_a_short_name_joins_a_fuller_one_only_if_it_could_be_no_other(owner, api, printed, expected):
    for name in printed:
        decided(owner, name)
    assert judges(api) == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"court": CIRCUIT}, {"court": SUPREME}),
        ({"date": "1896-05-18"}, {"date": "1961-06-19"}),
        ({"court": "Supreme Court"}, {"court": "Supreme Court"}),
        ({"court": None}, {"court": None}),
        tuple({"court": f"California Court of Appeal, {n} Appellate District"} for n in ("First", "Second")),
    ],
)
def test_a_surname_is_two_judges_in_two_courts_or_lifetimes_or_where_the_court_is_not_known(
    owner, api, one, other
):
    decided(owner, "Orwin", **one)
    decided(owner, "Orwin", **other)
    assert judges(api) == [("Orwin", 1), ("Orwin", 1)]


def test_a_court_is_one_however_it_is_spelled(owner, api):
    decided(owner, "Orwin")
    decided(owner, "Jane Orwin", court="U.S. COURT OF APPEALS, FIFTH CIRCUIT", date=None)
    assert judges(api) == [("Jane Orwin", 2)]


def test_two_of_one_surname_on_one_bench_are_two(owner, api):
    decided(owner, "Jane Orwin", "Orwin")
    assert judges(api) == [("Jane Orwin", 1), ("Orwin", 1)]


def test_a_namesake_parts_the_bare_surname_from_the_first_judge_until_the_record_is_corrected(
    owner, api, pages
):
    bare = decided(owner, "Orwin")
    decided(owner, "Jane Orwin")
    namesake = decided(owner, "Mark Orwin")
    [unclear] = [one for one in people(api) if one["is_ambiguous"]]
    assert unclear["name"] == "Orwin"
    assert "counted for none of them" in pages.get(unclear["url"]).text
    trash.discard(namesake, owner)
    assert judges(api) == [("Jane Orwin", 2)]
    trash.restore(namesake, owner)
    correct(bare, owner, "set_record", judges=["Mark Orwin"])
    assert judges(api) == [("Jane Orwin", 1), ("Mark Orwin", 2)]


def test_an_id_still_leads_to_its_judge_after_an_earlier_case_comes_and_its_own_goes(owner, api, pages):
    first = decided(owner, "Orwin")
    before = record_of(api, "Orwin")["id"]
    decided(owner, "Jane Orwin", date="1990-01-02")
    trash.discard(first, owner)
    now = record_of(api, "Orwin")["id"]
    assert api.get(f"/api/v1/people/{before}/").json()["id"] == now != before
    assert pages.get(f"/people/{before}/?party=Acme").url == f"/people/{now}/?party=Acme"
    assert len(api.get(f"/api/v1/cases/?person_id={before}").json()["results"]) == 1


def test_nothing_is_left_of_a_judge_whose_cases_are_gone(owner):
    trash.discard(decided(owner, "Orwin"), owner)
    assert (Person.objects.count(), Appearance.objects.count()) == (0, 0)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_judges_rest_on_the_cases_and_not_on_their_history(owner, outsider, api, api_of, seed):
    random = Random(seed)
    names = ["Orwin", "J. Orwin", "Jane Orwin", "Jane Q. Orwin", "Mark Orwin", "Peña", "Ida Peña"]

    def draw():
        day = random.choice([None, *(f"{year}-01-02" for year in (1900, 1930, 1962, 1990, 2001))])
        return decision(*random.sample(names, 2), date=day, court=random.choice([CIRCUIT, SUPREME]))

    final = [draw() for _ in range(8)]
    for result in final:
        publishing.replace_analysis(decided(owner, "Tern"), result)
    passing = [decided(outsider, random.choice(names)) for _ in range(3)]
    for result in reversed(final):
        publishing.replace_analysis(decided(outsider, random.choice(names)), result)
    for case in passing:
        trash.discard(case, outsider)

    def summary(client):
        return [{**one, "url": ""} for one in people(client)]

    assert summary(api) == summary(api_of(outsider))
    assert sum(one["cases"] for one in people(api)) == Appearance.objects.filter(team=owner.team).count()
