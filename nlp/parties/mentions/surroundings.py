"""Whether the text around a word tells of this case, or of a precedent, a statute or the law at large."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Container, Sequence

from nlp.annotation.phrases import heads_phrase, litigates
from nlp.annotation.referents import Annotations, Form
from nlp.annotation.tokens import BREAK, CITATION, POSSESSIVES, Tokens
from nlp.document import ParagraphKind
from nlp.lexicon.english import AUXILIARIES
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.linear import Features

_NEAR = 12  # words on each side
_FAINT = 0.3  # so that training trusts a nearby word less than the next one
_FADING = 40  # words, after which a sign counts for about a third
_LONGEST_QUOTATION = 120
_OPENING_WORDS = 10
_NO_TITLES = word_set("The This District Supreme Circuit Tax Superior Bankruptcy Appeals State")
_RULE_WORDS = word_set("if when where unless whether must may shall requires can")
_CONDITIONS = word_set("if when where unless whether")
_THIS_CASE = word_set("here instant argues contends asserts alleges alleged argued motion")
_OF_THE_RECORD = word_set("App. App Tr. Tr Brief Br. Pet. Record ECF Doc. Dkt. Ex. Mot. Compl.")
_OF_A_STATUTE = word_set("§ §§ shall provides statute subsection")
_HOLDING = word_set("held recognized explained concluded noted observed reasoned upheld rejected")


class Surroundings:
    """What one pass over an opinion shows, for `features` to look up."""

    def __init__(self, annotations: Annotations, parties: Container[int]) -> None:
        self._tokens = tokens = annotations.tokens
        names = [use for use in annotations.references if use.form is Form.NAME]
        self._parties = [use.start for use in names if use.referents[0] in parties]
        self._with_a_party = {tokens.sentence_of[at] for at in self._parties}
        cases = [use.start for use in names if annotations.referents[use.referents[0]].is_cited_case]
        self._with_a_case = {tokens.paragraphs[at] for at in cases}
        self._retold = _sentences_on_other_cases(tokens, set(self._parties))
        citations = [at for at, word in enumerate(tokens.words) if word == CITATION]
        self._citations = Counter(tokens.paragraphs[at] for at in citations)
        self._signs = {
            "a party": self._parties,
            "a pleading": [use.start for use in annotations.references if litigates(tokens, use.stop)],
            "the record": [at for at, word in enumerate(tokens.words) if word in _OF_THE_RECORD],
            "a citation": citations,
            "a cited case": cases,
            "a retelling": sorted(tokens.sentences[number].start for number in self._retold),
            "a statute": [at for at, word in enumerate(tokens.words) if word in _OF_A_STATUTE],
            "a holding": [at for at, word in enumerate(tokens.words) if word in _HOLDING],
        }

    def features(self, at: int) -> Features:
        tokens = self._tokens
        sentence, paragraph = tokens.sentence_of[at], tokens.paragraphs[at]
        features = {
            "bias": 1.0,
            "a party in this sentence": sentence in self._with_a_party,
            "a case in this paragraph": paragraph in self._with_a_case,
            "retelling another case": sentence in self._retold,
            "citations in this paragraph": math.log1p(self._citations[paragraph]),
            **_place_features(tokens, at),
            **_source_features(tokens, at),
            **_sentence_features(tokens, at),
            **_word_features(tokens, at),
        }
        for sign, places in self._signs.items():
            features[f"soon after {sign}"], features[f"soon before {sign}"] = _nearness(places, at)
        return features


def _nearness(places: Sequence[int], at: int) -> tuple[float, float]:
    """Of the last of the places before a token, and of the first after it, from 1 down to 0."""
    last, following = bisect_left(places, at) - 1, bisect_right(places, at)
    return (
        math.exp((places[last] - at) / _FADING) if last >= 0 else 0,
        math.exp((at - places[following]) / _FADING) if following < len(places) else 0,
    )


def _place_features(tokens: Tokens, at: int) -> Features:
    number = tokens.paragraphs[at]
    paragraph = tokens.document.paragraphs[number]
    return {
        "after a colon": number > 0 and tokens.document.paragraphs[number - 1].text.endswith(":"),
        "an editor's insertion": tokens.words[at - 1] == "[",
        "capitalised": tokens.words[at][0].isupper() and at > tokens.sentence_at(at).start,
        "in quotation marks": tokens.quotation_of[at] > 0,
        "in a block quotation": paragraph.kind is ParagraphKind.QUOTE,
        "opens a quoted paragraph": paragraph.text[0] in '"“(',
        "early": math.exp(-at / 500),
        "litigates": litigates(tokens, at + 1),
    }


def _source_features(tokens: Tokens, at: int) -> Features:
    """What is cited for a quotation. A witness or a brief speaks of this case, and an authority does not."""
    if not (opened := tokens.quotation_of[at]):
        return {}
    ahead = range(at, min(at + _LONGEST_QUOTATION, len(tokens.words)))
    closed = next((later for later in ahead if tokens.quotation_of[later] != opened), at)
    cited = tokens.words[closed : closed + 6]
    return {
        "quoted from the record": not _OF_THE_RECORD.isdisjoint(cited),
        "quoted from an authority": CITATION in cited or "§" in cited,
    }


def _sentences_on_other_cases(tokens: Tokens, parties_at: set[int]) -> set[int]:
    """From "In Orr, ..." to the end of its paragraph, or until "here" or a party's name brings it back."""
    retold: set[int] = set()
    for number, sentence in enumerate(tokens.sentences):
        words = [word.lower() for word in tokens.words[sentence.start : sentence.stop]]
        opens = any(_opens_a_retelling(tokens, at) for at in sentence[:_OPENING_WORDS])
        goes_on = number - 1 in retold and tokens.words[sentence.start - 1] != BREAK
        if opens or (goes_on and not {"here", "instant"} & set(words) and parties_at.isdisjoint(sentence)):
            retold.add(number)
    return retold


