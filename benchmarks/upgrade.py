"""Starts this version on a large library that 0.2.0 made, and times the upgrade.

0.2.0 is taken from the checkout's history, and its own generator makes the cases. Each has an external id,
which is the most that a migration can have to move. The newest have real opinions' texts, and the indexing
is timed on those.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.support.figures import print_table, seconds
from benchmarks.support.options import parser
from benchmarks.support.processes import processor_seconds
from harness.running import query
from harness.site import RUN, SAMPLES, Api, Site, new_home, wait_for

_RELEASE = "b65d394"  # 0.2.0
# Its generator stores no analyses, since its searches read none.
_FILL = """
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from accounts.models import Team
from benchmarks.support import search_library as library
from benchmarks.support.search_records import Records
from cases.models import Case
from nlp.training.corpus import read_opinions

def whole_case(team, file, analysis, bare_case=library._case):
    case = bare_case(team, file, analysis)
    case.analysis, case.external_id = asdict(analysis), f"matter-{{file.pk}}"
    return case

library._case = whole_case
library.add_cases(Team.objects.get(), islice(Records(), {cases}), {cases})
opinions = islice(read_opinions(Path({corpus!r}), "train"), {texts})
texts = [[paragraph.text for paragraph in opinion.whole().paragraphs] for opinion in opinions]
library.add_texts(list(Case.objects.order_by("-created_at")[:{texts}]), texts)
"""
_WARMING = 10  # cases that are indexed before the clock starts


def main(argv: list[str]) -> int:
    options = parser("upgrade", __doc__)
    options.add_argument("--cases", type=int, default=100_000, help="(default: %(default)s)")
    options.add_argument("--texts", type=int, default=300, help="cases with a text (default: %(default)s)")
    arguments = options.parse_args(argv)
    with new_home() as home, Site(home) as site:
        token = fill(home, arguments.cases, arguments.texts, arguments.corpus)
        measure(site, token, arguments.cases, arguments.texts)
    return 0


def fill(home: Path, cases: int, texts: int, corpus: Path) -> str:
    """Returns a token of the library's one member."""
    with _released(home) as old:
        token = old.api("ada").token
        script = _FILL.format(cases=cases, texts=texts, corpus=str(corpus.resolve()))
        if (filling := old.run("shell", "--command", f"exec({script!r}, {{}})")).returncode:
            raise SystemExit(filling.stderr)
    return token


@contextmanager
def _released(home: Path) -> Iterator[Site]:
    with TemporaryDirectory() as folder:
        archive = subprocess.run(
            ["git", "archive", _RELEASE], cwd=RUN.parent, stdout=subprocess.PIPE, check=True
        )
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        old = Site(home)
        old.program, old.environment["PYTHONPATH"] = [sys.executable, "-P", "-m", "legalsite"], folder
        yield old


def measure(site: Site, token: str, cases: int, texts: int) -> None:
    def indexed() -> int:
        return cases - int(api.get("/api/v1/cases/?page_size=1").json().get("unindexed", 0))

    def is_indexed(count: int) -> bool:
        """Asked of the queue, which costs Postgres next to nothing."""
        [(next_job,)] = query(site, "SELECT min(id) FROM cases_job WHERE kind = 'reindex'")
        return next_job is None or bool(next_job >= first_job + count)

    def used(*names: str) -> float:
        return sum(processor_seconds(psutil.Process(site.pid(name))) for name in names)

    down, api = seconds(site.start), Api(site.url, token)
    assert site.process
    starting = processor_seconds(psutil.Process(site.process.pid)) - used("worker")
    [(first_job,)] = query(site, "SELECT min(id) FROM cases_job")
    search = api.get("/api/v1/cases/?party=United States")
    check = api.post("/api/v1/conflicts/", json={"names": ["Hale Steel Co."]}).json()
    print(f"A search says that it may miss {search.json()['unindexed']:,} cases.")
    print(f"A conflict check says that it has not searched {check['coverage']['unindexed']:,}.")

    wait_for(lambda: is_indexed(_WARMING))
    before, count = used("worker", "postgres"), texts - _WARMING
    took = seconds(lambda: wait_for(lambda: is_indexed(texts), 3600, pause=1))
    indexing = used("worker", "postgres") - before
    sample = next(SAMPLES.glob("1-*.txt")).read_bytes()
    upload = seconds(lambda: api.finished(api.post("/api/v1/cases/", files={"file": sample}).json()))
    print(f"An upload was done while {cases - indexed():,} cases were still to be indexed.\n")
    site.stop()
    print_table(
        [f"{cases:,} cases", "Seconds", "Processor time"],
        [
            ["The first start, until the site answers", f"{down:.1f}", f"{starting:.1f}"],
            ["The next start", f"{seconds(site.start):.1f}", ""],
            ["An upload during the indexing", f"{upload:.1f}", ""],
            ["Indexing one opinion", f"{took / count:.3f}", f"{indexing / count:.3f}"],
        ],
    )
