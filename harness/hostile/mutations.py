"""Changes a file by whole words, lines and tags, which gets further into a parser than changed bytes do."""

import re
from collections.abc import Sequence
from random import Random

_PIECES = (re.compile(rb"[^\n]+|\n"), re.compile(rb"<[^<>]*>|\\[a-z]+|\d+|[A-Za-z\x80-\xff]+|.", re.DOTALL))
_ODD = [
    text.encode(errors="surrogatepass")
    for text in (
        *"\n\f\t\0 .,;:()[]{}&*§¶“”\"'-/\\|¹²٣İßſKﷺﬁ\xad\u200f\u0640\u064b\ud800\U0001d400",
        *(
            "\n\n",
            "     ",
            "0",
            "-1",
            "9" * 12,
            "9" * 5000,
            "1e999",
            "null",
            "[]",
            "{}",
            r"\u0000",
            r"\ud800",
        ),
        *(" v. ", " and ", " et al.", ", Jr.", "In re ", ", Appellant", " ex rel. ", ", J., dissenting."),
    )
]
_LONGEST_STRETCH = 8


def mutate(source: bytes, chance: Random, others: Sequence[bytes]) -> bytes:
    """`others` lend their pieces."""
    for _ in range(chance.randint(1, 4)):
        cutter = chance.choice(_PIECES)
        pieces: list[bytes] = cutter.findall(source)
        start = chance.randint(0, len(pieces))
        place = slice(start, start + chance.randint(0, _LONGEST_STRETCH))
        own, lent = pieces[place], cutter.findall(chance.choice(others))
        first = chance.randint(0, len(lent))
        pieces[place] = chance.choice(
            [
                [],
                own * chance.randint(2, 5),
                chance.sample(own, len(own)),
                [piece.swapcase() for piece in own],
                [chance.choice(_ODD), *own],
                [chance.choice(_ODD), *own[1:]],
                lent[first : first + chance.randint(1, _LONGEST_STRETCH)],
            ]
        )
        source = b"".join(pieces)
    return source
