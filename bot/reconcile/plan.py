"""Compare the wanted comment and labels with what the issue has. No I/O.

Only our own labels are removed, and none is put back.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from bot.github.thread import LabelEvent, Post, Thread
from bot.reconcile.memory import LabelMemory, Memory
from bot.reconcile.posted import plain


@dataclass(frozen=True, slots=True, kw_only=True)
class LabelPlan:
    add: Sequence[str] = ()
    remove: Sequence[str] = ()
    during: LabelMemory
    """To store before the first write, so that a write with no answer is not misread later."""
    after: LabelMemory


def plan_labels(
    wanted: Sequence[str], present: Sequence[str], memory: LabelMemory, *, may_add: bool
) -> LabelPlan:
    here, wanted_names = folded(present), {name.casefold(): name for name in wanted}
    barred = memory.barred
    # What has gone is not put back. Nor is it barred, since the read may have lagged.
    settled = here | barred | memory.own | memory.shared
    own = (memory.own | (memory.changing & here)) - barred
    add = [name for key, name in wanted_names.items() if may_add and key not in settled]
    remove = [name for name in present if name.casefold() in own - wanted_names.keys()]
    during = LabelMemory(
        own=own - folded(remove),
        changing=folded([*add, *remove]),
        shared=(memory.shared | (frozenset(wanted_names) & here)) - own - barred,
        barred=barred,
    )
    after = replace(during, own=during.own | folded(add), changing=frozenset())
    return LabelPlan(add=add, remove=remove, during=during, after=after)


def with_events(
    memory: LabelMemory, events: Iterable[LabelEvent], login: str | None, known: Collection[str]
) -> LabelMemory:
    """Correct the memory by the issue's own record, which also covers what we never heard of.

    All workflows share one login, so a label is claimed only if it is `known` as one of ours.
    """
    if login is None:
        return memory
    own, others, barred = set(memory.own), set(), set(memory.barred)
    for event in events:
        name, by_us = event.label.casefold(), event.actor == login
        if not event.added and not by_us:
            barred.add(name)
        elif not event.added:
            own.discard(name)
            others.discard(name)
        elif not by_us:
            others.add(name)
        elif name in known or name in memory.own:
            own.add(name)
            others.discard(name)
    return replace(
        memory,
        own=frozenset(own - others),
        changing=memory.changing - others,
        barred=frozenset(barred),
    )


def folded(names: Iterable[str]) -> frozenset[str]:
    return frozenset(name.casefold() for name in names)


@dataclass(frozen=True, slots=True, kw_only=True)
class Wanted:
    comment: str | None = None
    labels: Sequence[str] = ()
    reason: str | None = None
    """Why there is no comment."""
    leave_comment: bool = False
    """Only the labels are ours to manage."""
    keep_labels: frozenset[str] = frozenset()
    """These stay if they are there. Names are case-folded."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    write: str | None
    """The text for comment `comment_id`, or for a new comment if there is none."""
    comment_id: int | None
    """The comment to remember."""
    delete: Sequence[int]
    labels: LabelPlan
    reason: str | None
    """Why the issue is left without a comment."""

    @property
    def is_empty(self) -> bool:
        return not (self.write or self.delete or self.labels.add or self.labels.remove)


def plan(
    wanted: Wanted,
    thread: Thread,
    ours: Sequence[Post],
    memory: Memory,
    *,
    why_not_start: str | None,
) -> Plan:
    """`ours` are our comments, oldest first. With `why_not_start`, none is added."""
    write, comment_id, reason = None, memory.comment_id, wanted.reason
    # More than one means that a write landed late, after its repeat. The first one stays.
    delete = [post.id for post in ours[1:]]
    dismissed = not ours and memory.comment_id is not None
    if dismissed:
        reason = "a person deleted the comment"
    elif wanted.leave_comment:
        comment_id = ours[0].id if ours else None
        delete, reason = [], why_not_start or reason
    elif wanted.comment is None:
        comment_id, delete = None, [post.id for post in ours]
    elif ours:
        comment_id = ours[0].id
        write = None if plain(ours[0].body) == plain(wanted.comment) else wanted.comment
    elif why_not_start:
        reason = why_not_start
    else:
        write = wanted.comment
    # Labels follow a reply that exists, or join ones already given where no comment is due.
    under_way = ours or (not wanted.comment and (memory.labels.own or memory.labels.changing))
    may_add = not dismissed and (not why_not_start or (bool(under_way) and not thread.closed))
    names = [*wanted.labels, *(wanted.keep_labels & folded(thread.labels) & memory.labels.own)]
    labels = plan_labels(names, thread.labels, memory.labels, may_add=may_add)
    return Plan(write=write, comment_id=comment_id, delete=delete, labels=labels, reason=reason)
