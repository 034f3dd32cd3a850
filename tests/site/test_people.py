"""The pages of judges, lawyers and firms, and the same over the API."""

from dataclasses import replace

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cases import names
from cases.figures.tables import Figure, rate
from cases.models import Case, Person
from cases.people import circle
from nlp.analysis import Counsel, OpinionKind, Section, Side, Source
from tests.site import citing
from tests.site.benches import counts, decided, decision, parts, people, record_of
from tests.site.builders import analysed_case, page_of, paragraph, texts
from tests.site.correcting import correct
from tests.site.searching import found

ACME = names.party_id("Acme Corp.")
QUILL = Counsel("Peter Quill", Side.DEFENDANT, "Tarn & Velde LLP")
REYES = Counsel("Olu Reyes", Side.PETITIONER, "Reyes Law Firm")


@pytest.fixture
def library(owner):
    panel = ("Jane Orwin", "Tern", "Pike")
    decided(owner, *panel, title="Wrote", counsel=(QUILL, REYES), author="Orwin")
    decided(owner, "Tern", "Orwin", "Pike", title="Joined", counsel=(QUILL,), outcome="vacated")
    moved = (replace(QUILL, side=Side.PETITIONER, firm="Tarn and Velde"),)
    dissent = "Pike, J., filed a dissenting opinion, in which Orwin, J., joined."
    decided(owner, "Tern", "Orwin", "Pike", title="Dissented", votes=dissent, counsel=moved)
    decided(owner, "Tern", "Orwin", "Pike", title="Absent", votes="Orwin, J., took no part.")
    decided(owner, *panel, title="Denied", outcome="denied", parties=("Ida Orr", "Orca"), author="Per Curiam")


def test_a_judge_who_dissented_or_took_no_part_did_not_affirm(library, api):
    judge = record_of(api, "Judge Orwin")
    summed = judge["overview"]
    assert (judge["name"], judge["cases"]) == ("Jane Orwin", 4)
    assert {row["key"]: parts(row) for row in summed["opinions"] if parts(row)} == {
        "court": {"wrote": 1, "joined": 2},
        "dissent": {"joined": 1},
    }
    assert parts(summed["results"]) == {"affirmed": 1, "reversed": 1, "dissented": 1, "other": 1}
    assert [summed["rate"][name]["cases"] for name in ("count", "of")] == [1, 2]
    assert counts(judge["circle"]["judges"]) == {"Tern": 4, "Pike": 4}


def test_a_chosen_partys_results_are_parted_by_the_judges_vote(library, api, pages):
    judge = record_of(api, "Orwin", party_id=ACME)
    rows = {row["key"]: parts(row) for row in judge["with_party"]["results"]}
    assert rows == {"majority": {"won": 1, "lost": 1}, "dissent": {"won": 1}}
    page = page_of(pages.get(judge["url"], {"party": "acme"}))
    assert texts(page.xpath("//*[@id='with-party']//tbody/tr/th")) == ["In the majority", "Dissent"]
    assert "No party in your library" in pages.get(judge["url"], {"party": "Nobody"}).text
    assert api.get(f"/api/v1/people/{judge['id']}/?party_id={judge['id']}").status_code == 404


@pytest.mark.parametrize(("name", "kind"), [("Quill", "lawyer"), ("Tarn Velde", "firm")])
def test_counsel_have_clients_opponents_and_their_clients_results(library, api, name, kind):
    counsel = record_of(api, name, kind, party_id=ACME)
    assert counts(counsel["circle"]["clients"]) == {"Acme Corp.": 2, "Omar Hale": 1}
    assert counts(counsel["circle"]["opponents"]) == {"Omar Hale": 2, "Acme Corp.": 1}
    assert parts(counsel["overview"]["results"]) == {"won": 1, "lost": 2}
    rows = {row["key"]: parts(row) for row in counsel["with_party"]["results"]}
    assert rows == {"own": {"won": 1, "lost": 1}, "opposing": {"won": 1}}


def test_a_firm_has_its_own_lawyers_and_not_those_who_oppose_it(library, api):
    assert counts(record_of(api, "Tarn", "firm")["circle"]["lawyers"]) == {"Peter Quill": 3}
    assert counts(record_of(api, "Quill")["circle"]["firms"]) == {"Tarn & Velde LLP": 3}


def test_a_judges_authorities_are_those_of_the_opinions_that_the_judge_wrote_for_the_court(owner, api):
    held = citing.add(owner, "Orr v. Pike", citation="100 U.S. 1", date="1879-01-06")
    both = "See Orr v. Pike, 100 U.S. 1 (1879); Dunn v. Hale, 200 U.S. 2 (1906)."
    in_dissent = paragraph("See Dunn v. Hale, 200 U.S. 2 (1906).", opinion=OpinionKind.DISSENT)
    bench = {"judges": ("Orwin", "Tern"), "counsel": (QUILL,)}
    citing.citer(owner, both, author="Orwin", **bench)
    citing.citer(owner, "See Orr v. Pike, 100 U. S. 1, 4 (1879).", in_dissent, author="Orwin", **bench)
    citing.citer(owner, both, author="Tern", **bench)
    for name, expected in {"Orwin": [2, 1], "Quill": [3, 2]}.items():
        record = record_of(api, name)
        cited = record["circle"]["authorities"]
        assert [(one["title"], one["case_id"]) for one in cited] == [
            ("Orr v. Pike", str(held.pk)),
            ("Dunn v. Hale", None),
        ]
        listed = [len(api.get(f"/api/v1/cases/?{one['query']}").json()["results"]) for one in cited]
        assert [one["cases"] for one in cited] == listed == expected


