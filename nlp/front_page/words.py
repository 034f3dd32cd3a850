"""Cuts a line into the words that the network labels."""

import re

Bounds = tuple[int, int]

_WORD = re.compile(
    r"""(?<=\*) \d+                                           # a star page, even one that touches a name
      | (?P<code>                                            # S-19135, 2:23-cv-03401-JLS, 04.05.2021
          (?: [A-Z]{1,6}[-–/] ){0,3} [A-Z]{0,4} \d++
          (?: [-–/:.]? \d++
            | [-–/:]? (?: [A-Z]{1,8}+ | [a-z]{1,3}+ ) (?![a-z])  # but "15Privy" is two words
            | -[A-Z][a-z]{1,9} (?=-\d)                           # 2026-Ohio-1207
          ){0,16}+ )
      | [^\W\d_¹²³⁰⁴-⁹]+""",
    re.X,
)
# Text taken from a web page may have lost its line breaks: "beforeLord SalesLord Briggs KCStrang".
_LOST_BREAK = re.compile(
    r"(?:(?<=[a-z]{3})|(?<=^[a-z])|(?<=^[a-z]{2}))(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})"
)
_HEAD, _TAIL = 18, 12  # words of running text
_END = 160  # characters in which they are sought


def cut_words(text: str, *, ends_only: bool = False) -> list[Bounds]:
    if not ends_only:
        return _words(text, 0, len(text))
    if len(text) > 2 * _END:
        return _words(text, 0, _END)[:_HEAD] + _words(text, len(text) - _END, len(text))[-_TAIL:]
    words = _words(text, 0, len(text))
    return words[:_HEAD] + words[_HEAD:][-_TAIL:]


def _words(text: str, start: int, end: int) -> list[Bounds]:
    words = []
    for found in _WORD.finditer(text, start, end):
        word, at = found[0], found.start()
        if not (found["code"] or word.islower() or word.istitle() or word.isupper()):
            for lost in _LOST_BREAK.finditer(word):
                words.append((at, at := found.start() + lost.start()))
        words.append((at, found.end()))
    return words
