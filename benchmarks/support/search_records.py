"""Invented cases for the search benchmark, the same in every run, with a few names very common."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import accumulate, count, product
from random import Random
from typing import Generic, TypeVar

from nlp.analysis import (
    SIDES,
    Analysis,
    Authority,
    Counsel,
    Entity,
    EntityKind,
    Outcome,
    Side,
)
from nlp.lexicon.court_identity import with_court_identity
from nlp.lexicon.places import STATES

T = TypeVar("T")

COMMONEST_PARTY = "United States"  # in a third of the cases
CITED = 2000  # the first cases, which the others cite

_GIVEN_NAMES = """John Mary James Robert Michael William David Richard Maria Thomas Charles Linda Joseph Susan
    Daniel Karen Paul Nancy Mark José George Helen Kenneth Sandra Steven Donna Edward Carol Brian Ruth Omar
    Anthony Sharon Kevin Laura Jason Sarah Frank Amy Scott Anna Eric Renée Raymond Wei Peter Joyce Carlos"""
_TRADES = """Insurance Bank Holdings Services Construction Railway Motor Health Electric Oil Trust Steel Foods
    Mining Realty Freight Mutual Pharmaceuticals Communications Lumber Airlines Capital Systems"""
_ROLES = (
    ("Petitioner", "Respondent"),
    ("Appellant", "Appellee"),
    ("Defendant-Appellant", "Plaintiff-Appellee"),
    ("Plaintiffs, Appellants", "Defendants, Appellees"),
    ("Plaintiff", "Defendant"),
    (None, None),
)
_CIRCUITS = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh".split()
_STATE = "State of"
_LAST_DAY = date(2025, 12, 31)
_CAREER = 54  # years, after which a court has another bench
_WINNERS = {
    Outcome.AFFIRMED: Side.DEFENDANT,
    Outcome.REVERSED: Side.PETITIONER,
    Outcome.VACATED: Side.PETITIONER,
}


class Zipf(Generic[T]):
    """Draws the item of rank r with a weight of 1 / (r + `flatness`)."""

    def __init__(self, items: Sequence[T], flatness: int = 1) -> None:
        self._items = items
        self._weights = list(accumulate(1 / (rank + flatness) for rank in range(len(items))))

    def draw(self, random: Random, count: int) -> list[T]:
        return random.choices(self._items, cum_weights=self._weights, k=count)

    def one(self, random: Random) -> T:
        return self.draw(random, 1)[0]


def invented_words(count: int, seed: int) -> list[str]:
    onsets = "b br c ch d f g gr h j k l m n p r s sh st t v w".split()
    endings = "son ton ley man berg er ell ez ski ford ard ini ott by".split()
    parts = product(onsets, "aeiou", "l n r s rd nd ck m".split(), ("", "a", "e", "i", "o", "en"), endings)
    return Random(seed).sample(sorted({"".join(word) for word in parts}), count)


class Records:
    """The first judge of the busiest court sits in all its cases, which are a tenth of the library's.

    Another `seed` draws other cases from the same courts, companies and lawyers.
    """

    def __init__(self, seed: int = 1) -> None:
        self._random = Random(1)
        self._surnames = Zipf([word.capitalize() for word in invented_words(60_000, seed=1)], flatness=12)
        self._given_names, self._trades = Zipf(_GIVEN_NAMES.split(), 4), Zipf(_TRADES.split(), 2)
        states = [state.title() for state in sorted(STATES)]
        self._random.shuffle(states)
        self._states = Zipf([f"{_STATE} {state}" for state in states], 2)
        self._companies = Zipf([self._company() for _ in range(30_000)], 3)
        firms = Zipf([" & ".join(self._surnames.draw(self._random, 2)) + " LLP" for _ in range(3000)], 10)
        self._lawyers = Zipf([self._lawyer(firms) for _ in range(30_000)], 20)
        courts = [
            "Supreme Court of the United States",
            *(f"United States Court of Appeals for the {circuit} Circuit" for circuit in _CIRCUITS),
            *(f"{kind} of {state}" for state in states for kind in ("Supreme Court", "Court of Appeals")),
        ]
        self._courts, self._busiest = Zipf(courts, 2), courts[0]
        self._benches = {
            (court, is_old): [self._person() for _ in range(20)]
            for court in courts
            for is_old in (False, True)
        }
        self._citable: list[Authority] = []
        self._cited = Zipf(range(CITED), 5)
        self._random = Random(-seed)

    def __iter__(self) -> Iterator[Analysis]:
        for number in count():
            analysis = with_court_identity(self._analysis(number))
            if number < CITED:
                year = int(analysis.date[:4]) if analysis.date else None
                self._citable.append(Authority(str(analysis.citation), analysis.title, year))
            yield analysis

    def renamed(self, names: Sequence[str]) -> list[str]:
        """The parties of another such case. A government stays."""
        return [
            name if name == COMMONEST_PARTY or name.startswith(_STATE) else self._party() for name in names
        ]

    def _analysis(self, number: int) -> Analysis:
        random = self._random
        sides = [[self._party() for _ in range(random.choice((1, 1, 1, 1, 1, 2, 3)))] for _ in range(2)]
        if (chance := random.random()) < 0.5:
            government = COMMONEST_PARTY if chance < 1 / 3 else self._states.one(random)
            sides[random.random() < 0.8] = [government]
        entities = [
            Entity(id=0, name=name, kind=EntityKind.PERSON, side=side, role=role)
            for names, side, role in zip(sides, Side, random.choice(_ROLES), strict=False)
            for name in names
        ]
        court = self._courts.one(random)
        day = _LAST_DAY - timedelta(days=random.triangular(0, 30_000, 0))
        chief, *others = bench = self._benches[court, _LAST_DAY.year - day.year > _CAREER]
        judges = [chief, *random.sample(others, 2)] if court == self._busiest else random.sample(bench, 3)
        drawn = dict.fromkeys(self._cited.draw(random, random.randrange(5)))
        cited = [self._citable[one] for one in drawn if one < len(self._citable)]
        outcome = random.choice([*Outcome, *[Outcome.AFFIRMED] * 8, *[Outcome.REVERSED] * 3])
        lawyers = dict.fromkeys(self._lawyers.draw(random, random.randrange(6)))
        return Analysis(
            language="en",
            model_version="generated",
            title=f"{sides[0][0]} v. {sides[1][0]}",
            court=court,
            date=day.isoformat() if random.random() < 0.9 else None,
            docket=f"{day:%y}-{random.randrange(100, 10_000)}",
            needs_review=random.random() < 0.1,
            entities=tuple(replace(entity, id=number) for number, entity in enumerate(entities)),
            citation=f"{1 + number // 1000} F.3d {1 + number % 1000}",
            judges=tuple(judges),
            author=random.choice(judges),
            counsel=tuple(Counsel(name, random.choice((*SIDES * 3, None)), firm) for name, firm in lawyers),
            authorities=tuple(replace(one, count=_references(number, at)) for at, one in enumerate(cited)),
            outcome=outcome,
            winner=_WINNERS.get(outcome),
        )

    def _party(self) -> str:
        return self._person() if self._random.random() < 0.6 else self._companies.one(self._random)

    def _person(self) -> str:
        initial = f" {self._random.choice('ABCDEFGHJKLMRSTW')}." if self._random.random() < 0.4 else ""
        return f"{self._given_names.one(self._random)}{initial} {self._surnames.one(self._random)}"

    def _lawyer(self, firms: Zipf[str]) -> tuple[str, str | None]:
        return self._person(), firms.one(self._random) if self._random.random() < 0.3 else None

    def _company(self) -> str:
        suffix = self._random.choice(("Co.", "Corp.", "Inc.", "LLC", "Company"))
        return f"{self._surnames.one(self._random)} {self._trades.one(self._random)} {suffix}"


def _references(case: int, position: int) -> int:
    """Half of all authorities are cited once, and a few a hundred times."""
    return 100 // (1 + (37 * case + 11 * position) % 100)
