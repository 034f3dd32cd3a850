from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from accounts import links, members, services
from accounts.models import Link, Token, User
from tests.site.test_backup import RELEASED, execute

pytestmark = pytest.mark.django_db(transaction=True)

EMPTY = "DROP SCHEMA public CASCADE; CREATE SCHEMA public;"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "library.backup"


def restore(path, *options):
    output = StringIO()
    call_command("restore", path, *options, stdout=output)
    return output.getvalue()


def works(secret):
    return Client().get("/api/v1/cases/", headers={"Authorization": f"Token {secret}"}).status_code == 200


def is_signed_in(browser):
    return browser.get("/team/").status_code == 200


def test_what_was_revoked_since_the_backup_stays_revoked(owner, teammate, browser_of, path):
    kept, theirs = services.create_token(owner), services.create_token(teammate)
    leaked, leaked_secret = services.add_token(owner, "Leaked", read_only=False)
    (withdrawn, _), (waiting, _) = (links.make(owner, Link.Purpose.JOIN) for _ in range(2))
    browsers = [browser_of(owner), browser_of(owner), browser_of(teammate)]
    call_command("backup", path)
    services.revoke_token(owner, leaked.id)
    links.withdraw(owner, withdrawn.pk)
    members.remove(owner, teammate.username)
    browsers[1].session.delete()
    newer, newer_secret = services.add_token(owner, "Its successor", read_only=True)

    assert "stay so" in restore(path, "--replace")
    assert list(map(works, (kept, newer_secret, leaked_secret, theirs))) == [True, True, False, False]
    assert Token.objects.get(id=newer.id).read_only
    assert list(map(is_signed_in, browsers)) == [True, False, False]
    assert list(Link.objects.all()) == [waiting]
    assert list(User.objects.filter(is_active=True)) == [owner]


def test_a_changed_password_and_a_change_of_owner_stand(owner, teammate, path):
    call_command("backup", path)
    services.set_password(owner, "another-harbour-4")
    members.set_owner(owner, teammate.username, True)
    members.set_owner(owner, owner.username, False)
    restore(path, "--replace")
    assert User.objects.get(pk=owner.pk).check_password("another-harbour-4")
    assert User.objects.get(is_owner=True) == teammate


def test_a_change_of_role_stands_in_either_direction(owner, teammate, read_only_member, path):
    call_command("backup", path)
    members.set_role(owner, teammate.username, is_read_only=True)
    members.set_role(owner, read_only_member.username, is_owner=True)
    restore(path, "--replace")
    assert [user.role for user in User.objects.order_by("pk")] == ["owner", "read-only member", "owner"]


def test_a_team_whose_owner_joined_after_the_backup_can_be_given_one(owner, path):
    call_command("backup", path)
    successor = services.add_user("zoe", owner.team.name, None)
    members.remove(members.set_owner(owner, successor.username, True), owner.username)
    report = restore(path, "--replace")
    assert "must be added again: zoe." in report
    assert f"The team {owner.team} has no owner." in report
    assert services.add_user("zoe", owner.team.name, None).is_owner


def test_where_nothing_is_known_it_lists_who_can_get_in_and_can_shut_them_all_out(owner, pages, path):
    secret = services.create_token(owner)
    links.make(owner, Link.Purpose.JOIN)
    call_command("backup", path)
    execute(EMPTY)
    assert "ada, with 1 API token\n" in restore(path)
    assert works(secret)

    assert "resetlink" in restore(path, "--replace", "--revoke-access")
    assert (works(secret), is_signed_in(pages), Link.objects.count()) == (False, False, 0)
    assert not User.objects.get().has_usable_password()


def test_a_namesake_in_another_library_lends_no_password_or_token(owner, path):
    call_command("backup", path)
    User.objects.update(date_joined="2020-01-01T00:00Z", password="!")
    strangers = services.create_token(owner)
    restore(path, "--replace")
    assert (User.objects.get().password, works(strangers)) == (owner.password, False)


def test_a_backup_of_an_earlier_version_revives_nothing_either(path):
    execute(EMPTY + RELEASED.read_text())
    call_command("backup", path)
    restore(path, "--replace")
    assert Token.objects.all().delete()[0]
    assert User.objects.update(is_owner=False, is_read_only=True)
    restore(path, "--replace")
    assert not Token.objects.exists()
    assert not User.objects.filter(is_read_only=False).exists()
