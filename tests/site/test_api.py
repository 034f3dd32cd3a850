import json
from dataclasses import asdict
from uuid import UUID

import pytest

from cases import analyses, files, publishing
from cases.models import Case, Chunk
from nlp.analysis import Counsel, Outcome, Side, Source
from tests.site.builders import analysed_case, analysis, case_between, entity, paragraph, upload, zipped

CASES = "/api/v1/cases/"
FULL = analysis(
    paragraph("{0|Hale} appeals.", page=3),
    title="Hale v. Acme",
    date="2017-06-23",
    outcome=Outcome.REVERSED,
    winner=Side.PETITIONER,
    entities=(entity(0, "Omar Hale", "petitioner", petitioner=0.99, defendant=0.01),),
    counsel=(Counsel("Peter Nyman", Side.PETITIONER),),
    sources=(Source("title", "Hale v. Acme", 0, 0, 4),),
)


def test_a_file_is_stored_before_the_reply_and_comes_back_unchanged(api):
    content = bytes(range(256)) * (files.CHUNK_BYTES // 100)
    response = api.post(CASES, {"file": upload("a.bin", content)})
    assert (response.status_code, response.json()["status"]) == (202, "queued")
    assert Chunk.objects.count() == 3
    assert api.get(f"{CASES}{response.json()['id']}/original/").getvalue() == content


def test_the_same_bytes_are_one_case_within_a_team_only(api, teammate, outsider, api_of):
    first = api.post(CASES, {"text": "We affirm."}, format="json")
    again = api_of(teammate).post(CASES, {"file": upload("renamed.txt", b"We affirm.")})
    elsewhere = api_of(outsider).post(CASES, {"text": "We affirm."}, format="json")
    assert [response.status_code for response in (first, again, elsewhere)] == [202, 200, 202]
    assert first.json()["id"] == again.json()["id"] != elsewhere.json()["id"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "either a file or text"),
        ({"text": " \n"}, "The text is empty"),
        ({"text": "a", "file": upload("a.txt", b"a")}, "either a file or text"),
        ({"file": upload("a.txt", b"")}, "The file is empty"),
        ({"file": upload("a.zip", zipped({"a.txt": "a"}))}, "holds other files"),
    ],
)
def test_a_refusal_names_its_cause(api, body, cause):
    response = api.post(CASES, body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert not Case.objects.exists()


@pytest.mark.parametrize(
    "body",
    ["[]", "{", '{"text": "\\u0000"}', '{"text": "\\ud800"}', '{"text": {}}', "[" * 9999],
    ids=lambda body: body[:20],
)
def test_malformed_json_is_a_400(api, body):
    response = api.post(CASES, body, content_type="application/json")
    assert (response.status_code, list(response.json())) == (400, ["detail"])


def test_oversized_text_is_refused_from_its_declared_length(api):
    response = api.post(CASES, "{}", content_type="application/json", CONTENT_LENGTH=str(61 * 1024 * 1024))
    assert (response.status_code, response.json()["detail"]) == (
        413,
        "The text is larger than the limit of 10 MB.",
    )


def test_a_case_holds_the_same_fields_as_the_command_line_prints(owner, api):
    case = api.get(f"{CASES}{analysed_case(owner, FULL).pk}/").json()
    assert case["status"] == "done"
    assert case.items() >= json.loads(json.dumps(asdict(FULL))).items()


def test_an_analysis_stored_by_another_version_still_loads(owner):
    case = analysed_case(owner, FULL)
    del case.analysis["star_pages"]
    case.analysis["since_removed"] = 1
    assert analyses.load(case) == FULL


def test_a_new_analysis_replaces_the_old_and_keeps_the_id(owner, api):
    case = case_between(owner, "Orr", "Pike")
    publishing.replace_analysis(case, FULL)
    assert [each.text for each in analyses.load(Case.objects.get()).paragraphs] == ["Hale appeals."]
    assert api.get(CASES, {"party": "Orr"}).json()["results"] == []
    assert api.get(CASES, {"party": "Hale"}).json()["results"][0]["id"] == str(case.pk)


@pytest.mark.parametrize(
    "query", ["partie=Hale", "side=left", "status=lost", "needs_review=maybe", "party=%00"]
)
def test_an_unknown_filter_or_value_is_a_400(api, query):
    response = api.get(f"{CASES}?{query}")
    assert response.status_code == 400
    assert query.partition("=")[0] in response.json()["detail"]


@pytest.mark.parametrize(
    "path", ["7/", "7/typo/", f"{UUID(int=7)}/", "?cursor=nonsense", "?cursor=cD1ub3QtYS1kYXRl"]
)
def test_what_does_not_exist_is_a_404(api, path):
    response = api.get(CASES + path)
    assert (response.status_code, list(response.json())) == (404, ["detail"])


def test_paging_gives_each_case_once_even_as_more_arrive(owner, api):
    expected = [str(case_between(owner, "Hale", "Acme").pk) for _ in range(5)]
    seen, url = [], f"{CASES}?party=hale&page_size=2"
    while url:
        page = api.get(url).json()
        seen += [case["id"] for case in page["results"]]
        url = page["next"]
        case_between(owner, "Hale", "Latecomer")
    assert seen == expected[::-1]
