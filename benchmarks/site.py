"""From upload to coloured page in a browser, also beside a bulk import or a very long opinion; and memory.

The clock runs from choosing the file to the first paint of the case page, with a warm worker.
The bare analysis of the same file, from bytes to parties, is timed in this process.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.support.figures import percentile, print_table, seconds
from benchmarks.support.opinions import as_file, real_opinions
from benchmarks.support.options import parser
from harness.running import children, import_files, query, wait_for_empty_queue, wait_until_warm
from harness.site import PATIENCE, Site, new_home
from legalsite.limits import MB
from legalsite.local.programs import find_chromium
from nlp import pipeline
from nlp.reading import read

_PASSWORD = "quiet-harbour-9"
_BULK_FOR_EACH_UPLOAD = 15
_LONG_WORDS = 250_000  # as long as the longest that courts hand down
_PAUSE_SECONDS = 1  # between the uploads that pass it
_NOTE_THE_CHOICE = "addEventListener('change', () => { sessionStorage.chosen = Date.now() }, true)"
_MILLISECONDS_TO_PAINT = """new Promise((resolve) => new PerformanceObserver((paints) => {
    const painted = paints.getEntries().at(-1).startTime;
    const received = performance.getEntriesByType('navigation')[0].responseEnd;
    resolve([performance.timeOrigin + painted - sessionStorage.chosen, painted - received]);
}).observe({ type: 'paint', buffered: true }))"""


class Wait(NamedTuple):
    whole: float
    drawing: float  # the part after the browser had received the case page


def main(argv: list[str]) -> int:
    options = parser("site", __doc__)
    options.add_argument("--uploads", type=int, default=20, help="of each kind (default: %(default)s)")
    options.add_argument("--long", type=int, default=_LONG_WORDS, help="words (default: %(default)s)")
    arguments = options.parse_args(argv)
    count = arguments.uploads
    files = [as_file(each) for each in real_opinions(arguments.corpus, count * (2 + _BULK_FOR_EACH_UPLOAD))]
    alone, beside_bulk, bulk = files[:count], files[count : 2 * count], files[2 * count :]
    long = b" ".join(b"\n\n".join(files).split(b" ")[: arguments.long])
    with new_home() as home, Site(home) as site, _signed_in(site.start()) as page:
        wait_until_warm(site)
        idle = {}
        for file in alone:
            idle[file] = _upload(page, file)
            wait_for_empty_queue(site)
        site.api("importer")
        import_files(site, "importer", bulk)
        busy = {file: _upload(page, file) for file in beside_bulk}
        if not query(site, "SELECT FROM cases_job WHERE kind = 'analyse'"):
            raise SystemExit("The bulk import ended before the uploads did, so they did not test it.")
        query(site, "DELETE FROM cases_job WHERE holder = ''")
        wait_for_empty_queue(site)
        usual = _memory(site)
        passing = _pass_long_opinion(site, page, long, bulk[::-1])
        _report_memory(
            {"After those opinions": usual, f"After one of {arguments.long:,} words": _memory(site)}
        )
    _report_waits({"The worker idle": idle, "During a bulk import": busy, "During that long one": passing})
    return 0


def _analyse(file: bytes) -> None:
    pipeline.analyze(read(file))


@contextmanager
def _signed_in(site: Site) -> Iterator[Page]:
    site.add_users({"ada": "firm"}, _PASSWORD)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page(base_url=site.url)
        page.set_default_timeout(PATIENCE * 1000)
        page.goto("/")
        page.get_by_label("Username").fill("ada")
        page.get_by_label("Password").fill(_PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.locator("#dropzone").wait_for(state="attached")
        yield page


def _upload(page: Page, file: bytes) -> Wait:
    page.goto("/")
    page.evaluate(_NOTE_THE_CHOICE)
    page.locator("#dropzone [type=file]").set_input_files(
        {"name": "opinion.txt", "mimeType": "text/plain", "buffer": file}
    )
    page.locator(".opinion").wait_for()
    return Wait(*(each / 1000 for each in page.evaluate(_MILLISECONDS_TO_PAINT)))


def _pass_long_opinion(site: Site, page: Page, long: bytes, short: list[bytes]) -> dict[bytes, Wait]:
    """Uploads the short ones in turn, in the same team, until the long one has its key sentences."""
    api, waits = site.api("firm"), {}
    case = api.post("/api/v1/cases/", files={"file": long}).json()
    for file in short:
        if not query(site, "SELECT FROM cases_job WHERE case_id = %s", case["id"]):
            break
        waits[file] = _upload(page, file)
        time.sleep(_PAUSE_SECONDS)
    wait_for_empty_queue(site)
    for _ in range(12):  # so that each of the server's threads has its turn, before its memory is measured
        assert api.get(f"/api/v1/cases/{case['id']}/").json()["status"] == "done"
        assert page.request.get(f"/cases/{case['id']}/").ok
    return waits


def _report_waits(runs: dict[str, dict[bytes, Wait]]) -> None:
    pipeline.warm_up()
    bare = {file: seconds(partial(_analyse, file)) for waits in runs.values() for file in waits}

    def figures(waits: dict[bytes, Wait]) -> dict[str, float]:
        over = [wait.whole - bare[file] for file, wait in waits.items()]
        return {
            "Upload to coloured page, median": percentile((wait.whole for wait in waits.values()), 50),
            "The bare analysis, median": percentile((bare[file] for file in waits), 50),
            "Over the bare analysis, median": percentile(over, 50),
            "Over the bare analysis, p90": percentile(over, 90),
            "Over the bare analysis, at worst": max(over),
            "The browser's drawing, median": percentile((wait.drawing for wait in waits.values()), 50),
        }

    columns = [figures(waits) for waits in runs.values()]
    rows = ([name, *(f"{column[name]:.2f}" for column in columns)] for name in columns[0])
    print_table(["Seconds", *runs], rows)


def _report_memory(columns: dict[str, dict[str, int]]) -> None:
    names = next(iter(columns.values()))
    rows = ([name, *(f"{column[name] / MB:,.0f} MB" for column in columns.values())] for name in names)
    print_table(["Resident memory", *columns], rows)


def _memory(site: Site) -> dict[str, int]:
    (worker,) = children(site, "worker")
    processes = {
        "A web process, the largest": children(site, "web"),
        "The worker's process that holds the models": [worker],
        "Its reader": worker.children(),
        "Its parent, which all such processes share": [psutil.Process(site.pid("worker"))],
    }
    return {name: max(each.memory_info().rss for each in group) for name, group in processes.items()}
