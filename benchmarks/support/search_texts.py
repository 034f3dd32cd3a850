"""The opinions' texts for the search benchmark, and what is searched for in them."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random

from benchmarks.support.search_records import Zipf, invented_words
from cases.index.stems import FUNCTION_WORDS
from nlp.training.corpus import read_opinions

QUERIES = {
    "Words": """court | the | evidence | negligence | contract breach | habeas | warrant search vehicle |
        estoppel | asbestos | appeal dismissed jurisdiction | zoning variance | arbitration | Miranda |
        statute limitations tolling | insurance coverage exclusion | patent | xylophone | sentence""",
    "Phrases": """ "not guilty" | "summary judgment" | "due process" | "the court" | "the trial court" |
        "abuse of discretion" | "beyond a reasonable doubt" | "court of appeals" | "res judicata" |
        "ineffective assistance of counsel" | "in the light most favorable" | "as a matter of law" |
        "probable cause" warrant | "qualified immunity" "clearly established" | "of the" | "it is not" |
        "the court is not a" | "genuine issue of material fact" | "United States" | "first impression" """,
    "Citations and dockets": """466 U.S. 668 | 466 US 668 | 384 U. S. 436 | 467 U.S. 837 | 477 U.S. 317 |
        42 U.S.C. § 1983 | 28 USC 1291 | § 2254 | F.3d | F. 2d | 104 S. Ct. 2052 | 999 F.3d 999 | 16-327 |
        No. 07-312 | Rule 12(b)(6) | Strickland v. Washington | 18 U.S.C. § 924(c)""",
    "Connectors": """negligen! | warrant /s vehicle | court /p appeal | evidence NOT hearsay | the /3 court |
        (contract OR lease) /s breach! | "due process" /p notice | arbitrat! AND waive! NOT patent""",
    "Questions": """cellphone search | When does a statute of limitations begin to run? | asbestos exposure |
        May police search a vehicle without a warrant? | Is an arbitration clause in a lease enforceable? |
        Summary judgment is proper where there is no genuine issue of material fact, viewing the evidence in
        the light most favorable to the party that opposes it.""",
}
_CONNECTED = """{0} /s {1} | {0} /p {1} | {0} /5 {1} | {0}! /s {1}! | {0}! /p {1} /p {2} |
    {0} AND {1} NOT {3} | ({0} OR {3}) /s {1}! | "{pair}" /p {2} | "{pair}" AND ({2} OR {3}) |
    {0}! AND {1} /10 {2}"""
_COMMONEST_WORDS = """the of to that and a in is court not for was on as by it or be this with an at which
    state from his had under he any has trial are its we have case law states united no evidence"""
_PARAGRAPHS, _WORDS = 60, 100  # about as long as the corpus's opinions


def queries(kind: str) -> list[str]:
    return [query.strip() for query in QUERIES[kind].split("|")]


def questions(corpus: Path) -> list[str]:
    """The question that a case decided, or a sentence for which a court cited it."""
    rows = map(json.loads, (corpus / "search" / "dev.jsonl").read_text().splitlines())
    return [row["query"] for row in rows if row["kind"] != "name"]


def keywords(passages: Sequence[str], random: Random, count: int) -> list[str]:
    """One to four words from one place in a passage. So a word is asked for as often as courts use it."""
    return [" ".join(_nearby(passages, random)[: random.randint(1, 4)]) for _ in range(count)]


def with_connectors(passages: Sequence[str], random: Random, count: int) -> list[str]:
    """Three words from one place and one from another, in each of the usual forms by turns."""
    forms = islice(cycle(_CONNECTED.split("|")), count)
    drawn = ((form, _nearby(passages, random)[:3], _nearby(passages, random)[0]) for form in forms)
    return [form.strip().format(*near, far, pair=" ".join(near[:2])) for form, near, far in drawn]


def _nearby(passages: Sequence[str], random: Random) -> list[str]:
    while True:
        words = [
            one for one in re.findall(r"\b[a-z]{4,}\b", random.choice(passages)) if one not in FUNCTION_WORDS
        ]
        if len(words) > 4:
            return words[random.randrange(len(words) - 4) :][:4]


def real_texts(corpus: Path) -> list[list[str]]:
    opinions = read_opinions(corpus, "train")
    return [[paragraph.text for paragraph in opinion.whole().paragraphs] for opinion in opinions]


def invented_texts(count: int) -> Iterator[list[str]]:
    """Words at random, with one of the queries in every other paragraph."""
    random = Random(2)
    vocabulary = Zipf([*_COMMONEST_WORDS.split(), *invented_words(50_000, seed=2)])
    planted = [query.replace('"', "") for kind in QUERIES for query in queries(kind)]
    random.shuffle(planted)
    sought = Zipf(planted)
    for _ in range(count):
        yield [
            " ".join([*vocabulary.draw(random, _WORDS), *sought.draw(random, number % 2)]) + "."
            for number in range(_PARAGRAPHS)
        ]
