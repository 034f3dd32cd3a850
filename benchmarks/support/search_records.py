"""Invented cases for the search benchmark, the same in every run, with a few names very common."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import accumulate, product
from random import Random
from typing import Generic, TypeVar

from nlp.analysis import Analysis, Counsel, Entity, EntityKind, Outcome, Side
from nlp.lexicon.court_identity import with_court_identity
from nlp.lexicon.places import STATES

T = TypeVar("T")

COMMONEST_PARTY = "United States"  # in a third of the cases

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
    def __init__(self) -> None:
        self._random = Random(1)
        self._surnames = Zipf([word.capitalize() for word in invented_words(60_000, seed=1)], flatness=12)
        self._given_names, self._trades = Zipf(_GIVEN_NAMES.split(), 4), Zipf(_TRADES.split(), 2)
        states = [state.title() for state in sorted(STATES)]
        self._random.shuffle(states)
        self._states = Zipf([f"State of {state}" for state in states], 2)
        self._companies = Zipf([self._company() for _ in range(30_000)], 3)
        self._lawyers = Zipf([self._person() for _ in range(30_000)], 20)
        courts = [
            "Supreme Court of the United States",
            *(f"United States Court of Appeals for the {circuit} Circuit" for circuit in _CIRCUITS),
            *(f"{kind} of {state}" for state in states for kind in ("Supreme Court", "Court of Appeals")),
        ]
        self._courts = Zipf([(court, [self._person() for _ in range(20)]) for court in courts], 2)

    def __iter__(self) -> Iterator[Analysis]:
        while True:
            yield with_court_identity(self._analysis())

    def _analysis(self) -> Analysis:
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
        court, bench = self._courts.one(random)
        day = date(2025, 12, 31) - timedelta(days=random.triangular(0, 30_000, 0))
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
            judges=tuple(random.sample(bench, 3)),
            counsel=tuple(Counsel(name, None) for name in lawyers),
            outcome=outcome,
            winner=_WINNERS.get(outcome),
        )

    def _party(self) -> str:
        return self._person() if self._random.random() < 0.6 else self._companies.one(self._random)

    def _person(self) -> str:
        initial = f" {self._random.choice('ABCDEFGHJKLMRSTW')}." if self._random.random() < 0.4 else ""
        return f"{self._given_names.one(self._random)}{initial} {self._surnames.one(self._random)}"

    def _company(self) -> str:
        suffix = self._random.choice(("Co.", "Corp.", "Inc.", "LLC", "Company"))
        return f"{self._surnames.one(self._random)} {self._trades.one(self._random)} {suffix}"
