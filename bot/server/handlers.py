"""What each kind of job does."""

from dataclasses import dataclass, replace

from bot.github.app import App
from bot.github.repository import Repository, unless_missing
from bot.reconcile.configs import Configs
from bot.reconcile.events import ConfigPush, IssueEvent, Outcome, Removal, StatusChange, Uninstall
from bot.reconcile.reconciler import Reconciler
from bot.server.config_check import check_push
from bot.server.queue.engine import Engine
from bot.server.queue.job import Job
from bot.server.storage.sql_store import SqlStore

_FILE_TRIES = 3


@dataclass(frozen=True, kw_only=True)
class Handlers:
    app: App
    store: SqlStore
    configs: Configs
    reconciler: Reconciler
    engine: Engine

    async def handle(self, job: Job) -> Outcome | None:
        """Gives `None` after reading files: the reply is another job's."""
        event = job.event
        if isinstance(event, Uninstall):
            return await self._uninstall(event)
        repository = Repository(self.app.installation(event.installation or 0), event.repository)
        match event:
            case IssueEvent() if job.stage == "reply":
                login = await self.app.login()
                return await self.reconciler.reconcile(event, repository, login, read_files=False)
            case IssueEvent():
                images, last_try = job.stage == "images", job.failures + 1 >= _FILE_TRIES
                return await self.reconciler.read_files(
                    event, repository, images=images, last_try=last_try
                )
            case Removal():
                return await self._note_removal(event)
            case StatusChange():
                return await self._note_status(event, repository)
            case ConfigPush():
                return await check_push(event, repository, self.configs)

    async def _note_removal(self, removal: Removal) -> Outcome:
        memory = await self.store.load(removal)
        if removal.label:
            labels = memory.labels
            barred = labels.barred | {removal.label.casefold()}
            memory = replace(memory, labels=replace(labels, barred=barred))
        elif await self.app.login() in (removal.comment_author, None):
            # Usually known already, but not if we died between posting it and saving its id.
            memory = replace(memory, comment_id=memory.comment_id or removal.comment_id)
        await self.store.save(removal, memory)
        return Outcome("noted", f"a person removed a {'label' if removal.label else 'comment'}")

    async def _note_status(self, change: StatusChange, repository: Repository) -> Outcome:
        if change.gone:
            await self.store.forget_issue(change)
            return Outcome("noted", "the issue was deleted or transferred")
        if await self.store.has_crash(change):
            with unless_missing(301):
                thread = await repository.thread(change.number, change.issue_id)
                await self.store.set_resolved(change, resolved=thread.resolved)
        return Outcome("noted", "the issue was closed")

    async def _uninstall(self, uninstall: Uninstall) -> Outcome:
        if uninstall.whole:
            await self.engine.chore(self.engine.jobs.forget, uninstall.installation)
        await self.store.forget(uninstall)
        return Outcome("noted", "uninstalled; its data was deleted")
