"""Joining a trial decision, its appeal and its remand. Every case here is invented."""

from dataclasses import replace

import pytest

from cases import publishing
from cases.index.disputes.chains import dispute_of
from cases.models import DisputeDecision
from cases.services import disputes, duplicates, trash
from nlp.analysis import CourtBelow, Outcome, Source
from tests.site.builders import page_of, queued_case, texts
from tests.site.citing import FIFTH, LOUISIANA, NINTH, SUPREME, add, decision
from tests.site.correcting import correct

TITLE = "Corvina Marine, Inc. v. Pellam Brokers, Ltd."
TRIAL = {"court": LOUISIANA, "date": "1997-02-03", "docket": "95-3377", "citation": "961 F. Supp. 12"}
APPEAL = {"court": FIFTH, "date": "1999-06-23", "docket": "97-30872", "citation": "179 F.3d 40"}
APPEAL |= {"outcome": Outcome.AFFIRMED}
TRIAL_CITATION = f"{TITLE}, 961 F. Supp. 12 (E.D. La. 1997)"


def trial(user, title=TITLE, *text, **facts):
    return add(user, title, *text, **TRIAL | facts)


def appeal(user, title=TITLE, *text, **facts):
    return add(user, title, *text, **APPEAL | facts)


def chain(case):
    return [one.case for one in dispute_of(case).decisions]


def citation(api, case):
    return api.get(f"/api/v1/cases/{case.pk}/citation/").data


def test_a_chain_is_the_same_from_each_of_its_decisions(owner, api):
    highest = add(owner, TITLE, date="2000-05-01", citation="529 U.S. 9", outcome=Outcome.VACATED)
    remand = trial(owner, date="2001-03-05", docket="2:95-cv-03377-EEF", citation=None)
    decisions = [trial(owner), appeal(owner), highest, remand]
    assert [chain(case) for case in decisions] == [decisions] * 4
    cited = citation(api, decisions[0])
    assert (
        cited["text"] == f"{TRIAL_CITATION}, aff'd, 179 F.3d 40 (5th Cir. 1999), vacated, 529 U.S. 9 (2000)."
    )
    assert "<i>aff&#x27;d</i>, 179" in cited["html"]
    assert "from your library only. Check which decision was appealed" in cited["caution"]
    assert citation(api, remand)["text"].endswith("(E.D. La. Mar. 5, 2001).")


def test_the_docket_below_joins_a_case_whose_name_has_changed(owner, api):
    lower = trial(owner)
    appeal(
        owner,
        "Pellam Brokers, Ltd. v. Sable",
        below=CourtBelow("Eastern District of Louisiana", "2:95-CV-3377"),
        outcome=Outcome.REVERSED,
    )
    assert citation(api, lower)["text"] == (
        f"{TRIAL_CITATION}, rev'd sub nom. Pellam Brokers, Ltd. v. Sable, 179 F.3d 40 (5th Cir. 1999)."
    )


@pytest.mark.parametrize(
    "facts",
    [
        {"court": NINTH},
        {"date": "2009-06-23"},
        {"date": "1996-06-23"},
        {"below": CourtBelow("United States District Court for the Southern District of Texas")},
        {"below": CourtBelow(docket="96-1200")},
        {"below": CourtBelow(judge="Ida Voss")},
        {"court": "Supreme Court of Louisiana"},
        {"title": "Corvina Marine, Inc. v. Sable Underwriters"},
        {"title": "Ames v. Bolt", "below": CourtBelow(docket="95-3377")},
    ],
)
def test_an_appeal_from_another_case_is_not_joined(owner, facts):
    lower = trial(owner, judges=("Fenwick",))
    appeal(owner, **facts)
    assert chain(lower) == [lower]


@pytest.mark.parametrize(
    ("names", "is_joined"),
    [
        (("Garza", "Garza"), False),
        (("Luis Garza", "Ana Garza"), False),
        (("Luis A. Garza", "Luis Garza"), True),
    ],
)
def test_a_prosecution_needs_more_than_a_surname(owner, names, is_joined):
    lower, upper = (
        make(owner, "United States v. Garza", parties=["United States of America", name])
        for make, name in zip((trial, appeal), names, strict=True)
    )
    assert (chain(lower) == [lower, upper]) == is_joined
    assert [one.case for one in dispute_of(lower).possible] == [upper] * (names == ("Garza", "Garza"))


def test_an_appeal_is_not_given_to_one_of_two_suits_between_the_same_parties(owner):
    first, second = trial(owner), trial(owner, docket="96-1200", citation=None, date="1997-08-01")
    upper = appeal(owner)
    assert [chain(case) for case in (first, second, upper)] == [[first], [second], [upper]]
    publishing.replace_analysis(upper, decision(TITLE, "The ruling, 961 F. Supp. 12, was right.", **APPEAL))
    assert (chain(upper), chain(second)) == ([first, upper], [second])


def test_the_highest_courts_order_is_not_said_of_the_trial_court(owner, api):
    lower = trial(owner)
    highest = add(owner, TITLE, court=SUPREME, date="2000-05-01", outcome=Outcome.REVERSED)
    assert (chain(lower), citation(api, lower)["text"]) == ([lower, highest], f"{TRIAL_CITATION}.")


