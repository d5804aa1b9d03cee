"""What holds for any plan."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.github.thread import Post, Thread
from bot.reconcile.memory import LabelMemory, Memory
from bot.reconcile.plan import Wanted, plan

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=1000)

NAMES = st.lists(st.sampled_from(["crash", "CUDA", "needs-info", "bug"]), unique=True)
FOLDED = NAMES.map(lambda names: frozenset(map(str.casefold, names)))
TEXTS = st.sampled_from(["one", "two"])
WANTED = st.builds(Wanted, comment=st.none() | TEXTS, labels=NAMES, leave_comment=st.booleans())
THREADS = st.builds(
    Thread,
    title=st.just(""),
    opening=st.just(Post(id=1, author="reporter")),
    labels=NAMES,
    closed=st.booleans(),
)
OURS = st.lists(TEXTS, max_size=2).map(
    lambda texts: [Post(id=10 + n, author="bot", body=text) for n, text in enumerate(texts)]
)
MEMORIES = st.builds(
    Memory,
    comment_id=st.sampled_from([None, 10]),
    labels=st.builds(LabelMemory, own=FOLDED, changing=FOLDED, shared=FOLDED, barred=FOLDED),
)
HOLDS = st.sampled_from([None, "the issue is old"])


def carried_out(done, thread, ours, memory):
    ours, comment_id = [post for post in ours if post.id not in done.delete], done.comment_id
    if done.write:
        comment_id = comment_id or 20
        ours = [Post(id=comment_id, author="bot", body=done.write)]
    labels = [*(name for name in thread.labels if name not in done.labels.remove), *done.labels.add]
    memory = replace(memory, comment_id=comment_id, labels=done.labels.after)
    return replace(thread, labels=labels), ours, memory


@seeded
@given(WANTED, THREADS, OURS, MEMORIES, HOLDS)
def test_planning_twice_changes_nothing(wanted, thread, ours, memory, why_not_start):
    first = plan(wanted, thread, ours, memory, why_not_start=why_not_start)
    assert plan(
        wanted, *carried_out(first, thread, ours, memory), why_not_start=why_not_start
    ).is_empty


@seeded
@given(WANTED, THREADS, OURS, MEMORIES, HOLDS)
def test_what_people_did_is_never_undone(wanted, thread, ours, memory, why_not_start):
    done, labels = plan(wanted, thread, ours, memory, why_not_start=why_not_start), memory.labels
    assert {name.casefold() for name in done.labels.remove} <= labels.own | labels.changing
    assert not {name.casefold() for name in done.labels.add} & (labels.barred | labels.own)
    assert not (done.write and memory.comment_id and not ours)
