"""Reads each repository's past issues in the background, a page at a time. It only reads."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pydantic import ValidationError

from bot.concurrency import TENANT, in_thread
from bot.core.project import Project
from bot.files.hosts import AllowedHosts
from bot.github.app import App
from bot.github.errors import GitHubError, RateLimited, Refused, Unavailable
from bot.github.history import Ending, GitHubHistory
from bot.github.repository import Repository
from bot.github.thread import IssueJson
from bot.model import InputError
from bot.reconcile.configs import Configs
from bot.reconcile.knowledge import Knowledge
from bot.reconcile.memory import OnIssue
from bot.reconcile.recording import Recorder, crash_in, keeps_history
from bot.rules.config import Config, InvalidFile
from bot.server.logs import describe, log
from bot.server.storage.sql_history import Reading
from bot.server.storage.sql_store import SqlStore, gone_marks

DISCOVER_SECONDS = 6 * 3600
IDLE_SECONDS = 2
# The last outlasts a rate limit.
_LISTING_PAUSES = (0, 5, 60, 3600)
# Several listings, so that one refusal erases nothing.
_UNLISTED_SECONDS = 4 * DISCOVER_SECONDS
# After this many failures on a page, an issue whose thread fails is kept without it.
_PATIENCE = 4
_AT_ONCE = 0.001


@dataclass(frozen=True, kw_only=True)
class Reader:
    app: App
    store: SqlStore
    knowledge: Knowledge
    hosts: AllowedHosts
    share: float
    """It stops while more than this much of an installation's rate limit is used, by anyone."""
    give_way: Callable[[], Awaitable[None]]
    # Apart from the jobs' own, so that no reply waits for a fetch of ours.
    configs: Configs = field(default_factory=Configs)

    async def discover(self) -> None:
        """Finds those installed before, or while no event came, and rechecks each one's setting."""
        started, due = time.time(), await self.app.installations()
        for pause in _LISTING_PAUSES:
            await asyncio.sleep(pause if due else 0)
            due = [installation for installation in due if not await self._list(installation)]
        await self.store.history.erase_unlisted(started - _UNLISTED_SECONDS)

    async def _list(self, installation: int) -> bool:
        try:
            names = await self.app.repositories(installation)
        except GitHubError as error:
            reason = describe(error)
            log("repositories were not listed", installation=installation, reason=reason)
            return False
        await self.store.history.enrol(installation, names)
        return True

    async def step(self) -> float:
        TENANT.set(Reader)
        self.store.history.has_work.clear()
        await self.store.history.sweep()
        if self.share and (reading := await self.store.history.claim()):
            await self._take_turn(reading)
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.store.history.has_work.wait(), IDLE_SECONDS)
        return _AT_ONCE

    async def _take_turn(self, reading: Reading) -> None:
        try:
            cursor = await self._read_page(reading)
        except RateLimited as limit:
            log("history waits", repository=reading.repository, seconds=round(limit.seconds))
            await self.store.history.release(reading, limit.seconds + 1)
        except Exception as error:
            trace = None if isinstance(error, GitHubError | InvalidFile) else error
            name, reason = reading.repository, describe(error)
            log(
                "history was not read", logging.WARNING, repository=name, reason=reason, trace=trace
            )
            pause = min(4.0 ** min(reading.failures, 10), DISCOVER_SECONDS)
            await self.store.history.release(replace(reading, failures=reading.failures + 1), pause)
        else:
            done = replace(reading, cursor=cursor, failures=0)
            await self.store.history.release(done, 0 if cursor else None)
            if reading.cursor and not cursor:
                log("history read", repository=reading.repository)

    async def _read_page(self, reading: Reading) -> str | None:
        """Gives the next page's cursor."""
        repository = Repository(self.app.installation(reading.installation), reading.repository)
        await self._await_turn(repository)
        # Another repository may have taken the name. It also shows that a 404 can be believed.
        if await repository.id() != reading.repository_id:
            raise Refused(404, "another repository has its name now")
        self.configs.forget(reading.installation, repository)
        config = await self.configs.get(reading.installation, repository)
        if not keeps_history(config):
            await self.store.history.erase_repository(reading.repository_id)
            return None
        if not reading.cursor:
            return None
        github = GitHubHistory(repository.client, repository.full_name)
        issues, following = await github.page(reading.cursor)
        held = await self.store.history.held(reading, [issue.number for issue in issues])
        if issues := [issue for issue in issues if issue.number not in held]:
            project = await self.knowledge.source(reading.repository_id, repository).project(config)
            recorder = Recorder(repository)
            for issue in issues:
                await self._await_turn(repository)
                await self._read_issue(reading, issue, repository, recorder, config, project)
        return following

    async def _read_issue(
        self,
        reading: Reading,
        issue: IssueJson,
        repository: Repository,
        recorder: Recorder,
        config: Config,
        project: Project,
    ) -> None:
        """Only a crash in the opening post earns the calls for the rest."""
        where = OnIssue(
            installation=reading.installation,
            repository_id=reading.repository_id,
            repository=reading.repository,
            number=issue.number,
        )
        thread, texts = issue.thread([]), await self.store.texts(where)
        terms, signature = await in_thread(crash_in, thread, config, project, texts, self.hosts)
        if not terms:
            return
        try:
            if issue.comments:
                thread = issue.thread(await repository.comments(issue.number))
                whole = await in_thread(crash_in, thread, config, project, texts, self.hosts)
                terms, signature = whole[0] or terms, whole[1]
            crash = await recorder.record(issue.number, terms, thread)
        except (Refused, Unavailable, InputError, ValidationError) as error:
            if isinstance(error, Refused) and error.status in (301, 404, 410):
                return
            if isinstance(error, GitHubError) and reading.failures < _PATIENCE:
                raise
            crash = recorder.as_known(issue.number, terms, issue.thread([]), Ending())
        await self.store.history.add(
            reading, crash, signature, unless_marked=gone_marks(where)["issue"]
        )

    async def _await_turn(self, repository: Repository) -> None:
        if seconds := repository.client.seconds_until_within(self.share):
            raise RateLimited(seconds)
        await self.give_way()
