"""Odd input that once broke a parser, with what it should give. Every name is invented."""

import io
import zipfile

import pytest

from harness.hostile.files import as_docx
from nlp.arabic.findings import apply_rules
from nlp.arabic.mentions import EntityMention
from nlp.arabic.paragraphs import lay_out
from nlp.reading import ReadError, errors, read, read_text
from tests.arabic.helpers import judgment
from tests.reading import invented
from tests.record.opinions import record_from

DOCX = invented.saved(invented.word_document())
ARCHIVE = "Content-Type: multipart/related{}\n\n--b\nContent-Type: text/html{}\n\n<p>We affirm.</p>\n--b--\n"


def record(*lines):
    document = read_text("\n\n".join(lines))
    return record_from(document)


def repacked(change=lambda name, content: content, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(DOCX)) as source, zipfile.ZipFile(file, "w", compression) as archive:
        for name in source.namelist():
            archive.writestr(name, change(name, source.read(name)))
    return file.getvalue()


@pytest.mark.parametrize("child", ["J.R.", "S.R.", "I.V."])
def test_initials_that_spell_a_generation_are_a_name(child):
    assert record(f"{child}, Appellant,", "v.", "BEN OTT, Appellee.", "We affirm.").title == f"{child} v. Ott"


def test_letters_that_match_only_when_case_is_ignored_are_read_as_the_plain_ones():
    found = record("ADA VOLL, Appellant, v. BEN OTT, Appellee.", "Filed ſeptember 3, 2021", "We affırm.")
    assert (found.date, found.outcome) == ("2021-09-03", "affirmed")


def test_text_that_is_in_a_table_but_in_no_cell_is_kept():
    page = "<html><table>Filed today<tr>Per curiam<td>We affirm.</td></tr></table>"
    assert invented.texts(page) == ["Filed today Per curiam", "We affirm."]


def test_a_stamp_is_cleaned_like_any_text():
    stamp = "Case 1:24-cv-01187 Document 31 Filed 03/03/25 Page 1 of 3"
    assert read_text(f"{stamp}\0\ud800\n\nWe affirm.").stamp == stamp


@pytest.mark.parametrize(
    "source",
    [
        b'{"plain_text": {"name": "We affirm."}}',
        b"<html><p>We&#xD800; affirm.&#0;</p>",
        ARCHIVE.format("; boundary=b", "; a*").encode(),
    ],
    ids=["json", "html", "mhtml"],
)
def test_an_odd_value_beside_the_text_does_not_lose_it(source):
    assert read(source).paragraphs[0].text.replace("\ufffd", "") == "We affirm."


@pytest.mark.parametrize(
    "source",
    [b'{"casebody": ""}', b'{"casebody": "<!-- -->"}', ARCHIVE.format("", "").encode(), as_docx({})],
    ids=["empty", "comment", "no boundary", "docx"],
)
def test_a_wrapper_with_nothing_inside_is_refused(source):
    with pytest.raises(ReadError):
        read(source)


@pytest.mark.parametrize(
    "attribute", [b"Target=", b"PartName=", b"Extension=", b"xmlns=", b"Relationships "], ids=bytes.decode
)
def test_a_docx_with_a_broken_index_is_damaged(attribute):
    def change(name, content):
        is_index = name.endswith(".rels") or name.startswith("[")
        return content.replace(attribute, b"x" + attribute) if is_index else content

    with pytest.raises(errors.DamagedFileError):
        read(repacked(change))


def test_a_docx_packed_by_a_method_that_inflates_without_bound_is_not_unpacked():
    with pytest.raises(errors.DamagedFileError):
        read(repacked(compression=zipfile.ZIP_BZIP2))


def test_an_arabic_lawyer_whose_name_folds_to_nothing_is_no_lawyer():
    found = apply_rules(judgment(parties="المستأنف: سامر خليل البرغوثي\nوكيله المحامي ء ء"))
    assert [party.name.text for party in found.parties] == ["سامر خليل البرغوثي"]
    assert found.lawyers == []


def test_two_mentions_never_share_a_ligature_that_stands_for_several_words():
    document = judgment(facts="قال ﷺ خيرا")
    found = apply_rules(document)
    start, middle, end = map(found.judgment.text.index, ("قال صل", "عليه وسلم", " خيرا"))
    halves = [EntityMention(start, middle - 1, 0), EntityMention(middle, end + 5, 1)]
    paragraphs, _ = lay_out(document, found.judgment, found.sections, halves)
    assert [(mention.start, mention.end) for mention in paragraphs[5].mentions] == [(0, 5), (5, 10)]
