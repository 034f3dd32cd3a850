"""Scores the entities that a model gives against the corpus's labelled parties, by name."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from nlp.analysis import SIDES, Entity, Side
from nlp.annotation.annotator import annotate
from nlp.annotation.clusters import Clusters, NameForm
from nlp.annotation.name_fit import Fit, Spelling
from nlp.annotation.name_keys import SOME_STATE, UNITED_STATES, is_state, key_of
from nlp.annotation.names import find_names
from nlp.annotation.referents import Annotations, KnownParty
from nlp.annotation.tokens import tokenize
from nlp.caption import parse_caption
from nlp.document import Document
from nlp.lexicon.roles import role_of
from nlp.training.corpus import CorpusOpinion, read_opinions

MOST_PARTIES = 25  # one caption with hundreds would outweigh all the others
_FEWEST_WORDS = 100


@dataclass(frozen=True, slots=True)
class Trial:
    """One text to test on, with the truth about it."""

    opinion: CorpusOpinion
    document: Document
    annotations: Annotations  # made with no knowledge of the parties
    required: frozenset[int]  # the parties that this text mentions
    open_sides: frozenset[Side]

    def party_named(self, entity: Entity) -> int | None:
        parties = self.opinion.parties
        key = UNITED_STATES if entity.name == "the Government" else key_of(entity.name)
        if key == SOME_STATE:
            return next((n for n, party in enumerate(parties) if is_state(key_of(party.name))), None)
        matches = Clusters([KnownParty(p.name) for p in parties]).matches(
            NameForm(Spelling(key, entity.kind, entity.name)), Fit.LOOSE
        )
        return matches[0].known if key and matches else None

    def judge(self, entities: Iterable[Entity], side: Side | None) -> Iterator[tuple[Entity, int | None]]:
        """Pairs each entity with its party on `side` (or any side), or with None if it is wrong.

        Left out, as they cannot be checked: a bare role word, and a stranger on a side that says "et al.".
        """
        paired = set()
        for entity in entities:
            number = self.party_named(entity)
            if number is None and (role_of(entity.name) or (side in self.open_sides)):
                continue
            is_right = number is not None and (
                side is None or self.opinion.parties[number].side in (side, Side.BOTH)
            )
            yield entity, number if is_right and number not in paired else None
            paired.add(number)


def trials(corpus: Path, view: Callable[[CorpusOpinion], Document]) -> list[Trial]:
    found = []
    for opinion in read_opinions(corpus, "dev"):
        document = view(opinion)
        words = sum(len(paragraph.text.split()) for paragraph in document.paragraphs)
        if not 0 < len(opinion.parties) <= MOST_PARTIES or words < _FEWEST_WORDS:
            continue
        tokens = tokenize(document)
        names = find_names(tokens)
        informed = annotate(tokens, names, [KnownParty(party.name) for party in opinion.parties])
        required = {n for r in informed.references for n in r.referents if n < len(opinion.parties)}
        caption = parse_caption(opinion.whole())
        open_sides = frozenset(p.side for p in caption.parties if p.side and p.group in caption.open_groups)
        if required:
            found.append(Trial(opinion, document, annotate(tokens, names), frozenset(required), open_sides))
    return found


@dataclass(frozen=True, slots=True)
class Figures:
    f1: float
    precision: float
    recall: float


def measure(
    tested: Sequence[Trial], results: Iterable[Sequence[Entity]], side: Side | None = None
) -> Figures:
    """With no side, every entity given counts as a claim that it is a party."""
    counts: Counter[str] = Counter()
    for trial, entities in zip(tested, results, strict=True):
        claimed = [entity for entity in entities if side is None or entity.side in (side, Side.BOTH)]
        numbers = [number for _, number in trial.judge(claimed, side)]
        wanted = {n for n in trial.required if side in (None, trial.opinion.parties[n].side)}
        counts["extra"] += numbers.count(None)
        counts["found"] += len(numbers) - numbers.count(None)
        counts["missed"] += len(wanted.difference(numbers))
    claims, truths = counts["found"] + counts["extra"], counts["found"] + counts["missed"]
    precision, recall = counts["found"] / max(claims, 1), counts["found"] / max(truths, 1)
    return Figures(2 * counts["found"] / max(claims + truths, 1), precision, recall)


def f1(tested: Sequence[Trial], results: Iterable[Sequence[Entity]], side: Side | None = None) -> str:
    figures = measure(tested, results, side)
    return f"F1 {figures.f1:.3f} (P {figures.precision:.2f}, R {figures.recall:.2f})"


def by_side(tested: Sequence[Trial], results: Sequence[Sequence[Entity]]) -> str:
    return "   ".join(f"{side} {f1(tested, results, side)}" for side in SIDES)


def report(label: str, figures: str) -> None:
    print(f"  {label:42}{figures}", flush=True)
