"""Read an issue as it is now, and make our comment and labels fit it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from cachetools import TTLCache

from bot.concurrency import SingleFlight, in_thread
from bot.core.pipeline import analyse, compose, triage
from bot.files.hosts import AllowedHosts
from bot.files.reader import FileReader
from bot.github.errors import Refused
from bot.github.repository import Repository
from bot.model import EarlierIssue, InputError, Result
from bot.reconcile.commands import accept_commands, standing_order
from bot.reconcile.configs import Configs
from bot.reconcile.events import IssueEvent, Outcome
from bot.reconcile.issue_state import IssueState
from bot.reconcile.memory import Store, Texts
from bot.reconcile.plan import Wanted
from bot.reconcile.reporter import Attachments, FilesUnread, ReporterPosts
from bot.rules.config import InvalidFile

NEW_FOR = timedelta(days=7)
_CACHED_LABELS = 20_000
_LABEL_SECONDS = 600


class Reconciler:
    def __init__(
        self, store: Store, configs: Configs, files: FileReader, hosts: AllowedHosts
    ) -> None:
        self._store, self._configs, self._hosts = store, configs, hosts
        self._attachments = Attachments(store, files)
        self._existing_labels: SingleFlight[set[str]] = SingleFlight(
            TTLCache(_CACHED_LABELS, _LABEL_SECONDS, getsizeof=_label_weight)
        )

    async def reconcile(
        self,
        event: IssueEvent,
        repository: Repository,
        login: str | None,
        *,
        read_files: bool = True,
    ) -> Outcome:
        """Safe to repeat after any failure. `login` is the author of our comments.

        Without `read_files`, a file that is not in the store raises `FilesUnread`.
        """
        try:
            config = await self._configs.get(event.installation, repository)
            if config.mode == "off":
                return Outcome("silent", "the config's mode is off")
            with_html = event.private and read_files
            state = IssueState(
                event=event,
                repository=repository,
                login=login,
                config=config,
                thread=await repository.thread(event.number, event.issue_id, with_html=with_html),
                store=self._store,
                memory=await self._store.load(event),
            )
            outcome = await self._answer(state, read_files)
        except (InputError, Refused) as error:
            return _ended_by(error)
        await state.save()
        return outcome

    async def read_files(
        self, event: IssueEvent, repository: Repository, *, images: bool, last_try: bool
    ) -> Outcome | None:
        """Put the issue's images, or its logs, in the store. An outcome means that it cannot."""
        try:
            config = await self._configs.get(event.installation, repository)
            with_html = event.private and images
            thread = await repository.thread(event.number, event.issue_id, with_html=with_html)
        except (InputError, Refused) as error:
            return _ended_by(error)
        report = ReporterPosts(thread, self._hosts)
        _, unread = await self._attachments.stored(event, report)
        links = [link for link in unread if link.image == images]
        await self._attachments.read(event, report, links, config, last_try=last_try)
        return None

    async def _answer(self, state: IssueState, read_files: bool) -> Outcome:
        if reason := _why_left_alone(state):
            return Outcome("silent", reason)
        state.memory = await accept_commands(state.thread, state.memory, state.repository)
        if state.event.opened and not state.memory.opened_at:
            state.memory = replace(state.memory, opened_at=datetime.now(UTC))
        if ours := state.ours:
            state.memory = replace(state.memory, thumbs=ours[0].thumbs)
        command, verb = standing_order(state.memory)
        just_given = command == state.event.comment_id and command != state.memory.answered_command
        if verb == "mute":
            outcome = Outcome("silent", "muted by /crashbot mute")
        elif verb == "wrong":
            outcome = await self._write(state, Wanted(reason="marked by /crashbot wrong"), None)
        else:
            outcome = await self._diagnose(state, read_files, invited=just_given)
        if just_given:
            state.memory = replace(state.memory, answered_command=command)
            await state.save()
            if state.config.mode != "shadow":
                await state.repository.react(command, "+1")
        return outcome

    async def _diagnose(self, state: IssueState, read_files: bool, *, invited: bool) -> Outcome:
        event, config = state.event, state.config
        if invited:
            state.memory = replace(state.memory, comment_id=None)
        report = ReporterPosts(state.thread, self._hosts)
        texts, unread = await self._attachments.stored(event, report)
        if unread and not read_files:
            raise FilesUnread(unread)
        read = await self._attachments.read(event, report, unread, config, last_try=True)
        texts = {**texts, **read}
        analysis = await in_thread(lambda: analyse(report.issue(texts), config))
        earlier: Sequence[EarlierIssue] = ()
        if analysis.signature or not state.is_fresh:
            earlier = await self._store.record_crash(
                event, analysis.signature, resolved=state.thread.resolved
            )
        result = await in_thread(compose, analysis, earlier=earlier)
        why_not_start = None if invited else await self._why_not_start(state, report, texts, result)
        wanted = Wanted(
            comment=result.comment,
            labels=result.labels,
            reason=result.reason,
            leave_comment=config.mode == "labels",
        )
        rule = result.findings[0].rule if result.findings else None
        return await self._write(state, wanted, why_not_start, rule)

    async def _why_not_start(
        self, state: IssueState, report: ReporterPosts, texts: Texts, result: Result
    ) -> str | None:
        if state.thread.closed:
            return "the issue is closed"
        if state.event.opened:
            return None
        if not self._store.persistent:
            return "without a database, only a new issue or /crashbot retriage gets a first reply"
        born = state.memory.opened_at or state.thread.created_at
        if born is None or datetime.now(UTC) - born < NEW_FOR:
            return None
        if state.event.new_lines != () and result.findings:
            before = await in_thread(
                lambda: triage(report.before(state.event).issue(texts), state.config)
            )
            known = {(finding.rule, finding.signature) for finding in before.findings}
            if (result.findings[0].rule, result.findings[0].signature) not in known:
                return None
        return "the issue is old, and no new crash was added to it"

    async def _write(
        self, state: IssueState, wanted: Wanted, why_not_start: str | None, rule: str | None = None
    ) -> Outcome:
        plan, shadow = await state.plan(wanted, why_not_start), state.config.mode == "shadow"
        if rule and (not plan.is_empty or state.ours):
            state.memory = replace(state.memory, rule=rule, shadow=shadow and not state.ours)
        kind = "shadow" if shadow else await state.apply(plan, self._existing_labels)
        if plan.is_empty and plan.reason:
            return Outcome("silent", plan.reason, rule)
        return Outcome(kind, plan.reason, rule, tuple(plan.labels.add))


def _why_left_alone(state: IssueState) -> str | None:
    thread = state.thread
    if thread.pull_request:
        return "it is a pull request"
    if thread.opening.by_bot:
        return "a bot opened the issue"
    if thread.locked:
        return "the issue is locked"
    return state.config.skip_reason(thread.opening.author, thread.labels)


def _ended_by(error: InputError | Refused) -> Outcome:
    if isinstance(error, InvalidFile):
        return Outcome("broken-config", str(error))
    if isinstance(error, Refused) and error.status not in (301, 404, 410):
        closed_to_us = any(word in str(error) for word in ("locked", "archived", "suspended"))
        if not (error.status == 403 and closed_to_us):
            raise error  # such as a missing permission: the operator can mend it and retry
    return Outcome("silent", str(error))


def _label_weight(names: set[str]) -> int:
    return min(len(names) + 10, _CACHED_LABELS)
