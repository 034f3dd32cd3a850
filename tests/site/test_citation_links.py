"""Which of the library's cases a citation means. Every case here is invented."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import connection

from cases import publishing
from cases.index.citations import lookup
from cases.models import Case, Citable, CitationLink, CitedForm
from cases.services import duplicates, trash
from nlp.analysis import Authority
from tests.site.builders import analysed_case, queued_case
from tests.site.citing import FIFTH, LOUISIANA, NINTH, add, citer, citing, decision
from tests.site.correcting import correct

FULL = "See Marlow v. Quill Freight Co., 590 U.S. 210, 214 (2019)."
TITLE = "Marlow v. Quill Freight Company"
LONG = " ".join(f"Finding {number} is that the carrier kept log {number * 7}." for number in range(40))


@pytest.mark.parametrize("citation", ["590 U.S. 210", None])
@pytest.mark.parametrize("is_cited_first", [True, False])
def test_a_citation_finds_its_case_whichever_came_first(owner, citation, is_cited_first):
    early = [] if is_cited_first else [citer(owner, FULL)]
    cited = add(owner, TITLE, citation=citation)
    later = citer(owner, FULL)
    assert citing(cited) == {*early, later}


def test_a_learned_citation_finds_the_case_without_its_name(owner):
    bare = citer(owner, "That was settled in 139 S. Ct. 1500.")
    cited = add(owner, TITLE)
    teacher = citer(owner, "Marlow v. Quill Freight Co., 590 U.S. 210, 139 S. Ct. 1500 (2019), controls.")
    assert lookup.learned_citations(cited) == ["590 U.S. 210", "139 S. Ct. 1500"]
    assert citing(cited) == {bare, teacher}

    trash.discard(teacher, owner)
    assert (lookup.learned_citations(cited), citing(cited)) == ([], set())
    trash.restore(teacher, owner)
    assert citing(cited) == {bare, teacher}


@pytest.mark.parametrize(
    ("title", "court", "cited_as"),
    [
        (TITLE, None, "Marlow v. Quill Freight Co., 590 U.S. ___ (2019)"),
        (TITLE, FIFTH, "Marlow v. Quill Freight Co., 920 F.3d 10 (CA5 2019)"),
        (TITLE, LOUISIANA, "Marlow v. Quill Freight Co., No. 18-77, 2019 WL 41234 (E.D. La. June 3, 2019)"),
        ("State v. Marlow", "Supreme Court of Arkansas", "State v. Marlow, 375 Ark. 9, 570 S.W.3d 4 (2019)"),
        ("State v. Marlow", "Court of Appeals of New Mexico", "State v. Marlow, 2019-NMCA-017, ¶ 4"),
        ("People v. Marlow", "California Court of Appeal", "People v. Marlow (2019) 35 Cal.App.5th 12"),
        ("National Harbor Pilots Board v. Marlow", None, "NHPB v. Marlow, 590 U.S. 210 (2019)"),
        ("Marlow v. Quill Electric Cooperative", None, "Marlow v. Quill Elec. Coop., 590 U.S. 210 (2019)"),
    ],
)
def test_a_case_is_found_by_its_name_court_and_year(owner, title, court, cited_as):
    cited = add(owner, title, docket="2:18-cv-00077", **({"court": court} if court else {}))
    found = citer(owner, f"See {cited_as}.")
    assert citing(cited) == {found}


@pytest.mark.parametrize(
    "words",
    [
        "See Marlow v. Quill Freight Co., 880 F.3d 10 (9th Cir. 2019).",  # the court below
        "See Marlow v. Quill Freight Co., 580 U.S. 210 (2016).",
        "See Quill Freight Co. v. Marlow, 590 U.S. 210 (2019).",
        "See Marlow v. Quill Freight Co., 880 F.3d 10 (9th Cir. 2018), cert. denied, 589 U.S. 410 (2019).",
        "See Marlow v. Quill Freight Co., 589 U.S. 410 (2019) (denying certiorari).",
        "See Marlow v. Quill Freight Co., 139 S. Ct. 410 (2019) (mem.).",
        "See Marlow v. Quill Freight Co., 589 U.S. 1104 (2019).",
        "See A v. B, 8 F.3d 1, cert. denied sub nom. Marlow v. Quill Freight Co., 589 U.S. 4 (2019).",
        "See Marlow v. Quill Freight Co., No. 17-999, 2019 WL 41234 (U.S. 2019).",
        "See Marlow v. Quill Freight Co., 2019 WL 41234 (U.S. Jan. 4, 2019).",
    ],
)
def test_another_decision_of_the_same_name_is_not_linked(owner, words):
    cited = add(owner, TITLE, docket="18-77")
    citer(owner, words)
    assert (citing(cited), lookup.learned_citations(cited)) == (set(), [])


def test_a_longer_surname_is_another_defendant(owner):
    cited = add(owner, "United States v. Garza", court=FIFTH)
    for number, name in enumerate(["Garza-Lune", "Garza Holdings, Inc."], 1):
        citer(owner, f"See United States v. {name}, 92{number} F.3d 10 (5th Cir. 2019).")
    assert citing(cited) == set()


def test_two_cases_of_one_name_are_told_apart_or_left_unlinked(owner):
    first, second = (add(owner, TITLE, date=f"2019-0{n}-03", docket=f"18-{n}00") for n in (2, 6))
    unsure = citer(owner, FULL)
    assert citing(first) == citing(second) == set()

    correct(second, owner, "set_record", citation="591 U.S. 5")
    assert (citing(first), citing(second)) == ({unsure}, set())


def test_a_case_is_not_the_namesake_that_it_cites_or_that_was_cited_before_it(owner):
    sequel = add(owner, TITLE, f"This is the second appeal. {FULL}")
    other = add(owner, "Ames v. Bolt")
    citer(owner, "See Ames v. Bolt, 588 U.S. 20 (2019).", date="2019-04-01")
    citer(owner, FULL, "See Ames v. Bolt, 588 U.S. 20 (2019).")
    assert citing(sequel) == citing(other) == set()


def test_three_citations_for_two_orders_leave_each_in_doubt(owner):
    first, _ = (add(owner, TITLE, court=LOUISIANA, date=f"2019-{n}-03", docket="18-77") for n in (10, 12))
    report = "See Marlow v. Quill Freight Co., 400 F. Supp. 3d {} (E.D. La. 2019).".format
    between = citer(owner, report(26), date="2019-11-01")
    citer(owner, report(43))
    assert citing(first) == {between}
    citer(owner, report(31))
    assert citing(first) == set()


def test_one_wrong_citation_is_outvoted_and_leads_nowhere(owner):
    cited, bystander = (
        add(owner, TITLE),
        add(owner, "Ames v. Bolt", citation="509 U.S. 210", date="1993-06-01"),
    )
    right = {citer(owner, FULL), citer(owner, FULL)}
    for wrong in ("509 U.S. 210", "590 U.S. 120"):
        citer(owner, f"See Marlow v. Quill Freight Co., {wrong} (2019).")
    citer(owner, "See Dunn v. Eames, 590 U.S. 210 (2019).")
    assert (citing(cited), citing(bystander)) == (right, set())
    assert lookup.learned_citations(cited) == ["590 U.S. 210"]


def test_a_tie_teaches_nothing_and_a_copy_has_no_second_vote(owner):
    cited = add(owner, TITLE)
    citer(owner, FULL)
    for _ in range(2):
        add(owner, "Ames v. Bolt", "See Marlow v. Quill Freight Co., 509 U.S. 210 (2019).", date="2022-01-04")
    assert (citing(cited), lookup.learned_citations(cited)) == (set(), [])


def test_both_copies_of_a_decision_are_cited_until_they_are_kept_apart(owner):
    one, other = add(owner, TITLE, LONG), add(owner, TITLE, LONG, "Affirmed.")
    found = citer(owner, FULL)
    assert citing(one) == citing(other) == {found}
    duplicates.dismiss(owner, one, other)
    assert citing(one) == citing(other) == set()


def test_a_merged_copy_hands_on_its_links(owner, api):
    kept, copy = add(owner, TITLE, LONG), add(owner, TITLE, LONG, citation="590 U.S. 210")
    found = citer(owner, FULL)
    duplicates.merge(owner, copy, kept)
    for case in (kept, copy):
        assert [one["id"] for one in api.get(f"/api/v1/cases/?cites={case.pk}").data["results"]] == [
            str(found.pk)
        ]


def test_links_follow_a_correction_and_a_new_analysis(owner):
    cited, found = add(owner, TITLE, date="2009-06-03"), citer(owner, FULL)
    assert citing(cited) == set()
    correct(cited, owner, "set_record", date="2019-06-03")
    assert citing(cited) == {found}
    publishing.replace_analysis(found, decision("Ames v. Bolt", "Nothing is cited.", date="2023-01-04"))
    assert (citing(cited), CitedForm.objects.count()) == (set(), 0)


def test_nothing_is_linked_or_learned_across_teams(owner, outsider, api_of):
    ours, theirs = add(owner, TITLE), add(outsider, TITLE)
    found = citer(outsider, FULL)
    assert (citing(ours), lookup.learned_citations(ours), citing(theirs)) == (set(), [], {found})
    assert api_of(owner).get(f"/api/v1/cases/?cites={theirs.pk}").data["results"] == []


def test_a_library_stored_by_an_earlier_release_gains_its_links(owner):
    old = replace(
        decision("Ames v. Bolt", FULL, date="2023-01-04"), authorities=(Authority("590 U.S. 210", None),)
    )
    cited, found = add(owner, TITLE), analysed_case(owner, old)
    Case.objects.update(index_version=3)
    CitedForm.objects.all().delete()
    Citable.objects.all().delete()
    call_command("reindex")
    assert citing(cited) == {found}
    assert publishing.current(Case.objects.get(pk=found.pk)).authorities[0].year == 2019


def tangled_library(chance):
    names = ["Marlow v. Quill", "Ames v. Bolt", "United States v. Garza"]
    reports = [
        "590 U.S. 210",
        "590 U.S. 120",
        "591 U.S. 5",
        "139 S. Ct. 1500",
        "590 U.S. 210, 139 S. Ct. 1500",
    ]

    def opinion(number):
        cited = (
            f"See {chance.choice(names)}, {chance.choice(reports)} (2019)."
            for _ in range(chance.randrange(3))
        )
        return decision(
            chance.choice([*names, f"Dunn{number} v. Eames"]),
            *cited,
            chance.choice([LONG, f"Case {number}."]),
            date=chance.choice(["2019-02-01", "2019-06-03", "2021-01-04"]),
            citation=chance.choice([None, None, None, *reports[:3]]),
        )

    return [opinion(number) for number in range(9)]


def links_and_lessons(team):
    links = CitationLink.objects.filter(case__team=team)
    citables = Citable.objects.filter(team=team).order_by("case__sha256")
    return (
        set(links.values_list("case__sha256", "position", "form__cited__sha256", "form__opinions")),
        list(citables.values_list("case__sha256", "first_copy__sha256", "learned")),
    )


@pytest.mark.parametrize("seed", range(6))
def test_links_depend_on_the_library_and_not_on_its_history(owner, outsider, seed):
    chance = random.Random(seed)
    library = list(enumerate(tangled_library(chance)))
    for number, result in library[:-2]:
        analysed_case(outsider, result, b"%d" % number)

    chance.shuffle(library)
    cases = {number: analysed_case(owner, chance.choice(library)[1], b"%d" % number) for number, _ in library}
    for number, result in library:
        trash.discard(cases[number], owner)
        publishing.replace_analysis(cases[number], result)
        if number < len(library) - 2:
            trash.restore(cases[number], owner)
    assert links_and_lessons(owner.team) == links_and_lessons(outsider.team)


@pytest.mark.django_db(transaction=True)
def test_two_cases_published_at_once_find_each_other(owner):
    results = [decision(TITLE), decision("Ames v. Bolt", FULL, date="2023-01-04")]
    cases, together = [queued_case(owner) for _ in results], Barrier(2)

    def publish(case, result):
        together.wait()
        publishing.replace_analysis(case, result)
        connection.close()

    with ThreadPoolExecutor(2) as workers:
        list(workers.map(publish, cases, results))
    assert citing(cases[0]) == {cases[1]}


def test_publishing_reads_and_writes_no_more_when_a_case_is_much_cited(owner):
    def rows_touched():
        touched = []

        def count(execute, sql, *rest):
            result = execute(sql, *rest)
            touched.extend([rest[-1]["cursor"].rowcount] * ("cases_cit" in sql))
            return result

        with connection.execute_wrapper(count):
            citer(owner, FULL)
            publishing.publish(cited)
        return touched

    cited = add(owner, TITLE)
    citer(owner, FULL)
    few = rows_touched()
    for number in range(8):
        citer(owner, FULL, f"See Ames v. Bolt{number}, 90{number} F.3d 1 (9th Cir. 2019).", court=NINTH)
    assert rows_touched() == few
