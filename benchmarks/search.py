"""Searches and the pages of parties and people, in libraries of 10,000 to 1,000,000 cases.

Each time is that of a whole request: middleware, queries, counts, snippets and rendering.
"""

import gc
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from benchmarks.support import options
from benchmarks.support.figures import percentile, print_table
from benchmarks.support.library import library_in
from harness.site import new_home

if TYPE_CHECKING:
    from benchmarks.support.search_requests import Requests
    from benchmarks.support.search_timing import Request, Visitor

_Draw = Callable[[Random, int], Mapping[str, "Requests"]]

_PARTS = ("text", "conflicts", "names")  # each in a library ten times as large as the last
_HEADINGS = [
    *("Request", "Times", "Page, median", "Page, p95", "API, median", "API, p95"),
    *("Page, processor p95", "API, processor p95"),
]


def main(argv: list[str]) -> int:
    parser = options.parser("search", __doc__, corpus=False)
    parser.add_argument("--corpus", type=Path, help="take the texts from this corpus, and not at random")
    parser.add_argument("--cases", type=int, default=10_000, help="of the smallest library (default: 10,000)")
    parser.add_argument("--keep", type=Path, help="a data folder that keeps the libraries for the next run")
    parser.add_argument("--only", choices=_PARTS, action="append", help="time this part alone")
    parser.add_argument("--seed", type=int, default=1, help="draws what is asked for (default: 1)")
    parser.add_argument("--searches", type=int, default=100, help="of each kind, roughly (default: 100)")
    arguments = parser.parse_args(argv)
    with nullcontext(arguments.keep.resolve()) if arguments.keep else new_home() as home, library_in(home):
        from benchmarks.support import search_requests
        from benchmarks.support.search_libraries import Libraries
        from benchmarks.support.search_timing import Visitor

        libraries = Libraries(arguments.cases, arguments.corpus)
        of_the_text = partial(search_requests.of_the_text, corpus=arguments.corpus)
        draws: list[_Draw] = [of_the_text, search_requests.of_conflicts, search_requests.of_names]
        for part, size, draw in zip(_PARTS, libraries.sizes, draws, strict=True):
            if part in (arguments.only or _PARTS):
                rows = _timed(Visitor(libraries.open(size)), draw, arguments.seed, arguments.searches)
                print(f"\n{size:,} cases, in ms\n")
                print_table(_HEADINGS, rows)
    return 0


def _timed(visitor: "Visitor", draw: _Draw, seed: int, count: int) -> list[list[object]]:
    # Other requests come first, so that the caches are those of a site in use.
    for pages, calls in draw(Random(f"before {seed}"), max(count // 5, 1)).values():
        for request in pages + calls:
            visitor.send(request)
    drawn = draw(Random(seed), count)
    gc.freeze()  # as the web server does
    return [[kind, len(own.pages), *_figures(visitor, *own)] for kind, own in drawn.items() if own.pages]


def _figures(visitor: "Visitor", *both: list["Request"]) -> list[str]:
    timings = [list(map(visitor.time, requests)) for requests in both]
    elapsed = [percentile((one.elapsed for one in own), share) for own in timings for share in (50, 95)]
    processor = [percentile((one.processor for one in own), 95) for own in timings]
    return [f"{figure:,.0f}" for figure in (*elapsed, *processor)]
