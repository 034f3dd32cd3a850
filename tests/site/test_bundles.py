"""Archives, bulk files and emails give the opinions that they hold, and nothing else."""

import bz2
import csv
import gzip
import json
import lzma
import random
import tarfile
from io import BytesIO, StringIO

import pytest

from cases import bundles
from cases.bundles.clutter import without_clutter
from legalsite.errors import RefusedError
from tests.reading.invented import as_email, texts
from tests.site.builders import zipped

OPINIONS = ['We "affirm".\nCosts to Voll\\Ott, {1}.', "We reverse, and say ¶ 2."]
RECORDS = [{"id": str(n), "plain_text": text, "cluster_id": "7"} for n, text in enumerate(OPINIONS)]
LINES = "".join(json.dumps(record) + "\n" for record in RECORDS).encode()


def found(content, most_bytes=None):
    return list(bundles.entries(BytesIO(content), "sent", most_bytes))


def table(**dialect):
    file = StringIO("id,plain_text,cluster_id\n")
    file.seek(0, 2)
    csv.DictWriter(file, RECORDS[0], quoting=csv.QUOTE_ALL, escapechar="\\", **dialect).writerows(RECORDS)
    return file.getvalue().encode()


def tarred(files):
    file = BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, BytesIO(content))
    return file.getvalue()


AS_FILES = {f"{n}.txt": text.encode() for n, text in enumerate(OPINIONS)}
MAILBOX = b"".join(
    b"From pat@example.org Tue Sep  2 09:14:00 2025\n" + bytes(as_email(text)) for text in OPINIONS
)
HOLDING_BOTH = {
    "jsonl": LINES,
    "list": json.dumps(RECORDS, indent=2).encode(),
    "api page": json.dumps({"count": 2, "next": None, "results": RECORDS}).encode(),
    "csv": table(doublequote=False),
    "csv with doubled quotes": b"\xef\xbb\xbf" + table(),
    "csv with backticks": table(quotechar="`", doublequote=False),
    "csv from a spreadsheet": b"sep=;\r\nID; Plain Text; Cluster ID\r\n \r\n"
    + table(delimiter=";").split(b"\n", 1)[1],
    "tar": tarred({**AS_FILES, "./.DS_Store": b"clutter"}),
    "email": bytes(as_email(attached=AS_FILES)),
    "mailbox": MAILBOX,
    "bag": zipped(
        {"b/data/data.jsonl.xz": lzma.compress(LINES), "b/bagit.txt": "1", "b/manifest-sha512.txt": "2"}
    ),
}
WRAPPERS = [
    gzip.compress,
    bz2.compress,
    lzma.compress,
    lambda content: zipped({"inner": content}),
    lambda content: bytes(as_email(attached={"inner": content})),
]


@pytest.mark.parametrize("form", HOLDING_BOTH)
def test_each_opinion_comes_out_whole_however_it_is_wrapped(form):
    for content in [HOLDING_BOTH[form], *(wrap(HOLDING_BOTH[form]) for wrap in WRAPPERS)]:
        assert bundles.is_bundle(BytesIO(content))
        assert [texts(entry.content) for entry in found(content)] == [texts(text) for text in OPINIONS]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS[:1]).encode(),
        json.dumps({"count": 1, "results": RECORDS[:1]}).encode(),
        bytes(as_email(attached={"a.txt": b"We affirm."})),
        b"text, history, tradition, and precedent\nWe affirm.",
    ],
    ids=["list of one", "page of one", "one attachment", "text"],
)
def test_a_file_with_one_opinion_is_no_bundle(content):
    assert not bundles.is_bundle(BytesIO(content))
    assert found(content) == [bundles.BundledFile("sent", content)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (table()[:-12], "Row 2 of this table is damaged or incomplete"),
        (table() + b'"9","We affirm."\n', "2 fields"),
        (json.dumps(RECORDS * 2).encode()[:-30], "incomplete"),
        (lzma.compress(LINES)[:-20], "damaged or incomplete"),
        (b"id,plain_text\n", "no opinions"),
        (b"id,volume,reporter,page,cluster_id\n1,1,U.S.,1,7\n", "no column with the text"),
        (gzip.compress(gzip.compress(gzip.compress(gzip.compress(gzip.compress(LINES))))), "too many others"),
    ],
    ids=["cut table", "short row", "cut list", "cut xz", "no rows", "another table", "too deep"],
)
def test_whatever_is_left_unread_is_reported(content, cause):
    assert cause in found(content)[-1].error


def test_unpacking_stops_at_the_limit_though_no_size_was_stated():
    with pytest.raises(RefusedError, match="The rest was not read"):
        found(zipped({"a.gz": gzip.compress(LINES + b" \n" * 2_000_000)}), most_bytes=1024 * 1024)


@pytest.mark.parametrize("form", HOLDING_BOTH)
def test_corrupt_bytes_give_entries_or_reasons(form):
    chance = random.Random(3)
    for _ in range(60):
        corrupt = bytearray(chance.choice([bytes, *WRAPPERS])(HOLDING_BOTH[form]))
        corrupt[chance.randrange(len(corrupt))] = chance.randrange(256)
        assert found(bytes(corrupt))


def test_clutter_and_second_copies_of_a_volumes_cases_are_skipped():
    wanted = {
        "../a.pdf",
        "b/manifest.txt",
        "1/cases/0001-01.json",
        "1/html/0002-01.html",
        "2/html/0001-01.html",
    }
    clutter = {
        *(
            "b/desktop.ini",
            "Desktop.ini",
            "b/Thumbs.db",
            "b/~$pinion.docx",
            "b/~WRL0001.tmp",
            "b/.git/config",
        ),
        *("1/CasesMetadata.json", "1/html/0001-01.html", "1/case-pdfs/0001-01.pdf", "bag-info.txt"),
    }
    assert without_clutter(wanted | clutter) == wanted


@pytest.mark.parametrize(
    "content", [table(lineterminator="\r").replace(b"_id\n", b"_id\r"), LINES.replace(b"\n", b"\r")]
)
def test_a_bulk_file_may_end_its_lines_with_cr_alone(content):
    assert [json.loads(file.content) for file in found(content)] == RECORDS
