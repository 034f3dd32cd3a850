import stat
from io import BytesIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from accounts.services import create_token
from cases import publishing
from cases.alerts import inbox
from cases.conflicts import checking
from cases.index.party_lookup import profile
from cases.matters import checks
from cases.models import Case, Job
from cases.names import party_id
from cases.services import decisions, intake, matters, trash, watches
from legalsite import backups
from legalsite.local import SetupError
from tests.site.builders import analysed_case, case_between, queued_case, zipped
from tests.site.correcting import appeal, correct, sides
from tests.site.matters import pike, save
from tests.site.watching import check_watches

pytestmark = pytest.mark.django_db(transaction=True)

RELEASED = Path(__file__).parents[1] / "commands" / "released" / "0.1.0.sql"
BESIDES_TABLES = (
    "SELECT sequencename, last_value FROM pg_sequences",
    "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
    "SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal",
    "SELECT conname FROM pg_constraint WHERE connamespace = 'public'::regnamespace",
    "SELECT extname FROM pg_extension",
)


def everything():
    """Every row of every table, and all else that is stored, but the record of backups and restores."""
    tables = set(connection.introspection.table_names()) - {"cases_restoration"}
    queries = [f"SELECT t::text FROM {table} t" for table in tables - {"accounts_event"}]
    queries.append("SELECT t::text FROM accounts_event t WHERE action NOT IN ('back_up', 'restore_backup')")
    with connection.cursor() as cursor:
        return {sql: sorted(cursor.execute(sql).fetchall()) for sql in [*queries, *BESIDES_TABLES]}


def execute(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
    connection.close()  # a dump changes the connection's settings


@pytest.fixture
def backup(owner, tmp_path):
    """A backup, after which the library has changed."""
    path = tmp_path / "library.backup"
    case_between(owner, "Hale", "Acme")
    call_command("backup", path)
    case_between(owner, "Orr", "Pike")
    return path


def assert_refused(path, cause, **options):
    before = everything()
    with pytest.raises(CommandError, match=cause):
        call_command("restore", path, **options)
    assert everything() == before


def test_everything_comes_back_corrections_included(owner, outsider, tmp_path):
    case = analysed_case(owner, appeal(), bytes(range(256)) * 5_000)
    corrected = sides(correct(case, owner, "swap_sides"))
    trashed, purged = case_between(owner, "Orr", "Pike"), case_between(outsider, "شركة النور", "Hale")
    case_between(owner, "Omar Haile", "Pike")
    decisions.merge(owner, *(profile(owner.team, party_id(name)) for name in ("Omar Haile", "Omar Hale")))
    trash.discard(trashed, owner)
    trash.discard(purged, outsider)
    trash.purge(purged, outsider)
    queued_case(outsider)
    bundle = BytesIO(zipped({"a.txt": "We affirm."}))
    intake.add_to_upload(intake.start_upload(owner), bundle, "a.zip", Job.Priority.BULK)
    matter = matters.create(owner, "Harbour appeal")
    watches.add(owner, names=["Pike"])
    save(owner, matter, pike(owner), note="Lead with it.")
    check_watches()
    inbox.mark_read(owner, until=timezone.now())
    checks.save(owner, matter, checking.check(owner, ["Pike"]))
    create_token(owner)
    before = everything()

    for _ in range(2):  # a restored library is backed up like any other
        call_command("backup", tmp_path / "library.backup")
        execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        call_command("restore", tmp_path / "library.backup")
        assert everything() == before
    assert sides(publishing.current(Case.objects.get(pk=case.pk))) == corrected


def test_a_sync_that_has_seen_more_than_a_restored_backup_must_start_over(api, owner, backup):
    def sync(since, **options):
        return api.get("/api/v1/cases/", {"modified_since": since, **options})

    beginning = "1970-01-01T00:00:00Z"
    within, beyond = (sync(beginning, page_size=size).json()["synced_to"] for size in (1, 2))
    call_command("restore", backup, replace=True)
    case_between(owner, "Renn", "Quill")
    assert sync(beyond).status_code == 410
    assert f"start over, with modified_since={beginning}" in sync(beyond).json()["detail"]
    assert [case["title"] for case in sync(within).json()["results"]] == ["Renn v. Quill"]
    anew = sync(beginning).json()
    assert [case["title"] for case in anew["results"]] == ["Hale v. Acme", "Renn v. Quill"]
    assert sync(anew["synced_to"]).json()["results"] == []


def test_a_backup_of_an_earlier_version_is_brought_up_to_date(tmp_path):
    execute(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {RELEASED.read_text()}")
    call_command("backup", tmp_path / "old.backup")
    call_command("restore", tmp_path / "old.backup", replace=True)
    assert Case.objects.filter(parties__name__icontains="brandvold", deleted_at=None).exists()


def test_a_backup_of_a_later_version_is_refused(owner, tmp_path):
    execute("INSERT INTO django_migrations (app, name, applied) VALUES ('cases', '9999_later', now())")
    call_command("backup", tmp_path / "later.backup")
    execute("DELETE FROM django_migrations WHERE name = '9999_later'")
    assert_refused(tmp_path / "later.backup", "later version", replace=True)


def test_a_library_is_replaced_only_when_asked(backup):
    assert_refused(backup, "add --replace")
    call_command("restore", backup, replace=True)
    assert Case.objects.get().title == "Hale v. Acme"


def test_a_damaged_file_is_refused_with_the_cause(backup):
    whole = backup.read_bytes()
    damages = {
        "not a Legalsite backup": b"%PDF-1.7",
        "cut short": whole[:-500],
        "checksum": whole.replace(b"cases_case", b"cases_casf", 1),
    }
    for cause, content in damages.items():
        backup.write_bytes(content)
        assert_refused(backup, cause, replace=True)
    assert_refused(backup.with_name("absent"), "No such file")


def test_a_restore_that_fails_part_way_leaves_the_old_library_whole(backup, monkeypatch):
    monkeypatch.setattr(backups, "check", lambda path: None)
    backup.write_bytes(backup.read_bytes()[:-500])
    assert_refused(backup, "Nothing was changed", replace=True)


def test_a_backup_is_closed_to_others_and_never_half_written(backup, monkeypatch):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    earlier = backup.read_bytes()
    monkeypatch.setattr(backups, "_database", lambda: ["--host", str(backup.parent)])
    with pytest.raises(SetupError, match="pg_dump could not finish"):
        call_command("backup", backup)
    assert list(backup.parent.iterdir()) == [backup]
    assert backup.read_bytes() == earlier


def test_a_backup_overwrites_no_other_file_and_is_never_of_nothing(owner, tmp_path):
    (tmp_path / "brief.docx").write_text("A week's work")
    with pytest.raises(SetupError, match="left alone"):
        call_command("backup", tmp_path / "brief.docx")
    call_command("backup", tmp_path)
    assert len(list(tmp_path.glob("legalsite-*.backup"))) == 1

    call_command("flush", interactive=False)
    with pytest.raises(SetupError, match="nothing to back up"):
        call_command("backup", tmp_path)


@pytest.mark.parametrize("place", ["missing/", "missing/.", "missing/deeper/"])
def test_a_missing_folder_is_not_taken_for_a_files_name(owner, tmp_path, place):
    with pytest.raises(CommandError, match="There is no folder"):
        call_command("backup", f"{tmp_path}/{place}")
    assert list(tmp_path.iterdir()) == []
