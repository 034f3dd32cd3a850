"""One decision in two files. The opinions are invented."""

import random
from dataclasses import replace

import pytest

from cases import publishing
from cases.index import likeness
from cases.models import Case, Profile
from cases.services import decisions, duplicates, external_ids, trash
from nlp.analysis import Side
from tests.site.builders import (
    analysed_case,
    analysis,
    entity,
    page_of,
    paragraph,
    queued_case,
    texts,
    upload,
)
from tests.site.correcting import ACME, CRANE, HALE, appeal, correct, mentioned, sides

CASES = "/api/v1/cases/"


def prose(seed, length=600):
    return [f"word{number}" for number in random.Random(seed).choices(range(2_000), k=length)]


def decision(user, body=None, party="Omar Hale", docket="24-101", day=3, **read_as):
    front = f"{party} v. Acme. No. {docket}. Decided June {day}, 2024."
    parties = (entity(0, party, "petitioner"), entity(1, "Acme", "defendant"))
    found = analysis(paragraph(front), paragraph(" ".join(body or prose(1))), entities=parties)
    return analysed_case(user, replace(found, **{"docket": docket, "date": f"2024-06-{day:02}", **read_as}))


def offered(api):
    return [
        [case["id"] for case in pair["cases"]] for pair in api.get("/api/v1/duplicates/").json()["results"]
    ]


def ids(*cases):
    return [str(case.pk) for case in cases]


def merge(api, copy, kept):
    return api.post(f"{CASES}{copy.pk}/merge/", {"into": kept.pk}, format="json")


@pytest.fixture
def kept(owner):
    return analysed_case(owner, appeal(), b"as text")


@pytest.fixture
def copy(teammate, kept):
    return analysed_case(teammate, appeal(), b"as a web page")


def test_a_copy_is_offered_despite_headnotes_and_misread_words(owner, outsider, api):
    scanned = [word if at % 30 else "smudge" for at, word in enumerate(prose(1))]
    first, second = decision(owner), decision(owner, prose(2, 100) + scanned)
    decision(owner, prose(3))
    decision(outsider)
    assert offered(api) == [ids(first, second)]
    assert api.get(f"{CASES}{first.pk}/").json()["duplicates"] == ids(second)


@pytest.mark.parametrize("misread", [{"docket": None}, {"docket": "2024"}, {"date": "2019-01-01"}])
def test_a_fact_that_one_copy_lacks_or_has_wrong_does_not_hide_it(owner, api, misread):
    first, second = decision(owner), decision(owner)
    publishing.replace_analysis(second, replace(publishing.current(second), **misread))
    assert offered(api) == [ids(first, second)]


@pytest.mark.parametrize("difference", [{"docket": "24-102"}, {"party": "Omar Pike"}, {"day": 17}])
def test_one_form_of_order_in_another_case_is_not_offered(owner, api, difference):
    decision(owner), decision(owner, **difference)
    assert offered(api) == []


def test_a_copy_is_found_among_many_orders_of_its_form(owner, api):
    orders = [decision(owner, docket=f"24-{number}") for number in range(100, 130)]
    again = decision(owner, docket="24-128")
    assert offered(api) == [ids(orders[28], again)]


def test_a_sketch_tells_how_much_wording_is_shared():
    for seed in range(20):
        text, other = prose(seed), prose(-seed - 100)
        one, most, little = map(likeness.sketch, (text, text[:540] + other[:60], text[:60] + other[:540]))
        assert likeness.shared(one, most) > 0.65 > 0.2 > likeness.shared(one, little)
        assert set(likeness.bands(one)) & set(likeness.bands(most))


def test_a_merged_decision_is_counted_once_and_answers_to_all_its_names(api, kept, copy):
    external_ids.add(kept, ["M-1"])
    external_ids.add(copy, ["M-2"])
    for _ in range(2):
        assert merge(api, copy, kept).json()["external_ids"] == ["M-1", "M-2"]
    assert (Profile.objects.get(name="Omar Hale").cases, offered(api)) == (1, [])
    assert [case["id"] for case in api.get(CASES, {"external_id": "M-2"}).json()["results"]] == ids(kept)
    again = api.post(CASES, {"file": upload("a.html", b"as a web page")})
    assert (again.status_code, again.json()["id"]) == (200, str(kept.pk))
    assert api.delete(f"{CASES}{copy.pk}/").status_code == 404

    for _ in ("in the trash", "deleted for good"):
        assert api.get(f"{CASES}{copy.pk}/").json()["id"] == str(kept.pk)
        [gone] = api.get(CASES, {"modified_since": "1970-01-01T00:00:00Z"}).json()["deleted"]
        assert [gone["id"], gone["merged_into"]] == ids(copy, kept)
        api.post("/api/v1/trash/empty/")


