"""What is done in a second, quicker way for a large library gives what the plain way gives."""

import pytest
from rest_framework import serializers

from cases.citator.cited_by import CitingIds
from cases.index import places
from cases.models import Person, Profile
from cases.search import matching, offers, parties
from legalsite.api import listed
from nlp.analysis import Counsel, Side
from tests.site import citing
from tests.site.builders import analysed_case, analysis, case_between, entity, page_of, paragraph
from tests.site.conflicts import check
from tests.site.searching import case_saying, counted, found

MARKUP = "<img src=x> {0}"


def test_rare_words_and_common_ones_find_the_same_cases(owner, api, monkeypatch):
    case_saying(owner, "The lease was void. Rent is owed.", title="Apart")
    case_saying(owner, "No rent is owed under the lease.", title="Together")
    case_saying(owner, "The lease ran.", title="Lease")
    searches = [{"q": "lease /s rent"}, {"q": '"under the lease" OR void'}, {"q": "lease NOT (rent /3 owed)"}]
    expected = [["Together"], ["Together", "Apart"], ["Lease"]]
    assert [found(api, **search) for search in searches] == expected
    ranked = found(api, about="rent owed")
    for name in ("_FEW", "_FEW_TO_READ"):
        monkeypatch.setattr(matching, name, 0)
    monkeypatch.setattr(places, "_PIECE", 0)
    assert [found(api, **search) for search in searches] == expected
    assert found(api, about="rent owed") == ranked != []


def test_a_party_that_is_everywhere_is_found_and_counted_as_any_other(owner, api, monkeypatch):
    for sides in (
        ("Hale", "Acme Corp."),
        ("Acme Corp.", "Orca"),
        ("Acme LLC", "Hale"),
        ("Orca", "Acme Corp."),
    ):
        case_between(owner, *sides)
    acme = Profile.objects.get(name="Acme Corp.").identity
    searches = [
        {"party": "acme"},
        {"party": "acme", "side": "petitioner"},
        {"party_id": acme, "side": "defendant"},
    ]

    def answers():
        return [(found(api, **search), counted(api, **search)) for search in searches]

    usual = answers()
    assert [len(titles) for titles, _ in usual] == [4, 2, 2]
    for name in ("_FEW_PARTIES", "_COMMON"):
        monkeypatch.setattr(parties, name, 0)
    for module in (parties, offers):
        monkeypatch.setattr(module, "EVERYWHERE", 1)
    assert answers() == usual


def test_a_page_of_citing_cases_that_are_alike_has_the_newest_first(owner):
    cited = citing.add(owner, "Hale v. Orca", citation="500 U.S. 100", date="1991-06-03")
    years = (2021, 2023, 2020, 2022)
    citers = [citing.citer(owner, "See Hale v. Orca, 500 U.S. 100 (1991).", date=f"{y}-03-01") for y in years]
    newest_first = [case.pk for case in sorted(citers, key=lambda case: case.date, reverse=True)]
    ids = CitingIds(cited)
    assert (len(ids), ids[0:1], ids[1:3], ids[3:9]) == (
        4,
        newest_first[:1],
        newest_first[1:3],
        newest_first[3:],
    )


def test_a_long_list_is_serialized_as_a_short_one_would_be(owner, api):
    case_between(owner, "Hale", "Defendant", date="1819-12", outcome="affirmed", winner=Side.DEFENDANT)
    case_saying(owner, "It was Hale who paid.")

    def answers():
        return api.get("/api/v1/cases/").json(), check(api, "Hale")["findings"]

    quick = answers()
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(listed.Listed, "to_representation")
        patch.setattr(
            listed.PageField, "to_representation", serializers.HyperlinkedIdentityField.to_representation
        )
        assert answers() == quick


def test_what_an_opinion_prints_stays_text_in_every_list(owner, pages):
    parties = (
        entity(0, f"Hale {MARKUP}", "petitioner", role=MARKUP, reason=MARKUP),
        entity(1, f"Orca {MARKUP}", "defendant"),
    )
    record = {"judges": (f"Orwin {MARKUP}",), "counsel": (Counsel(f"Quill {MARKUP}", Side.PETITIONER),)}
    facts = dict.fromkeys(("title", "court", "docket"), MARKUP)
    analysed_case(
        owner, analysis(paragraph("Zorblax <img src=x> paid."), entities=parties, **record, **facts)
    )
    paths = ["/", "/parties/", "/people/"]
    paths += (one.get_absolute_url() for model in (Profile, Person) for one in model.objects.all())
    for answer in (*map(pages.get, paths), pages.post("/conflicts/", {"names": "Hale\nQuill\nZorblax"})):
        page = page_of(answer)
        assert (page.xpath("//main//img"), MARKUP in page.text_content()) == ([], True)
