"""Read an issue as it is now, and make our comment and labels fit it."""

from collections.abc import Collection
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from cachetools import TTLCache

from bot.concurrency import SingleFlight, in_thread
from bot.core.pipeline import Analysis, analyse, compose
from bot.files.hosts import AllowedHosts
from bot.files.reader import FileReader
from bot.github.errors import Refused
from bot.github.repository import Repository
from bot.model import InputError
from bot.reconcile.commands import accept_commands, standing_order
from bot.reconcile.configs import NOT_GRANTED, Configs
from bot.reconcile.events import IssueEvent, Outcome
from bot.reconcile.issue_state import IssueState, KnownLabels
from bot.reconcile.knowledge import Consultation, Knowledge
from bot.reconcile.memory import Store, Texts
from bot.reconcile.plan import Wanted
from bot.reconcile.posted import Posted
from bot.reconcile.reporter import Attachments, FileKind, Files, FilesUnread, ReporterPosts, kind_of
from bot.reconcile.revision import Revision, keeping_labels
from bot.rules.config import Config, InvalidFile

NEW_FOR = timedelta(days=7)
_OLD = "the issue is old, and no new crash was added to it"
_CACHED_LABELS = 20_000
_LABEL_SECONDS = 600


class Reconciler:
    def __init__(
        self,
        store: Store,
        configs: Configs,
        files: FileReader,
        hosts: AllowedHosts,
        knowledge: Knowledge,
    ) -> None:
        self._store, self._configs, self._hosts = store, configs, hosts
        self._attachments, self._knowledge = Attachments(store, files), knowledge
        self._known_labels: KnownLabels = SingleFlight(
            TTLCache(_CACHED_LABELS, _LABEL_SECONDS, getsizeof=_label_weight)
        )

    async def reconcile(
        self,
        event: IssueEvent,
        repository: Repository,
        login: str | None,
        *,
        tried: Collection[FileKind] | None = None,
    ) -> Outcome:
        """Safe to repeat after any failure. `login` is the author of our comments.

        A caller that reads files apart gives the kinds that it has `tried`, and gets
        `FilesUnread` if more are due.
        """
        try:
            with_html = event.private and tried is None
            # Before the config: once the token has read this, its 404 for that can be believed.
            issue = await repository.issue(event.number, event.issue_id, with_html=with_html)
            config = await self._config(event, repository)
            granted = await self._configs.is_granted(event.installation, repository)
            known = Consultation(self._knowledge, event, repository, config)
            await known.heed_the_setting()
            if config.mode == "off":
                return Outcome("silent", "the config's mode is off")
            if event.unlabelled and not config.skip_reason("", [event.unlabelled]):
                return Outcome("noted", "a label was removed")
            state = IssueState(
                event=event,
                repository=repository,
                login=login,
                config=config,
                thread=issue.thread(await repository.comments(event.number, with_html=with_html)),
                store=self._store,
                memory=await self._store.load(event),
            )
            outcome = await self._answer(state, known, tried)
            if known.is_due_a_note:
                texts = await self._store.texts(event)
                await known.note_unanswered(state.thread, texts, self._hosts)
            await known.acknowledge(state.thread, event.comment_id)
        except (InputError, Refused) as error:
            return _ended_by(error, repository)
        await state.save()
        return replace(
            outcome,
            warnings=(*outcome.warnings, *known.warnings, *[NOT_GRANTED] * (not granted)),
            incomplete=outcome.incomplete or known.incomplete,
            last_comment=max((post.id for post in state.thread.comments), default=0),
        )

    async def read_files(
        self, event: IssueEvent, repository: Repository, kind: FileKind, *, last_try: bool
    ) -> Outcome | None:
        """Put the issue's images, or its logs, in the store. An outcome means that it cannot."""
        try:
            with_html = event.private and kind == "images"
            thread = await repository.thread(event.number, event.issue_id, with_html=with_html)
            config = await self._config(event, repository)
            report = ReporterPosts(thread, self._hosts)
            files, due = await self._attachments.stored(event, report)
        except (InputError, Refused) as error:
            return _ended_by(error, repository)
        links = [link for link in due if kind_of(link) == kind]
        await self._attachments.fetch(event, report, links, config, files, last_try=last_try)
        return None

    async def _config(self, event: IssueEvent, repository: Repository) -> Config:
        if event.comment_id and not event.routine:
            # A `retriage` often follows a push that this replica has not heard of.
            self._configs.forget(event.installation, repository)
        return await self._configs.get(event.installation, repository)

    async def _answer(
        self, state: IssueState, known: Consultation, tried: Collection[FileKind] | None
    ) -> Outcome:
        if state.event.unlabelled in state.thread.labels:
            state.repository.doubt("GitHub still shows the removed label")
        if reason := _why_left_alone(state):
            return Outcome("silent", reason)
        await state.doubt_a_lagging_read()
        await self._hear_commands(state, tried)
        if state.event.opened and not state.memory.opened_at:
            state.memory = replace(state.memory, opened_at=datetime.now(UTC))
        if ours := state.ours:
            state.memory = replace(state.memory, thumbs=ours[0].thumbs)
        match standing_order(state.memory):
            case "mute":
                outcome = Outcome("silent", "muted by /crashbot mute")
            case "wrong":
                wanted = Wanted(reason="marked by /crashbot wrong")
                outcome = await self._write(state, _unless_taken_over(state, wanted), None)
            case _:
                outcome = await self._diagnose(state, known, tried)
        if command := state.command:
            if state.config.mode != "shadow":
                await state.save()
                await state.repository.react(command.id, "+1")
            if not outcome.incomplete:
                state.memory = replace(state.memory, answered_command=command.id)
        return outcome

    async def _hear_commands(self, state: IssueState, tried: Collection[FileKind] | None) -> None:
        state.memory = await accept_commands(state.thread, state.memory, state.repository)
        # Another event's job may see the command first, but only its own has a fresh config.
        if state.command and state.memory.commands[state.command.id] == "retriage" and not tried:
            await self._attachments.unsettle(state.event)
            await state.save()

    async def _files(
        self, state: IssueState, report: ReporterPosts, tried: Collection[FileKind] | None
    ) -> Files:
        files, due = await self._attachments.stored(state.event, report)
        if tried is None:
            last_try = not state.repository.patient
            return await self._attachments.fetch(
                state.event, report, due, state.config, files, last_try=last_try
            )
        if due := [one for one in due if one.url not in files.texts or kind_of(one) not in tried]:
            raise FilesUnread(due)
        return files

    async def _diagnose(
        self, state: IssueState, known: Consultation, tried: Collection[FileKind] | None
    ) -> Outcome:
        event, config, invited = state.event, state.config, state.is_invited
        report = ReporterPosts(state.thread, self._hosts)
        files = await self._files(state, report, tried)
        issue = await in_thread(report.issue, files.texts)
        analysis, source = await known.source.analyse(issue, config)
        earlier = await known.earlier(state.thread, analysis)
        result = await in_thread(compose, analysis, earlier=earlier, source=source)
        wanted = Wanted(
            comment=result.comment,
            labels=result.labels,
            reason=result.reason,
            leave_comment=config.mode == "labels",
        )
        if files.incomplete:
            wanted = keeping_labels(wanted, state.thread, config)
        if ours := state.ours:
            revision = Revision(ours[0], event, report, files, analysis, result)
            wanted = await in_thread(revision.of, wanted, invited=invited)
        why_not_start = None
        if not invited:
            wanted = _unless_taken_over(state, wanted)
            why_not_start = await self._why_not_start(state, report, files.texts, analysis)
        elif not ours:
            state.memory = replace(state.memory, comment_id=None)
        rule = result.findings[0].rule if result.findings else None
        outcome = await self._write(state, wanted, why_not_start, rule)
        waiting = wanted.leave_comment and Posted(ours[0].body).asks if ours else False
        return replace(
            outcome,
            warnings=files.warnings,
            incomplete=files.incomplete,
            hinged=waiting or (why_not_start == _OLD and not ours),
        )

    async def _why_not_start(
        self, state: IssueState, report: ReporterPosts, texts: Texts, analysis: Analysis
    ) -> str | None:
        if state.thread.closed:
            return "the issue is closed"
        if state.event.opened:
            return None
        if state.is_taught:
            return "the comment teaches an answer, so the issue has one"
        if not self._store.persistent:
            return "without a database, only a new issue or /crashbot retriage gets a first reply"
        born = state.memory.opened_at or state.thread.created_at
        if born is None or datetime.now(UTC) - born < NEW_FOR:
            return None
        if state.event.new_lines != () and analysis.diagnosis.findings:
            issue = await in_thread(lambda: report.before(state.event).issue(texts))
            before = await in_thread(analyse, issue, state.config, analysis.project)
            if _crashes(analysis)[0] not in _crashes(before):
                return None
        return _OLD

    async def _write(
        self, state: IssueState, wanted: Wanted, why_not_start: str | None, rule: str | None = None
    ) -> Outcome:
        plan, shadow = await state.plan(wanted, why_not_start), state.config.mode == "shadow"
        if rule and (not plan.is_empty or state.ours):
            state.memory = replace(state.memory, rule=rule, shadow=shadow and not state.ours)
        kind = "shadow" if shadow else await state.apply(plan, self._known_labels)
        if plan.is_empty and plan.reason:
            return Outcome("silent", plan.reason, rule)
        return Outcome(kind, plan.reason, rule, tuple(plan.labels.add))


