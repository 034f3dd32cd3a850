"""Whose argument a sentence reports. Every feature is positive for the petitioner."""

from collections.abc import Iterator

from nlp.annotation.tokens import POSSESSIVES
from nlp.critical.cues import Cue, arguer_of
from nlp.critical.readings import ReadOpinion
from nlp.critical.sentences import SIGNS, sign_of
from nlp.lexicon.roles import APPELLATE_ROLES
from nlp.linear import Features

_SUBJECT = 6  # words from the start
_GOVERNMENT = frozenset({"government", "state", "commonwealth", "prosecution"})


def arguer_features(opinion: ReadOpinion) -> Iterator[Features]:
    last_arguer, last_paragraph = 0, -1
    for sentence in opinion.sentences:
        words, mentions = sentence.wording.words, sentence.wording.mentions
        speaker = arguer_of(sentence.wording.text)
        first = SIGNS[words[mentions[0]]] if mentions else 0
        opening = [word.removesuffix("s") for word in words[:_SUBJECT]]
        is_in_the_argument = bool(mentions) and "that" in words[1 : mentions[0]]
        is_owner = bool(mentions) and not POSSESSIVES.isdisjoint(words[mentions[0] + 1 :][:1])
        carried = 0 if speaker else last_arguer
        yield {
            "bias": 1.0,
            "said to argue": speaker,
            "named first": first,
            "named at the start": first * (bool(mentions) and mentions[0] < _SUBJECT),
            "named in the argument": first * is_in_the_argument,
            "named as an owner": first * is_owner,
            "role word": sum(sign_of(APPELLATE_ROLES.get(word)) for word in opening),
            "plaintiff or defendant": opinion.plaintiff
            * (("plaintiff" in opening) - ("defendant" in opening)),
            "government": opinion.government * (not _GOVERNMENT.isdisjoint(opening)),
            "argued last": carried,
            "argued last in the paragraph": carried * (last_paragraph == sentence.span.paragraph),
            "faults the court below": sentence.wording.on_court_below,
            "lost": -opinion.winner,
        }
        if Cue.RECITES in sentence.wording.cues and (speaker or first):
            last_arguer, last_paragraph = speaker or first, sentence.span.paragraph
