import hmac
import json

import aiohttp
import pytest

from bot.tools.standin.hooks import Delivery
from tests.server.world import OOM, OWN_RULE, STALE, reply


async def post(world, body, **changed):
    headers = {
        "Content-Type": "application/json",
        "X-GitHub-Event": "issues",
        "X-GitHub-Delivery": "1",
        "X-Hub-Signature-256": world.github.hooks.sign(body),
    } | {name.replace("_", "-"): value for name, value in changed.items()}
    headers = {name: value for name, value in headers.items() if value is not None}
    async with aiohttp.request(
        "POST", world.github.hooks.url, data=body, headers=headers
    ) as answer:
        return answer.status


def unsent(world):
    """A new issue, and the delivery that would tell of it."""
    hooks = world.github.hooks
    url, hooks.url = hooks.url, None
    issue = world.github.open_issue(world.repository, "It crashes", OOM)
    hooks.url = url
    return issue, hooks.deliveries[-1]


@pytest.mark.parametrize("signature", [None, "", "sha256=" + "0" * 64, "sha256=é", "sha1"])
async def test_only_the_sha256_signature_is_accepted(world, signature):
    issue, delivery = unsent(world)
    body = json.dumps(delivery.payload).encode()
    sha1 = "sha1=" + hmac.new(world.github.hooks.secret.encode(), body, "sha1").hexdigest()
    signature = sha1 if signature == "sha1" else signature
    assert await post(world, body, X_Hub_Signature_256=signature, X_Hub_Signature=sha1) == 401
    await world.settle()
    assert not issue.comments


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"{}",
        b"\xff",
        b"[" * 100_000,
        b'{"action": "opened", "issue": 1}',
    ],
    ids=range(8),
)
async def test_a_malformed_body_is_refused(world, body):
    assert await post(world, body) == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"X_GitHub_Event": None},
        {"X_GitHub_Delivery": None},
        {"Content_Type": "text/plain"},
        {"Content_Type": "application/json; charset=unknown"},
        {"Content_Type": "application/x-www-form-urlencoded"},
    ],
)
async def test_malformed_headers_are_refused(world, headers):
    assert await post(world, json.dumps(unsent(world)[1].payload).encode(), **headers) == 400


@pytest.mark.parametrize("event", ["ping", "star"])
async def test_other_events_are_acknowledged(world, event):
    assert await post(world, b'{"zen": "x"}', X_GitHub_Event=event) == 200


@pytest.mark.parametrize("form_encoded", [False, True])
async def test_a_delivery_of_25_mb_is_answered(world, form_encoded):
    issue, delivery = unsent(world)
    delivery.payload["padding"] = "x" * 25_000_000
    world.github.hooks.form_encoded = form_encoded
    assert await world.github.hooks.send(delivery) == 202
    await world.settle()
    assert OOM in reply(issue)


async def test_repeats_give_one_comment(world):
    issue, delivery = unsent(world)
    for _ in range(5):
        world.github.hooks.send_soon(delivery)
        world.github.hooks.emit("issues", delivery.payload)
    await world.settle()
    assert len(world.requests("POST", "/comments")) == len(issue.comments) == 1


async def test_two_events_with_one_delivery_id_both_count(world):
    issues, deliveries = zip(unsent(world), unsent(world), strict=True)
    for delivery in deliveries:
        await world.github.hooks.send(Delivery(event="issues", payload=delivery.payload, guid="7"))
    await world.settle()
    assert all(map(reply, issues))


async def test_health_and_readiness(world):
    for route in ("healthz", "readyz"):
        async with aiohttp.request("GET", f"{world.server.url}/{route}") as answer:
            assert answer.status == 200


async def test_metrics_name_no_repository_and_no_own_rule(world):
    before = (await world.server.metric("crashbot_rule_hits_total")).get("other", 0)
    world.configure(OWN_RULE)
    await world.open(STALE)
    rule = world.outcome(await world.open(OOM))["rule"]
    hits = await world.server.metric("crashbot_rule_hits_total")
    assert hits["other"] == before + 1 and hits[rule] >= 1
    assert (await world.server.metric("crashbot_outcomes_total"))["commented"] >= 2
    assert (await world.server.metric("crashbot_job_seconds_count"))[""] >= 2
    async with aiohttp.request("GET", f"{world.server.url}/metrics") as answer:
        text = await answer.text()
    assert "myproject" not in text and "acme" not in text


async def test_logs_give_the_delivery_and_the_reason_but_no_secret(world):
    issue = await world.open("Please add a dark theme.", title="Feature request")
    entry = world.outcome(issue)
    assert entry["delivery"] == world.github.hooks.deliveries[-1].guid
    assert entry["outcome"] == "silent" and "no crash" in entry["reason"]
    logs = json.dumps(world.server.logs)
    secrets = [*world.github.access.tokens, world.github.hooks.secret, "PRIVATE KEY", "eyJ"]
    assert not [secret for secret in secrets if secret in logs]
