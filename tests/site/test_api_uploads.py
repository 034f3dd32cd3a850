"""What a program may send with an opinion, and when it is one that the team has."""

import codecs
import json
import random
from urllib.parse import quote_plus

import pytest
from rest_framework.test import APIClient

from accounts.services import create_token
from cases import files, jobs, publishing
from cases.models import Case, Upload
from legalsite.limits import MAX_PASTED_BYTES
from tests.site.builders import analysed_case, upload, zipped
from tests.site.correcting import appeal, correct

CASES, UPLOADS = "/api/v1/cases/", "/api/v1/uploads/"
TEXT = "Hale v. Acmé\n\nWe affirm.\n"


def send(api, **fields):
    return api.post(CASES, {"text": TEXT, **fields}, format="json")


def found(api, **filters):
    return [case["id"] for case in api.get(CASES, filters).json()["results"]]


def analysed(api, pk):
    case = Case.objects.get(pk=pk)
    publishing.replace_analysis(case, appeal())
    jobs.finish(case.job_set.get())
    return api.get(f"{CASES}{pk}/").json()


def test_each_upload_of_one_file_adds_its_external_id(api, outsider, api_of):
    answers = [send(api, external_id=given).json() for given in ("", "M-1", "M-2", "M-1")]
    assert [answer["external_id"] for answer in answers] == [None, "M-1", "M-1", "M-1"]
    case = send(api, external_ids=["M-3", "M-2"]).json()
    assert case["external_ids"] == ["M-1", "M-2", "M-3"]
    send(api, text="We reverse.", external_id="M-20")
    send(api_of(outsider), external_id="M-2")
    assert found(api, external_id="M-2") == [case["id"]]
    assert "M-1; M-2; M-3" in api.get(f"{CASES}csv/").getvalue().decode()


def test_changing_the_first_external_id_keeps_the_others(api):
    url = f"{CASES}{send(api, external_ids=['M-1', 'M-2']).json()['id']}/"

    def patch(**fields):
        return api.patch(url, fields, format="json")

    assert patch(external_id="N-1").json()["external_ids"] == ["N-1", "M-2"]
    assert patch().json()["external_ids"] == ["N-1", "M-2"]
    assert patch(external_ids=["M-3"]).json()["external_ids"] == ["M-3"]
    assert patch(external_id=None).json()["external_id"] is None
    assert patch(external_id="a", title="b").status_code == 400
    assert patch(external_id="a", external_ids=["b"]).status_code == 400


def test_a_batch_takes_an_external_id_and_facts_for_each_file(api):
    def send_batch(**fields):
        sent = [upload("a.txt", b"a"), upload("b.txt", b"b"), upload("c.zip", zipped({"c.txt": "c"}))]
        return api.post(UPLOADS, {"file": sent, **fields})

    for wrong in ({"external_id": ["M-1"]}, {"docket": ["1"]}, {"date": ["", "soon", ""]}):
        assert send_batch(**wrong).status_code == 400
    assert not Upload.objects.exists()
    _, second, bundle = send_batch(external_id=["", "M-2", "M-3"], docket=["", "24-7", ""]).json()["items"]
    assert found(api, external_id="M-2") == [second["case"]]
    assert analysed(api, second["case"])["docket"] == "24-7"
    assert "one external id" in bundle["error"]


@pytest.mark.parametrize("url", [CASES, UPLOADS])
@pytest.mark.parametrize(
    ("query", "fields", "cause"),
    [
        ("", {"externalid": "M-1"}, "Unknown field: externalid"),
        ("", {"files": "a"}, "Unknown field: files"),
        ("?external_id=M-1", {}, "Unknown parameter: external_id"),
        ("?wait=true", {}, "Unknown parameter: wait"),
        ("", {"date": "23 June 2017"}, "date:"),
        ("", {"outcome": "won"}, "outcome:"),
        ("", {"external_id": ["M-1", "M-2"]}, "external_id"),
    ],
)
def test_what_an_upload_cannot_use_is_refused_and_nothing_is_stored(api, url, query, fields, cause):
    response = api.post(url + query, {"file": upload("a.txt", b"a"), **fields})
    assert (response.status_code, Case.objects.count()) == (400, 0)
    assert cause in response.json()["detail"]


def test_a_second_file_or_filter_is_refused_and_not_dropped(api):
    both = api.post(CASES, {"file": [upload("a.txt", b"a"), upload("b.txt", b"b")]})
    assert "file is given more than once" in both.json()["detail"]
    assert "more than once" in api.get(f"{CASES}?external_id=a&external_id=b").json()["detail"]


