import os

import pytest

from benchmarks import postgres as postgres_cluster
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from tests.server.world import World


@pytest.fixture(scope="session")
def database_url(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('service')}/crashbot.db"


@pytest.fixture(scope="session")
async def running(database_url):
    # With no reading in the background, every call and every injected fault is the test's own.
    settings = {"CRASHBOT_MAX_ATTEMPTS": "4", "CRASHBOT_HISTORY_PERCENT": "0"}
    async with StandIn() as github, ServerProcess(github, database_url, settings) as server:
        yield github, server
    assert not [line for line in server.logs if line["level"] == "plain" or "traceback" in line]


@pytest.fixture
def world(running):
    """Tests share one server, and each has an installation of its own."""
    github, server = running
    permissions = dict(github.permissions)
    yield World(github, server)
    github.faults.scripted.clear()
    github.access.token_lag_seconds = 0
    github.hooks.form_encoded = False
    github.permissions.clear()
    github.permissions.update(permissions)


@pytest.fixture(scope="session")
def postgres():
    if not postgres_cluster.programs() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with postgres_cluster.cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/crashbot.db"
    return request.getfixturevalue("postgres").new_database()
