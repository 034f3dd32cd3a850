"""A watched name is matched as the conflict check matches it."""

import random

import pytest

from cases.alerts.sieve import rows_of, sieve_of
from cases.conflicts import searching
from cases.services import watches
from nlp.analysis import Outcome, Side
from tests.site.builders import analysed_case, case_between, paragraph
from tests.site.conflicts import KINDS, check, fill_library
from tests.site.correcting import correct
from tests.site.watching import alerts, between, told, watch


def test_a_new_case_raises_one_alert_with_the_side_the_result_and_the_words(owner, api):
    case_between(owner, "Acme Corp.", "Ann Early")
    watched = watch(api, names=["Client: Acme Corporation", "Hale, Omar"], title="Clients")
    case = case_between(owner, "Omar Hale", "ACME CORP.", outcome=Outcome.REVERSED, winner=Side.PETITIONER)
    case_between(owner, "Dana Orr", "Pike")

    [alert] = alerts(api)
    assert (alert["case"]["id"], alert["case"]["outcome"]) == (str(case.pk), "reversed")
    assert (alert["watch"], alert["cause"]) == ({"id": watched, "title": "Clients"}, "new")
    expected = [
        ("Acme Corporation", "ACME CORP.", "defendant", "lost"),
        ("Hale, Omar", "Omar Hale", "petitioner", "won"),
    ]
    found = [(one["name"], one["words"], one["side"], one["result"]) for one in (alert, *alert["matches"])]
    assert found == [expected[0], *expected]
    assert api.get(f"/api/v1/alerts/{alert['id']}/").json() == alert


def test_each_kind_of_hit_is_an_alert_that_says_its_kind(owner, api):
    watch(api, names=["Ann Howell"])
    fill_library(owner)
    found = {one["case"]["title"]: one["matches"][0] for one in alerts(api)}
    assert {title: (one["kind"], one["words"], one["role"]) for title, one in found.items()} == {
        "Party": ("party", "ANN HOWELL", "Appellant"),
        "Ann Howells v. Zed": ("near", "Ann Howells", None),
        "Witness": ("mention", "Ann B. Howell", None),
        "Counsel": ("mention", "Ann Howell", "Counsel"),
        "Judge": ("mention", "Howell", "Judge"),
        "Missed": ("text", "Ann Howell", None),
    }
    assert found["Missed"]["excerpt"]["paragraph"] == 2


def test_a_watch_can_be_kept_to_parties(owner, api):
    watch(api, names=["Ann Howell"], parties_only=True)
    fill_library(owner)
    assert told(api) == [("Party",)]


@pytest.mark.parametrize("seed", range(2))
def test_the_alerts_hold_every_party_that_the_conflict_check_finds_and_nothing_that_it_does_not(
    owner, api, seed
):
    chance = random.Random(seed)
    given, last = (
        ("Ann", "A.", "Anne", "John Q.", "Mohammed"),
        ("Howell", "Howells", "Voll", "O'Brien", "Orca"),
    )
    trades = ("Mfg. Co.", "Manufacturing", "Holdings LLC", "Fire & Marine Insurance")

    def name():
        surname = chance.choice(last)
        forms = (f"{chance.choice(given)} {surname}", f"{surname} {chance.choice(trades)}", surname)
        return chance.choice([*forms, "شركة الأفق للتجارة", "National Labor Relations Board", "NLRB"])

    typed = [chance.choice(["{}", "{} (former tenant)", "Estate of {}"]).format(name()) for _ in range(14)]
    watched = {watches.add(owner, names=[entry])[0].pk: entry for entry in typed}
    for _ in range(8):
        text = paragraph(f"The deed was given by {name()} in May.")
        analysed_case(owner, between(name(), name(), text, title="Untitled", judges=(chance.choice(last),)))

    raised = {(one["watch"]["id"], one["case"]["id"]) for one in alerts(api, page_size=200)}

    def found(kinds=slice(None), **options):
        every = zip(watched, searching.search(owner.team, list(watched.values()), **options), strict=True)
        return {(str(pk), row.case) for pk, own in every for rows in own[kinds] for row in rows}

    assert found(slice(1)) <= raised == found(follows_pieces=False) <= found()
    assert 0 < len(raised) < 8 * len(watched)


@pytest.mark.parametrize(
    ("entry", "is_told"),
    [
        ("Thomas Reyle (former tenant)", True),
        ("Thomas Reyle former tenant", True),
        ("Quist/Reyle", True),
        ("Bank of Reyle", False),
    ],
)
def test_a_note_hides_no_name_but_a_piece_of_another_name_is_no_news(owner, api, entry, is_told):
    watch(api, names=[entry])
    analysed_case(owner, between("Hale", "Acme", paragraph("Thomas Reyle testified.")))
    assert check(api, entry)["findings"][0]["matched"]
    assert len(alerts(api)) == is_told


def test_only_names_that_a_case_could_hold_are_searched_for(owner, api):
    case = case_between(owner, "Omar Hale", "Acme Corp.")
    entries = ("Acme Corporation", "Omar Halle", "Ines Quist", "Zenith Corp.")
    assert sieve_of(entries).passed(rows_of(owner.team_id, [case.pk])) == {"Acme Corporation", "Omar Halle"}
    assert [any(one[kind]["count"] for kind in KINDS) for one in check(api, *entries)["findings"]] == [
        *(True, True, False, False)
    ]


def test_a_name_that_is_added_to_a_list_is_watched_from_then_on(owner, api):
    watched = watch(api, names=["Omar Hale"])
    earlier = case_between(owner, "Dana Orr", "Pike")
    api.patch(f"/api/v1/watches/{watched}/", {"names": ["Omar Hale", "Dana Orr"]}, format="json")
    case_between(owner, "Dana Orr", "Quist")
    assert told(api, "name") == [("Dana Orr v. Quist", "Dana Orr")]
    correct(earlier, owner, "swap_sides")
    assert len(alerts(api)) == 2


def test_another_teams_cases_raise_nothing(owner, outsider, api, api_of):
    watch(api, names=["Omar Hale"])
    watch(api_of(outsider), names=["Acme"])
    case_between(outsider, "Omar Hale", "Pike")
    case_between(owner, "Acme", "Pike")
    assert alerts(api) == alerts(api_of(outsider)) == []
