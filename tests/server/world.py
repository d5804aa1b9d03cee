"""A running server, the stand-in that it talks to, and a repository of the test's own."""

import asyncio
import itertools
import os
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.rules.config import CONFIG_PATH
from tests import command

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
NO_MODULE = "ModuleNotFoundError: No module named 'yaml'"
STALE = "RuntimeError: cache version 3 is not supported"
OWN_RULE = """
rules:
  - id: myproject.stale-cache
    match: ['cache version (?P<found>\\d+) is not supported']
    title: Stale cache
    causes: [{text: 'The cache has format {found}.'}]
    labels: [cache]
"""
LONG_AGO = datetime.now(UTC) - timedelta(days=400)

_numbers = itertools.count(1)


class World:
    def __init__(self, github, server):
        self.github, self.server = github, server
        self.installation = next(_numbers)
        self.repository = self.add_repository("widgets")
        self._first_request = len(github.requests)

    def add_repository(self, name, **options):
        full_name = f"acme{self.installation}/{name}"
        return self.github.add_repository(full_name, installation=self.installation, **options)

    def configure(self, text, repository=None):
        (repository or self.repository).files[CONFIG_PATH] = text.encode()

    async def push(self, text, **options):
        sha = self.github.push(self.repository, {CONFIG_PATH: text.encode()}, **options)
        await self.settle()
        return sha

    @contextmanager
    def unheard(self):
        """What happens meanwhile is not delivered."""
        hooks = self.github.hooks
        url, hooks.url = hooks.url, None
        yield
        hooks.url = url

    async def settle(self):
        await self.server.settle()

    async def open(self, body=OOM, title="It crashes", repository=None, **options):
        issue = self.github.open_issue(repository or self.repository, title, body, **options)
        await self.settle()
        return issue

    async def edit(self, issue, body, **options):
        self.github.edit_issue(issue, body=body, **options)
        await self.settle()

    async def say(self, issue, body, author=""):
        comment = self.github.add_comment(issue, body, author=author)
        await self.settle()
        return comment

    def requests(self, method=None, part=""):
        recent = self.github.requests[self._first_request :]
        return [r for r in recent if method in (None, r.method) and part in r.path]

    def writes(self):
        return [r for r in self.requests(part="/repos") if r.method != "GET"]

    def outcome(self, issue):
        subject = f"{issue.repository.full_name}#{issue.number}"
        return [entry for entry in self.server.logs if entry.get("subject") == subject][-1]


def reply(issue):
    """The text of the bot's one comment."""
    (comment,) = issue.bot_comments
    return comment.body


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def crashbot(*arguments, **settings):
    """The command, with none of the developer's own settings in sight."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("GITHUB_", "DATABASE_"))}
    settings = {"CRASHBOT_CREDENTIALS": os.devnull, "COLUMNS": "100"} | settings
    return await command.crashbot(*arguments, inherited=inherited, **settings)
