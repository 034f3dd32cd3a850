"""Every figure opens exactly the cases that it counts."""

import re
from random import Random
from urllib.parse import parse_qsl, urljoin, urlsplit

import pytest
from django.urls import reverse

from cases import names
from cases.models import Case, Person, Profile, Status
from cases.search.finding import find_cases
from cases.search.form import FilterForm
from cases.services import decisions, matters
from nlp.analysis import Counsel, Side
from tests.site.builders import (
    analysed_case,
    analysis,
    case_between,
    entity,
    page_of,
    paragraph,
    queued_case,
    texts,
)
from tests.site.searching import case_saying, counted, found

PARTIES = [
    *("Acme Corp.", "ACME CORPORATION", "Acme LLC", "Acne Corp.", "United States", "U.S. Bank, N.A."),
    *("Omar Hale", "Ida Hale", "Orca & Sons", "Defendant"),
]
ROLES = [None, "Appellant", "Defendant-Appellee", "Appellant/Cross-Appellee", "Appellee/Cross-Appellant"]
LAWYERS = ["Peter Quill", "Peter J. Quill", "Quill", "Ann Quill", "Olu Reyes"]
JUDGES = ["Orwin", "Jane Orwin", "Jane Quincy Orwin", "M. Orwin", "Mark Orwin", "Jane Peña"]
FIRMS = [None, "Quill & Reyes", "Quill and Reyes, LLP", "Tarn Velde, P.C."]
VOTES = ["We affirm.", "We affirm.", "Orwin, J., dissents.", "Judge Peña concurs in the result."]
COURTS = [None, "Supreme Court of Virginia", "Supreme Court of West Virginia"]
SIDES = [*Side, Side.PETITIONER, Side.DEFENDANT]
SEARCHES = [
    *("", "party=acme", "party=United+States", "party=Hale&side=defendant", "party=Acne&outcome=affirmed"),
    *("counsel=Quill", "counsel=Peter+Quill&result=won", "result=lost", "role=appellant", "judge=Jane"),
    *("author=Orwin", "about=who+dissents"),
    *(
        "judge=Orwin",
        "judge=Jane+Orwin",
        "party=acme&counsel=Quill",
        "counsel_for=opposing",
        "date_from=2019-06",
    ),
]


def fill_library(owner, random):
    for _ in range(30):
        parties = [
            entity(n, name, random.choice(SIDES), role=random.choice(ROLES), uncertain=random.random() < 0.15)
            for n, name in enumerate(random.sample(PARTIES, random.randint(1, 4)))
        ]
        record = {
            "counsel": tuple(
                Counsel(one, random.choice([*SIDES, None]), random.choice(FIRMS))
                for one in random.sample(LAWYERS, 2)
            ),
            "judges": tuple(random.sample(JUDGES, random.randint(0, 2))),
            "author": random.choice([None, "Per Curiam", "Orwin", "Peña"]),
            "court": random.choice(COURTS),
            "date": random.choice([None, "2019-01-01", "2019-12-31", "2021-06-01"]),
            "outcome": random.choice(["affirmed", "reversed", "mixed"]),
            "winner": random.choice([Side.PETITIONER, Side.DEFENDANT, None]),
        }
        text, is_doubtful = paragraph(random.choice(VOTES)), random.random() < 0.2
        analysed_case(owner, analysis(text, entities=tuple(parties), needs_review=is_doubtful, **record))
    profile = {one.name: one for one in Profile.objects.all()}
    decisions.merge(owner, profile["Ida Hale"], profile["Omar Hale"])  # some cases now name one party twice
    cases = Case.objects.filter(parties__name="Acme LLC").order_by("created_at")
    decisions.split(owner, profile["Acme LLC"], [], [cases[0].pk], "The one in Tulsa")
    queued_case(owner)


def figures(pages, path):
    """Each link to the library that shows a number, with that number."""
    for link in page_of(pages.get(path)).xpath("//main//a[@href][not(@rel)]"):
        url = urlsplit(urljoin(path, link.get("href")))
        shown = link.getparent() if link.getparent().get("class") == "offer" else link
        figure = (
            link.findtext("span") if link.find("bdi") is not None and shown is link else texts([shown])[0]
        )
        if url.path == "/" and (number := re.search(r"^\d+|\d+(?=\)$)", figure or "")):
            yield url.query, int(number[0])


def test_every_figure_opens_exactly_the_cases_that_it_counts(owner, pages):
    random = Random(1)
    fill_library(owner, random)
    party_pages = [party.get_absolute_url() for party in Profile.objects.order_by("identity")]
    parties = list(Profile.objects.order_by("identity"))
    people = [
        f"{person.get_absolute_url()}?party_id={random.choice(parties[:4]).identity}"
        for kind in ("judge", "lawyer", "firm")
        for person in Person.objects.filter(kind=kind).order_by("-cases", "name", "note")[:2]
    ]
    matter = matters.create(owner, "Hale appeal")
    matters.add_cases(owner, matter, [case.pk for case in Case.objects.order_by("created_at")[:5]])
    lawyer = Person.objects.filter(kind="lawyer").order_by("-cases", "name")[0].identity
    searches = [*SEARCHES, f"matter={matter.pk}", f"party=acme&person_id={lawyer}&counsel_for=own"]
    first = [*party_pages, *people, "/parties/", "/people/", *(f"/?{search}" for search in searches)]
    shown = {figure for path in first for figure in figures(pages, path)}
    for query, number in random.sample(sorted(shown), 25):  # and the figures of the pages that those open
        page = page_of(pages.get(f"/?{query}"))
        assert texts(page.xpath("//*[@class='tally']//strong"))[0].split()[0] == str(number), query
        shown |= set(figures(pages, f"/?{query}"))

    def opened(query):
        form = FilterForm(dict(parse_qsl(query)))
        assert form.is_valid(), query
        return find_cases(owner.team, form.filters()).count()

    assert [(query, number) for query, number in sorted(shown) if opened(query) != number] == []
    used = {name for query, _ in shown for name, _ in parse_qsl(query)}
    assert used >= set(FilterForm.base_fields) - {
        "q",
        "cites",
        "authority",
        "needs_review",
        "gap",
        "external_id",
        "sort",
    }


