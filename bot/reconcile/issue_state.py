"""One look at one issue: what is known of it, and the writes that follow."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.concurrency import SingleFlight
from bot.github.errors import Unavailable
from bot.github.repository import Repository
from bot.github.thread import Post, Thread
from bot.knowledge.history import teaching
from bot.model import MARKER
from bot.reconcile.events import IssueEvent, OutcomeKind
from bot.reconcile.memory import Memory, Store
from bot.reconcile.plan import Plan, Wanted, folded, plan, with_events
from bot.reconcile.posted import digest, is_taken_over, sealed
from bot.rules.config import Config
from bot.rules.config.labels import STYLES

LAG_SECONDS = 20
"""For this long after a write, a read that does not show it is doubted."""
LANDING_SECONDS = 2
"""A comment whose answer was lost gets this long to show, before another is tried."""
_DIGESTS_KEPT = 3

KnownLabels = SingleFlight[dict[str, bool]]


@dataclass(kw_only=True)
class IssueState:
    event: IssueEvent
    repository: Repository
    login: str | None
    config: Config
    thread: Thread
    store: Store
    memory: Memory
    _saved: Memory = field(init=False)

    def __post_init__(self) -> None:
        self._saved = self.memory

    @property
    def ours(self) -> list[Post]:
        """Anyone can write the marker, so the author must be us as well."""
        return [
            post
            for post in self.thread.comments
            if post.id == self._saved.comment_id
            or (
                post.body.startswith(MARKER)
                and post.id != self._saved.withdrawn
                and (post.author == self.login if self.login else post.by_bot)
            )
        ]

    @property
    def is_fresh(self) -> bool:
        """Just opened, with no history. Timestamps alone, in whole seconds, cannot show that."""
        return self.event.opened and self.thread.untouched and not self.thread.comments

    @property
    def command(self) -> Post | None:
        """The command that this event brings, if it is accepted and not yet answered."""
        number = self.event.comment_id or 0
        if not self.memory.commands.get(number) or number <= self.memory.answered_command:
            return None
        return next((post for post in self.thread.comments if post.id == number), None)

    @property
    def is_taught(self) -> bool:
        """The event's comment is a `remember` or a `forget`."""
        posts = (post for post in self.thread.comments if post.id == self.event.comment_id)
        return any(map(teaching.command_in, posts))

    @property
    def is_invited(self) -> bool:
        """By a `retriage` that is newer than anything that a person did to our comment."""
        command = self.command
        if command is None or self.memory.commands[command.id] != "retriage":
            return False
        if ours := self.ours:
            edited, given = ours[0].updated_at, command.updated_at
            return not (self.is_taken_over and edited and given and edited > given)
        if self.memory.comment_id is None and self.store.persistent:
            return True
        # GitHub keeps no time of a deletion, but the delivery counted the comments.
        deleted_since = (self.event.position or 0) > self.thread.comments.index(command) + 1
        return not deleted_since and (self.memory.comment_id or 0) < command.id

    @property
    def is_taken_over(self) -> bool:
        # The digests are of the comment that we know, and not of one whose answer was lost.
        known = self._saved.comment_id
        return any(
            is_taken_over(post, self.memory.written if post.id == known else ())
            for post in self.ours[:1]
        )

    async def doubt_a_lagging_read(self) -> None:
        """It lacks what the event tells of, or what we have just written and no one has removed."""
        event, memory, doubt = self.event, self.memory, self.repository.doubt
        if event.position and all(post.id != event.comment_id for post in self.thread.comments):
            doubt("GitHub does not show the new comment yet")
        edited = [post for post in self.thread.comments if post.id == event.comment_id]
        if event.replaced and event.replaced == digest((edited or [self.thread.opening])[0].body):
            doubt("GitHub does not show the edit yet")
        if time.time() - memory.written_at > LAG_SECONDS:
            return
        if memory.comment_id and not memory.dismissed and not self.ours:
            doubt("GitHub does not show our comment yet")
        if absent := memory.labels.own - memory.labels.barred - folded(self.thread.labels):
            events = await self.repository.label_events(event.number)
            if absent - folded(one.label for one in events if not one.added):
                doubt("GitHub does not show our labels yet")

    async def save(self) -> None:
        if self.memory != self._saved:
            await self.store.save(self.event, self.memory)
            self._saved = self.memory

    async def plan(self, wanted: Wanted, why_not_start: str | None) -> Plan:
        draft = plan(wanted, self.thread, self.ours, self.memory, why_not_start=why_not_start)
        forgetful = not self.store.persistent and self.thread.labels
        if self.is_fresh or not (draft.labels.add or draft.labels.remove or forgetful):
            return draft
        events = await self.repository.label_events(self.event.number)
        labels = with_events(self.memory.labels, events, self.login, _label_names(self.config))
        return plan(
            wanted,
            self.thread,
            self.ours,
            replace(self.memory, labels=labels),
            why_not_start=why_not_start,
        )

    async def apply(self, plan: Plan, known_labels: KnownLabels) -> OutcomeKind:
        """The comment goes first, since the reporter is waiting."""
        repository, number, comment_id = self.repository, self.event.number, plan.comment_id
        kind: OutcomeKind = "unchanged"
        if plan.write:
            kind = "updated" if comment_id else "commented"
            comment_id = await self._write(plan.write, comment_id)
        elif self.ours and not (self.memory.written and comment_id == self._saved.comment_id):
            self._remember(written=() if self.is_taken_over else (digest(self.ours[0].body),))
        self._remember(comment_id=comment_id, labels=plan.labels.during)
        await self.save()
        for comment in plan.delete:
            await repository.delete_comment(comment)
            self._remember(withdrawn=comment)
            kind = kind if comment_id else "withdrawn"
        added = await self._add_labels(plan.labels.add, known_labels) if plan.labels.add else []
        for name in plan.labels.remove:
            await repository.remove_label(number, name)
        refused = folded(plan.labels.add) - folded(added)
        self._remember(labels=replace(plan.labels.after, own=plan.labels.after.own - refused))
        return "labelled" if kind == "unchanged" and (added or plan.labels.remove) else kind

    def _remember(self, **changes: Any) -> None:
        self.memory = replace(self.memory, **changes)

    async def _write(self, text: str, comment: int | None) -> int:
        body = text if self.store.persistent else sealed(text)
        if comment:
            # Before the write, whose answer may be lost. Until it lands, the old text is ours too.
            texts = (*self.memory.written, digest(self.ours[0].body), digest(text))
            self._remember(written=texts[-_DIGESTS_KEPT:])
            await self.save()
            await self.repository.edit_comment(comment, body)
        else:
            try:
                comment = await self.repository.create_comment(self.event.number, body)
            except Unavailable:
                await asyncio.sleep(LANDING_SECONDS)
                raise
            self._remember(written=(digest(text),))
        self._remember(written_at=time.time(), dismissed=False)
        return comment

    async def _add_labels(self, names: Sequence[str], known_labels: KnownLabels) -> list[str]:
        """Adding an unknown label would create it too, but grey and undescribed."""
        known = await known_labels.get(self.event.repository_id, self.repository.labels)
        for name in names:
            if name.casefold() not in known:
                await self.repository.create_label(name, *self.config.label_style(name))
                known[name.casefold()] = True
        usable = [name for name in names if known[name.casefold()]]
        added = await self.repository.add_labels(self.event.number, usable) if usable else []
        if added != usable:
            known_labels.forget(self.event.repository_id)
        if added:
            self._remember(written_at=time.time())
        return added


def _label_names(config: Config) -> frozenset[str]:
    labels = {*STYLES, *(label for rule in config.rules.values() for label in rule.labels)}
    names = [*map(config.label_name, labels), *config.settings.language_labels.values()]
    return folded(filter(None, names))
