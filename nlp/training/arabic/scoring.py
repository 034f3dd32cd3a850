"""Measures the rules against the trees on the labelled dev judgments."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from nlp.analysis import SIDES, Side
from nlp.arabic.findings import ArabicFindings, apply_rules
from nlp.arabic.names import name_from
from nlp.arabic.tokens import tokenize
from nlp.lexicon.arabic import fold_arabic
from nlp.reading import read_text
from nlp.training.arabic.corpus import read_judgments
from nlp.training.arabic.relations import Relation, extract

_FIELDS = {Relation.JUDGES: "judges", Relation.LAWYERS: "counsel", Relation.VERDICT: "verdict"}
_LEAST_OVERLAP = 0.75


def score_dev(corpus: Path) -> dict[tuple[str, str], tuple[float, int]]:
    """F1 and the number of labels, by field and method."""
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for record in (record for record in read_judgments(corpus, "dev") if "verdict" in record):
        found = apply_rules(read_text(record["body"]))
        for party in record.get("parties", []):
            record.setdefault(party["side"], []).append(party["name"])
        for field, method, values in _predictions(found):
            if field in record:
                counts[field, method] += _compare(values, record[field])
    return {
        key: (2 * count["right"] / (count["found"] + count["wanted"]), count["wanted"])
        for key, count in counts.items()
    }


def _predictions(found: ArabicFindings) -> Iterator[tuple[str, str, Iterable[str]]]:
    for side in SIDES:
        yield side, "rule", [p.name.text for p in found.parties if p.is_named and p.side in (side, Side.BOTH)]
    yield "judges", "rule", [name.text for name in found.judges]
    yield "counsel", "rule", [lawyer.name.text for lawyer in found.lawyers]
    yield "verdict", "rule", {order.verdict.value for order in found.orders}
    for relation, field in _FIELDS.items():
        chunks = extract(relation, found.judgment.text, found.sections)
        if relation is Relation.VERDICT:
            yield field, "tree", {kind for kind, _ in chunks}
        else:
            yield (
                field,
                "tree",
                {name_from(found.judgment, words).text for _, words in chunks if len(words) > 1},
            )


def _compare(found: Iterable[str], wanted: list[str]) -> Counter[str]:
    waiting, count = list(wanted), Counter(wanted=len(wanted))
    for value in sorted(found):
        count["found"] += 1
        if match := next((label for label in waiting if _same_name(value, label)), None):
            waiting.remove(match)
            count["right"] += 1
    return count


def _same_name(found: str, label: str) -> bool:
    """Three quarters of their words in common, or the same letters: labels keep a PDF's stray spaces."""
    ours, theirs = (
        [t.text for t in tokenize(fold_arabic(name)) if t.text.isalpha()] for name in (found, label)
    )
    shared = (Counter(ours) & Counter(theirs)).total()
    return "".join(ours) == "".join(theirs) or 2 * shared >= _LEAST_OVERLAP * (len(ours) + len(theirs))
