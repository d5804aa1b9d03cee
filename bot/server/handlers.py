"""What each kind of job does."""

import time
from dataclasses import dataclass, field, replace

from bot.concurrency import TENANT
from bot.github.app import App
from bot.github.repository import Repository
from bot.reconcile.configs import Configs
from bot.reconcile.events import (
    ConfigPush,
    Install,
    IssueEvent,
    Outcome,
    Removal,
    StatusChange,
    Uninstall,
)
from bot.reconcile.reconciler import Reconciler
from bot.server.config_check import check_push
from bot.server.endings import Endings
from bot.server.folding import Looks
from bot.server.parking import Parking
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
    parking: Parking
    endings: Endings
    looks: Looks = field(default_factory=Looks)

    async def handle(self, job: Job, *, patient: bool) -> Outcome | None:
        """Gives `None` after reading files: the reply is another job's."""
        event = job.event
        TENANT.set(event.installation)
        if isinstance(event, Uninstall):
            return await self._uninstall(event, job.received_at)
        if isinstance(event, Install):
            await self.store.history.enrol(event.installation, event.repositories)
            return Outcome("noted", "installed; its history will be read")
        client = self.app.installation(event.installation or 0)
        repository = Repository(client, event.repository, patient=patient)
        match event:
            case IssueEvent():
                return await self._on_issue(job, event, repository)
            case Removal():
                if not event.bot:
                    await self._note_removal(event)
                if event.label and not (event.bot and event.bot == await self.app.login()):
                    return await self._on_issue(job, event.look(), repository)
                return Outcome("noted", f"a {'label' if event.label else 'comment'} was removed")
            case StatusChange():
                return await self._note_status(event, repository, job.received_at)
            case ConfigPush():
                await self.parking.release_mended(event.installation)
                await self._recheck_history(event)
                return await check_push(event, repository, self.configs)

    async def _on_issue(
        self, job: Job, event: IssueEvent, repository: Repository
    ) -> Outcome | None:
        brings_files = job.stage != "reply" or bool(job.tried or job.rounds)
        if self.looks.cover(event, job.received_at, brings_files=brings_files):
            return Outcome("unchanged", "a later look has covered this event")
        try:
            outcome = await self._look(job, event, repository)
            if outcome and outcome.kind == "broken-config":
                await self.parking.park(job, event)
        finally:
            gone = await self.store.forget_again(event, job.received_at)
        return Outcome("silent", "the issue or the App was removed meanwhile") if gone else outcome

    async def _look(self, job: Job, event: IssueEvent, repository: Repository) -> Outcome | None:
        if job.stage != "reply":
            last_try = job.rounds > 0 or job.failures + 1 >= _FILE_TRIES
            return await self.reconciler.read_files(event, repository, job.stage, last_try=last_try)
        if event.moved_from:
            await self.store.move(event.moved_from, event)
        login, started = await self.app.login(), time.time()
        outcome = await self.reconciler.reconcile(event, repository, login, tried=job.tried)
        self.looks.record(event, started, outcome)
        return outcome

    async def _note_removal(self, removal: Removal) -> None:
        memory = await self.store.load(removal)
        if removal.label:
            labels = memory.labels
            barred = labels.barred | {removal.label.casefold()}
            memory = replace(memory, labels=replace(labels, barred=barred))
        elif await self.app.login() in (removal.comment_author, None):
            # Usually known already, but not if we died between posting it and saving its id.
            comment = memory.comment_id or removal.comment_id
            memory = replace(memory, comment_id=comment, dismissed=comment == removal.comment_id)
        await self.store.save(removal, memory)

    async def _note_status(
        self, change: StatusChange, repository: Repository, at: float
    ) -> Outcome:
        if change.gone:
            if change.moved_to:
                await self.store.move(change, change.moved_to)
            await self.store.forget_issue(change, at)
            return Outcome("noted", "the issue was deleted or transferred")
        try:
            await self.endings.note(change, repository)
        finally:
            await self.store.forget_again(change, at)
        return Outcome("noted", "the issue was closed, or its thread changed")

    async def _recheck_history(self, push: ConfigPush) -> None:
        """The new config may turn it off, or on."""
        await self.store.history.enrol(push.installation, {push.repository_id: push.repository})
        if push.repository.endswith("/.github"):
            await self.store.history.recheck(push.installation)

    async def _uninstall(self, uninstall: Uninstall, at: float) -> Outcome:
        if uninstall.whole:
            await self.engine.chore(self.engine.jobs.forget, uninstall.installation)
        await self.store.forget(uninstall, at)
        return Outcome("noted", "uninstalled; its data was deleted")
