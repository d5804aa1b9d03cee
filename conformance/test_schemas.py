"""One day in an installation's life, with every message checked against GitHub's schemas."""

import asyncio
import json
import signal
from dataclasses import dataclass

import pytest
from aiohttp import web

from bot.rules.config import CONFIG_PATH
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from conformance.openapi import Description
from tests.server.world import NO_MODULE, OOM, OWN_RULE, STALE, World, crashbot, until


@dataclass
class Exchange:
    method: str
    path: str
    query: dict
    body: bytes
    status: int
    answer: bytes | None


async def _live_a_day(world, database):
    github, repository = world.github, world.repository
    github.push(repository, {CONFIG_PATH: OWN_RULE.encode()})
    issue = await world.open(OOM)
    await world.edit(issue, STALE)
    await world.say(issue, "/crashbot retriage", author="maintainer")
    github.edit_comment(await world.say(issue, "On Linux"), "On Windows")
    await crashbot("feedback", DATABASE_URL=database, **github.environment())
    await crashbot("doctor", DATABASE_URL=database, **github.environment())
    github.remove_label(issue, "crash")
    await world.edit(issue, "Never mind.")
    other = await world.open(NO_MODULE)
    github.delete_comment(other.bot_comments[0])
    for change in (github.close_issue, github.reopen_issue, github.lock_issue, github.delete_issue):
        change(other)
    github.transfer_issue(issue, world.add_repository("gadgets"))
    github.push(repository, {CONFIG_PATH: b"mode: loud"})
    await world.settle()
    await world.server.stop(signal.SIGKILL)
    missed = await _open_unheard(world)
    await world.server.start()
    await until(lambda: missed.bot_comments)
    await world.settle()
    github.remove_from_installation(repository)
    github.uninstall(world.installation)
    await world.settle()


async def _open_unheard(world):
    issue = world.github.open_issue(world.add_repository("tools"), "It stops", OOM)
    await world.github.hooks.flush()
    return issue


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    database, exchanges = f"sqlite:///{tmp_path_factory.mktemp('day')}/crashbot.db", []

    @web.middleware
    async def record(request, handler):
        asked = request.method, request.rel_url.raw_path, dict(request.query), await request.read()
        try:
            response = await handler(request)
        except web.HTTPException as refusal:
            exchanges.append(Exchange(*asked, refusal.status, None))
            raise
        answer = response.body if response.content_type == "application/json" else None
        exchanges.append(Exchange(*asked, response.status, answer))
        return response

    async def live():
        github = StandIn()
        github.permissions["checks"] = "write"
        github.app.middlewares.append(record)
        async with github, ServerProcess(github, database) as server:
            await _live_a_day(World(github, server), database)
        return github.hooks.deliveries

    return asyncio.run(live()), exchanges


@pytest.fixture(scope="module")
def rest(node_modules):
    description = Description(node_modules / "@octokit/openapi/generated/api.github.com.json")
    # As published, an installation's account is a user and an enterprise at once.
    installation = description.resolve({"$ref": "#/components/schemas/installation"})
    account = installation["properties"]["account"]["anyOf"][1]
    account["anyOf"] = account.pop("allOf")
    return description


def test_the_stand_ins_deliveries_are_githubs(day, node_modules):
    hooks = Description(node_modules / "@octokit/openapi-webhooks/generated/api.github.com.json")
    problems, kinds = set(), set()
    for delivery in day[0]:
        name = "-".join(filter(None, [delivery.event, delivery.payload.get("action")]))
        body = hooks.document["webhooks"][name.replace("_", "-")]["post"]["requestBody"]
        problems |= {f"{name} {problem}" for problem in hooks.problems(body, delivery.payload)}
        kinds.add(name)
    assert not sorted(problems)
    assert len(kinds) >= 15


def test_our_requests_are_ones_that_github_takes(day, rest):
    problems, used = set(), set()
    for call in day[1]:
        operation = rest.operation(call.method, call.path)
        name = operation["operationId"]
        known = {rest.resolve(parameter)["name"] for parameter in operation.get("parameters", [])}
        found = [f"has no parameter {key}" for key in call.query.keys() - known]
        if call.body and "requestBody" in operation:
            found += rest.problems(operation["requestBody"], json.loads(call.body))
        problems |= {f"{name} {problem}" for problem in found}
        used.add(name)
    assert not sorted(problems)
    assert len(used) >= 20


def test_the_stand_ins_answers_are_githubs(day, rest):
    problems, checked = set(), 0
    for call in day[1]:
        operation = rest.operation(call.method, call.path)
        documented = operation["responses"].get(str(call.status))
        found = [] if documented else [f"never answers {call.status}"]
        if documented and call.answer and "content" in rest.resolve(documented):
            found, checked = rest.problems(documented, json.loads(call.answer)), checked + 1
        problems |= {f"{operation['operationId']} {problem}" for problem in found}
    assert not sorted(problems)
    assert checked >= 50
