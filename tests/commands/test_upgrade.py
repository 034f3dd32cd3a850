"""What each release stored must open, whole, in this version. A release adds its two files to released/."""

import json
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from cases import names
from harness.running import query
from harness.site import SAMPLES, Api, Site, new_home
from legalsite.local.home import prepare_home
from legalsite.local.postgres import Postgres
from legalsite.local.services import running

RELEASED = Path(__file__).parent / "released"
RECORDED = {path.stem: json.loads(path.read_text()) for path in sorted(RELEASED.glob("*.json"))}
WITH_DECISIONS = [version for version in RECORDED if version != "0.1.0"]  # which had no corrections or trash
# A table or an inverted index that is written anew gets a new file. It would keep a large site down.
FILES = "SELECT relname, relfilenode FROM pg_class WHERE relname ~ '^cases_[a-z]+$|_terms$|^case_labels$'"

# 0.2.0 gave this merged party the name of the one that was merged away.
for _party in RECORDED["0.2.0"]["merge"].values():
    RECORDED["0.2.0"]["answers"][f"/api/v1/parties/{_party}/"]["name"] = "Miriam Okafor"


def holds(now, before):
    """Later versions may add fields, at any depth, and nothing else."""
    if isinstance(before, dict):
        return all(name in now and holds(now[name], value) for name, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


def assert_same_answer(api, path, before):
    now = api.get(path).json()
    if isinstance(before, dict):  # so that a failure names the fields
        assert [name for name in before if not holds(now[name], before[name])] == [], path
    assert holds(now, before), path


def assert_same_answers(api, recorded):
    for path, before in recorded["answers"].items():
        assert_same_answer(api, path, before)


def cases_of(api, party):
    return sorted(case["id"] for case in api.get(f"/api/v1/cases/?party_id={party}").json()["results"])


@contextmanager
def opened(version):
    with new_home() as home, Site(home) as site:
        postgres = Postgres(prepare_home(home))
        with running(home, [postgres]), psycopg.connect(postgres.url) as connection:
            connection.execute((RELEASED / f"{version}.sql").read_text())
            site.files_before = dict(connection.execute(FILES).fetchall())
        yield site, Api(site.start().url, RECORDED[version]["token"])


def assert_opens_whole(api, recorded):
    """Returns the case that was waiting for the worker."""
    assert_same_answers(api, recorded)
    [found] = api.get("/api/v1/cases/?party=brandvold&side=petitioner&q=judgment").json()["results"]
    original = api.get(f"/api/v1/cases/{found['id']}/original/").content
    assert original == (SAMPLES / "2-state-v-brandvold.txt").read_bytes()
    again = api.post("/api/v1/cases/", files={"file": original.replace(b"\n", b"\r\n")})
    assert (again.status_code, again.json()["id"]) == (200, found["id"])

    [waiting] = [one for one in api.get("/api/v1/cases/").json()["results"] if one["file"] == "waiting.txt"]
    assert api.finished(waiting)["status"] == "done"
    return waiting


def test_a_library_of_the_first_release_opens_whole():
    with opened("0.1.0") as (_, api):
        waiting = assert_opens_whole(api, RECORDED["0.1.0"])
        assert api.delete(f"/api/v1/cases/{waiting['id']}/").status_code == 204


@pytest.mark.parametrize("version", WITH_DECISIONS)
def test_a_name_keeps_the_party_id_that_a_release_gave_it(version):
    before = RECORDED[version]["party_ids"]
    assert {name: (id := names.party_id(name)) and str(id) for name in before} == before


class TestWhatATeamDidInAReleasedLibrary:
    """The tests share one library. Those that change it come after those that compare every answer."""

    @pytest.fixture(scope="class", params=WITH_DECISIONS)
    @staticmethod
    def version(request):
        return request.param

    @pytest.fixture(scope="class")
    @staticmethod
    def library(version):
        with opened(version) as library:
            yield library

    @pytest.fixture
    def api(self, library):
        return library[1]

    @pytest.fixture
    def recorded(self, version):
        return RECORDED[version]

    def test_it_opens_whole_and_no_table_is_written_anew(self, library, recorded):
        site, api = library
        files = {file for _, file in query(site, FILES)}
        assert [name for name, file in site.files_before.items() if file not in files] == []
        assert_opens_whole(api, recorded)

    def test_every_answer_is_the_same_once_the_index_is_rebuilt(self, library, recorded):
        site, api = library
        site.run("reindex", "--all", check=True)  # so that this version's code derives every row
        assert_same_answers(api, recorded)
        assert {party: cases_of(api, party) for party in recorded["cases_of_party"]} == recorded[
            "cases_of_party"
        ]

    def test_its_cases_are_ranked_and_its_judges_have_pages(self, api):
        [named] = api.titles(party="Brandvold")
        assert api.titles(about=named)[0] == named
        assert named in api.titles(q="judgment /s (affirm! OR revers!)")
        assert api.get("/api/v1/people/?kind=judge&name=Thale").json()["results"]

    def test_its_corrections_still_apply(self, api):
        [case] = api.get("/api/v1/cases/?party=Norland&side=defendant&judge=Thale").json()["results"]
        assert case["docket"] == "24-0101"
        history = api.get(f"/api/v1/cases/{case['id']}/corrections/").json()
        assert [(line["undone_by"], line["problem"]) for line in history] == [
            ("ada", None),
            *[(None, None)] * 6,
        ]
        assert api.titles(party="Brightwell") == []

    def test_a_merged_party_answers_to_its_old_id(self, api, recorded):
        merge = recorded["merge"]
        party = api.get(f"/api/v1/parties/{merge['party']}/").json()
        assert (party["id"], party["cases"]) == (merge["into"], 2)
        assert len(api.titles(party="Okafor")) == 2

    def test_a_split_keeps_its_case_apart(self, api, recorded):
        split = recorded["split"]
        assert cases_of(api, split["party"]) == [split["case"]]
        assert split["case"] not in cases_of(api, split["from"])

    def test_a_case_comes_back_whole_from_the_trash(self, api, recorded):
        case = recorded["trashed"]
        path = f"/api/v1/cases/{case['id']}/"
        assert api.get(path).status_code == 404
        assert api.post(f"/api/v1/trash/{case['id']}/restore/").ok
        assert_same_answer(api, path, case)
        assert api.delete(path).ok

    def test_a_sync_still_learns_of_a_purged_case(self, api, recorded):
        deleted = api.get("/api/v1/cases/?modified_since=2000-01-01T00:00:00Z").json()["deleted"]
        assert [one["id"] for one in deleted if one["purged"]] == [recorded["purged"]]

    def test_each_token_allows_what_it_did(self, api, recorded):
        reader, revoked = (Api(api.url, recorded[name]) for name in ("read_only_token", "revoked_token"))
        assert reader.get("/api/v1/cases/").status_code == 200
        assert reader.post("/api/v1/cases/", json={"text": "Renn v. Quill"}).status_code == 403
        assert revoked.get("/api/v1/cases/").status_code == 401

    def test_its_password_still_works(self, api, recorded):
        made = api.post(
            "/api/v1/account/tokens/",
            json={"password": recorded["password"], "name": "New", "read_only": True},
        )
        assert made.status_code == 201
        assert api.delete(f"/api/v1/account/tokens/{made.json()['id']}/").ok
