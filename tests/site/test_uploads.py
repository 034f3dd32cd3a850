import gzip
import lzma
import struct
from io import BytesIO, StringIO
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from cases import bundles, files, jobs
from cases.models import Case, Job, StoredFile, UploadItem
from cases.services import intake, trash
from cases.worker.runner import run_next_job
from legalsite.errors import RefusedError
from legalsite.limits import MAX_BUNDLE_FILES, MB
from tests.site.builders import page_of, texts, upload, zipped


def send(pages, *uploads):
    return pages.post("/uploads/", {"files": list(uploads)}, follow=True)


def listed():
    return {item.filename: item.error for item in UploadItem.objects.all()}


def claiming_size(archive, size):
    """The same ZIP, but its directory says that each file unpacks to `size` bytes."""
    first, *records = archive.split(b"PK\x01\x02")
    return b"PK\x01\x02".join([first, *(r[:20] + struct.pack("<I", size) + r[24:] for r in records)])


def test_one_file_leads_to_its_case_and_a_repeat_says_so(pages):
    first, again = (send(pages, upload("a.txt", b"We affirm.")) for _ in range(2))
    assert first.redirect_chain == again.redirect_chain == [(Case.objects.get().get_absolute_url(), 302)]
    assert "Waiting for the worker" in first.text
    assert "had already added" in again.text


def test_many_files_lead_to_a_list_in_which_a_bad_one_stops_no_other(pages):
    response = send(pages, upload("a.txt", b"a"), upload("empty.txt", b""), upload("copy.txt", b"a"))
    assert texts(page_of(response).xpath("//ol/li")) == [
        "empty.txt The file is empty. Failed",
        "a.txt Waiting",
        "copy.txt Already in the library Waiting",
    ]


@pytest.mark.parametrize(("count", "priority"), [(5, Job.Priority.WAITED_FOR), (6, Job.Priority.BULK)])
def test_a_few_files_are_waited_for_and_more_are_bulk(pages, count, priority):
    send(pages, *(upload("a.txt", b"%d" % number) for number in range(count)))
    assert {job.priority for job in Job.objects.all()} == {priority}


def test_a_folders_clutter_is_not_added(pages):
    send(pages, upload("a.txt", b"a"), upload("desktop.ini", b"b"), upload("~$a.docx", b"c"))
    assert listed() == {"a.txt": None}


def test_the_library_links_to_its_users_latest_progress_list(pages, teammate, browser_of):
    def link(browser):
        return page_of(browser.get("/")).xpath("//a[@id='latest-upload']/@href")

    refused = send(pages, upload("empty.txt", b"")).redirect_chain[-1][0]
    assert link(pages) == [refused], "even while the library is empty"
    latest = send(pages, upload("a.txt", b"a"), upload("b.txt", b"b"))
    send(pages, upload("one.txt", b"c"))
    assert link(pages) == [latest.redirect_chain[-1][0]]
    assert refused in page_of(latest).xpath("//a/@href")
    assert link(browser_of(teammate)) == []


def test_pasted_text_becomes_a_case(pages):
    assert "The text is empty" in pages.post("/paste/", {"text": "  "}).text
    assert pages.post("/paste/", {"text": "We affirm."}).url == Case.objects.get().get_absolute_url()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("We affirm.", "We affirm"),
        (
            "COURT OF APPEALS\r\nNINTH CIRCUIT\r\n\r\nAnn O’Lee, d/b/a Orca,\nv.\nZed",
            "Ann O’Lee d b a Orca v Zed",
        ),
        ("The court affirms.", "The court affirms"),
        ("lease " * 500, " ".join(["lease"] * 11)),
        ("…", "Text"),
    ],
)
def test_a_pasted_case_is_named_by_its_first_words(pages, text, name):
    pages.post("/paste/", {"text": text})
    assert str(Case.objects.get()) == f"{name} (pasted).txt"


def test_a_zip_is_known_by_its_content_and_unpacked_by_the_worker(pages):
    inside = {
        "2024/a.txt": "a",
        "../../b.txt": "b",
        "word.docx": zipped({"[Content_Types].xml": "<x/>"}),
        "empty.txt": "",
        "inner.zip": zipped({"c.txt": "c"}),
        "folder/": "",
        "__MACOSX/2024/._a.txt": "clutter",
        ".DS_Store": "clutter",
    }
    assert "Unpacking" in send(pages, upload("not-named-as-one.pdf", zipped(inside))).text
    assert not Case.objects.exists()

    run_next_job()

    assert listed() == {
        "2024/a.txt": None,
        "../../b.txt": None,
        "word.docx": None,
        "empty.txt": "The file is empty.",
        "c.txt": None,
    }
    assert StoredFile.objects.count() == Case.objects.count() == 4


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({}), "no files"),
        (lambda: zipped(dict.fromkeys(map(str, range(MAX_BUNDLE_FILES + 1)), "")), "5,000 files"),
        (lambda: zipped({f"{n}{'x' * 60_000}": "" for n in range(100)}), "5,000 files"),
        (lambda: claiming_size(zipped(dict.fromkeys("abc", "x")), 900 * MB), "2,000 MB"),
    ],
    ids=["empty", "many files", "huge directory", "huge unpacked"],
)
def test_a_zip_past_the_limits_is_refused_at_once(pages, make, cause):
    assert cause in send(pages, upload("a.zip", make())).text
    assert not Job.objects.exists()
    assert not StoredFile.objects.exists()


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (claiming_size(zipped({"a": "x"}), 101 * MB), "100 MB"),
        (claiming_size(zipped({"a": "x" * MB}), 10), "damaged"),
        (zipped({"a": "sound"}, ZIP_STORED).replace(b"sound", b"wrong"), "damaged"),
        (zipped({"a": "x"}, ZIP_BZIP2), "compression"),
        (zipped({"a": "x"}).replace(b"\x14\x03\x14\x00\x00\x00", b"\x14\x03\x14\x00\x01\x00"), "password"),
    ],
    ids=["large", "larger than it claims", "corrupt", "bzip2", "encrypted"],
)
def test_a_file_that_cannot_be_unpacked_says_why(archive, cause):
    (entry,) = bundles.entries(BytesIO(archive), "a.zip")
    assert cause in entry.error