def test_blank_fields_say_nothing(api):
    blanks = dict.fromkeys(("text", "external_id", "external_ids", "title", "date", "judges", "counsel"), "")
    case = api.post(CASES, {"file": upload("a.txt", b"a"), **blanks}).json()
    assert (case["external_ids"], analysed(api, case["id"])["corrections"]) == ([], 0)


def test_the_record_sent_with_an_upload_outranks_the_models(api):
    facts = {"title": "Hale v. Acme", "court": "Court of Yarrow", "date": "2017-06-23", "judges": ["Ames"]}
    facts["counsel"] = [{"name": "Ida Voss", "side": "defendant", "firm": "Voss & Ames"}]
    case = analysed(api, send(api, **facts).json()["id"])
    assert {field: case[field] for field in facts} == facts
    assert found(api, court="Yarrow", judge="Ames", date_from="2017") == [case["id"]]


def test_a_form_gives_each_judge_and_lawyer_as_a_field(api):
    people = {"judges": ["Ames", "Ott"], "counsel": ["Ida Voss"]}
    case = analysed(api, api.post(CASES, {"file": upload("a.txt", b"a"), **people}).json()["id"])
    assert (case["judges"], case["counsel"]) == (
        ["Ames", "Ott"],
        [{"name": "Ida Voss", "side": None, "firm": None}],
    )


def test_an_upload_never_overrules_a_lawyer_or_repeats_itself(api, teammate):
    case = analysed_case(teammate, appeal(), TEXT.encode())
    correct(case, teammate, "set_record", docket="24-1")
    for _ in range(2):
        answer = send(api, docket="99-9", court="Court of Yarrow").json()
    assert (answer["docket"], answer["court"], answer["corrections"]) == ("24-1", "Court of Yarrow", 2)
    assert send(api, court="Court of Zennor").json()["court"] == "Court of Zennor"


@pytest.mark.parametrize(
    "content",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\n", 1).encode(),
        TEXT.rstrip().encode(),
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_the_same_text_with_other_line_ends_is_the_same_case(api, content):
    first, again = send(api), api.post(CASES, {"file": upload("a.txt", content)})
    assert (again.status_code, again.json()["id"]) == (200, first.json()["id"])


@pytest.mark.parametrize("start", [b"%PDF-1.7", b"\xd0\xcf\x11\xe0\0"])
def test_a_file_that_changed_line_ends_have_damaged_does_not_stand_for_the_sound_one(api, start):
    answers = [api.post(CASES, {"file": upload("a", start + end + b"x")}) for end in (b"\r\n", b"\n")]
    assert [answer.status_code for answer in answers] == [202, 202]


def test_two_texts_have_one_digest_exactly_when_their_lines_are_the_same():
    chance, digests = random.Random(14), {}
    for _ in range(500):
        text = "".join(chance.choices(["a", "é", "\n"], k=5))
        content = text.replace("\n", chance.choice(["\n", "\r", "\r\n"])).encode()
        cut = chance.randrange(1, len(content))
        digest = files.text_digest([content[:cut], content[cut:]])
        assert digests.setdefault(text.rstrip("\n"), digest) == digest
    assert len(set(digests.values())) == len(digests)


@pytest.mark.parametrize("character", ["a", "م", "\f"])
def test_the_limit_counts_the_text_and_not_its_escapes(api, character):
    text = "ab" + character * ((MAX_PASTED_BYTES - 2) // len(character.encode()))
    fits, too_long = (
        api.post(CASES, json.dumps({"text": each}), content_type="application/json")
        for each in (text, f"{text}a")
    )
    assert (fits.status_code, too_long.status_code) == (202, 413)
    assert too_long.json()["detail"] == "The text is larger than the limit of 10 MB."


def test_the_paste_page_counts_the_text_too(pages):
    def paste(lines):
        body = "text=" + quote_plus("ممممa\r\n") * lines
        return pages.post("/paste/", body, content_type="application/x-www-form-urlencoded")

    assert paste(MAX_PASTED_BYTES // 10).status_code == 302
    assert "larger than the limit of 10 MB" in paste(MAX_PASTED_BYTES // 10 + 1).text


def test_a_token_works_without_the_word_before_it(owner):
    assert APIClient(headers={"Authorization": create_token(owner)}).get(CASES).status_code == 200
    assert APIClient(headers={"Authorization": "Token"}).get(CASES).status_code == 401
