"""Party search and suggestions at 10,000 and 100,000 cases; full-text search at 10,000 opinions.

Each time is that of a whole request: middleware, queries, counts, snippets and rendering.
"""

import gc
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.support import options
from benchmarks.support.figures import percentile, print_table
from benchmarks.support.library import empty_library
from benchmarks.support.search_records import COMMONEST_PARTY, Records
from benchmarks.support.search_texts import QUERIES, invented_texts, queries, real_texts

if TYPE_CHECKING:
    from benchmarks.support.search_requests import Searcher

_SEARCHES = 500
_ROUNDS = 3  # of the full-text queries
_DIFFERENT_TEXTS = 5000  # invented; about as many as the corpus has


def main(argv: list[str]) -> int:
    parser = options.parser("search", __doc__, corpus=False)
    parser.add_argument("--corpus", type=Path, help="take the texts from this corpus, and not at random")
    parser.add_argument("--cases", type=int, default=10_000, help="of the smaller library (default: 10,000)")
    arguments = parser.parse_args(argv)
    small, large = arguments.cases, arguments.cases * 10
    corpus = arguments.corpus
    texts = real_texts(corpus) if corpus else list(invented_texts(min(small, _DIFFERENT_TEXTS)))
    length = sum(paragraph.count(" ") + 1 for text in texts for paragraph in text) // len(texts)
    with empty_library():
        from accounts.services import add_user
        from benchmarks.support.search_library import add_cases, add_texts
        from benchmarks.support.search_requests import Searcher
        from cases.models import Case

        user, records = add_user("reader", "Benchmark", None), iter(Records())
        searcher = Searcher(user)
        add_cases(user.team, islice(records, small), small)
        add_texts(list(Case.objects.order_by("pk")), texts)
        del texts
        in_small = _party_times(searcher)
        print(f"\nFull text of {small:,} opinions, of {length:,} words on average, in ms\n")
        print_table(["Search", "Page, median", "Page, p95", "API, median", "API, p95"], _text_rows(searcher))
        add_cases(user.team, islice(records, large - small), large - small)
        in_large = _party_times(searcher)
    print("\nParties, p95 in ms\n")
    print_table(
        ["Request", f"{small:,} cases", f"{large:,} cases", "Ratio"],
        [
            (name, f"{time:.0f}", f"{in_large[name]:.0f}", f"{in_large[name] / time:.1f}x")
            for name, time in in_small.items()
        ],
    )
    return 0


def _party_times(searcher: "Searcher") -> dict[str, float]:
    from benchmarks.support.search_requests import party_searches

    # Other searches come first, so that the caches are those of a site in use.
    searcher.page(party_searches(_SEARCHES, seed=0).parties)
    searches = party_searches(_SEARCHES, seed=1)
    gc.freeze()  # as the web server does, so that no request pays for looking through the records
    times = {
        "Party search, page with counts": searcher.page(searches.parties),
        "Party search, API": searcher.api(searches.parties),
        "Suggestions": searcher.suggestions(searches.typing),
        f"Of those, for {COMMONEST_PARTY}: page": searcher.page(searches.commonest),
        f"Of those, for {COMMONEST_PARTY}: API": searcher.api(searches.commonest),
        "No filter, page": searcher.page([{}] * (_SEARCHES // 4)),
    }
    return {name: percentile(measured, 95) for name, measured in times.items()}


def _text_rows(searcher: "Searcher") -> list[list[str]]:
    kinds = {
        kind: [{"about" if kind == "Questions" else "q": query} for query in queries(kind)] * _ROUNDS
        for kind in QUERIES
    }
    times = {kind: (searcher.page(asked), searcher.api(asked)) for kind, asked in kinds.items()}
    pages, calls = ([time for both in times.values() for time in both[door]] for door in (0, 1))
    return [
        [kind, *(f"{percentile(measured, percent):.0f}" for measured in both for percent in (50, 95))]
        for kind, both in {**times, "All": (pages, calls)}.items()
    ]
