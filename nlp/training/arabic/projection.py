"""Labels for the trees: what the rules find in a judgment, projected onto its words."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from nlp.analysis import EntityKind
from nlp.arabic.counsel import counsel_in_text
from nlp.arabic.findings import ArabicFindings, apply_rules
from nlp.arabic.gazetteer import TOWNS
from nlp.arabic.ner import SectionWords
from nlp.arabic.sections import Part
from nlp.arabic.tokens import Token, tokenize
from nlp.reading import read_text
from nlp.training.arabic.corpus import read_judgments
from nlp.training.arabic.relations import Excerpt, Relation, excerpts

Label = tuple[str, Sequence[Token]]

_NON_COMMERCIAL = "SA"
_NER_KINDS = {EntityKind.PERSON: "PER", EntityKind.ORGANIZATION: "ORG"}


def read_training_judgments(corpus: Path) -> list[ArabicFindings]:
    records = (record for record in read_judgments(corpus, "train") if record["country"] != _NON_COMMERCIAL)
    return [apply_rules(read_text(record["body"])) for record in records]


def project_names(found: ArabicFindings) -> list[tuple[SectionWords, list[str]]]:
    """Only the header and the order: elsewhere the rules miss names, which would be taught as mere words."""
    text = found.judgment.text
    every = (excerpt for relation in Relation for excerpt in excerpts(relation, text, found.sections))
    passages = [excerpt for excerpt in every if excerpt.part is not Part.FACTS]
    labels: list[Label] = [("LOC", [t]) for excerpt in passages for t in excerpt.tokens if t.text in TOWNS]
    labels += [("PER", name.words) for name in [*found.judges, *(lawyer.name for lawyer in found.lawyers)]]
    labels += [
        (_NER_KINDS[found.parties[mention.entity].kind], tokenize(text, mention.start, mention.end))
        for mention in found.mentions
        if mention.is_name
    ]
    return [(excerpt.words, _tags(excerpt, labels)) for excerpt in passages]


def project_relation(relation: Relation, found: ArabicFindings) -> list[tuple[Excerpt, list[str]]]:
    text = found.judgment.text
    lawyers = [*found.lawyers, *counsel_in_text(found.judgment, 0, len(text))]
    labels: dict[Relation, list[Label]] = {
        Relation.JUDGES: [("judge", name.words) for name in found.judges],
        Relation.LAWYERS: [("lawyer", lawyer.name.words) for lawyer in lawyers],
        Relation.VERDICT: [(order.verdict, tokenize(text, order.start, order.end)) for order in found.orders],
    }
    return [
        (excerpt, _tags(excerpt, labels[relation])) for excerpt in excerpts(relation, text, found.sections)
    ]


def _tags(excerpt: Excerpt, labels: Iterable[Label]) -> list[str]:
    # By where words end, since a name's first word may have lost the conjunction before it.
    tags = {
        word.end: f"{'I' if at else 'B'}-{kind}" for kind, words in labels for at, word in enumerate(words)
    }
    return [tags.get(token.end, "O") for token in excerpt.tokens]