def _opens_a_retelling(tokens: Tokens, at: int) -> bool:
    """True at "In Orr, we", "in that case", "the Orr court", "There, the" and "Orr is distinguishable"."""
    before, word, after, later = tokens.words[at - 1 : at + 3]
    is_title = word == CITATION or (
        word.istitle() and fold(word) in tokens.cited_words and word not in _NO_TITLES
    )
    if before.lower() == "in":
        is_set_off = word == CITATION or "," in tokens.words[at + 1 : at + 4]
        return (is_title and is_set_off) or (word, after) == ("that", "case")
    if word == "There":
        return after in {",", "the", "we"}
    return is_title and (
        after in {"court", "Court", "involved", "concerned"} or "distinguishable" in (after, later)
    )


def _word_features(tokens: Tokens, at: int) -> Features:
    """Only words in lower case, so that no name counts."""
    words = tokens.words
    before = words[at - 1 - (words[at - 1].lower() == "the")]
    after = words[at + 1 + (words[at + 1] in POSSESSIVES)]
    near = words[max(at - _NEAR, 0) : at] + words[at + 1 : at + _NEAR]
    features = {f"near: {word}": _FAINT for word in near if word.islower()}
    return features | {
        f"{place}: {word}": 1
        for place, word in (("after", before), ("before", after))
        if word == word.lower() and not word[0].isdigit()
    }


def _sentence_features(tokens: Tokens, at: int) -> Features:
    sentence = tokens.sentence_at(at)
    before = [word.lower() for word in tokens.words[sentence.start : at]]
    words = {word.lower() for word in tokens.words[sentence.start : sentence.stop]}
    following = tokens.words[at + 1]
    return {
        "modifies a noun": not heads_phrase(tokens, at + 1),
        "in a citation's bracket": CITATION in before and before.count("(") > before.count(")"),
        "after a citation": CITATION in before,
        "before a citation": CITATION in tokens.words[at : sentence.stop + 2],
        "after a condition": not _CONDITIONS.isdisjoint(before[-4:]),
        "in a rule": min(len(words & _RULE_WORDS), 2) / 2,
        "of this case": not _THIS_CASE.isdisjoint(words),
        "with a modal": following in AUXILIARIES - {"was", "were", "had", "did", "could", "would"},
        "in the present": following in {"is", "has", "does", "are", "have"},
        "in the past": following.endswith("ed") or following in {"was", "were", "had", "did"},
        "indefinite articles before": min(before.count("a") + before.count("an"), 3) / 2,
        "before id": any(
            w.lower() in {"id.", "ibid.", "id", "ibid"}
            for w in tokens.words[sentence.stop : sentence.stop + 2]
        ),
    }
