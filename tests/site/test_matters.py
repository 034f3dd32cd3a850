"""Keeping cases in a matter, finding them again, and its memo."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Event
from cases.models import Matter
from cases.services import matters, trash
from tests.site.builders import analysed_case, analysis, case_between, page_of, paragraph, queued_case, texts
from tests.site.matters import CITED, HOLDING, TEXT, memo_of, numbered, pike, place_of, save

MATTERS = "/api/v1/matters/"


@pytest.fixture
def matter(owner):
    return matters.create(owner, "Harbour appeal", "For the reply brief.")


def post(api, url, **body):
    return api.post(url, body, format="json")


def test_a_team_shares_its_matters_and_no_two_have_one_name(api, teammate, outsider, api_of):
    made = post(api, MATTERS, name=" Harbour   appeal ", note="Due in May.")
    assert (made.status_code, made.json()["name"], made.json()["created_by"]) == (
        201,
        "Harbour appeal",
        "ada",
    )
    assert api_of(teammate).get(MATTERS).json()["results"] == [made.json()]
    assert "already has a matter" in post(api, MATTERS, name="HARBOUR appeal").json()["detail"]
    assert post(api_of(outsider), MATTERS, name="Harbour appeal").status_code == 201
    renamed = api.patch(f"{MATTERS}{made.json()['id']}/", {"name": "Pier"}, format="json").json()
    assert (renamed["name"], renamed["note"]) == ("Pier", "Due in May.")


def test_the_results_of_a_search_are_saved_and_the_library_is_filtered_by_matter(owner, matter, api, pages):
    hale, voll, _ = (case_between(owner, *names.split()) for names in ("Hale Acme", "Voll Acme", "Orr Pike"))
    url = f"{MATTERS}{matter.pk}/cases/"
    assert post(api, url, cases=[str(hale.pk)], note="Ours.").json() == {"added": 1, "already_there": 0}
    assert post(api, url, filters={"party": "Acme"}).json() == {
        "added": 1,
        "already_there": 1,
    }
    found = api.get("/api/v1/cases/", {"matter": matter.pk}).json()["results"]
    assert [case["title"] for case in found] == ["Voll v. Acme", "Hale v. Acme"]

    trash.discard(voll, owner)
    page = page_of(pages.get("/", {"matter": matter.pk}))
    assert texts(page.xpath("//ol[@class='case-list']//h2")) == ["Hale v. Acme"]
    assert texts(page.xpath("//a[@id='without-matter']/bdi")) == ["Harbour appeal"]
    listed = api.get(url).json()["results"]
    assert [(one["note"], one["case"]["in_trash"]) for one in listed] == [("Ours.", False), ("", True)]


def test_nothing_is_saved_or_found_across_teams(owner, matter, outsider, api_of, browser_of):
    ours, theirs, other = pike(owner), pike(outsider), matters.create(outsider, "Theirs")
    matters.add_cases(owner, matter, [ours.pk])
    api, pages = api_of(outsider), browser_of(outsider)
    assert post(api, f"{MATTERS}{other.pk}/cases/", cases=[str(theirs.pk), str(ours.pk)]).status_code == 404
    assert post(api, f"{MATTERS}{other.pk}/passages/", case=str(ours.pk), paragraph=0).status_code == 404
    assert "valid choice" in pages.post(f"/cases/{theirs.pk}/save/", {"matter": matter.pk}).text
    assert texts(page_of(pages.get("/", {"matter": matter.pk})).xpath("//a[@id='without-matter']/bdi")) == [
        "not in this library"
    ]
    assert (other.saved_cases.count(), matter.saved_cases.count()) == (0, 1)


def test_a_sync_is_not_filtered_by_matter_since_saving_changes_no_case(matter, api):
    answer = api.get("/api/v1/cases/", {"matter": matter.pk, "modified_since": "2000-01-01T00:00:00Z"})
    assert (answer.status_code, "matter" in answer.json()["detail"]) == (400, True)


def test_a_full_matter_takes_nothing_more_and_a_refusal_starts_no_matter(
    owner, matter, api, pages, monkeypatch
):
    monkeypatch.setattr(matters, "MOST_CASES", 2)
    monkeypatch.setattr(matters, "MOST_PASSAGES", 0)
    case, *_ = (pike(owner) for _ in range(3))
    assert "at most 2 cases" in post(api, f"{MATTERS}{matter.pk}/cases/", filters={}).json()["detail"]
    assert "Narrow the search" in pages.get("/matters/save-results/").text
    sent = {"name": "Another", "revision": case.revision}
    assert "at most 0 passages" in pages.post(f"/cases/{case.pk}/save-passage/?paragraph=0", sent).text
    assert (matter.saved_cases.count(), Matter.objects.count()) == (0, 1)


def test_passages_are_reordered_paged_and_removed_with_their_case(owner, matter, api, pages):
    case, url = pike(owner), f"{MATTERS}{matter.pk}/passages/"
    made = [post(api, url, case=str(case.pk), **place_of(case, text)) for text in (*TEXT, TEXT[0])]
    assert [answer.status_code for answer in made] == [201, 201, 201, 200]
    first, second, third, _ = (answer.json()["id"] for answer in made)

    def pins():
        page = api.get(url, {"page_size": 2}).json()
        return [one["pin"][-1] for one in page["results"] + api.get(page["next"]).json()["results"]]

    for moved, before, order in ((third, first, "312"), (third, second, "132"), (first, None, "321")):
        api.patch(f"{url}{moved}/", {"before": before}, format="json")
        assert pins() == list(order)
    assert api.patch(f"{url}{first}/", {"before": str(uuid4())}, format="json").status_code == 400
    for direction, order in (("down", "321"), ("up", "312"), ("down", "321")):
        pages.post(f"/matters/{matter.pk}/passages/{first}/move/", {direction: ""})
        assert pins() == list(order)

    api.delete(f"{url}{second}/")
    assert len(api.get(f"/api/v1/cases/{case.pk}/passages/").json()["results"]) == 2
    api.delete(f"{MATTERS}{matter.pk}/cases/{case.pk}/")
    assert api.get(url).json()["results"] == []


def test_the_audit_log_says_who_removed_what_and_keeps_none_of_its_words(
    owner, matter, teammate, api, api_of
):
    case, url = pike(owner), f"{MATTERS}{matter.pk}/"
    api_of(teammate).delete(f"{url}passages/{save(owner, matter, case).pk}/")
    api_of(teammate).delete(f"{url}cases/{case.pk}/")
    api.delete(url)
    events = Event.objects.filter(subject_id=str(matter.pk))
    deletions = events.filter(action__in=("delete", "remove_from_matter"))
    assert set(deletions.values_list("actor", "action", "detail")) == {
        ("ben", "remove_from_matter", f"a passage of case {case.pk}"),
        ("ben", "remove_from_matter", f"case {case.pk}"),
        ("ada", "delete", ""),
    }


def test_a_note_that_a_colleague_changed_is_not_replaced_unseen(owner, matter, pages):
    saved = save(owner, matter, pike(owner), note="First\nthought.")
    url, sent = (
        f"/matters/{matter.pk}/passages/{saved.pk}/note/",
        {"note": "Mine.", "was": "First\r\nthought."},
    )
    matters.set_note(owner, saved, "Ben’s.")
    page = page_of(pages.post(url, sent))
    assert "changed this note to “Ben’s.”" in page.text_content()
    assert matter.passages.get().note == "Ben’s."
    pages.post(url, dict(page.xpath("//form")[0].fields))
    assert matter.passages.get().note == "Mine."


def test_the_memo_has_the_quotations_in_order_with_their_notes_and_citations(owner, matter, pages):
    long = " ".join(["The tide rose."] * 20)
    case = pike(owner, *numbered(*TEXT, long))
    save(owner, matter, case, long)
    matters.move(save(owner, matter, case, note="Lead\x0b with it."), matter.passages.first().pk)
    matters.add_cases(owner, matter, [queued_case(owner).pk], "Read it.")
    title, _, *lines, colophon = memo_of(pages, matter)
    assert [line.text for line in (title, *lines)] == [
        *("Harbour appeal", "For the reply brief.", "Passages"),
        *(f"1. “{HOLDING}” {CITED.format(', ¶ 2')}", "Note: Lead  with it."),
        *(f"2. {long}", CITED.format(", ¶ 4")),
        *("Cases", CITED.format("")),
        *("opinion.txt", "Note: Read it.", "To check: This case has not been analysed."),
    ]
    assert [run.text for run in lines[2].runs if run.style.name == "Emphasis"] == ["Pike v. Tern"]
    assert (lines[4].style.name, "may not be good law" in colophon.text) == ("Quotation", True)


def test_an_arabic_quotation_runs_right_to_left_in_a_memo_that_does_not(owner, matter, pages):
    words = "قضت المحكمة برفض الطعن"
    save(
        owner,
        matter,
        analysed_case(owner, analysis(paragraph(words), language="ar", title="سالم")),
        words,
        "Good.",
    )
    directions = {line.text[:6]: bool(line._p.xpath("./w:pPr/w:bidi")) for line in memo_of(pages, matter)}
    assert (directions["1. «قض"], directions["Note: "]) == (True, False)


def test_a_matters_page_reads_each_quoted_opinion_once(owner, matter, pages, django_assert_num_queries):
    case = pike(owner)
    save(owner, matter, case)
    pages.get(matter.get_absolute_url())
    with CaptureQueriesContext(connection) as few:
        pages.get(matter.get_absolute_url())
    expected = len(few)
    for text in TEXT:
        save(owner, matter, case, text)
        matters.add_cases(owner, matter, [case_between(owner, text, "Acme").pk])
    with django_assert_num_queries(expected):
        pages.get(matter.get_absolute_url())
