"""One look at one issue: what is known of it, and the writes that follow."""

from dataclasses import dataclass, field, replace

from bot.concurrency import SingleFlight
from bot.github.repository import Repository
from bot.github.thread import Post, Thread
from bot.model import MARKER
from bot.reconcile.events import IssueEvent, OutcomeKind
from bot.reconcile.memory import Memory, Store
from bot.reconcile.plan import Plan, Wanted, folded, plan, with_events
from bot.rules.config import Config
from bot.rules.config.labels import STYLES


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
                and (post.author == self.login if self.login else post.by_bot)
            )
        ]

    @property
    def is_fresh(self) -> bool:
        """Just opened, with no history. Timestamps alone, in whole seconds, cannot show that."""
        return self.event.opened and self.thread.untouched and not self.thread.comments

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

    async def apply(self, plan: Plan, existing_labels: SingleFlight[set[str]]) -> OutcomeKind:
        """The comment goes first, since the reporter is waiting."""
        repository, number, comment_id = self.repository, self.event.number, plan.comment_id
        kind: OutcomeKind = "labelled" if plan.labels.add or plan.labels.remove else "unchanged"
        if plan.write and comment_id:
            await repository.edit_comment(comment_id, plan.write)
            kind = "updated"
        elif plan.write:
            comment_id, kind = await repository.create_comment(number, plan.write), "commented"
        self.memory = replace(self.memory, comment_id=comment_id, labels=plan.labels.during)
        await self.save()
        for comment in plan.delete:
            await repository.delete_comment(comment)
            kind = kind if comment_id else "withdrawn"
        if plan.labels.add:
            await self._create_labels(plan, existing_labels)
            await repository.add_labels(number, plan.labels.add)
        for name in plan.labels.remove:
            await repository.remove_label(number, name)
        self.memory = replace(self.memory, labels=plan.labels.after)
        return kind

    async def _create_labels(self, plan: Plan, existing_labels: SingleFlight[set[str]]) -> None:
        """Adding an unknown label would create it too, but grey and undescribed."""

        async def fetch() -> set[str]:
            return set(folded(await self.repository.label_names()))

        existing = await existing_labels.get(self.event.repository_id, fetch)
        for name in plan.labels.add:
            if name.casefold() not in existing:
                await self.repository.create_label(name, *self.config.label_style(name))
                existing.add(name.casefold())


def _label_names(config: Config) -> frozenset[str]:
    labels = {*STYLES, *(label for rule in config.rules.values() for label in rule.labels)}
    names = [*map(config.label_name, labels), *config.settings.language_labels.values()]
    return folded(filter(None, names))
