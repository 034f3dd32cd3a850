"""What each release stored must open, whole, in this version. A release adds its two files to released/."""

import json
from pathlib import Path

import psycopg
import pytest

from legalsite.local.home import prepare_home
from legalsite.local.postgres import Postgres
from legalsite.local.services import running
from tests.commands.site import SAMPLES, Api, Site, new_home

RELEASES = sorted((Path(__file__).parent / "released").glob("*.sql"))


def holds(now, before):
    """Later versions may add fields, at any depth, and nothing else."""
    if isinstance(before, dict):
        return all(name in now and holds(now[name], value) for name, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


@pytest.mark.parametrize("dump", RELEASES, ids=lambda path: path.stem)
def test_a_released_library_opens_whole(dump):
    recorded = json.loads(dump.with_suffix(".json").read_text())
    with new_home() as home, Site(home) as site:
        postgres = Postgres(prepare_home(home))
        with running(home, [postgres]), psycopg.connect(postgres.url) as connection:
            connection.execute(dump.read_text())
        api = Api(site.start().url, recorded["token"])

        for path, before in recorded["answers"].items():
            now = api.get(path).json()
            assert [name for name in before if not holds(now[name], before[name])] == [], path
        [found] = api.get("/api/v1/cases/?party=brandvold&side=petitioner&q=judgment").json()["results"]
        original = api.get(f"/api/v1/cases/{found['id']}/original/").content
        assert original == (SAMPLES / "2-state-v-brandvold.txt").read_bytes()

        [waiting] = [
            case for case in api.get("/api/v1/cases/").json()["results"] if case["file"] == "waiting.txt"
        ]
        assert api.finished(waiting)["status"] == "done"
        assert api.delete(f"/api/v1/cases/{waiting['id']}/").status_code == 204
