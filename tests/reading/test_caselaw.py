import json

import pytest

from nlp.reading import ReadError
from tests.reading.invented import BODY, WHOLE, as_text, texts

TITLE = "Marla QUINTERO, Appellant, v. HALVERSON FREIGHT, INC., Appellee."
COURT = "Court of Appeals of Franklin"
CASEBODY = (
    f"<casebody><parties>{TITLE}</parties><opinion><author>AMES, J.</author>"
    f"<p>{BODY[0]}<footnotemark>1</footnotemark> <page-number>*71</page-number></p>"
    '<footnote label="1"><p>It was mended.</p></footnote></opinion></casebody>'
)
PRINTED = [COURT, TITLE, "AMES, J.", f"{BODY[0]}¹ *71", "¹ It was mended."]


@pytest.mark.parametrize("wrap", [lambda body: body, lambda body: {"data": body}], ids=["static", "api"])
def test_head_matter_comes_first_as_the_caption(wrap):
    body = {
        "head_matter": f"{TITLE}\n{COURT}.",
        "opinions": [{"text": f"{BODY[0]}\n1\n{BODY[1]}"}, {"text": BODY[2]}],
    }
    source = json.dumps({"name": "Quintero v. Halverson", "court": {"name": COURT}, "casebody": wrap(body)})
    assert texts(source, "caption") == [TITLE, f"{COURT}."]
    assert texts(source, "body") == [BODY[0] + "¹", *BODY[1:]]


def test_case_xml_keeps_star_pages_and_footnotes_and_gains_its_court():
    assert (
        texts(f"<?xml version='1.0'?><mets><case><court>{COURT}</court></case>{CASEBODY}</mets>") == PRINTED
    )
    assert texts(json.dumps({"court": {"name": COURT}, "casebody": {"data": CASEBODY}})) == PRINTED


def test_metadata_stands_in_for_a_missing_caption():
    cluster = {
        "case_name": "Quintero v. Halverson Freight",
        "date_filed": "2025-03-03",
        "docket_number": "24-1187",
    }
    source = json.dumps({"cluster": cluster, "plain_text": "", "html": f"<p>{BODY[0]}</p>"})
    assert texts(source) == ["Quintero v. Halverson Freight", "No. 24-1187", "Decided 2025-03-03", BODY[0]]


def test_a_printed_caption_is_not_repeated_from_the_metadata():
    record = {"case_name": "Quintero v. Halverson Freight", "plain_text": as_text()}
    assert texts(json.dumps({"count": 1, "results": [record]})) == WHOLE


def test_xml_that_has_lost_its_tags_is_read_as_text():
    stripped = '<?xml version="1.0" encoding="utf-8"?> Hale appeals.\n\nWe affirm.'
    assert texts(stripped) == ["Hale appeals.", "We affirm."]


def test_xml_entities_cannot_read_a_file(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("privileged")
    doctype = f'<!DOCTYPE opinion [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'
    assert texts(f'<?xml version="1.0"?>{doctype}<opinion><p>Reversed. &x;</p></opinion>') == ["Reversed."]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('{"plain_text": "cut sh', "damaged or incomplete"),
        ('{"flour": 2}', "not a CourtListener"),
        ('{"plain_text": "", "html": null}', "no opinion's text"),
        ('{"name": "A v. B", "casebody": {"data": null}}', "no opinion's text"),
        ('[{"plain_text": "One."}, {"plain_text": "Two."}]', "holds 2 records"),
        ('{"plain_text": "One."}\n{"plain_text": "Two."}', "several JSON records"),
        ("<?xml version='1.0'?><casebody><p>cut sh", "damaged or incomplete"),
        ("<?xml version='1.0'?><invoice>12</invoice>", "not a CourtListener"),
    ],
)
def test_a_record_that_is_no_opinion_says_why(source, cause):
    with pytest.raises(ReadError, match=cause):
        texts(source)


def test_a_number_of_any_length_does_no_harm():
    assert texts(f'{{"id": {"9" * 5000}, "plain_text": "Reversed."}}') == ["Reversed."]


@pytest.mark.parametrize(
    "around",
    ["```json\n{}\n```\n", "```\r\n{}\r\n```", "Here it is:\n\n~~~json\n{}\n~~~\nRegards", "```json\n{}"],
)
def test_a_record_is_read_from_inside_a_code_fence(around):
    assert texts(around.format(json.dumps({"plain_text": as_text()}, indent=2))) == WHOLE


def test_several_records_in_a_code_fence_are_refused_with_the_cause():
    with pytest.raises(ReadError, match="out of their code fence"):
        texts(f"```json\n{json.dumps([{'plain_text': text} for text in BODY])}\n```")


def test_an_opinion_that_quotes_fenced_json_is_kept_whole():
    source = "\n\n".join([*BODY, '```json\n{"plain_text": "Hello"}\n```', *BODY])
    assert texts(source)[: len(BODY)] == BODY
