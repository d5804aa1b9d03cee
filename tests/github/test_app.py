import asyncio

import pytest

from bot.github.app import App
from bot.github.client import new_session
from bot.tools.standin import StandIn
from bot.tools.standin.access import private_key_pem
from bot.tools.standin.server import APP_ID


@pytest.fixture
async def github():
    async with StandIn() as github:
        github.add_repository()
        yield github


@pytest.fixture
async def read(github):
    async with new_session() as session:
        app = App(session, github.url, str(APP_ID), private_key_pem())
        yield lambda: app.installation(1).getitem("/repos/acme/widgets")


def statuses(github, ending):
    return [request.status for request in github.requests if request.path.endswith(ending)]


async def test_calls_share_one_token(github, read):
    await asyncio.gather(read(), read(), read())
    assert statuses(github, "/access_tokens") == [201]


async def test_a_token_is_renewed_before_it_expires(github, read):
    github.access.token_seconds = 3
    await read()
    await asyncio.sleep(1.6)
    await read()
    assert statuses(github, "/access_tokens") == [201, 201]
    assert statuses(github, "/widgets") == [200, 200]


async def test_a_revoked_token_is_replaced(github, read):
    await read()
    github.access.tokens.clear()
    await read()
    assert statuses(github, "/widgets") == [200, 401, 200]
