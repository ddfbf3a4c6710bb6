"""Schemathesis makes requests from `openapi.json`, and checks the answers against it."""

import asyncio
from collections import defaultdict

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from civbot_sandbox.testing import visitor
from tests.api.reading import read
from tests.webui.leaks import UNLIMITED
from tests.webui.test_accessibility import fill

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture
def civbot_config():
    return UNLIMITED


def statuses_of(description, address):
    schema, statuses = schemathesis.openapi.from_dict(description), defaultdict(set)
    schema.validate()

    def check(case):
        answer = case.call_and_validate(base_url=address, checks=CHECKS)
        statuses[case.path].add(answer.status_code)

    for operation in (each.ok() for each in schema.get_all_operations()):
        # Invented ids and filters mostly find nothing, so each route also gets a plain request.
        check(operation.Case(path_parameters={each.name: 2 for each in operation.path_parameters}))
        quick = settings(
            max_examples=20,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        seed(5)(quick(given(case=operation.as_strategy())(check)))()
    return statuses


@pytest.mark.slow
async def test_every_answer_is_as_described(league):
    await fill(league)
    await league.set("webui.public", "yes")
    async with visitor(league) as site:
        description = await read(site, "openapi.json")
    statuses = await asyncio.to_thread(statuses_of, description, league.site)
    assert {path for path in statuses if 200 in statuses[path]} == description["paths"].keys()
    assert {400, 404} <= set().union(*statuses.values())
