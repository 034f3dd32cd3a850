"""The searches that the benchmark makes, as whole requests through Django."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from time import perf_counter

from django.test import Client
from django.urls import reverse

from accounts.models import User
from accounts.services import create_token
from benchmarks.support.search_records import COMMONEST_PARTY
from cases.models import Party

Query = dict[str, str]


@dataclass(frozen=True, slots=True)
class Searches:
    parties: list[Query]
    commonest: list[Query]
    typing: list[Query]


def party_searches(count: int, seed: int) -> Searches:
    """Each is for a party of a case drawn at random, so the common parties are searched for most."""
    random = Random(seed)
    ids = random.sample(sorted(Party.objects.values_list("pk", flat=True)), count)
    parties = Party.objects.select_related("case").in_bulk(ids)
    drawn = [parties[pk] for pk in ids]
    commonest = [party for party in drawn if party.name == COMMONEST_PARTY] * 2
    return Searches(
        [_search(party, random) for party in drawn],
        [_search(party, random) for party in commonest],
        [{"name": party.name[: random.randint(2, len(party.name))]} for party in drawn],
    )


def _search(party: Party, random: Random) -> Query:
    longest_word = party.name if party.name == COMMONEST_PARTY else max(party.name.split(), key=len)
    name = random.choice(
        [{"party": party.name}, {"party": party.name.upper()}, {"party": longest_word}]
        + [{"party_id": str(party.identity)}] * 2
    )
    case = party.case
    narrowing: list[Query] = [
        *[{}] * 4,
        *[{"side": party.side}] * 3,
        {"role": "appellant"},
        {"sort": "newest"},
        {"court": case.court or ""},
        {"judge": case.judges[0].split()[-1]},
        {"side": party.side, "outcome": case.outcome or "", "date_from": "2000"},
    ]
    return name | random.choice(narrowing)


class Searcher:
    def __init__(self, user: User) -> None:
        self._pages = Client(headers={"Host": "localhost"})
        self._pages.force_login(user)
        self._api = Client(headers={"Host": "localhost", "Authorization": f"Token {create_token(user)}"})

    def page(self, queries: Iterable[Query]) -> list[float]:
        return list(_milliseconds(self._pages, reverse("library"), queries))

    def suggestions(self, queries: Iterable[Query]) -> list[float]:
        return list(_milliseconds(self._pages, reverse("party-suggestions"), queries))

    def api(self, queries: Iterable[Query]) -> list[float]:
        return list(_milliseconds(self._api, "/api/v1/cases/", queries))


def _milliseconds(client: Client, path: str, queries: Iterable[Query]) -> Iterator[float]:
    for query in queries:
        start = perf_counter()
        response = client.get(path, query)
        yield (perf_counter() - start) * 1000
        if response.status_code != 200:
            raise SystemExit(f"{path} answered {response.status_code} to {query}.")
