"""Correcting on the site and over the API, the review list, and the export for training."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from cases import publishing
from cases.models import Case, Correction, ReservedId
from cases.overlay import actions
from cases.services import corrections
from nlp.analysis import Counsel, OpinionKind, Side
from nlp.document import ParagraphKind
from nlp.training.corpus import read_opinions
from nlp.training.labels import litigants_of
from tests.site.builders import analysed_case, analysis, entity, page_of, paragraph, queued_case, texts
from tests.site.correcting import ACME, DOUBT, HALE, MR_HALE, appeal, correct, mentioned, sides


@pytest.fixture
def case(owner):
    return analysed_case(owner, appeal())


@pytest.fixture
def calls(case):
    return f"/api/v1/cases/{case.pk}/corrections/"


def submit(pages, case, kind, about=None, **changed):
    """Opens a form, changes some of its fields and sends it. Returns what the page is told."""
    case.refresh_from_db()
    url, revision = reverse(f"correct-{kind}", args=[case.pk], query=about), {"revision": case.revision}
    (form,) = page_of(pages.get(url, {**(about or {}), **revision})).xpath("//form")
    answer = pages.post(url, {**dict(form.form_values()), **changed, **revision})
    case.refresh_from_db()
    return " ".join(page_of(answer).text_content().split())


def test_search_and_the_case_reflect_a_correction_at_once(api, calls, case):
    def found(query):
        return len(api.get(f"/api/v1/cases/?{query}").json()["results"])

    assert (found("party=Hale&side=petitioner"), found("needs_review=true")) == (0, 1)
    made = api.post(calls, {"action": "swap_sides", "revision": case.revision}, format="json")
    assert (made.status_code, made.json()["summary"], made.json()["made_by"]) == (
        201,
        "Swapped the sides.",
        "ada",
    )
    assert (found("party=Hale&side=petitioner"), found("needs_review=true")) == (1, 0)
    hale = api.get(f"/api/v1/cases/{case.pk}/").json()["entities"][0]
    assert (hale["id"], hale["evidence"], hale["petitioner"]) == (HALE, ["lawyer"], None)

    assert [entry["undone_by"] for entry in api.post(f"{calls}1/undo/").json()] == ["ada"]
    assert (found("party=Hale&side=petitioner"), found("needs_review=true")) == (0, 1)
    assert api.post(f"{calls}1/undo/").json() == []
    assert api.post(f"{calls}{10**30}/undo/").status_code == 404


@pytest.mark.parametrize(
    "body",
    [
        "[]",
        "{}",
        '{"action": "\\ud800"}',
        '{"action": "swap_sides"}',
        '{"action": "rename", "entity": 0, "name": "\\ud800"}',
        '{"action": "rename", "entity": true, "name": "Orr"}',
        '{"action": "set_record", "tilte": "A v. B"}',
        '{"action": "set_record", "\\ud800": 1}',
        '{"action": "set_record", "judges": null}',
    ],
)
def test_a_malformed_correction_is_a_400_with_a_sentence(api, calls, body):
    answer = api.post(calls, body, content_type="application/json")
    assert (answer.status_code, list(answer.json())) == (400, ["detail"])


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"action": "swop"}, "Send an object whose action is one of: set_side, swap_sides, "),
        ({"action": "set_record", "counsel": [{"name": "Ann Lee"}]}, "counsel.0.side: Field required."),
    ],
)
def test_the_refusal_says_what_to_mend(api, calls, body, said):
    assert api.post(calls, body, format="json").json()["detail"].startswith(said)


def test_the_schema_gives_no_fact_a_default_that_would_clear_it():
    facts = actions.SetRecord.model_json_schema()["properties"]
    assert "title" in facts
    assert not any("default" in fact for fact in facts.values())


def test_a_case_cannot_be_corrected_before_it_is_analysed(api, owner):
    answer = api.post(
        f"/api/v1/cases/{queued_case(owner).pk}/corrections/",
        {"action": "confirm", "revision": 0},
        format="json",
    )
    assert answer.json() == {"detail": "A case can be corrected once it has been analysed."}


def test_a_swap_from_a_stale_page_or_program_does_not_cancel_a_colleagues(case, calls, teammate, api, pages):
    seen = case.revision
    swapped = sides(correct(case, teammate, "swap_sides"))
    assert api.post(calls, {"action": "swap_sides", "revision": seen}, format="json").status_code == 409
    for name in ("correct-swap", "correct-confirm", "review-row"):
        assert "nothing was saved" in pages.post(reverse(name, args=[case.pk]), {"revision": seen}).text
    assert (sides(publishing.current(case)), case.corrections.count()) == (swapped, 1)


def test_of_simultaneous_swaps_one_is_made(transactional_db, case, owner):
    def swap(_):
        try:
            asked = actions.parse({"action": "swap_sides", "revision": case.revision})
            return len(corrections.correct(Case.objects.get(pk=case.pk), owner, [asked]))
        except corrections.StaleError:
            return 0
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(swap, range(4))) == [0, 0, 0, 1]


def test_the_history_names_a_member_who_has_gone(case, calls, teammate, api, pages):
    correct(case, teammate, "rename", entity=HALE, name="<b>Omar</b>")
    teammate.delete()
    assert api.get(calls).json()[0]["made_by"] == "ben"
    (line,) = texts(page_of(pages.get(reverse("corrections", args=[case.pk]))).xpath("//li"))
    assert line.startswith("Renamed “Omar Hale” as “<b>Omar</b>”. ben, ")


def test_corrections_go_with_a_purged_case(case, owner, api):
    correct(case, owner, "add_party", name="Dana Orr", side="both")
    case.delete()
    assert (Correction.objects.count(), ReservedId.objects.count()) == (0, 0)


@pytest.mark.parametrize(("name", "about"), [("record", None), ("party", {"entity": 0})])
def test_a_form_that_is_sent_back_untouched_changes_nothing(owner, pages, name, about):
    counsel = (Counsel("Keel", None), Counsel("Raman", Side.BOTH), Counsel("Nyman", Side.PETITIONER))
    record = {"date": "2024-06-14", "judges": ("Orwin", "Pike"), "counsel": counsel}
    case = analysed_case(owner, analysis(entities=(entity(0, "Hale", "both", role="Appellant"),), **record))
    assert submit(pages, case, name, about) == "Nothing was changed."


def test_the_party_form_makes_each_change_or_none(case, pages):
    refused = submit(pages, case, "party", {"entity": HALE}, same=MR_HALE, name="Acme Corp.")
    assert "This case already has “Acme Corp.”" in refused
    assert not case.corrections.exists()
    news = submit(pages, case, "party", {"entity": HALE}, same=MR_HALE, side="petitioner", role="Appellant")
    assert news == (
        "Merged “Mr. Hale” into “Omar Hale”. Put “Omar Hale” on the appellant side. "
        "Set the role of “Omar Hale” to “Appellant”. Undo"
    )
    pages.post(reverse("undo-correction", args=[case.pk]), {"undo": "1 2 3", "revision": case.revision})
    assert publishing.current(case) == appeal()


def test_a_party_keeps_its_name_when_a_stray_spelling_is_said_to_be_the_same(case, pages):
    news = submit(pages, case, "party", {"entity": MR_HALE}, side="", same=HALE)
    assert news == "Merged “Mr. Hale” into “Omar Hale”. Undo"


def test_the_record_form_corrects_only_what_was_changed(case, pages):
    submit(
        pages, case, "record", date="2024-06-14", judges="Orwin\r\n\r\n Pike ", for_petitioner="Priya Raman"
    )
    shown = publishing.current(case)
    assert {*shown.corrected_fields} == {"date", "judges", "counsel"}
    assert (shown.judges, shown.counsel) == (("Orwin", "Pike"), (Counsel("Priya Raman", "petitioner"),))
    (record,) = texts(page_of(pages.get(case.get_absolute_url())).find_class("record"))
    assert "14 June 2024† Reversed" in record
    assert "Before Orwin† Pike† For the appellant Priya Raman †" in record  # the last begins the note


def test_a_doubtful_fact_stays_so_until_a_lawyer_changes_it_or_vouches_for_it(owner, pages):
    case = analysed_case(owner, appeal(date="2024-06-14", docket="24-1", doubtful_fields=("date", "docket")))
    submit(pages, case, "record", docket="24-2")
    assert case.doubtful_fields == ["date"]
    submit(pages, case, "record", vouch="yes")
    assert (case.doubtful_fields, case.date.isoformat()) == ([], "2024-06-14")


def test_a_stale_form_keeps_what_was_typed_and_what_the_colleague_changed(case, teammate, pages):
    url = reverse("correct-record", args=[case.pk])
    (form,) = page_of(pages.get(url)).xpath("//form")
    correct(case, teammate, "set_record", court="Westmarch", docket="24-1", judges=["Pike"])
    refused = page_of(pages.post(url, {**dict(form.form_values()), "docket": "24-2", "author": "Orwin"}))
    assert case.corrections.count() == 1
    assert texts(refused.find_class("errorlist")) == [
        "A colleague has made this “24-1”. Saving replaces it with yours."
    ]
    assert "nothing was saved" in refused.text_content()
    pages.post(url, dict(refused.xpath("//form")[0].form_values()))
    case.refresh_from_db()
    shown = publishing.current(case)
    assert (shown.court, shown.judges, shown.docket, shown.author) == (
        "Westmarch",
        ("Pike",),
        "24-2",
        "Orwin",
    )


@pytest.mark.parametrize(
    ("kind", "about", "typed"),
    [
        ("party", {"entity": HALE}, {"name": "Omar B. Hale", "side": "both", "same": str(MR_HALE)}),
        ("add", {"name": "Orr"}, {"name": "Dana Orr", "side": "defendant", "role": "Guarantor"}),
        ("mention", {"paragraph": 4, "start": 5, "end": 8}, {"everywhere": "on"}),
    ],
)
def test_every_stale_form_comes_back_as_it_was_filled_in(case, teammate, pages, kind, about, typed):
    url = reverse(f"correct-{kind}", args=[case.pk], query=about)
    (form,) = page_of(pages.get(url)).xpath("//form")
    correct(case, teammate, "set_record", court="Westmarch")
    (again,) = page_of(pages.post(url, {**dict(form.form_values()), **typed})).xpath("//form")
    assert {*typed.items(), ("revision", str(case.revision))} <= {*again.form_values()}


def test_a_form_about_a_name_that_has_been_merged_away_stays_open_and_says_so(case, teammate, pages):
    typed = {"name": "Omar B. Hale", "revision": case.revision}
    correct(case, teammate, "merge", entity=MR_HALE, into=HALE)
    url = reverse("correct-party", args=[case.pk], query={"entity": MR_HALE})
    answer = pages.post(url, typed)
    assert (answer["HX-Retarget"], "merged into another" in answer.text) == ("#correction-refusals", True)


def test_the_mention_form_takes_a_place_and_refuses_a_bad_one(case, pages):
    submit(pages, case, "mention", {"paragraph": 2, "start": 59, "end": 62}, entity=ACME)
    assert ("him", "Acme Corp.") in mentioned(publishing.current(case))
    for place in ({"paragraph": 9, "start": 0, "end": 1}, {"paragraph": 2, "start": 4, "end": 5}, {}):
        answer = pages.get(reverse("correct-mention", args=[case.pk]), {**place, "revision": case.revision})
        assert answer["HX-Retarget"] == "#correction-news"


def test_a_lawyers_word_is_not_shown_as_a_probability(case, owner, pages):
    correct(case, owner, "set_side", entity=HALE, side="petitioner")
    hale, acme = texts(page_of(pages.get(case.get_absolute_url())).find_class("party"))
    assert "Lawyer’s word Put on this side by ada" in hale
    assert ("%" in hale, "70%" in acme) == (False, True)


def test_parties_judges_and_counsel_link_to_their_cases(owner, pages):
    case = analysed_case(owner, appeal(judges=("Jane Orwin",)))
    page = page_of(pages.get(case.get_absolute_url()))
    links = page.xpath("//a[starts-with(@aria-label, 'All cases of') or @class='person']/@href")
    assert len(links) == 5
    for link in links:
        assert "Hale v. Acme Corp." in pages.get(link, follow=True).text


@pytest.mark.parametrize("count", [1, 6])
def test_the_review_list_gives_each_case_its_reasons_in_a_fixed_number_of_queries(
    owner, outsider, pages, django_assert_num_queries, count
):
    opening = "{0|Omar Hale} appeals from a judgment for his employer. " * 3
    lead = tuple(paragraph(text, opinion=OpinionKind.LEAD) for text in ("ORWIN, Judge.", opening))
    for user in (*[owner] * count, outsider):
        analysed_case(user, appeal(paragraphs=lead, sources=()))
    analysed_case(owner, analysis())
    with django_assert_num_queries(9):
        rows = texts(page_of(pages.get(reverse("review"))).xpath("//ol[@class='review-list']/li"))
    assert len(rows) == count
    assert rows[0].startswith("Hale v. Acme Corp. Omar Hale appeals from")
    assert f"Appellant Acme Corp. Appellee Omar Hale {DOUBT}" in rows[0]


def test_going_on_leads_through_the_doubtful_cases_and_back_to_the_list(owner, pages):
    last, first = analysed_case(owner, appeal()), analysed_case(owner, appeal())
    confirmed = pages.post(
        reverse("review-next", args=[first.pk]), {"confirm": "", "revision": first.revision}
    )
    assert confirmed.url == f"{last.get_absolute_url()}?review=1"
    assert pages.post(reverse("review-next", args=[last.pk])).url == reverse("review")
    assert list(Case.objects.filter(needs_review=True)) == [last]


@pytest.mark.parametrize("way", ["site", "api", "command"])
def test_the_trainer_reads_the_export_and_believes_it_over_the_caption(
    owner, outsider, pages, api, tmp_path, way
):
    caption = ("OMAR HALE, Appellee,", "v.", "ACME CORP., Appellant.")
    models = appeal(judges=("Orwin",), sources=())
    models = replace(
        models,
        paragraphs=(*(paragraph(line, ParagraphKind.CAPTION) for line in caption), paragraph("We\nreverse.")),
    )
    correct(analysed_case(owner, models), owner, "swap_sides")
    correct(analysed_case(outsider, models), outsider, "swap_sides")
    correct(analysed_case(owner, models), owner, "rename", entity=HALE, name="Still in doubt")
    correct(
        analysed_case(owner, analysis(entities=(entity(0, "Orr", "both"),))), owner, "set_record", court="X"
    )

    if way == "command":
        call_command("export_corrections", team="marsh & lowe", corpus=tmp_path, stdout=StringIO())
    else:
        answer = (
            pages.get(reverse("export-corrections"))
            if way == "site"
            else api.get("/api/v1/corrections/export/")
        )
        (tmp_path / "en").mkdir()
        (tmp_path / "en" / answer["Content-Disposition"].split('"')[1]).write_bytes(answer.getvalue())

    (opinion,) = read_opinions(tmp_path, "train")
    assert (opinion.head, opinion.body, opinion.judges) == ("\n".join(caption), "We reverse.", ("Orwin",))
    litigants = litigants_of(opinion)
    assert {party.name: party.side for party in litigants.parties} == {
        "Omar Hale": "petitioner",
        "Acme Corp.": "defendant",
    }
    assert litigants.open_sides == {"defendant"}
