import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection

from accounts import audit, services
from accounts.models import Event, User
from cases.services import trash
from tests.site.builders import case_between
from tests.site.test_backup import RELEASED, execute
from tests.site.test_restored_access import EMPTY, restore

pytestmark = pytest.mark.django_db(transaction=True)


def actions():
    return list(Event.objects.order_by("at").values_list("action", flat=True))


def test_a_restore_undoes_no_event_and_is_itself_one(owner, tmp_path):
    case = case_between(owner, "Hale", "Acme")
    call_command("backup", path := tmp_path / "library.backup")
    trash.discard(case, owner)
    services.add_user("eve", "A team that the backup lacks", None)
    report = restore(path, "--replace", "--revoke-access")
    assert actions() == ["add_member", "add", "back_up", "trash", "restore_backup", "change_setting"]
    assert "who must be added again: eve" in report
    with pytest.raises(IntegrityError, match="only be added to"):
        Event.objects.all().delete()


def test_a_backup_from_before_the_log_undoes_none_either(tmp_path):
    execute(EMPTY + RELEASED.read_text())
    call_command("backup", path := tmp_path / "old.backup")
    restore(path, "--replace")
    audit.record(User.objects.earliest("pk"), audit.Action.SIGN_OUT)
    before = set(Event.objects.values_list("pk", flat=True))
    restore(path, "--replace")
    assert set(Event.objects.exclude(pk__in=before).values_list("action", flat=True)) == {"restore_backup"}
    assert Event.objects.filter(pk__in=before).count() == len(before)
    assert "kept_events" not in connection.introspection.table_names()


def test_a_database_that_cannot_be_written_to_is_still_backed_up(owner, tmp_path, capsys):
    with connection.cursor() as cursor:
        cursor.execute("SET default_transaction_read_only = on")
    try:
        call_command("backup", tmp_path / "library.backup")
    finally:
        connection.close()
    assert (tmp_path / "library.backup").exists()
    assert "not in the audit log" in capsys.readouterr().err