def test_a_states_courts_are_followed_upwards(owner):
    courts = (
        "Superior Court of Alder County, California",
        "California Court of Appeal",
        "Supreme Court of California",
    )
    text = "The Court of Appeal affirmed, and we granted review."
    cases = [
        add(
            owner,
            TITLE,
            f"{text} {n}",
            court=court,
            date=f"201{n}-01-05",
            docket=f"A{n}0471",
            outcome=Outcome.REVERSED,
        )
        for n, court in enumerate(courts)
    ]
    assert [one.case for one in dispute_of(cases[0]).later_history()] == cases[1:]


def test_an_appeal_is_from_the_last_order_before_it_and_a_second_appeal_from_none(owner, api):
    early, late = trial(owner, date="1996-01-08", citation=None), trial(owner)
    below = CourtBelow(docket="95-3377")
    appeal(owner, below=below, outcome=Outcome.REVERSED)
    appeal(owner, below=below, date="2001-04-02", docket="00-31000", citation=None)
    assert len(chain(early)) == 4
    assert citation(api, early)["text"].endswith("(E.D. La. Jan. 8, 1996).")
    assert citation(api, late)["text"] == f"{TRIAL_CITATION}, rev'd, 179 F.3d 40 (5th Cir. 1999)."


def test_the_history_follows_the_appeals_outcome_and_the_trash(owner, api):
    order = "We affirm in part and vacate in part."
    lower = trial(owner)
    upper = appeal(
        owner, TITLE, order, outcome=Outcome.MIXED, sources=(Source("outcome", "mixed", 0, 0, len(order)),)
    )
    assert ", aff'd in part, vacated in part, 179" in citation(api, lower)["text"]
    correct(upper, owner, "set_record", outcome="reversed")
    assert ", rev'd, 179" in citation(api, lower)["text"]
    trash.discard(upper, owner)
    assert citation(api, lower)["text"] == f"{TRIAL_CITATION}."


def test_a_doubtful_outcome_is_a_caution_and_no_history(owner, api):
    lower = trial(owner)
    appeal(owner, doubtful_fields=("outcome",))
    cited = citation(api, lower)
    assert (cited["text"], "has an appeal" in cited["caution"]) == (f"{TRIAL_CITATION}.", True)


def test_a_parted_case_stays_apart_until_it_is_joined_again(owner, api):
    lower, upper = trial(owner), appeal(owner)
    parted = api.post(f"/api/v1/cases/{upper.pk}/dispute/part/").data
    assert [one["id"] for one in parted["possible"]] == [str(lower.pk)]
    publishing.replace_analysis(upper, replace(publishing.current(upper), below=CourtBelow(docket="95-3377")))
    remand = trial(owner, date="2001-03-05", citation=None)
    assert upper not in chain(lower)

    joined = api.post(f"/api/v1/cases/{remand.pk}/dispute/join/", {"other": upper.pk}, format="json").data
    assert [(one["case"]["id"], one["history"], one["reviewed_by"]) for one in joined["decisions"]] == [
        (str(lower.pk), "aff'd", str(upper.pk)),
        (str(upper.pk), None, None),
        (str(remand.pk), None, None),
    ]


@pytest.mark.parametrize(
    "typed", ["Sable", "Ames v. Sable Underwriters", "No. 97-30872", "179 F. 3d 40", None]
)
def test_a_user_finds_a_case_and_joins_it_on_the_page(owner, pages, typed):
    lower, upper = trial(owner), appeal(owner, "Ames v. Sable Underwriters")
    page = page_of(pages.get(f"/cases/{lower.pk}/dispute/", {"name": typed or upper.get_absolute_url()}))
    [form] = page.xpath("//ul[@class='offered']//form")
    page = page_of(pages.post(form.action, dict(form.fields), follow=True))
    assert "Later history: affirmed (5th Cir. 1999)" in texts(page.find_class("chain"))[0]
    standing = page_of(pages.get(lower.get_absolute_url())).find_class("standing")
    assert texts(standing) == ["This dispute: E.D. La. 1997, affirmed 5th Cir. 1999"]

    form = page.xpath("//ol[@class='chain']//form")[1]
    assert pages.post(form.action, dict(form.fields)).url == f"/cases/{lower.pk}/dispute/"
    assert chain(lower) == [lower]


def test_a_join_outlasts_a_merge_and_the_trash_but_not_deletion(owner):
    lower, copy, kept = trial(owner), *(appeal(owner, "Ames v. Sable") for _ in range(2))
    disputes.join(owner, lower, copy)
    duplicates.merge(owner, copy, kept)
    trash.purge(copy, owner)
    trash.discard(kept, owner)
    assert chain(lower) == [lower]
    trash.restore(kept, owner)
    assert chain(lower) == [lower, kept]
    trash.discard(kept, owner)
    trash.purge(kept, owner)
    assert not DisputeDecision.objects.exists()


def test_a_dispute_never_crosses_teams_and_needs_two_analysed_cases(owner, outsider, api):
    ours, theirs = trial(owner), appeal(outsider)
    for other, status in ((theirs, 404), (ours, 400), (queued_case(owner), 400)):
        assert (
            api.post(f"/api/v1/cases/{ours.pk}/dispute/join/", {"other": other.pk}, format="json").status_code
            == status
        )
    assert chain(ours) == [ours]
