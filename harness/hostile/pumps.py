"""Derives from a regular expression the lines on which it could backtrack.

For each unbounded repetition, a line leads up to it, repeats something that it accepts, and then fails.
The standard library has no public parser of expressions, so this uses its private one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import product
from typing import Any

_parser, _compiler = import_module("re._parser"), import_module("re._compiler")

# One of each kind of character, and then the rest that a class might be made of.
_KINDS = "aA1 \n.-(ب"
_OTHERS = "".join(map(chr, [*range(0x20, 0x7F), 9, 12, *range(0xA0, 0x700), *range(0x2000, 0x2600)]))
_REPEATS = ("MAX_REPEAT", "MIN_REPEAT", "POSSESSIVE_REPEAT")
_MOST_SAMPLES = 6
_FAILURES = ("\0a\0", "\n\0")  # a dot accepts the first, and `$` may accept the second


@dataclass(frozen=True, slots=True)
class Pump:
    lead: str
    unit: str
    end: str = _FAILURES[0]

    def line(self, length: int) -> str:
        return self.lead + self.unit * (length // len(self.unit)) + self.end


def pumps_of(pattern: re.Pattern[str] | re.Pattern[bytes]) -> set[Pump]:
    parsed = _parser.parse(pattern.pattern, pattern.flags)
    near_matches = (text[:cut] + gap for text in _samples(parsed) for cut in (-1, None) for gap in ("", " "))
    pumps = {*_pumps(parsed, ""), *(Pump("", unit) for unit in near_matches)}
    return {pump for pump in pumps if pump.unit}


def _pumps(sequence: Any, lead: str) -> Iterator[Pump]:
    """One attempt that runs to the end of the line, and many attempts that each do."""
    for node in sequence:
        if node[0].name in _REPEATS and node[1][1] == _parser.MAXREPEAT:
            for unit, end in product(_samples(node[1][2]), _FAILURES):
                yield from (Pump(lead, unit, end), Pump("", lead + unit, end))
        for inner in _inner(node):
            yield from _pumps(inner, lead)
        lead += _samples_of(node)[0]


def _inner(node: Any) -> list[Any]:
    name, argument = node[0].name, node[1]
    if name == "BRANCH":
        return list(argument[1])
    if name in (*_REPEATS, "SUBPATTERN", "ASSERT", "ASSERT_NOT"):
        return [argument[-1]]
    return [argument] if name == "ATOMIC_GROUP" else []


def _samples(sequence: Any) -> list[str]:
    """A few texts that the sequence accepts, the plainest first."""
    choices = [_samples_of(node) for node in sequence]
    texts = ("".join(own[min(n, len(own) - 1)] for own in choices) for n in range(_MOST_SAMPLES))
    return list(dict.fromkeys(texts))


def _samples_of(node: Any) -> list[str]:
    name, argument = node[0].name, node[1]
    if name == "LITERAL":
        return [chr(argument)]
    if name in ("IN", "ANY", "NOT_LITERAL"):
        return _characters((node[0], tuple(argument) if name == "IN" else argument))
    if name == "ASSERT_NOT" or (name == "ASSERT" and argument[0] > 0):
        return [""]
    samples = [sample for inner in _inner(node) for sample in _samples(inner)]
    if name in _REPEATS:
        return [sample * argument[0] for sample in samples] if argument[0] else ["", *samples]
    return samples or [""]


@cache
def _characters(node: Any) -> list[str]:
    one = _compiler.compile(_parser.SubPattern(_parser.State(), [node]), re.UNICODE)
    return one.findall(_KINDS) or one.findall(_OTHERS)[:1] or [""]
