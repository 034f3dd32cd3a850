"""The requests that the search benchmark times. A seed draws them, so a new one gives inputs never seen."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from django.db.models import Max, Min, Model
from django.urls import reverse

from benchmarks.support import search_texts
from benchmarks.support.search_records import COMMONEST_PARTY, Records
from benchmarks.support.search_timing import Request
from cases.models import Appearance, Case, CitedForm, Paragraph, Party, Person, Profile
from cases.models.people import PersonKind

Query = Mapping[str, object]
Drawn = TypeVar("Drawn", bound=Model)

_NAMES_IN_A_CHECK = 200


class Requests(NamedTuple):
    """The same things, asked for in both ways."""

    pages: list[Request]
    calls: list[Request]


def of_the_text(random: Random, count: int, corpus: Path | None) -> dict[str, Requests]:
    passages = [one.text for one in _drawn(Paragraph, random, 20 * count)]
    titles = [str(one) for one in Case.objects.filter(original__in=random.sample(range(1, count * 2), count))]
    asked = search_texts.questions(corpus) if corpus else search_texts.queries("Questions")
    drawn = {
        "Ranked: questions and sentences": random.choices(asked, k=count),
        "Ranked: a few words": search_texts.keywords(passages, random, count),
        "Ranked: a case's name": titles,
        "Connectors": search_texts.with_connectors(passages, random, count),
    }
    listed = {kind: search_texts.queries(kind) for kind in ("Words", "Phrases", "Citations and dockets")}
    return {
        **{kind: _searches({"about": one} for one in own) for kind, own in drawn.items()},
        **{kind: _searches({"q": one} for one in own) for kind, own in listed.items()},
    }


def of_conflicts(random: Random, count: int) -> dict[str, Requests]:
    """Half of each list are parties of cases drawn at random. The rest are invented as those were."""
    records, half = Records(seed=random.getrandbits(32)), _NAMES_IN_A_CHECK // 2
    lists = []
    for _ in range(max(count // 20, 1)):
        parties = list(dict.fromkeys(one.name for one in _drawn(Party, random, 2 * half)))[:half]
        lists.append([*parties, *records.renamed([""] * half)])
    pages = [Request(reverse("conflicts"), {"names": "\n".join(one)}, is_post=True) for one in lists]
    calls = [Request(reverse("api-conflicts"), {"names": one}, is_post=True) for one in lists]
    return {f"A conflict check of {_NAMES_IN_A_CHECK} names": Requests(pages, calls)}


def of_names(random: Random, count: int) -> dict[str, Requests]:
    """Each is for a party or a person of a case drawn at random, so the common ones are asked for most."""
    parties, few = _drawn(Party, random, 3 * count), max(count // 10, 1)
    commonest = [party for party in parties if party.name == COMMONEST_PARTY]
    typing = [{"name": one.name[: random.randint(2, len(one.name))]} for one in parties]
    appearances = _drawn(Appearance, random, 2 * few)
    people = [Person.objects.get(sightings__contains=[one.sighting]) for one in appearances]
    largest = Profile.objects.latest("cases")
    judge = Person.objects.filter(kind=PersonKind.JUDGE).latest("cases")
    cited = CitedForm.objects.latest("opinions")
    return {
        "Party search": _searches(_party_search(one, random) for one in parties),
        f"Of those, for {COMMONEST_PARTY}": _searches(_party_search(one, random) for one in commonest),
        "Suggestions": _both("party-suggestions", "api-party-suggestions", typing),
        "The library, with no filter": _searches([{}] * few),
        f"A party with {largest.cases:,} cases": _of_each(
            "party-page", "api-party", [largest.identity] * few
        ),
        "Any party": _of_each("party-page", "api-party", [one.identity for one in parties[: 4 * few]]),
        f"A judge with {judge.cases:,} cases": _of_each("person-page", "api-person", [judge.identity] * few),
        "Any judge, lawyer or firm": _of_each("person-page", "api-person", [one.identity for one in people]),
        "The list of parties": _both("party", "api-parties", [{}] * few),
        "The list of people": _both("people", "api-people", [{}] * few),
        "People, by name": _both("people", "api-people", [{"name": one.name} for one in appearances]),
        f"A case that {cited.opinions:,} cite": _of_each("case", "api-case-detail", [cited.cited_id] * few),
        "The cases that cite it": _of_each("cited-by", "api-cited-by", [cited.cited_id] * few),
    }


def _drawn(model: type[Drawn], random: Random, count: int) -> list[Drawn]:
    rows = model._default_manager
    first, last = rows.aggregate(Min("pk"), Max("pk")).values()
    ids = [random.randint(first, last) for _ in range(count)]
    found = rows.in_bulk(ids)
    return [found[pk] for pk in ids]


def _party_search(party: Party, random: Random) -> Query:
    longest_word = party.name if party.name == COMMONEST_PARTY else max(party.name.split(), key=len)
    name = random.choice(
        [{"party": party.name}, {"party": party.name.upper()}, {"party": longest_word}]
        + [{"party_id": str(party.identity)}] * 2
    )
    case = party.case
    narrowing: list[dict[str, str]] = [
        *[{}] * 4,
        *[{"side": party.side}] * 3,
        {"role": "appellant"},
        {"sort": "newest"},
        {"court": case.court or ""},
        {"judge": case.judges[0].split()[-1]},
        {"side": party.side, "outcome": case.outcome or "", "date_from": "2000"},
    ]
    return name | random.choice(narrowing)


def _searches(queries: Iterable[Query]) -> Requests:
    return _both("library", "api-case-list", list(queries))


def _both(page: str, call: str, queries: Sequence[Query]) -> Requests:
    return Requests(*([Request(reverse(name), query) for query in queries] for name in (page, call)))


def _of_each(page: str, call: str, ids: Sequence[object]) -> Requests:
    return Requests(*([Request(reverse(name, args=[id])) for id in ids] for name in (page, call)))
