"""The stored counts of a party with many cases, and the pages cut from its cases by year."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from cases import analyses, publishing
from cases.figures import company
from cases.index import party_lookup, person_lookup, tallies
from cases.models import Case, PartyDecision, PartyTally, Person, Profile
from cases.parties import overview
from cases.people import overview as person_overview
from cases.services import decisions, trash
from legalsite.errors import RefusedError
from tests.site.builders import case_between
from tests.site.test_figures import fill_library


@pytest.fixture
def three_are_many(monkeypatch):
    monkeypatch.setattr(tallies, "MANY_CASES", 3)


def shown(party, leading, many):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tallies, "MANY_CASES", many)
        patch.setattr(company, "LISTED", leading)
        counts = tallies.of_party(party, leading)
        return overview.overview(party, counts), counts[tallies.ROWS]


def test_stored_counts_equal_those_counted_afresh_after_any_change(owner, three_are_many):
    random = Random(2)
    fill_library(owner, random)
    cases = list(Case.objects.filter(analysis__isnull=False).order_by("created_at"))

    def party():
        return random.choice(Profile.objects.order_by("identity"))

    def analyse_anew():
        case, other = random.sample(cases, 2)
        publishing.replace_analysis(case, replace(analyses.load(other), date="2001-02-03"))

    def split():
        one = party()
        decisions.split(owner, one, [], [party_lookup.appearances(one, date.min, date.max)[0].case_id])

    changes = [
        *[lambda: trash.discard(random.choice(cases), owner)] * 2,
        lambda: trash.restore(random.choice(Case.objects.exclude(deleted_at=None) or cases), owner),
        lambda: decisions.merge(owner, party(), party()),
        lambda: decisions.undo(owner, PartyDecision.objects.last()),
        analyse_anew,
        split,
    ]
    for change in changes + random.sample(changes, len(changes)):
        with suppress(RefusedError):
            change()

    stored = set(PartyTally.objects.values_list("party", flat=True))
    assert stored >= set(Profile.objects.filter(cases__gte=3).values_list("identity", flat=True))
    assert not PartyTally.objects.filter(cases__lte=0).exists()
    for one in (Profile.objects.get(identity=identity) for identity in stored):
        for leading in (1, 2, 100):
            assert shown(one, leading, many=0) == shown(one, leading, many=1000)


def test_a_page_reads_stored_counts_and_only_its_own_teams(owner, outsider, api, three_are_many):
    for user in (owner, outsider, outsider) * 3:
        case_between(user, "Hale", "Acme")
    hale = Profile.objects.get(team=owner.team, name="Hale")
    PartyTally.objects.filter(team=owner.team, kind=tallies.OPPONENTS).update(cases=77)
    summed = api.get(f"/api/v1/parties/{hale.identity}/").json()["overview"]
    assert (summed["results"]["cases"], summed["opponents"][0]["cases"]) == (3, 77)


def test_a_large_party_with_no_stored_counts_is_counted_and_its_next_case_stores_them(owner, monkeypatch):
    for _ in range(3):
        case_between(owner, "Hale", "Acme")
    monkeypatch.setattr(tallies, "MANY_CASES", 3)
    assert shown(Profile.objects.get(name="Hale"), 100, many=3)[0].results.cases == 3
    assert not PartyTally.objects.exists()
    case_between(owner, "Hale", "Orca")
    assert list(PartyTally.objects.filter(kind=tallies.ROWS).values_list("cases", flat=True)) == [4]


def test_no_count_outlasts_a_partys_last_case(owner, three_are_many):
    for case in [case_between(owner, "Hale", "Acme", judges=("Jane Orwin",)) for _ in range(3)]:
        trash.discard(case, owner)
    assert not PartyTally.objects.exists()


def test_any_page_of_cases_is_that_stretch_of_the_whole_list(owner):
    for day in (None, "2019-01-01", "2021", None, "2019-12-31", "2019-12-31", "1990-05-05"):
        case_between(owner, "Hale", "Acme", judges=("Jane Orwin",), court="Supreme Court of Ohio", date=day)
    hale, judge = Profile.objects.get(name="Hale"), Person.objects.get()
    lists = [
        (overview.latest_first(hale, overview.counted(hale)), party_lookup.appearances, hale),
        (person_overview.latest_first(judge, person_overview.overview(judge)), person_lookup.between, judge),
    ]
    for paged, between, one in lists:
        whole = list(between(one, date.min, date.max))
        assert [row.date and row.date.year for row in whole] == [2021, 2019, 2019, 2019, 1990, None, None]
        assert len(paged) == len(whole)
        assert [paged[start : start + 2] for start in range(8)] == [whole[at : at + 2] for at in range(8)]
