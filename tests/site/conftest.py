from types import SimpleNamespace

import dj_database_url
import pytest
from django.conf import settings
from django.db.backends.postgresql.operations import DatabaseOperations
from django.test import Client
from rest_framework.test import APIClient

from accounts.members import set_role
from accounts.services import add_user, create_token
from accounts.sessions import JUST_SIGNED_IN
from harness.receiver import Receiver
from harness.site import new_home
from legalsite.celery import app
from legalsite.local.home import prepare_home
from legalsite.local.postgres import Postgres
from legalsite.local.redis import Redis
from legalsite.local.services import running
from tests.site.hooks import allow


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """A private Postgres and Redis, whatever the environment names."""
    with new_home() as home:
        postgres, redis = Postgres(prepare_home(home)), Redis(home)
        with running(home, [postgres, redis]):
            settings.DATABASES["default"].update(dj_database_url.parse(postgres.url))
            app.conf.broker_write_url = redis.url
            yield


@pytest.fixture(scope="session", autouse=True)
def flushable_audit_log():
    """Django empties every table after a test that commits, which the log's trigger would refuse."""
    flush, switch = DatabaseOperations.execute_sql_flush, "ALTER TABLE accounts_event {} TRIGGER append_only"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            DatabaseOperations,
            "execute_sql_flush",
            lambda self, statements: flush(
                self, [switch.format("DISABLE"), *statements, switch.format("ENABLE")]
            ),
        )
        yield


@pytest.fixture
def owner(db):
    return add_user("ada", "Marsh & Lowe", "quiet-harbour-9")


@pytest.fixture
def teammate(owner):
    return add_user("ben", "Marsh & Lowe", None)


@pytest.fixture
def read_only_member(owner):
    return set_role(owner, add_user("rhea", "Marsh & Lowe", None).username, is_read_only=True)


@pytest.fixture
def outsider(db):
    return add_user("eve", "Rival Chambers", None)


@pytest.fixture
def receiver(settings):
    """The one host to which webhooks may be sent."""
    with Receiver() as receiver:
        allow(settings, receiver.host)
        yield receiver


@pytest.fixture
def browser_of():
    def sign_in(user):
        client = Client()
        client.force_login(user)
        session = client.session
        JUST_SIGNED_IN.write(SimpleNamespace(session=session, user=user))
        session.save()
        return client

    return sign_in


@pytest.fixture
def api_of():
    return lambda user: APIClient(headers={"Authorization": f"Token {create_token(user)}"})


@pytest.fixture
def pages(owner, browser_of):
    return browser_of(owner)


@pytest.fixture
def api(owner, api_of):
    return api_of(owner)
