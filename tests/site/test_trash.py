import pytest
from django.apps import apps

from cases import jobs, publishing
from cases.models import Case, Job, Tombstone
from cases.services import external_ids, intake, trash
from tests.site.builders import (
    analysed_case,
    analysis,
    case_between,
    entity,
    page_of,
    queued_case,
    texts,
    upload,
)

CASES, TRASH = "/api/v1/cases/", "/api/v1/trash/"
HALE = analysis(title="Hale v. Acme", entities=(entity(0, "Omar Hale", "petitioner"),))


def found(api, **filters):
    return [case["id"] for case in api.get(CASES, filters).json()["results"]]


def test_a_deleted_case_leaves_every_search_and_comes_back_whole(owner, api):
    case = analysed_case(owner, HALE)
    url, searches = f"{CASES}{case.pk}/", ({}, {"party": "Hale"}, {"q": "affirm"})
    before = api.get(url).json()

    assert api.delete(url).status_code == 204
    assert api.get(url).status_code == api.get(f"{url}original/").status_code == 404
    assert [found(api, **filters) for filters in searches] == [[], [], []]
    [listed] = api.get(TRASH).json()["results"]
    assert (listed["title"], listed["deleted_by"]) == ("Hale v. Acme", "ada")

    after = api.post(f"{TRASH}{case.pk}/restore/").json()
    assert {name for name in before if before[name] != after[name]} <= {"updated_at", "revision"}
    assert [found(api, **filters) for filters in searches] == [[str(case.pk)]] * 3


def test_a_case_deleted_while_it_is_analysed_stays_out_of_searches(owner, api):
    case = queued_case(owner)
    as_the_worker_has_it = Case.objects.get()
    trash.discard(case, owner)
    publishing.replace_analysis(as_the_worker_has_it, HALE)
    assert found(api, party="Hale") == []
    assert not case.parties.exists()


def test_purging_leaves_nothing_but_the_ids(owner, api):
    batch = intake.start_upload(owner)
    case = intake.add_to_upload(batch, upload("a.txt", b"Secret"), "a.txt", Job.Priority.BULK).case
    external_ids.add(case, ["M-1"])
    publishing.replace_analysis(case, HALE)
    assert api.delete(f"{TRASH}{case.pk}/").status_code == 404
    api.delete(f"{CASES}{case.pk}/")
    assert api.delete(f"{TRASH}{case.pk}/").status_code == 204
    left = {model.__name__ for model in apps.get_app_config("cases").get_models() if model.objects.exists()}
    assert left == {"Tombstone", "Upload"}
    assert Tombstone.objects.values_list("id", "external_ids").get() == (case.pk, ["M-1"])


def test_a_case_outside_the_trash_cannot_be_purged(owner, pages):
    case = queued_case(owner)
    assert "Only a case in the trash" in pages.post(f"/cases/{case.pk}/purge/", follow=True).text
    assert case.job_set.exists()


def test_emptying_spares_what_was_deleted_after_the_page_was_shown(owner, teammate, outsider, pages):
    seen, unseen, theirs = queued_case(owner), queued_case(owner), queued_case(outsider)
    trash.discard(theirs, outsider)
    trash.discard(seen, owner)
    [until] = page_of(pages.get("/trash/")).xpath("//input[@name='until']/@value")
    trash.discard(unseen, teammate)
    pages.post("/trash/empty/", {"until": until})
    assert set(Case.objects.all()) == {unseen, theirs}


def test_a_filter_that_the_trash_lacks_is_refused_and_not_ignored(owner, api):
    trash.discard(analysed_case(owner, HALE), owner)
    answers = [api.get(f"{TRASH}?external_id=M-1"), api.post(f"{TRASH}empty/?external_id=M-1")]
    assert [answer.status_code for answer in answers] == [400, 400]
    assert len(api.get(f"{TRASH}?page_size=5").json()["results"]) == 1


def test_the_trash_tells_cases_of_one_title_apart(owner, pages):
    trash.discard(
        analysed_case(owner, analysis(title="State v. Orr", date="2019-03-01", docket="18-7")), owner
    )
    assert texts(page_of(pages.get("/trash/")).xpath("//tbody//th")) == ["State v. Orr 1 Mar 2019 18-7"]


def test_a_link_to_a_deleted_case_offers_to_restore_it(owner, pages):
    case = case_between(owner, "Hale", "Acme")
    page = page_of(pages.post(f"/cases/{case.pk}/delete/", follow=True))
    assert texts(page.xpath("//p[@class='eyebrow']")) == ["In the trash"]
    assert page.xpath(f"//form[@action='/cases/{case.pk}/restore/']")


def test_uploading_a_deleted_case_again_restores_it(owner, api):
    case = analysed_case(owner, HALE, b"We affirm.")
    trash.discard(case, owner)
    response = api.post(CASES, {"text": "We affirm."})
    assert (response.status_code, response.json()["status"]) == (200, "done")
    assert found(api, party="Hale") == [str(case.pk)]


@pytest.mark.parametrize("path", [CASES, "/api/v1/uploads/"])
def test_uploading_a_failed_case_again_retries_it(owner, api, path):
    case = queued_case(owner, b"We affirm.")
    jobs.finish(jobs.take(), "The reader crashed.")
    api.post(path, {"file": upload("a.txt", b"We affirm.")})
    case.refresh_from_db()
    assert (case.status, case.error, case.job_set.count()) == ("queued", None, 1)


def test_uploading_a_purged_file_makes_a_new_case(owner, api):
    case = queued_case(owner, b"We affirm.")
    trash.discard(case, owner)
    api.post(f"{TRASH}empty/")
    response = api.post(CASES, {"text": "We affirm."})
    assert response.status_code == 202
    assert response.json()["id"] != str(case.pk)