def test_a_copy_follows_its_case_through_a_second_merge(owner, api, kept, copy):
    third = analysed_case(owner, appeal())
    merge(api, copy, kept), merge(api, kept, third)
    assert api.get(f"{CASES}{copy.pk}/").json()["id"] == str(third.pk)


def test_the_corrections_of_both_copies_hold_after_a_merge(owner, teammate, api, kept, copy):
    correct(kept, owner, "add_party", name="Ida Voss", side="defendant")
    shown = correct(copy, teammate, "add_party", name="Dana Orr", side="defendant")
    [added] = [each for each in shown.entities if each.name == "Dana Orr"]
    correct(copy, teammate, "rename", entity=added.id, name="Dana T. Orr")
    correct(copy, teammate, "set_side", entity=HALE, side="petitioner")
    correct(copy, teammate, "recolour", paragraph=3, start=0, words="Appellant", entity=CRANE)
    merge(api, copy, kept)
    kept.refresh_from_db()
    shown = publishing.current(kept)
    assert sides(shown) == {
        **dict.fromkeys(("Omar Hale", "Acme Corp."), Side.PETITIONER),
        **dict.fromkeys(("Ida Voss", "Dana T. Orr"), Side.DEFENDANT),
    }
    assert ("Appellant", "Lewis Crane") in mentioned(shown)
    history = api.get(f"{CASES}{kept.pk}/corrections/").json()
    assert [(line["made_by"], line["problem"]) for line in history] == [("ada", None), *[("ben", None)] * 4]


def test_where_both_corrected_one_thing_the_kept_case_stands_and_the_other_can_be_redone(
    owner, teammate, api, kept, copy
):
    correct(kept, owner, "set_record", docket="24-1")
    correct(kept, owner, "set_side", entity=ACME, side="defendant")
    correct(copy, teammate, "set_record", court="Court of Yarrow", docket="24-2")
    correct(copy, teammate, "set_side", entity=ACME, side="both")
    merged = merge(api, copy, kept).json()
    assert (merged["docket"], merged["court"]) == ("24-1", "Court of Yarrow")
    assert merged["entities"][ACME]["side"] == "defendant"
    history = api.get(f"{CASES}{kept.pk}/corrections/").json()
    assert [line["undone_by"] for line in history] == [None, None, None, "ada", "ada"]
    api.post(f"{CASES}{kept.pk}/corrections/4/redo/", {}, format="json")
    assert api.get(f"{CASES}{kept.pk}/").json()["docket"] == "24-2"


def test_a_namesake_that_was_split_off_in_the_copy_stays_apart(owner, kept, copy):
    decision(owner)
    split = decisions.split(owner, Profile.objects.get(name="Omar Hale"), [], [copy.pk], "The driver")
    duplicates.merge(owner, copy, kept)
    assert kept.parties.get(name="Omar Hale").identity == split.pk


def test_restoring_the_copy_takes_a_merge_back_and_merging_again_repeats_nothing(teammate, api, kept, copy):
    correct(copy, teammate, "set_record", court="Court of Yarrow")
    merge(api, copy, kept)
    trash.restore(copy, teammate)
    assert (offered(api), copy.merged_into) == ([ids(kept, copy)], None)
    assert merge(api, copy, kept).json()["corrections"] == 1


def test_different_decisions_are_never_offered_again(owner, api, kept, copy):
    assert api.post(f"{CASES}{copy.pk}/keep-apart/", {"other": kept.pk}, format="json").status_code == 204
    trash.discard(copy, owner)
    trash.restore(copy, owner)
    publishing.replace_analysis(kept, appeal())
    assert offered(api) == []


def test_a_merge_that_would_lose_a_case_is_refused(owner, outsider, api, kept, copy):
    assert merge(api, kept, analysed_case(outsider, appeal())).status_code == 404
    assert [merge(api, kept, into).status_code for into in (kept, queued_case(owner))] == [400, 400]
    merge(api, copy, kept)
    assert "merged or deleted meanwhile" in merge(api, kept, copy).json()["detail"]
    assert Case.objects.get(pk=kept.pk).deleted_at is None


def test_the_site_offers_the_merge_and_keeps_the_copy_that_is_chosen(pages, kept, copy):
    assert texts(page_of(pages.get("/")).xpath("//a[@id='duplicates']")) == ["1 possible duplicate"]
    [link] = page_of(pages.get(kept.get_absolute_url())).xpath("//a[.='Compare and merge them']")
    _, second = page_of(pages.get(link.get("href"))).find_class("copy")
    answer = pages.post(second.action, dict(second.fields))
    assert answer["Location"] == copy.get_absolute_url()
    assert copy.get_absolute_url() in pages.get(kept.get_absolute_url()).text
    assert "There is nothing to merge" in pages.get("/duplicates/").text
