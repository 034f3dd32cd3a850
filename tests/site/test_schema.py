"""Schemathesis calls every operation with generated input, and checks each answer against the schema."""

import os
from io import StringIO

import pytest
import schemathesis
from django.core.management import call_command
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from accounts.services import create_token
from tests.site.firm import furnish, value_for

EXAMPLES = int(os.environ.get("SCHEMA_EXAMPLES", 6))  # of valid and of invalid input, for each operation
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def schema(db):
    """As Django's own test client does, this keeps requests from closing the test's connection."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/schema/?format=json", get_wsgi_application())
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_the_schema_is_valid():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=(schema := StringIO()))
    assert "/api/v1/conflicts/" in schema.getvalue()


@pytest.mark.parametrize("mode", GenerationMode, ids=lambda mode: mode.value)
def test_no_input_brings_a_server_error_or_an_answer_outside_the_schema(
    schema, owner, teammate, mode, subtests
):
    things = furnish(owner, teammate)
    headers = {"Authorization": f"Token {create_token(owner)}"}

    def fuzz(operation):
        @settings(
            derandomize=True,
            max_examples=EXAMPLES,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode), st.sampled_from([True, True, True, False]))
        def call(case, names_real_things):
            if names_real_things:  # or nearly every answer would be a 404
                case.path_parameters = {
                    name: str(value_for(things, operation.path, name)) for name in case.path_parameters or ()
                }
            with transaction.atomic():
                case.call_and_validate(headers=headers, checks=CHECKS)
                transaction.set_rollback(True)

        call()

    for operation in (result.ok() for result in schema.get_all_operations()):
        with subtests.test(operation.label):
            fuzz(operation)