def figures(value):
    if isinstance(value, dict) and "query" in value:
        yield value["query"], value["cases"]
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from figures(inner)


@pytest.mark.parametrize("most", [circle.MOST_CASES, 2])
def test_each_figure_of_the_api_has_the_query_that_lists_its_cases(owner, library, api, monkeypatch, most):
    monkeypatch.setattr(circle, "MOST_CASES", most)
    decided(owner, "Orwin", "Tern", date="1999-01-02", counsel=(QUILL,))
    for name, kind in (("Orwin", "judge"), ("Quill", "lawyer"), ("Tarn", "firm")):
        record = record_of(api, name, kind, party_id=ACME)
        assert record["circle"]["since"] == ("2001-05-04" if most == 2 else None)
        shown = dict(figures(record))
        assert {query: len(api.get(f"/api/v1/cases/?{query}").json()["results"]) for query in shown} == shown


def test_a_rate_on_few_cases_says_so_and_gives_no_percentage(owner, library, pages, api):
    def shown():
        return texts(page_of(pages.get(record_of(api, "Orwin")["url"])).find_class("rate")[0])

    assert shown()[0].startswith("Affirmed in 1 of 2 cases")
    assert "%" not in shown()[0]
    assert shown()[1].startswith("Too few cases for a rate.")
    for _ in range(8):
        decided(owner, "Orwin")
    assert shown()[0].endswith(": 90%")
    assert shown()[1] == "On this many cases, the true rate could be anywhere from 60% to 98%."


def test_a_rate_of_none_or_all_still_has_room_for_doubt():
    none, every = (rate(Figure(count, ""), Figure(3, "")) for count in (0, 3))
    assert (none.low, none.high, every.low, every.high) == (0, 0.5615, 0.4385, 1)


def test_the_library_is_filtered_by_who_wrote_the_courts_opinion(library, api, pages):
    assert found(api, author="Orwin") == found(api, author="Hon. Jane Orwin") == ["Wrote"]
    assert found(api, author="Mark Orwin") == found(api, author="Pike") == []
    assert found(api, author="per curiam") == ["Denied"]
    assert page_of(pages.get("/?author=Tern")).xpath("//input[@name='author']/@value") == ["Tern"]


def test_a_name_leads_to_its_one_page_or_to_a_choice(library, api, pages):
    assert (
        pages.get("/people/", {"name": "Ida Pike"}).url == Person.objects.get(name="Pike").get_absolute_url()
    )
    listed = page_of(pages.get("/people/", {"name": "reyes"})).xpath("//ul[@class='name-list']/li")
    assert texts(listed) == ["Olu Reyes Lawyer 1 case", "Reyes Law Firm Firm 1 case"]
    assert counts(api.get("/api/v1/people/?name=Orwen").json()["near"]) == {"Jane Orwin": 4}
    assert len(people(api, case=Case.objects.get(title="Absent").pk)) == 2
    assert pages.get("/people/", {"name": "\0", "kind": "x", "page": "9"}).status_code == 200
    assert api.get("/api/v1/people/?kind=clerk").status_code == 400


def test_the_names_on_a_case_page_lead_to_their_pages(library, pages):
    page = page_of(pages.get(Case.objects.get(title="Wrote").get_absolute_url()))
    opened = {
        texts([link])[0]: texts(page_of(pages.get(link.get("href"), follow=True)).xpath("//h1"))[0]
        for link in page.find_class("person")
    }
    same = ["Jane Orwin", "Tern", "Pike", QUILL.name, QUILL.firm, REYES.name, REYES.firm]
    assert opened == {"Orwin": "Jane Orwin", **{name: name for name in same}}


def test_a_corrected_list_of_counsel_keeps_its_firms_unless_it_sets_them(owner, api):
    case = decided(owner, counsel=(QUILL, REYES))
    listed = [{"name": one.name, "side": one.side} for one in (QUILL, REYES)]
    correct(case, owner, "set_record", counsel=[listed[0], {**listed[1], "firm": ""}])
    assert counts(people(api, kind="firm")) == {QUILL.firm: 1}
    correct(case, owner, "set_record", counsel=[{**listed[0], "firm": "Marsh & Lowe"}])
    assert counts(people(api)) == {QUILL.name: 1, "Marsh & Lowe": 1}


def test_a_case_that_was_stored_without_firms_gains_them_from_its_text(owner, api):
    line = paragraph("Peter Quill, Tarn & Velde LLP, Salem, OR, for appellee.", section=Section.COUNSEL)
    stored = decision(counsel=(QUILL,), sources=(Source("counsel", QUILL.name, 0, 0, len(QUILL.name)),))
    case = analysed_case(owner, replace(stored, paragraphs=(line,), counsel=(replace(QUILL, firm=None),)))
    del case.analysis["counsel"][0]["firm"]
    case.save()
    call_command("reindex", "--all")
    assert counts(people(api, kind="firm")) == {QUILL.firm: 1}
    assert api.get(f"/api/v1/cases/{case.pk}/").json()["counsel"][0]["firm"] == QUILL.firm


@pytest.mark.parametrize("name", ["Orwin", "Peter Quill"])
def test_a_page_makes_no_more_queries_for_more_cases(owner, api, pages, django_assert_num_queries, name):
    decided(owner, "Orwin", "Tern", counsel=(QUILL,))
    url = f"{record_of(api, name)['url']}?party_id={ACME}"
    with CaptureQueriesContext(connection) as few:
        pages.get(url)
    queries = len(few)
    for number in range(4):
        decided(
            owner,
            "Orwin",
            f"Tern{'e' * number}",
            counsel=(QUILL, REYES),
            parties=(f"Hale {number}", "Acme Corp."),
        )
    with django_assert_num_queries(queries):
        pages.get(url)
