"""Merging and splitting parties."""

from dataclasses import replace

import pytest

from cases import analyses, names, publishing
from cases.models import Party, PartyDecision, SplitCase
from cases.services import trash
from tests.site.builders import analysed_case, analysis, case_between, entity, page_of, texts
from tests.site.correcting import correct

SMITH, OLD, NEW = map(names.party_id, ("John Smith", "Orca Corp.", "Narwhal Inc."))


def merge(api, other, into):
    response = api.post(f"/api/v1/parties/{into}/merge/", {"party": other}, format="json")
    assert response.status_code == 201
    return response.json()


def split(api, party, **chosen):
    response = api.post(f"/api/v1/parties/{party}/split/", chosen, format="json")
    assert response.status_code == 201
    return response.json()


def undo(api, decision):
    return api.delete(f"/api/v1/party-decisions/{decision['id']}/").status_code


def cases_of(api, **filters):
    return {case["id"] for case in api.get("/api/v1/cases/", filters).json()["results"]}


def ids(*cases):
    return {str(case.pk) for case in cases}


def parties(api, name):
    found = api.get("/api/v1/parties/suggestions/", {"name": name}).json()["matches"]
    return [(one["name"], one["note"], one["cases"]) for one in found]


@pytest.fixture
def renamed(owner):
    return [case_between(owner, name, "Zed") for name in ("Orca Corp.", "Narwhal Inc.", "Narwhal Inc.")]


@pytest.fixture
def smiths(owner):
    return [case_between(owner, name, "Zed") for name in ("John Smith", "John Smith", "SMITH, JOHN")]


def test_a_merge_joins_pages_suggestions_searches_and_later_cases(owner, api, pages, renamed):
    decision = merge(api, OLD, NEW)
    later = case_between(owner, "ORCA CORPORATION", "Zed")
    assert (decision["decided_by"], decision["source_name"]) == ("ada", "Orca Corp.")
    assert parties(api, "Orca") == parties(api, "Narwhal") == [("Narwhal Inc.", None, 4)]
    assert cases_of(api, party="Orca") == cases_of(api, party_id=OLD) == ids(*renamed, later)
    assert pages.get(f"/parties/{OLD}/").url == f"/parties/{NEW}/"

    assert undo(api, decision) == 204
    assert cases_of(api, party="Orca") == cases_of(api, party_id=OLD) == ids(renamed[0], later)
    assert parties(api, "Narwhal") == [("Narwhal Inc.", None, 2)]


def test_two_people_with_the_very_same_spelling_are_split_by_case(owner, api, pages, smiths):
    dentist = split(api, SMITH, cases=[smiths[1].pk], note="The dentist")["target_id"]
    later = case_between(owner, "John Smith", "Zed")
    assert parties(api, "John Smith") == [("John Smith", None, 3), ("John Smith", "The dentist", 1)]
    assert cases_of(api, party_id=dentist) == ids(smiths[1])
    assert cases_of(api, party="John Smith") == ids(*smiths, later)
    assert pages.get("/parties/", {"case": smiths[1].pk, "name": "John Smith"}).url == f"/parties/{dentist}/"


def test_a_split_spelling_takes_later_cases_with_it(owner, api, smiths):
    other = split(api, SMITH, spellings=["SMITH, JOHN"])["target_id"]
    later = case_between(owner, "SMITH, JOHN", "Zed")
    assert cases_of(api, party_id=other) == ids(smiths[2], later)


def test_a_split_survives_reindexing_the_trash_and_a_new_analysis(owner, api, smiths):
    case = smiths[0]
    dentist = split(api, SMITH, cases=[case.pk])["target_id"]
    publishing.publish(case)
    trash.discard(case, owner)
    assert api.get(f"/api/v1/parties/{dentist}/").status_code == 404
    trash.purge(_trashed(smiths[2], owner), owner)
    trash.restore(case, owner)
    reordered = (entity(0, "Zed", "defendant"), entity(1, "John Q. Smith", "petitioner"))
    publishing.replace_analysis(case, replace(publishing.current(case), entities=reordered))
    assert cases_of(api, party_id=dentist) == ids(case)


