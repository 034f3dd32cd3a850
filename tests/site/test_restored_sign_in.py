import pytest
from django.core.management import call_command
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts import members, two_step
from accounts.models import ProviderAccount, RecoveryCode, Team, User
from tests.site.second_step import code_of, enrol
from tests.site.test_backup import RELEASED, execute
from tests.site.test_restored_access import EMPTY, restore

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "library.backup"


def connect(user):
    ProviderAccount.objects.create(user=user, issuer="https://login.example.org", subject=user.username)


def ways_in():
    return [
        set(TOTPDevice.objects.values_list("user", "key", "last_t")),
        set(RecoveryCode.objects.values_list()),
        set(ProviderAccount.objects.values_list()),
        set(Team.objects.values_list("pk", "requires_two_step")),
    ]


def test_what_was_removed_or_used_since_the_backup_stays_so_and_what_was_added_is_kept(
    owner, teammate, outsider, path
):
    recovery_codes = enrol(owner)
    enrol(teammate)
    connect(teammate)
    call_command("backup", path)
    two_step.check(owner, recovery_codes[0])
    two_step.reset_as_administrator(teammate)
    two_step.set_required(owner, True)
    ProviderAccount.objects.all().delete()
    enrol(outsider)
    connect(outsider)
    before = ways_in()

    restore(path, "--replace")
    assert ways_in() == before
    enrol(teammate)
    assert two_step.check(outsider, code_of(outsider)) is False


def test_they_move_to_a_new_server_unless_access_is_revoked(owner, teammate, path):
    enrol(owner)
    two_step.set_required(owner, True)
    connect(owner)
    connect(teammate)
    members.remove(owner, "ben")
    before = ways_in()
    call_command("backup", path)
    execute(EMPTY)
    restore(path)
    assert ways_in() == before

    for options in (["--replace"], []):
        restore(path, "--revoke-access", *options)
        assert (TOTPDevice.objects.count(), RecoveryCode.objects.count()) == (0, 0)
        assert (ProviderAccount.objects.get().user, Team.objects.get().requires_two_step) == (teammate, True)
        if options:
            execute(EMPTY)


def test_a_backup_of_an_earlier_version_switches_no_second_step_off(path):
    execute(EMPTY + RELEASED.read_text())
    call_command("backup", path)
    restore(path, "--replace")
    user = User.objects.filter(is_owner=True).first()
    enrol(user)
    connect(user)
    two_step.set_required(user, True)
    before = ways_in()
    restore(path, "--replace")
    assert ways_in() == before
