"""One day in an installation's life, with every message checked against GitHub's schemas."""

import asyncio
import json
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from aiohttp import web

from bot.reconcile import action
from bot.rules.config import CONFIG_PATH
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from conformance.openapi import Description
from tests.reconcile.workflow import step_environment
from tests.server.crashes import FILES, LESSON, SHARDS, old_crash
from tests.server.world import NO_MODULE, OOM, OWN_RULE, STALE, World, crashbot, until

# The stand-in gives only the fields that crashbot reads.
ABRIDGED = ("repos/list-commits", "repos/compare-commits-with-basehead", "repos/list-tags")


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


async def _answer_from_the_past(world, folder):
    github, repository = world.github, world.repository
    repository.files.update(FILES)
    github.release(repository, "v1.2")
    with world.unheard():
        by_commit, by_pull, named, duplicate = (old_crash(github, repository) for _ in range(4))
        pull = github.open_issue(repository, "Fix", "", pull_request=True)
        pull.merge, duplicate.duplicate_of = github.commit(repository), by_pull
        github.add_comment(by_pull, LESSON, author="maintainer")
        github.add_comment(named, f"Fixed by #{pull.number}.", author="maintainer")
        for issue, closer in ((by_commit, pull.merge), (by_pull, pull), (named, None)):
            github.close_issue(issue, closer=closer)
        github.close_issue(duplicate, reason="duplicate")
        github.release(repository, "v1.3")
    github.install(world.installation)
    await world.server.history_read(repository.full_name)
    github.add_to_installation(world.add_repository("more"), world.installation)
    assert "`v1.3`; you have 1.2" in (await world.open(f"widgets 1.2\n{SHARDS}")).comments[0].body
    with world.unheard():
        issue = github.open_issue(repository, "It stops", SHARDS)
    payload, token = github.hooks.deliveries[-1].payload, github.access.mint(world.installation)
    await action.run(step_environment(folder, "issues", payload, github.url, token["token"]))
    assert "Reindex" in issue.comments[0].body


async def _open_unheard(world):
    issue = world.github.open_issue(world.add_repository("tools"), "It stops", OOM)
    await world.github.hooks.flush()
    return issue


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    folder = tmp_path_factory.mktemp("day")
    database, exchanges = f"sqlite:///{folder}/crashbot.db", []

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
            await _answer_from_the_past(World(github, server), folder)
            await _live_a_day(World(github, server), database)
        return github.hooks.deliveries

    deliveries, queries = asyncio.run(live()), [one for one in exchanges if one.path == "/graphql"]
    return deliveries, [one for one in exchanges if one not in queries], queries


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
    assert len(kinds) >= 17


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
    assert len(used) >= 28


def test_the_stand_ins_answers_are_githubs(day, rest):
    problems, checked = set(), 0
    for call in day[1]:
        operation = rest.operation(call.method, call.path)
        documented = operation["responses"].get(str(call.status))
        # Any call can meet a token that has just been revoked.
        found = [] if documented or call.status == 401 else [f"never answers {call.status}"]
        if documented and call.answer and "content" in rest.resolve(documented):
            found, checked = rest.problems(documented, json.loads(call.answer)), checked + 1
        if operation["operationId"] in ABRIDGED:
            found = _unknown_fields(rest, documented, call.answer)
        problems |= {f"{operation['operationId']} {problem}" for problem in found}
    assert not sorted(problems)
    assert checked >= 50


def _unknown_fields(rest, response, answer):
    def unknown(schema, value, path):
        schema = rest.resolve(schema)
        schema = rest.resolve(schema.get("anyOf", [schema])[-1])
        if isinstance(value, list):
            return [name for item in value for name in unknown(schema["items"], item, path)]
        if not isinstance(value, dict):
            return [] if value in schema.get("enum", [value]) else [f"{path} is {value}"]
        known = schema["properties"]
        inner = (unknown(known[key], value[key], f"{path}.{key}") for key in value.keys() & known)
        return [f"has no {path}.{key}" for key in value.keys() - known] + sum(inner, [])  # noqa: RUF017

    if not answer:
        return []
    schema = rest.resolve(response)["content"]["application/json"]["schema"]
    return unknown(schema, json.loads(answer), "$")


def test_our_query_and_the_stand_ins_answers_fit_githubs_graphql_schema(day, node_modules):
    calls = [json.loads(call.body) | json.loads(call.answer) for call in day[2]]
    command = ["node", Path(__file__).with_name("graphql.mjs"), node_modules]
    printed = subprocess.check_output(command, input=json.dumps(calls), text=True)
    assert json.loads(printed) == [{"data": call["data"]} for call in calls]
    for part in ('"closer":{"oid"', '"closer":{"mergeCommit"', '"pullRequest":{', 'Of":{"number"'):
        assert part in printed