@pytest.mark.parametrize("changed", [0, 1])
def test_a_merge_survives_an_analysis_that_changes_either_name(api, renamed, changed):
    decision = merge(api, OLD, NEW)
    case = renamed[changed]
    longer = entity(0, case.parties.first().name.replace(" ", " Marine "), "petitioner")
    publishing.replace_analysis(case, replace(publishing.current(case), entities=(longer,)))
    publishing.publish(case)
    assert cases_of(api, party_id=NEW) == ids(*renamed)
    undo(api, decision)
    assert cases_of(api, party_id=names.party_id(longer.name)) == ids(case)


def test_a_name_that_a_lawyer_gives_leaves_the_old_names_merges_behind(owner, api, renamed):
    merge(api, OLD, NEW)
    correct(renamed[1], owner, "rename", entity=0, name="Narwhal Steel Inc.")
    publishing.replace_analysis(renamed[1], analyses.load(renamed[1]))
    assert cases_of(api, party_id=NEW) == ids(renamed[0], renamed[2])
    assert cases_of(api, party_id=names.party_id("Narwhal Steel Inc.")) == ids(renamed[1])


@pytest.mark.parametrize("by", ["lawyer", "models"])
def test_a_party_that_goes_leaves_nothing_to_one_that_stood_beside_it(owner, api, renamed, by):
    steel = entity(1, "Narwhal Steel Inc.", "defendant")
    case = analysed_case(owner, analysis(entities=(entity(0, "Narwhal Inc.", "defendant"), steel)))
    merge(api, OLD, NEW)
    if by == "lawyer":
        correct(case, owner, "remove_party", entity=0)
    else:
        publishing.replace_analysis(case, analysis(entities=(steel,)))
    assert cases_of(api, party_id=NEW) == ids(*renamed)
    assert cases_of(api, party_id=names.party_id(steel.name)) == ids(case)


def test_an_old_id_leads_to_its_party_through_renamings_and_the_trash(owner, pages):
    case = case_between(owner, "Altamra", "Zed")
    for name in ("Altamura", "Ben Altamura"):
        correct(case, owner, "rename", entity=0, name=name)
    trash.restore(_trashed(case, owner), owner)
    for name in ("Altamra", "Altamura"):
        assert (
            pages.get(f"/parties/{names.party_id(name)}/").url
            == f"/parties/{names.party_id('Ben Altamura')}/"
        )


def _trashed(case, user):
    trash.discard(case, user)
    return case


def test_a_purge_leaves_no_decision_about_names_that_only_that_case_held(owner, api, smiths, renamed):
    split(api, SMITH, cases=[smiths[0].pk])
    merge(api, OLD, NEW)
    trash.purge(_trashed(renamed[1], owner), owner)
    assert PartyDecision.objects.count() == 2
    for case in (smiths[0], renamed[0]):
        trash.purge(_trashed(case, owner), owner)
    assert not PartyDecision.objects.exists()
    assert not SplitCase.objects.exists()


def test_undoing_in_any_allowed_order_restores_every_party(api, smiths, renamed):
    before = list(Party.objects.values_list("pk", "identity"))
    joined = merge(api, OLD, NEW)
    parted = split(api, SMITH, cases=[smiths[0].pk])
    chained = merge(api, NEW, parted["target_id"])
    assert cases_of(api, party_id=OLD) == ids(smiths[0], *renamed)
    history = api.get(f"/api/v1/parties/{OLD}/").json()["decisions"]
    assert [one["id"] for one in history] == [chained["id"], parted["id"], joined["id"]]
    assert [undo(api, one) for one in (parted, joined, chained, parted, parted)] == [400, 204, 204, 204, 404]
    assert list(Party.objects.values_list("pk", "identity")) == before


def test_a_party_whose_own_name_was_split_off_can_still_be_merged(api, smiths, renamed):
    merge(api, NEW, OLD)
    split(api, OLD, spellings=["Orca Corp."])
    merge(api, OLD, SMITH)
    assert cases_of(api, party_id=SMITH) == ids(*smiths, *renamed[1:])


def test_a_case_counts_once_when_two_of_its_parties_are_merged(owner, api):
    case_between(owner, "Orca Corp.", "Narwhal Inc.", outcome="affirmed", winner="defendant")
    merge(api, OLD, NEW)
    party = api.get(f"/api/v1/parties/{NEW}/").json()
    assert (party["cases"], party["overview"]["opponents"]) == (1, [])
    assert [(one["side"], one["mixed"]) for one in party["overview"]["by_side"]] == [("both", 1)]


