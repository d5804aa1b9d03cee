"""The whole flow against a GitHub that we did not write."""

import asyncio
import base64
import json
from contextlib import suppress

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from bot.rules.config import CONFIG_PATH
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from bot.tools.standin.access import private_key_pem
from tests.server.world import OOM, OWN_RULE, STALE, crashbot

SECRET = "emulator secret"
LOGINS = ("maintainer", "reporter")


def _seed(webhook):
    app = {
        "app_id": 1,
        "slug": "crashbot",
        "name": "crashbot",
        "private_key": private_key_pem(),
        "permissions": {"issues": "write", "contents": "read"},
        "events": ["issues", "issue_comment"],
        "webhook_url": webhook,
        "webhook_secret": SECRET,
        "installations": [{"installation_id": 7, "account": "maintainer"}],
    }
    github = {
        "users": [{"login": login} for login in LOGINS],
        "repos": [{"owner": "maintainer", "name": "widgets"}],
        "apps": [app],
    }
    return {"tokens": {login: {"login": login} for login in LOGINS}, "github": github}


class Emulated:
    def __init__(self, url, server):
        self.url, self.server = url, server

    async def call(self, method, path, login="reporter", **body):
        url, headers = (
            f"{self.url}/repos/maintainer/widgets{path}",
            {"Authorization": f"token {login}"},
        )
        async with aiohttp.request(method, url, headers=headers, json=body or None) as response:
            response.raise_for_status()
            answer = None if response.status == 204 else await response.json()
        if method != "GET":
            await asyncio.sleep(0.3)  # it delivers after it answers
            await self.server.settle()
        return answer

    async def open(self, body):
        return (
            f"/issues/{(await self.call('POST', '/issues', title='It stops', body=body))['number']}"
        )

    async def replies(self, issue):
        comments = await self.call("GET", f"{issue}/comments")
        return [comment for comment in comments if comment["user"]["login"] == "crashbot[bot]"]

    async def labels(self, issue):
        return {label["name"] for label in (await self.call("GET", issue))["labels"]}


@pytest.fixture
async def github(node_modules, tmp_path):
    port, hook_port = unused_port(), unused_port()
    url, seed = f"http://127.0.0.1:{port}", tmp_path / "seed.json"
    seed.write_text(json.dumps(_seed(f"http://127.0.0.1:{hook_port}/webhook")))
    emulator = await asyncio.create_subprocess_exec(
        *("node", node_modules / "emulate/dist/index.js", "start", "--service", "github"),
        *("--host", "127.0.0.1", "--port", str(port), "--base-url", url, "--seed", seed),
        stdout=asyncio.subprocess.DEVNULL,
    )
    settings = {
        "GITHUB_API_URL": url,
        "GITHUB_APP_ID": "1",
        "GITHUB_WEBHOOK_SECRET": SECRET,
        "CRASHBOT_ATTACHMENT_HOSTS": url,
        "PORT": str(hook_port),
    }
    try:
        await _listening(port)
        # The stand-in is never started: it only lends its key.
        async with ServerProcess(StandIn(), f"sqlite:///{tmp_path}/jobs.db", settings) as server:
            yield Emulated(url, server)
    finally:
        emulator.terminate()
        await emulator.wait()


async def _listening(port):
    async with asyncio.timeout(30):
        while True:
            with suppress(OSError):
                return (await asyncio.open_connection("127.0.0.1", port))[1].close()
            await asyncio.sleep(0.1)


async def test_a_reply_is_posted_updated_and_withdrawn(github):
    issue = await github.open(OOM)
    [first] = await github.replies(issue)
    assert OOM in first["body"]
    assert await github.labels(issue) >= {"crash", "cuda"}

    await github.call("PATCH", issue, body="训练的时候报错：\n\n段错误 (核心已转储)")
    [second] = await github.replies(issue)
    assert second["id"] == first["id"]
    assert "段错误" in second["body"]
    assert "cuda" not in await github.labels(issue)

    await github.call("POST", f"{issue}/labels", "maintainer", labels=["question"])
    await github.call("PATCH", issue, title="Thanks", body="It works.")
    assert await github.replies(issue) == []
    assert await github.labels(issue) == {"question"}


async def test_a_repositorys_rule_answers_a_late_log(github):
    content = base64.b64encode(OWN_RULE.encode()).decode()
    await github.call(
        "PUT", f"/contents/{CONFIG_PATH}", "maintainer", message="Add", content=content
    )
    issue = await github.open(None)
    assert await github.replies(issue) == []
    await github.call("POST", f"{issue}/comments", body=STALE)
    [reply] = await github.replies(issue)
    assert "Stale cache" in reply["body"]


async def test_people_outrank_the_bot(github):
    issue = await github.open(OOM)
    [reply] = await github.replies(issue)
    await github.call("DELETE", f"/issues/comments/{reply['id']}", "maintainer")
    await github.call("DELETE", f"{issue}/labels/cuda", "maintainer")
    await github.call("PATCH", issue, body=f"{OOM}\n\nAny ideas?")
    assert await github.replies(issue) == []
    await github.call("POST", f"{issue}/comments", "maintainer", body="/crashbot retriage")
    assert len(await github.replies(issue)) == 1
    assert "cuda" not in await github.labels(issue)


async def test_triage_reads_an_issue_by_its_address(github):
    address = f"{github.url}/maintainer/widgets{await github.open(OOM)}"
    settings = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": "maintainer"}
    status, output, errors = await crashbot("triage", address, "--json", **settings)
    assert status == 0, errors
    assert OOM in json.loads(output)["comment"]
