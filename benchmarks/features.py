"""Every feature through the pages, the API and the command line, on a small input and a large one.

Each time is that of whole requests or commands to a running site, with any work that they queue.
A small library has a short opinion in hand, and a large library a long one. All are real.
"""

from collections.abc import Sequence
from statistics import median

from benchmarks.support.feature_list import FEATURES, Feature, Use
from benchmarks.support.figures import print_table, seconds
from benchmarks.support.furnished import Firm, furnished
from benchmarks.support.opinions import as_file, real_opinions
from benchmarks.support.options import parser
from legalsite.local import say

_SMALL_CASES = 10
_SHORT_WORDS, _LONG_WORDS = 1_500, 50_000
_TIMES = 3
_SLOW_SECONDS = 3  # what takes longer is timed once


def main(argv: list[str]) -> int:
    options = parser("features", __doc__)
    options.add_argument("--cases", type=int, default=300, help="of the large library (default: %(default)s)")
    options.add_argument("--only", default="", metavar="WORD", help="the features whose names hold this")
    chosen = options.parse_args(argv)
    files = [as_file(opinion) for opinion in real_opinions(chosen.corpus, chosen.cases)]
    features = [feature for feature in FEATURES if chosen.only.lower() in feature.name.lower()]
    small = _times(features, files[:_SMALL_CASES], _nearest(files[_SMALL_CASES:], _SHORT_WORDS))
    large = _times(features, files, _nearest(files, _LONG_WORDS))
    print_table(
        ["In ms, small / large", "Page", "API", "Command"],
        (
            [feature.name, *(f"{small[use]:,.0f} / {large[use]:,.0f}" if use else "" for use in feature.uses)]
            for feature in features
        ),
    )
    return 0


def _nearest(files: Sequence[bytes], words: int) -> bytes:
    return min(files, key=lambda file: abs(len(file.split()) - words))


def _times(features: Sequence[Feature], library: list[bytes], opinion: bytes) -> dict[Use, float]:
    print(f"A library of {len(library):,} opinions, and one of {len(opinion.split()):,} words.", flush=True)
    times: dict[Use, float] = {}
    with furnished(library, opinion) as firm:
        for feature in features:
            say(feature.name)
            times |= {use: _milliseconds(firm, feature, use) for use in feature.uses if use}
    return times


def _milliseconds(firm: Firm, feature: Feature, use: Use) -> float:
    times: list[float] = []
    while len(times) < _TIMES and max(times, default=0) < _SLOW_SECONDS:
        firm.get_ready(feature.needs_new_case)
        times.append(seconds(lambda: use(firm)))
    return median(times) * 1000
