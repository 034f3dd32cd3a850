"""What `benchmark features` times: each feature, as it is used through each interface that has it."""

from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.support.furnished import TEAM, Firm

Use = Callable[[Firm], object]

_V1 = "/api/v1"


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    page: Use | None = None
    api: Use | None = None
    command: Use | None = None
    needs_new_case: bool = False  # because it can be done to a case only once

    @property
    def uses(self) -> tuple[Use | None, ...]:
        return self.page, self.api, self.command


def _get(path: str) -> Use:
    return lambda firm: firm.get(path)


def _post(path: str, **fields: object) -> Use:
    return lambda firm: firm.send("POST", path, **fields)


def _run(*arguments: str) -> Use:
    return lambda firm: firm.run(*arguments)


def _in_turn(*uses: Use) -> Use:
    return lambda firm: [use(firm) for use in uses]


def _until_done(use: Use) -> Use:
    return _in_turn(use, Firm.wait_for_the_worker)


def _read(name: str, page: str, api: str | None = None) -> Feature:
    """Most calls have the address of their page."""
    return Feature(name, _get(page), _get(_V1 + (api or page)))


def _search(name: str, query: str) -> Feature:
    return _read(name, f"/?{query}", f"/cases/?{query}")


def _new_list(firm: Firm) -> list[str]:
    return [*firm.values["names"], f"Client {firm.values['turn']}"]


FEATURES = (
    Feature("Sign in", Firm.sign_in),
    _read("Open a case", "/cases/{case}/"),
    _read("Open a case at a search's hits", "/cases/{case}/?q=court", "/cases/{case}/hits/?q=court"),
    Feature("Copy its brief", _get("/cases/{case}/brief/")),
    _read("Quote it, with a pin cite", "/cases/{case}/citation/?paragraph=12"),
    _read("Export it to Word", "/cases/{case}/docx/"),
    _read("Download the original", "/cases/{case}/original/"),
    Feature("List its authorities", api=_get(_V1 + "/cases/{case}/authorities/")),
    _read("Cited by", "/cases/{cited}/cited-by/"),
    Feature("Warnings", api=_get(_V1 + "/cases/{cited}/warnings/")),
    _read("The dispute's history", "/cases/{case}/dispute/"),
    _read("Missing authorities", "/authorities/missing/"),
    _search("List the library", ""),
    _search("Search by party", "party={name}"),
    _search("Search for a phrase", 'q="summary judgment"'),
    _search("Search with connectors", "q=search! /s (warrant OR consent) NOT vehicle"),
    _search("Ask a question", "about=When may an officer search a car without a warrant?"),
    _read("Suggest parties", "/parties/suggestions/?name=sta"),
    _read("List the parties", "/parties/"),
    _read("The commonest party", "/parties/{party}/"),
    _read("List the people", "/people/"),
    _read("The commonest judge", "/people/{judge}/"),
    Feature(
        "Check the parties' names for conflicts",
        _post("/conflicts/", names="{pasted_names}"),
        _post(_V1 + "/conflicts/", names="{names}"),
    ),
    _read("Export the library as CSV", "/cases.csv", "/cases/csv/"),
    Feature("Sync from the beginning", api=_get(_V1 + "/cases/?modified_since=1970-01-01T00:00:00Z")),
    _read("The review list", "/review/", "/cases/?needs_review=true"),
    _read("Open a matter", "/matters/{matter}/", "/matters/{matter}/passages/"),
    _read("Export its memo", "/matters/{matter}/docx/"),
    Feature(
        "Save a passage",
        _post("/cases/{case}/save-passage/?paragraph={paragraph}", matter="{matter}", revision="{revision}"),
        _post(_V1 + "/matters/{matter}/passages/", case="{case}", paragraph="{paragraph}"),
    ),
    _read("Read the alerts", "/alerts/"),
    Feature(
        "Watch the parties' names",
        lambda firm: firm.send("POST", "/alerts/watches/add/", names="\n".join(_new_list(firm))),
        lambda firm: firm.send("POST", _V1 + "/watches/", names=_new_list(firm)),
    ),
    Feature(
        "Correct a case",
        _post("/cases/{case}/correct/swap/", revision="{revision}"),
        _post(_V1 + "/cases/{case}/corrections/", action="swap_sides", revision="{revision}"),
    ),
    _read("Its history", "/cases/{case}/corrections/"),
    Feature(
        "Export the corrections",
        _get("/corrections/export/"),
        _get(_V1 + "/corrections/export/"),
        _run("export_corrections", "--team", TEAM, "--corpus", "{folder}/corpus"),
    ),
    Feature(
        "Delete a case, and restore it",
        _in_turn(_post("/cases/{case}/delete/"), _post("/cases/{case}/restore/")),
        _in_turn(
            lambda firm: firm.send("DELETE", _V1 + "/cases/{case}/"), _post(_V1 + "/trash/{case}/restore/")
        ),
    ),
    Feature(
        "Add an opinion, to its key sentences",
        _until_done(lambda firm: firm.upload("/uploads/")),
        _until_done(lambda firm: firm.upload(_V1 + "/cases/")),
        _until_done(_run("import", "{file}", "--team", TEAM)),
    ),
    Feature("Analyse it without a site", command=_run("analyze", "{file}")),
    Feature(
        "Compare the paper's models",
        _until_done(_post("/cases/{new_case}/compare/")),
        _until_done(_post(_V1 + "/cases/{new_case}/comparison/")),
        needs_new_case=True,
    ),
    _read("List the duplicates", "/duplicates/"),
    _read("The audit log", "/audit/"),
    _read("The team", "/team/"),
    Feature("Rebuild the indexes", command=_run("reindex", "--all")),
    Feature("Back up", command=_run("backup", "{folder}/library.backup")),
    Feature(
        "Back up, and restore",
        command=_in_turn(
            _run("backup", "{folder}/library.backup"), _run("restore", "{folder}/library.backup", "--replace")
        ),
    ),
)