def test_no_figure_of_a_partys_page_is_without_its_link(owner, pages):
    fill_library(owner, Random(3))
    for party in Profile.objects.all():
        page = page_of(pages.get(party.get_absolute_url()))
        unlinked = page.xpath("//td[not(a)] | //*[@class='name-list']/li[not(a[@class='count'])]")
        assert {text.split()[0] for text in texts(unlinked)} <= {"0"}


def test_a_lawyers_results_are_those_of_the_clients(owner, api):
    for title, side in {"Won": Side.DEFENDANT, "Won too": Side.DEFENDANT, "Lost": Side.PETITIONER}.items():
        record = {"counsel": (Counsel("Peter Quill", side),), "outcome": "affirmed", "winner": Side.DEFENDANT}
        parties = (entity(0, "Omar Hale", "petitioner"), entity(1, "Acme Corp.", "defendant"))
        analysed_case(owner, analysis(title=title, entities=parties, **record))
    figures = counted(api, counsel="Quill")
    assert (figures["result"], figures["side"]) == ({"won": 2, "lost": 1}, {"defendant": 2, "petitioner": 1})
    assert found(api, counsel="Quill", result="lost") == ["Lost"]
    assert found(api, counsel="Quill", party="Acme", counsel_for="opposing") == ["Lost"]
    assert len(found(api, counsel="Quill", party="Acme")) == 3


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Jane Orwin", ["ORWIN", "J. Orwin", "Orwin, C.J.", "Jane Orwin", "Jane Quincy Orwin"]),
        ("Hon. Jane Quincy Orwin", ["ORWIN", "J. Orwin", "Orwin, C.J.", "Jane Orwin", "Jane Quincy Orwin"]),
        ("Orwin, Mark, Jr.", ["ORWIN", "M. Orwin", "Orwin, C.J.", "Mark Orwin"]),
        ("Willis Van Orden", ["Van Orden"]),
    ],
)
def test_a_judges_full_name_finds_the_surname_alone_but_no_other_judge(owner, api, typed, printed):
    bench = ["ORWIN", "J. Orwin", "M. Orwin", "Orwin, C.J.", "Jane Orwin", "Jane Quincy Orwin", "Mark Orwin"]
    for judge in (*bench, "Jane", "Van Orden"):
        case_saying(owner, "We affirm.", title=judge, judges=(judge,))
    assert found(api, judge=typed) == printed[::-1]


def test_the_conflict_checks_figures_leave_out_a_searched_case_that_is_analysed_anew(owner, pages, api):
    for status in (Status.QUEUED, Status.FAILED):
        both = [queued_case(owner).pk, case_between(owner, "Hale", "Acme").pk]
        Case.objects.filter(pk__in=both).update(status=status)
    links = page_of(pages.post("/conflicts/", {"names": "Orr"})).xpath("//*[@class='coverage']//a/@href")
    assert [len(api.get(f"/api/v1/cases{link}").json()["results"]) for link in links] == [1, 1]


def test_a_namesakes_note_shows_wherever_the_namesake_does(owner, pages, api):
    case_between(owner, "John Smith", "Acme")
    case = case_between(owner, "John Smith", "Acme", needs_review=True)
    smith = Profile.objects.get(name="John Smith")
    dentist = decisions.split(owner, smith, [], [case.pk], "The dentist").pk
    places = {
        "/": "party-line",
        "/?party=Smith": "covered",
        "/?party=Jon+Smyth": "near",
        f"/?party_id={dentist}": "chips",
        f"/?opponent_id={dentist}": "chips",
        f"/?party_id={dentist}&sort=newest": "aside",
        f"/parties/{names.party_id('Acme')}/": "name-list",
        f"/parties/{smith.identity}/": "spellings",
        case.get_absolute_url(): "party",
    }
    for path, place in places.items():
        assert "The dentist" in " ".join(texts(page_of(pages.get(path)).find_class(place))), path
    answers = [
        *map(pages.get, ("/review/", "/parties/", "/parties/suggestions/?name=smith", reverse("export-csv"))),
        *(pages.post("/conflicts/", {"names": "John Smith", **form}) for form in ({}, {"csv": ""})),
        *map(api.get, ("/api/v1/cases/", f"/api/v1/cases/{case.pk}/")),
        api.post("/api/v1/conflicts/", {"names": ["John Smith"]}, format="json"),
    ]
    assert [b"The dentist" in answer.getvalue() for answer in answers] == [True] * len(answers)
