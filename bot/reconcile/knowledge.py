"""What a repository knows of an issue: its source, and its earlier crashes.

All of it is optional. No failure here gets out to stop a reply.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Protocol

from bot.concurrency import in_thread
from bot.core.pipeline import Analysis
from bot.core.render.earlier import MAX_EARLIER_ISSUES
from bot.files.hosts import AllowedHosts
from bot.github.errors import GitHubError, Refused
from bot.github.history import Ending, GitHubHistory
from bot.github.repository import Repository
from bot.github.source import GitHubFiles
from bot.github.thread import Thread
from bot.knowledge.history.lookup import Link, earlier_issues
from bot.knowledge.history.record import PastCrash
from bot.knowledge.history.teaching import command_in
from bot.knowledge.history.terms import Terms, terms_of
from bot.knowledge.shipped import GitHubReleases, new_comparisons
from bot.knowledge.source.files import CachedFiles, SourceCache
from bot.knowledge.source.lookup import SourceLookup
from bot.model import EarlierIssue
from bot.reconcile.memory import OnIssue, Texts
from bot.reconcile.recording import Recorder, crash_in, keeps_history
from bot.rules.config import Config

MAX_SECONDS = 10
"""For each of: recording the issue, finding earlier ones, and finding their releases."""

_log = logging.getLogger(__name__)


class History(Protocol):
    async def get(self, issue: OnIssue) -> PastCrash | None: ...

    async def put(self, issue: OnIssue, crash: PastCrash | None, signature: str | None) -> None:
        """Replace whatever is kept of the issue."""

    async def links(self, issue: OnIssue, crash: PastCrash, analysis: Analysis) -> list[Link]: ...

    async def by_signature(self, issue: OnIssue, signature: str) -> list[EarlierIssue]:
        """The earlier issues of which only that is known."""

    async def erase(self, issue: OnIssue) -> None:
        """All of its repository's."""


class Knowledge:
    """One serves every repository."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.sources, self.comparisons = SourceCache(), new_comparisons()

    def source(self, repository_id: int, repository: Repository) -> SourceLookup:
        return SourceLookup(_files(repository_id, repository), self.sources)


class Consultation:
    """One look's use of that knowledge."""

    def __init__(
        self, knowledge: Knowledge, issue: OnIssue, repository: Repository, config: Config
    ) -> None:
        self._knowledge, self._history = knowledge, knowledge.history
        self._issue, self._repository, self._config = issue, repository, config
        self._files, self._recorder = _files(issue.repository_id, repository), Recorder(repository)
        self._crash: PastCrash | None = None
        self._noted = False
        self.source = knowledge.source(issue.repository_id, repository)
        self.warnings: list[str] = []
        self.incomplete = False
        """The issue was not recorded as it is, and a later try may do better."""

    async def heed_the_setting(self) -> None:
        if not keeps_history(self._config):
            async with self._optional("the history was not erased", retry=True):
                await self._history.erase(self._issue)

    async def earlier(self, thread: Thread, analysis: Analysis) -> list[EarlierIssue]:
        """It records the issue too."""
        if not keeps_history(self._config):
            return []
        await self._note(thread, await in_thread(terms_of, analysis), analysis.signature)
        earlier: list[EarlierIssue] = []
        if crash := self._crash:
            async with self._optional("earlier issues were not looked up"):
                links = await self._history.links(self._issue, crash, analysis)
                earlier = earlier_issues(crash, links, address=self._recorder.address)
                if analysis.signature and len(earlier) < MAX_EARLIER_ISSUES:
                    linked = {one.number for one in earlier}
                    older = await self._history.by_signature(self._issue, analysis.signature)
                    earlier += [one for one in older if one.number not in linked]
        if any(one.status == "fixed" for one in earlier):
            async with self._optional("the releases were not read"):
                earlier = await self._with_releases(earlier, links, analysis)
        return earlier

    async def note_unanswered(self, thread: Thread, texts: Texts, hosts: AllowedHosts) -> None:
        """A locked or muted issue gets no diagnosis, and its thread still changes."""
        project = await self.source.project(self._config)
        await self._note(
            thread, *await in_thread(crash_in, thread, self._config, project, texts, hosts)
        )

    @property
    def is_due_a_note(self) -> bool:
        return keeps_history(self._config) and not self._noted

    async def acknowledge(self, thread: Thread, comment: int | None) -> None:
        """A lesson that has no effect, for want of a crash or of text, gets a puzzled face."""
        post = next((post for post in thread.comments if post.id == comment), None)
        if not (post and command_in(post)) or self.incomplete or self._config.mode == "shadow":
            return
        async with self._optional("the command was not acknowledged", retry=True):
            await self._recorder.ask_rights(thread)
            if post.author in self._recorder.teachers:
                crash = self._crash
                taught = crash.taught.comment_id if crash and crash.taught else 0
                heard = crash and post.id <= max(taught, crash.forgotten_at)
                await self._repository.react(post.id, "+1" if heard else "confused")

    async def _note(self, thread: Thread, terms: Terms | None, signature: str | None) -> None:
        self._noted, number = True, self._issue.number
        async with self._optional("how the issue ended was not read", retry=True):
            self._crash = await self._recorder.record(number, terms, thread) if terms else None
        self.incomplete |= self._recorder.unsure
        async with self._optional("the issue was not recorded", retry=True):
            if terms and not self._crash:
                was = await self._history.get(self._issue)
                ending = Ending(was.closer, was.duplicate_of) if was else Ending()
                self._crash = await in_thread(
                    self._recorder.as_known, number, terms, thread, ending
                )
            await self._history.put(self._issue, self._crash, signature)

    async def _with_releases(
        self, earlier: Sequence[EarlierIssue], links: Sequence[Link], analysis: Analysis
    ) -> list[EarlierIssue]:
        key, cache = self._issue.repository_id, self._knowledge.sources
        github = GitHubHistory(self._repository.client, self._repository.full_name)
        names = analysis.project.names or (self._files.name.lower(),)
        releases = GitHubReleases(github, key, self._knowledge.comparisons, names)
        files, crashes = CachedFiles(self._files, cache), {k.crash.number: k.crash for k in links}

        async def shipped(one: EarlierIssue) -> EarlierIssue:
            if not (one.status == "fixed" and (fix := crashes[one.number].closer)):
                return one
            about = fix, crashes[one.number].closed_at, analysis.version
            fixed_in, unreleased = await releases.shipping(await files.tags(), *about)
            return replace(one, fixed_in=fixed_in, unreleased=unreleased)

        found = [await shipped(one) for one in earlier]
        if all(one.fixed_in for one in found if one.status == "fixed"):
            return found
        # No event tells of a release, so the cached tags may lack the one that has the fix.
        cache.refs.forget((key, "tags"))
        return [await shipped(one) for one in earlier]

    @asynccontextmanager
    async def _optional(self, loss: str, *, retry: bool = False) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(MAX_SECONDS):
                yield
        except Exception as error:
            expected = isinstance(error, GitHubError | TimeoutError)
            if not expected:
                _log.exception(loss)
            # Another error's message may hold the reporter's text.
            self.warnings.append(f"{loss}: {(expected and str(error)) or type(error).__name__}")
            self.incomplete |= retry and not isinstance(error, Refused)


def _files(repository_id: int, repository: Repository) -> GitHubFiles:
    return GitHubFiles(repository.client, repository.full_name, key=repository_id)