def test_unpacking_resumes_where_a_dead_worker_left_it(pages):
    send(pages, upload("a.zip", zipped({"a": "a", "b": "b", "c": "c"})))
    UploadItem.objects.update(entries_unpacked=2)
    run_next_job()
    assert listed() == {"c": None}


def test_a_zip_that_keeps_killing_the_worker_fails_and_is_not_kept(pages):
    send(pages, upload("a.zip", zipped({"a": "a"})))
    Job.objects.update(attempts=jobs.MAX_ATTEMPTS)
    run_next_job()
    assert "crashed or hung" in listed()["a.zip"]
    assert not StoredFile.objects.exists()


@pytest.mark.parametrize(
    ("content", "is_bulk"),
    [
        (b'{"a": 1}\n{"a": 2}', True),
        (b'\xef\xbb\xbf{"a": 1}\r\n\r\n{"a": 2}\r\n', True),
        (b'{"a": "' + b"x" * 2 * MB + b'"}\n{"a": 2}\n', True),
        (b'{"a": 1}\n', False),
        (b'{\n  "a": [\n{"b": 1}]}', False),
        (b"{\\rtf1{\\fonttbl}\n{\\colortbl}\nWe affirm.}", False),
        (b"{1}\n{2} We affirm.", False),
    ],
    ids=["plain", "windows", "long line", "one object", "indented", "rtf", "numbered paragraphs"],
)
def test_jsonl_is_told_from_a_single_document(content, is_bulk):
    assert bundles.is_bundle(BytesIO(content)) == is_bulk


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.integers(4, 200), st.binary(min_size=1, max_size=6))
def test_a_corrupted_zip_never_raises_anything_but_a_refusal(at, noise):
    sound = zipped({"a.txt": "We affirm.", "b.txt": "We reverse."})
    stream = BytesIO(sound[:at] + noise + sound[at + len(noise) :])
    try:
        found = list(bundles.entries(stream, "a.zip")) if bundles.is_bundle(stream) else []
    except RefusedError:
        return
    assert all(entry.error or entry.content in (b"", b"We affirm.", b"We reverse.") for entry in found)


def run_import(path, team="marsh & lowe"):
    output, errors = StringIO(), StringIO()
    call_command("import", path, "--team", team, stdout=output, stderr=errors)
    return output.getvalue().splitlines()[0], errors.getvalue()


def test_import_loads_a_folder_and_resumes(owner, tmp_path):
    (tmp_path / "2024").mkdir()
    (tmp_path / "2024" / "a.txt").write_text("a")
    (tmp_path / ".DS_Store").write_text("clutter")
    assert run_import(tmp_path)[0] == "1 added, 0 already in the library, 0 refused."

    (tmp_path / "b.zip").write_bytes(zipped({"b.txt": "b"}))
    (tmp_path / "bulk.jsonl.xz").write_bytes(lzma.compress(b'{"n": 1}\n\n{"n": 2}\n'))
    (tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(b'{"n": 3}\n{"n": 4}\n')[:15])
    (tmp_path / "empty.txt").touch()
    summary, errors = run_import(tmp_path)

    assert summary == "3 added, 1 already in the library, 2 refused."
    assert "empty.txt': The file is empty." in errors
    assert {case.filename: b"".join(files.fetch(case.original)) for case in owner.team.case_set.all()} == {
        "2024/a.txt": b"a",
        "b.txt": b"b",
        "bulk.jsonl.xz, line 1": b'{"n": 1}',
        "bulk.jsonl.xz, line 3": b'{"n": 2}',
    }


def test_importing_again_leaves_the_trash_alone(owner, tmp_path):
    (tmp_path / "a.txt").write_text("We affirm.")
    (tmp_path / "b.zip").write_bytes(zipped({"b.txt": "We reverse."}))
    run_import(tmp_path)
    for case in Case.objects.all():
        trash.discard(case, owner)
    output = StringIO()
    call_command("import", tmp_path, "--team", owner.team.name, stdout=output)
    assert "2 left in the trash" in output.getvalue()
    assert (Case.objects.count(), Case.objects.filter(deleted_at=None).count()) == (2, 0)


def test_import_names_a_missing_team_or_path(owner, tmp_path):
    with pytest.raises(CommandError, match="no team named Nobody"):
        run_import(tmp_path, "Nobody")
    with pytest.raises(CommandError, match="no file or folder"):
        run_import(tmp_path / "missing")


def test_a_file_that_waits_in_a_bulk_import_goes_first_once_someone_uploads_it(owner, pages):
    intake.add_text(intake.Sender(owner.team, None, Job.Priority.BULK), "We affirm.")
    pages.post("/paste/", {"text": "We affirm."})
    assert Job.objects.get().priority == Job.Priority.WAITED_FOR