def _crashes(analysis: Analysis) -> list[tuple[str, str]]:
    return [(finding.hit.rule.id, finding.signature) for finding in analysis.diagnosis.findings]


def _why_left_alone(state: IssueState) -> str | None:
    thread = state.thread
    if thread.pull_request:
        return "it is a pull request"
    if thread.opening.by_bot:
        return "a bot opened the issue"
    if thread.locked:
        return "the issue is locked"
    return state.config.skip_reason(thread.opening.author, thread.labels)


def _unless_taken_over(state: IssueState, wanted: Wanted) -> Wanted:
    if not state.is_taken_over:
        return wanted
    return replace(wanted, leave_comment=True, reason="a person edited or hid the comment")


def _ended_by(error: InputError | Refused, repository: Repository) -> Outcome:
    if isinstance(error, InvalidFile):
        return Outcome("broken-config", str(error))
    if isinstance(error, Refused) and error.status not in (301, 404, 410):
        closed_to_us = any(word in str(error) for word in ("locked", "archived", "suspended"))
        if not (error.status == 403 and closed_to_us):
            raise error  # such as a missing permission: the operator can mend it and retry
    if isinstance(error, Refused) and error.status == 404:
        repository.doubt(error)
    return Outcome("silent", str(error))


def _label_weight(names: dict[str, bool]) -> int:
    return min(len(names) + 10, _CACHED_LABELS)
