"""Keeps the history current when a thread changes in a way that calls for no reply."""

from contextlib import suppress
from dataclasses import dataclass

from bot.concurrency import in_thread
from bot.files.hosts import AllowedHosts
from bot.github.repository import Repository, unless_missing
from bot.model import InputError
from bot.reconcile.configs import Configs
from bot.reconcile.events import StatusChange
from bot.reconcile.knowledge import Knowledge
from bot.reconcile.recording import Recorder, crash_in, keeps_history
from bot.rules.config import InvalidFile
from bot.server.storage.sql_store import SqlStore


@dataclass(frozen=True, slots=True)
class Endings:
    store: SqlStore
    configs: Configs
    knowledge: Knowledge
    hosts: AllowedHosts

    async def note(self, change: StatusChange, repository: Repository) -> None:
        with unless_missing(301), suppress(InputError):
            await self._note(change, repository)

    async def _note(self, change: StatusChange, repository: Repository) -> None:
        issue, history = await repository.issue(change.number, change.issue_id), self.store.history
        if issue.updated_at and change.updated_at and issue.updated_at < change.updated_at:
            repository.doubt("GitHub does not show the change yet")
        await self.store.set_resolved(change, resolved=issue.thread([]).resolved)
        config = None
        with suppress(InvalidFile):  # a deleted answer must go even then
            config = await self.configs.get(change.installation, repository)
        if config and not keeps_history(config):
            return await history.erase(change)
        comments = await repository.comments(change.number)
        thread = issue.thread([post for post in comments if post.id != change.deleted_comment])
        # The stored terms may have come from a file that is no longer kept.
        stored = await history.get(change)
        terms, signature = stored and stored.terms, None
        if config and not terms:
            project = await self.knowledge.source(change.repository_id, repository).project(config)
            texts = await self.store.texts(change)
            terms, signature = await in_thread(crash_in, thread, config, project, texts, self.hosts)
        if terms:
            recorder = Recorder(repository)
            crash = await recorder.record(change.number, terms, thread)
            if recorder.unsure:
                repository.doubt("a commenter's role")
            await history.amend(change, crash, signature)
        return None