def test_a_merge_tells_a_sync_of_both_parties_cases(api, owner, renamed, django_capture_on_commit_callbacks):
    cases = [*renamed, case_between(owner, "Renn", "Quill")]
    before = [case.updated_at for case in cases]
    with django_capture_on_commit_callbacks(execute=True):
        merge(api, OLD, NEW)
    for case in cases:
        case.refresh_from_db()
    changed = [case.updated_at != then for case, then in zip(cases, before, strict=True)]
    assert changed == [True, True, True, False]


def test_a_pointless_decision_is_refused_with_its_reason(api, smiths, renamed):
    for path, body, reason in [
        ("merge", {"party": SMITH}, "one party already"),
        ("split", {}, "Choose the spellings"),
        ("split", {"cases": [case.pk for case in smiths]}, "at least one case"),
        ("split", {"cases": [renamed[0].pk]}, "own spellings and cases"),
    ]:
        response = api.post(f"/api/v1/parties/{SMITH}/{path}/", body, format="json")
        assert (response.status_code, reason in response.json()["detail"]) == (400, True)


def test_decisions_belong_to_one_team(outsider, api, api_of, renamed):
    theirs = [case_between(outsider, name, "Zed") for name in ("Orca Corp.", "Narwhal Inc.")]
    decision = merge(api, OLD, NEW)
    publishing.publish(theirs[0])
    assert cases_of(api_of(outsider), party="Orca") == ids(theirs[0])
    assert api_of(outsider).get(f"/api/v1/parties/{NEW}/").json()["decisions"] == []
    assert undo(api_of(outsider), decision) == 404


def test_the_page_splits_says_who_did_and_undoes(pages, smiths):
    refused = pages.post(f"/parties/{SMITH}/split/", {"case": "x"}, follow=True)
    assert "valid UUID" in refused.text
    page = page_of(
        pages.post(f"/parties/{SMITH}/split/", {"case": smiths[0].pk, "note": "Dentist"}, follow=True)
    )
    assert texts(page.xpath("//*[@id='decisions']//li"))[0].startswith(
        "John Smith (Dentist) was split off with 1 case. ada, "
    )
    dentist = PartyDecision.objects.get().pk
    assert pages.post(f"/parties/{dentist}/undo/{dentist}/").url == f"/parties/{SMITH}/namesakes/"
    assert not PartyDecision.objects.exists()


@pytest.mark.parametrize("misspelt_cases", [1, 3])
def test_the_party_that_is_merged_into_keeps_its_name(owner, api, misspelt_cases):
    for name in ("Ann Lee", *["Anne Leigh"] * misspelt_cases):
        case_between(owner, name, "Zed")
    merge(api, names.party_id("Anne Leigh"), names.party_id("Ann Lee"))
    assert parties(api, "Ann Lee") == [("Ann Lee", None, misspelt_cases + 1)]
    case_between(owner, "Anne Leigh", "Zed")
    assert parties(api, "Ann Lee") == [("Ann Lee", None, misspelt_cases + 2)]


def test_a_party_that_was_split_off_keeps_its_name_when_another_is_merged_into_it(owner, api, smiths):
    dentist = split(api, SMITH, cases=[smiths[0].pk], note="The dentist")["id"]
    for _ in range(2):
        case_between(owner, "Jon Smyth", "Zed")
    merge(api, names.party_id("Jon Smyth"), dentist)
    assert ("John Smith", "The dentist", 3) in parties(api, "John Smith")


def test_a_refused_split_keeps_the_ticks_and_the_note(pages, smiths):
    typed = {"spelling": ["John Smith"], "case": [str(smiths[2].pk)], "note": ["The <dentist>"]}
    page = page_of(pages.post(f"/parties/{SMITH}/split/", typed))
    assert texts(page.find_class("flash")) == ["Leave this party at least one case."]
    (form,) = page.xpath("//section[@id='split']/form")
    assert {name: [value] for name, value in form.form_values() if name in typed} == typed
    assert pages.get(f"/parties/{SMITH}/split/?name=Zed").url == f"/parties/{SMITH}/namesakes/?name=Zed"
