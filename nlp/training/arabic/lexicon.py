"""Builds the word lists from the public name corpora. No judgment contributes to them."""

import json
from collections import Counter, defaultdict
from pathlib import Path

from nlp.arabic.gazetteer import LEXICON_FILE
from nlp.lexicon.arabic import normalise
from nlp.training.arabic.corpus import read_named_sentences

_LISTS = {"PER": "people", "LOC": "places", "ORG": "organisations", "O": "common"}
# A rarer word would be in the list only because of the sentence that the tree is then trained on.
_FEWEST_USES = 2
_LEAST_SHARE = 0.6


def build_lexicon(corpus: Path, weights: Path) -> None:
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in read_named_sentences(corpus, "train"):
        for word, tag in sentence:
            if word.isalpha() and not word.isascii() and len(word) > 1:
                uses[word][tag.rpartition("-")[2]] += 1
    lists: dict[str, set[str]] = {name: set() for name in _LISTS.values()}
    for word, kinds in uses.items():
        [(kind, count)] = kinds.most_common(1)
        is_joined = kind == "PER" and word[0] in "وبل" and uses.get(word[1:], Counter())["PER"] > count
        if count >= _FEWEST_USES and count >= _LEAST_SHARE * kinds.total() and not is_joined:
            lists[_LISTS[kind]].add(word)
    for line in (corpus / "ar-ner" / "names.tsv").read_text(encoding="utf-8").splitlines():
        lists["people"].update(normalise(line.partition("\t")[0]).split()[:1])
    lists["common"] -= lists["people"]
    stored = {name: " ".join(sorted(words)) for name, words in lists.items()}
    (weights / LEXICON_FILE).write_text(json.dumps(stored, ensure_ascii=False, indent=1), encoding="utf-8")
