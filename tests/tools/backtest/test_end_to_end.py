"""The manual's commands, as written, beside the real server."""

import asyncio
import os
import re
import sys
from pathlib import Path

import pytest

from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from tests.tools.backtest.samples import day, stale_index

MANUAL = (Path(__file__).parents[3] / "docs" / "backtest.md").read_text("utf-8")
CONFIG = ".github/crashbot.yml"


def manual_block(language):
    section = MANUAL.partition("## From an unknown crash to a live rule")[2]
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]


async def shell(command):
    script = f'crashbot() {{ "{sys.executable}" -m bot "$@"; }}; {command}'
    process = await asyncio.create_subprocess_shell(script, stdout=asyncio.subprocess.PIPE)
    out, _ = await process.communicate()
    assert process.returncode == 0, command
    return out.decode()


@pytest.fixture
async def github(monkeypatch, tmp_path):
    async with StandIn() as github:
        monkeypatch.setenv("GITHUB_API_URL", github.url)
        monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/server.db")
        monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        yield github


async def test_five_commands_lead_from_an_unknown_crash_to_an_answered_webhook(github, repository):
    github.open_issue(repository, "Stops", stale_index(3), created_at=day(0))
    github.open_issue(repository, "Stops too", stale_index(3, "bob"), created_at=day(1))
    await shell(
        "git init -q --bare -b main remote.git && git init -q -b main . && git remote add origin remote.git"
        " && git config user.name test && git config user.email test@example.com"
        " && git commit -q --allow-empty -m start && git push -q -u origin main"
    )
    commands = manual_block("sh").replace("\\\n", "").splitlines()
    assert len(commands) <= 5
    async with ServerProcess(github, os.environ["DATABASE_URL"]) as server:
        summary, *_ = [await shell(command) for command in commands]
        assert commands[1].partition(" --title")[0] in summary
        pushed = await shell(f"git -C remote.git show main:{CONFIG}")
        assert pushed == manual_block("yaml")
        github.push(repository, {CONFIG: pushed.encode()})
        issue = github.open_issue(repository, "Will not start", stale_index(41, "carol"))
        await server.settle()
    assert "Delete index.db and run again." in issue.comments[0].body


async def test_the_servers_first_reply_links_to_backtested_issues(github, repository):
    github.close_issue(github.open_issue(repository, "Stops", stale_index(3), created_at=day(0)))
    github.open_issue(repository, "Stops too", stale_index(4), created_at=day(1))
    assert "Stored 2 crashes" in await shell("crashbot backtest acme/widgets --fill-history")
    async with ServerProcess(github, os.environ["DATABASE_URL"]) as server:
        issue = github.open_issue(repository, "Will not start", stale_index(41))
        await server.settle()
    assert re.search(r"#1 \(.+\), #2\b", issue.comments[0].body)
