"""Model-labelled names for training the tagger: spaCy's, repaired for the ways it misreads opinions."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from nlp.annotation.runs import capitalised_blocks, capitalised_runs
from nlp.annotation.tokens import CITATION, POSSESSIVES, Tokens, tokenize
from nlp.annotation.words import split_words
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.courts import COURTS
from nlp.lexicon.english import INSTRUMENTS
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import STATES
from nlp.lexicon.titles import TITLES
from nlp.training.corpus import CorpusOpinion

TaggedSentence = list[dict[str, str]]
_Spans = dict[range, str]

_TEACHER = "en_core_web_lg"
_LABELS = {"PERSON": "PERSON", "ORG": "ORGANIZATION", "GPE": "LOCATION", "LOC": "LOCATION"}
_OPENING_SENTENCES = 10  # where the parties are introduced
_OTHER_SENTENCES = 5
_COMMON_ALONE = INSTITUTIONS | TITLES | {"state", "states", "commonwealth", "people", "id"}
_NEVER_IN_NAMES = COURTS | word_set("cert pet app tr jj amicus supp cong sess stat")
_PAIRED = word_set("savings health gas oil fire fish power immigration securities food life")
_COMPANY_ENDS = COMPANY_SUFFIXES - {"pa", "sa", "na", "ag"}


def silver_sentences(opinions: Iterable[CorpusOpinion]) -> Iterator[TaggedSentence]:
    teacher = _load_teacher()
    chance = random.Random(0)
    for opinion in opinions:
        tokens = tokenize(opinion.opening(words=2500))
        named = [
            s for s in tokens.sentences if any(len(r) > 1 or r.start > s.start for r in _runs(tokens, s))
        ]
        later = named[_OPENING_SENTENCES:]
        chosen = named[:_OPENING_SENTENCES] + chance.sample(later, min(len(later), _OTHER_SENTENCES))
        spans = _teacher_spans(teacher, tokens, chosen)
        for sentence in chosen:
            _overrule(spans, _organizations(tokens, sentence))
        spans = _make_consistent(tokens, chosen, spans, opinion)
        yield from (_tagged(tokens, sentence, spans) for sentence in chosen)


def _load_teacher() -> Any:
    try:
        import spacy

        return spacy.load(_TEACHER, enable=["ner"])
    except (ImportError, OSError):
        raise SystemExit(
            "The name tagger learns from spaCy. Install it first:\n"
            f"  .venv/bin/pip install spacy && .venv/bin/python -m spacy download {_TEACHER}"
        ) from None


def _runs(tokens: Tokens, sentence: range) -> Iterator[range]:
    return capitalised_runs(tokens.words, sentence)


def _teacher_spans(teacher: Any, tokens: Tokens, sentences: Sequence[range]) -> _Spans:
    from spacy.tokens import Doc

    def shown(word: str) -> str:
        return "it" if word == CITATION else word.replace("’", "'")

    docs = (Doc(teacher.vocab, words=[shown(tokens.words[at]) for at in s]) for s in sentences)
    spans: _Spans = {}
    for sentence, doc in zip(sentences, teacher.pipe(docs), strict=True):
        for entity in doc.ents:
            if label := _LABELS.get(entity.label_):
                found = range(sentence.start + entity.start, sentence.start + entity.end)
                spans |= _repaired(tokens, found, label)
    return spans


def _repaired(tokens: Tokens, found: range, label: str) -> _Spans:
    """Drops articles, roles, titles, laws and courts, which the teacher takes for names."""
    spans: _Spans = {}
    for run in _runs(tokens, found):
        start = run.start
        while label == "PERSON" and start < run.stop and fold(tokens.words[start]) in TITLES:
            start += 1
        folded = [fold(word) for word in tokens.words[start : run.stop]]
        if _NEVER_IN_NAMES.intersection(folded) or _is_instrument(tokens, run):
            spans |= dict.fromkeys(_states_in(tokens, run), "LOCATION")
        elif folded and not (len(folded) == 1 and (folded[0] in _COMMON_ALONE or len(folded[0]) < 2)):
            spans[range(start, run.stop)] = "LOCATION" if " ".join(folded) in STATES else label
    return spans


def _is_instrument(tokens: Tokens, run: range) -> bool:
    following = tokens.words[run.stop]
    words = [*tokens.words[run.start : run.stop], *([following] if following.istitle() else [])]
    folded = [fold(word) for word in words]
    is_body = folded[-1] in INSTITUTIONS or folded[-1] in _COMPANY_ENDS
    return not is_body and bool(INSTRUMENTS.intersection(folded))


def _states_in(tokens: Tokens, run: range) -> Iterator[range]:
    at = run.start
    while at < run.stop:
        length = next((n for n in (2, 1) if " ".join(tokens.words[at : at + n]).lower() in STATES), 0)
        if length:
            yield range(at, at + length)
        at += length or 1


def _organizations(tokens: Tokens, sentence: range) -> _Spans:
    """Whole names such as "Pike & Sons, Inc." and "Ohio Department of Health", which the teacher cuts up."""
    spans: _Spans = {}
    for run in _runs(tokens, sentence):
        words = tokens.words[run.start : run.stop]
        folded = [fold(word) for word in words]
        if len(run) < 2 or _has_seam(words):
            continue
        if _NEVER_IN_NAMES.intersection(folded) or _is_instrument(tokens, run):
            continue
        head = folded[folded.index("of") - 1] if "of" in folded else folded[-1]
        if head in {"state", "commonwealth", "city", "county", "town", "village", "township", "parish"}:
            spans[run] = "LOCATION"
        elif folded[-1] in _COMPANY_ENDS or head in INSTITUTIONS - {"district", "attorney"}:
            spans[run] = "ORGANIZATION"
    return spans


def _has_seam(words: Sequence[str]) -> bool:
    """Whether a run may be two names. "Savings and Loan" and its like are one."""
    return any(
        word in POSSESSIVES or word in {"for", "on"} or (word == "and" and fold(before) not in _PAIRED)
        for before, word in pairwise(words)
    )


def _overrule(spans: _Spans, better: _Spans) -> None:
    for span, label in better.items():
        for old in [old for old in spans if old.start < span.stop and span.start < old.stop]:
            del spans[old]
        spans[span] = label


def _make_consistent(
    tokens: Tokens, sentences: Sequence[range], spans: _Spans, opinion: CorpusOpinion
) -> _Spans:
    """Gives a name one label throughout, and projects the known parties and judges onto the text."""

    def key(span: range) -> tuple[str, ...]:
        return tuple(fold(word) for word in tokens.words[span.start : span.stop])

    votes: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for span, label in spans.items():
        votes[key(span)][label] += 1
        if len(span) > 1 and label != "LOCATION":
            votes[key(span)[-1:] if label == "PERSON" else key(span)[:1]][label] += 1
    for known, label in _known_names(opinion):
        votes[known][label] += 10
    for form in list(votes):
        if len(form) == 1 and " ".join(form) in STATES:
            votes[form]["LOCATION"] += 20
    result = {span: votes[key(span)].most_common(1)[0][0] for span in spans}
    for sentence in sentences:
        for block in capitalised_blocks(tokens.words, sentence):
            is_inside = any(span.start <= block.start and block.stop <= span.stop for span in spans)
            is_common = len(block) == 1 and (key(block)[0] in _COMMON_ALONE or len(key(block)[0]) < 3)
            if is_inside or is_common:
                continue
            person = votes.get(key(block)[-1:], Counter()).most_common(1)
            if key(block) in votes:
                _overrule(result, {block: votes[key(block)].most_common(1)[0][0]})
            elif person and person[0][0] == "PERSON" and person[0][1] >= 10 and block.start > sentence.start:
                _overrule(result, {block: "PERSON"})
    return result


def _known_names(opinion: CorpusOpinion) -> Iterator[tuple[tuple[str, ...], str]]:
    for judge in opinion.judges:
        yield (fold(judge.split()[-1]),), "PERSON"
    for party in opinion.parties:
        form = tuple(word for word in map(fold, split_words(party.name)) if word)
        if not form or {"state", "states", "people", "commonwealth", "city", "county"}.intersection(form):
            continue
        if (INSTITUTIONS | _COMPANY_ENDS).intersection(form):
            yield form, "ORGANIZATION"
            if form[0] not in {"united", "national", "american", "federal", "general", "new", "the"}:
                yield form[:1], "ORGANIZATION"
        elif len(form) <= 4 and " ".join(form) not in STATES:
            yield tuple(word for word in form if word not in GENERATIONS)[-1:], "PERSON"


def _tagged(tokens: Tokens, sentence: range, spans: _Spans) -> TaggedSentence:
    tags = {at: f"{'B' if at == span.start else 'I'}-{label}" for span, label in spans.items() for at in span}
    return [{"text": tokens.words[at], "ner": tags.get(at, "O")} for at in sentence]
