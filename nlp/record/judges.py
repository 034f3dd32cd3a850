"""The judges' names in a line that lists them."""

import re

from nlp.caption.casing import recase
from nlp.document import Span
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set
from nlp.lexicon.people import GENERATIONS, NAME_PARTICLES
from nlp.lexicon.titles import JUDGE_TITLE
from nlp.record.model import Fact

_TITLE = re.compile(
    # A "J." is a title after a name, and an initial before one.
    rf"(?<![\w'’.])(?!J\. (?-i:(?!AND\b)[A-Z][\w'’]))(?:{JUDGE_TITLE})"
    r"|(?<=, )J\.(?<!^J\.)(?= (?-i:[A-Z]\w+, (?:C\. ?)?J))"
    r"|(?<=[a-z],)(?-i:(?:C\. ?)?JJ?\.)|\bpro tem\w*|\bNos?\.|\b\w+- (?=[a-z])|\bpost,? (?:p\.|at)"
    r"|(?<=\w)\.? ?\((?!per\b)[^()]{0,80}\)",
    re.I,
)
TITLED = re.compile(rf"(?<![\w.])(?:{JUDGE_TITLE})|\b(?:lord|lady|sir|dame|hon)\b", re.I)
_WORD = re.compile(r"[^\W\d_¹²³⁰⁴-⁹](?:[^\W\d_¹²³⁰⁴-⁹]|['’-](?=\w))*\.?")
_INITIALLED = re.compile(r"[B-DF-HJ-NP-TV-XZ]{2,3}")  # a judge's mark before the name: "RTP PIKE"
_NOT_NAMES = word_set(
    """a acting administrative after all also an and appeal appeals appellate appendix argued as assigned
    associate at author authored banc bankruptcy before below bench board by cbe chief circuit composed
    concur concurred concurrence concurring concurs considered consists coram court curiam dame dbe decided
    decision delivered deputy designation dissent dissented dissenting dissents district division dr en
    entire except filed for from heard her his hon honble honorable honour honourable i in is it ix join
    joined joining joins judge judges judgment justice justices kc lady lord madam magistrate majority
    members memorandum mr mrs ms not of on one only opinion order panel part parts per present president
    presiding qc reasons resident result ret retired s senior separate shri signed sir sitting smt special
    specially states submitted superior supreme that the this three to two united us v vi vice vii viii we
    which who whom with without written x xi"""
)


def judge_names(text: str, paragraph: int, start: int = 0, end: int | None = None) -> list[Fact[str]]:
    """Each run of capitalised words that is left once titles and the words of voting are taken out."""
    blanked = " " * start + _TITLE.sub(lambda found: ",".ljust(len(found[0])), text[start:end])
    runs: list[list[re.Match[str]]] = []
    for word in _WORD.finditer(blanked, start):
        is_name = word[0][0].isupper() and not all(_is_no_name(part) for part in word[0].split("-"))
        if not (is_name or word[0] in NAME_PARTICLES or re.fullmatch(r"[A-Z]\.", word[0])):
            continue
        last = runs[-1][-1] if runs else None
        ends_sentence = last is not None and last[0].endswith(".") and len(last[0]) > 3
        if last and not ends_sentence and not blanked[last.end() : word.start()].strip():
            runs[-1].append(word)
        else:
            runs.append([word])
    names = []
    for run in runs:
        while run and (len(bare(run[-1][0])) < 2 or run[-1][0].islower()):
            run.pop()
        half = len(run) // 2  # a typed signature over the same name in print
        if half and [word[0].lower() for word in run[:half]] == [word[0].lower() for word in run[half:]]:
            run = run[half:]
        if len(run) == 2 and _INITIALLED.fullmatch(run[0][0]) and run[0][0][-1] == run[1][0][0]:
            run = run[1:]
        if 0 < len(run) < 6 and not run[-1][0].endswith(("'s", "’s")):
            span = Span(paragraph, run[0].start(), run[-1].end() - run[-1][0].endswith("."))
            names.append(Fact(recase(re.sub(r"\.(?=\w\w)", ". ", text[span.start : span.end])), span))
    return names


def surname(name: str) -> str:
    return bare(name.split()[-1])


def _is_no_name(word: str) -> bool:
    return bare(word) in _NOT_NAMES or bare(word) in GENERATIONS or len(bare(word)) < 2
