"""A running site with a library, a matter and a watch, and a member who uses it by every interface."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import requests

from harness.running import import_files, wait_for_empty_queue
from harness.site import Api, Site, new_home

TEAM = "firm"  # and the name of its owner
_PASSWORD = "quiet-harbour-9"
_MOST_NAMES = 200
_MOST_QUOTED = 40  # opinions, of which the matter has several passages each
_PASSAGES_OF_EACH = 5
_FEWEST_PARAGRAPHS = 10


class Firm:
    """A path, an argument or a field may name one of its `values`, as in "/cases/{case}/"."""

    def __init__(self, site: Site, folder: Path, opinion: bytes) -> None:
        self.site, self._opinion, self._turns = site, opinion, count(1)
        self.values: dict[str, Any] = {"folder": folder, "file": folder / "opinion.txt"}
        site.add_users({TEAM: TEAM}, _PASSWORD)
        self._api = site.api(TEAM)
        self._browser = Api(site.url, "")
        del self._browser.headers["Authorization"]
        self.sign_in()

    def get(self, path: str) -> requests.Response:
        return self.send("GET", path)

    def send(self, method: str, path: str, **fields: object) -> requests.Response:
        """To the API as JSON, and to a page as a form."""
        path, given = path.format(**self.values), self._filled(fields)
        if path.startswith("/api/"):
            return _accepted(self._api.request(method, path, json=given or None))
        return _accepted(self._browser.request(method, path, data=given, headers=self._form_headers()))

    def upload(self, path: str) -> requests.Response:
        content = self.values["file"].read_bytes()
        if path.startswith("/api/"):
            return _accepted(self._api.post(path, files={"file": ("opinion.txt", content)}))
        files = {"files": ("opinion.txt", content)}
        return _accepted(self._browser.post(path, files=files, headers=self._form_headers()))

    def run(self, *arguments: str) -> None:
        self.site.run(*(each.format(**self.values) for each in arguments), check=True)

    def wait_for_the_worker(self) -> None:
        wait_for_empty_queue(self.site)

    def sign_in(self) -> None:
        self._browser.cookies.clear()
        self.get("/sign-in/")
        self.send("POST", "/sign-in/", username=TEAM, password=_PASSWORD)

    def get_ready(self, needs_new_case: bool = False) -> None:
        """What is sent changes each time, since the site would know what it already has."""
        turn = next(self._turns)
        self.values |= {"turn": turn, "paragraph": turn % _FEWEST_PARAGRAPHS}
        self.values["file"].write_bytes(self._opinion + b"\n\n%d" % turn)
        if needs_new_case or "case" not in self.values:
            self.values["new_case"] = self.upload("/api/v1/cases/").json()["id"]
            self.values.setdefault("case", self.values["new_case"])
        self.wait_for_the_worker()
        self.values["revision"] = self.get("/api/v1/cases/{case}/").json()["revision"]

    def _filled(self, fields: Mapping[str, object]) -> dict[str, object]:
        """A field that only names a value takes the value itself, which may be a number or a list."""
        return {
            name: self.values[named[1]] if (named := re.fullmatch(r"\{(\w+)\}", str(value))) else value
            for name, value in fields.items()
        }

    def _form_headers(self) -> dict[str, str]:
        return {"X-CSRFToken": next((c.value or "" for c in self._browser.cookies if "csrf" in c.name), "")}


def _accepted(response: requests.Response) -> requests.Response:
    was_turned_away = response.history and "/sign-in/" in response.url
    if not response.ok or was_turned_away:
        raise SystemExit(f"{response.url} answered {response.status_code}: {response.text[:300]}")
    return response


@contextmanager
def furnished(library: list[bytes], opinion: bytes) -> Iterator[Firm]:
    with new_home() as home, Site(home) as site, TemporaryDirectory() as folder:
        firm = Firm(site.start(), Path(folder), opinion)
        firm.send("POST", "/api/v1/watches/", filters={"q": "court"})
        import_files(site, TEAM, [file for file in library if file != opinion])
        firm.wait_for_the_worker()
        firm.get_ready()
        cases = firm.get("/api/v1/cases/?page_size=200").json()["results"]
        firm.values |= _commonest(firm, cases)
        _fill_a_matter(firm, cases[:_MOST_QUOTED])
        yield firm


def _commonest(firm: Firm, cases: list[Any]) -> dict[str, object]:
    """The party, the judge and the case whose pages have the most to show, and names to check."""
    party = firm.get("/api/v1/parties/").json()["results"][0]
    names = list(dict.fromkeys(each["name"] for case in cases for each in case["parties"]))[:_MOST_NAMES]
    citing = {case["id"]: firm.get(f"/api/v1/cases/{case['id']}/cited-by/").json()["count"] for case in cases}
    return {
        "party": party["id"],
        "name": party["name"],
        "judge": firm.get("/api/v1/people/?kind=judge").json()["results"][0]["id"],
        "cited": max(citing, key=citing.__getitem__),
        "names": names,
        "pasted_names": "\n".join(names),
    }


def _fill_a_matter(firm: Firm, quoted: list[Any]) -> None:
    firm.values["matter"] = firm.send("POST", "/api/v1/matters/", name="Research").json()["id"]
    firm.send("POST", "/api/v1/matters/{matter}/cases/", filters={"q": "court"})
    for paragraph in range(_PASSAGES_OF_EACH):  # neighbours are of different cases, the slowest order
        for case in quoted:
            firm.send("POST", "/api/v1/matters/{matter}/passages/", case=case["id"], paragraph=paragraph)
