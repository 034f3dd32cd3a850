"""The decision under review, where the opinion gives its citation. The court's order is its treatment."""

import re
from collections.abc import Iterator, Sequence

from nlp.analysis import Analysis, Outcome, ReferenceKind, Treatment
from nlp.citations.courts import cited_court_id
from nlp.citations.model import Cited
from nlp.citations.sentences import Sentence
from nlp.citations.treatment import Treated
from nlp.document import Span
from nlp.lexicon.folding import fold
from nlp.lexicon.versus import sides_of_title

_TREATMENTS: dict[Outcome | None, Treatment] = {
    Outcome.AFFIRMED: Treatment.AFFIRMED,
    Outcome.REVERSED: Treatment.REVERSED,
    Outcome.VACATED: Treatment.REVERSED,
    Outcome.MIXED: Treatment.REVERSED,
}
_TAKES_THE_CASE = re.compile(
    r"\b(?:we|this court) (?:\w+ )?(?:granted|allowed|accepted) "
    r"[^.]{0,60}(?:certiorari|review|petition|leave|writ)"
    r"|\bcertiorari was granted|\bis here on (?:a writ of )?certiorari"
)
_APPEAL_COURT = re.compile(
    r"court of (?:\w+ )?appeals?|circuit|supreme (?:judicial )?court|appellate|panel|on appeal"
)
_DECIDES = re.compile(r"\b(?:affirm|revers|vacat|upheld|held|agreed|disagreed|concluded|rejected|dismissed)")
_REFUSES = re.compile(r"\b(?:denied|declined|refused|denial)\b|rehearing")


def treatment_of_outcome(outcome: Outcome | None) -> tuple[Treatment | None, bool]:
    """And whether it is partial."""
    return _TREATMENTS.get(outcome), outcome is Outcome.MIXED


def treatment_below(sentences: Sequence[Sentence], analysis: Analysis) -> Iterator[Treated]:
    """It is the last decision that the opinion tells of before it says that it took the case."""
    order = next((source for source in analysis.sources if source.field == "outcome"), None)
    taken = [at for at, sentence in enumerate(sentences) if _TAKES_THE_CASE.search(sentence.words)]
    treatment, in_part = treatment_of_outcome(analysis.outcome)
    if not (order and taken and treatment) or "outcome" in analysis.doubtful_fields:
        return
    told = dict(_decisions_told(sentences[: taken[-1] + 1], analysis.title or ""))
    if told and told[last := next(reversed(told))] and _is_latest(last, list(told)):
        place = Span(order.paragraph, order.start, order.end)
        yield Treated(last, treatment, in_part, place)


def _decisions_told(sentences: Sequence[Sentence], title: str) -> Iterator[tuple[Cited, bool]]:
    """Each decision in this dispute, and whether it is an appellate court's on the merits."""
    seen: set[Cited] = set()
    for at, sentence in enumerate(sentences):
        for cite in sentence.cites.values():
            cited = cite.cited
            if not cited or cited in seen or cite.kind is not ReferenceKind.FULL:
                continue
            seen.add(cited)
            is_this_dispute = not cited.title or _parties(cited.title) == _parties(title)
            if is_this_dispute and cited_court_id(cited.citations, cited.court) != "scotus":
                near = " ".join(each.words for each in sentences[max(0, at - 4) : at + 1])
                is_appeal = (
                    _APPEAL_COURT.search(near) and _DECIDES.search(near) and "Supp" not in cited.citations[0]
                )
                nearest = sentences[at - 1].words if len(sentence.words) < 10 else sentence.words
                yield cited, bool(is_appeal and not _REFUSES.search(nearest))


def _is_latest(cited: Cited, told: Sequence[Cited]) -> bool:
    return not cited.year or all(cited.year >= (other.year or 0) for other in told)


def _parties(title: str) -> set[str]:
    """An appeal can turn a title round."""
    return {fold(party.split()[0]) for party in sides_of_title(title) if party.strip()}
