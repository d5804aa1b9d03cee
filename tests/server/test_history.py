"""Events keep a repository's history current, and replies say how earlier issues ended."""

import pytest

from bot.tools.standin import Fault
from bot.tools.standin.site import MAINTAINER
from tests.server.crashes import FILES, LESSON, SHARDS, old_crash
from tests.server.world import OOM, reply


async def repeat(world, version="", **options):
    """What a new report of the crash is told."""
    issue = await world.open(f"{version and f'widgets {version}'}\n\n{SHARDS}", **options)
    text = "".join(comment.body for comment in issue.bot_comments)
    world.github.delete_issue(issue)
    await world.settle()
    return text


async def close(world, issue, **how):
    world.github.close_issue(issue, **how)
    await world.settle()


def merged_pull(world, repository=None):
    repository = repository or world.repository
    pull = world.github.open_issue(repository, "Fix it", "", pull_request=True)
    pull.merge = world.github.commit(repository)
    return pull


async def test_a_fix_is_followed_to_its_release_and_forgotten_on_reopening(world):
    github, repository = world.github, world.repository
    repository.files.update(FILES)
    github.release(repository, "v1.2")
    first = await world.open(SHARDS)
    assert "#1 (still open)" in await repeat(world)
    await close(world, first, closer=merged_pull(world))
    assert "Fixed, not yet released" in await repeat(world)
    for tag in ("v1.3rc1", "v1.3", "v1.4", "v1.10"):
        github.release(repository, tag)
    assert "Fixed in `v1.3`; you have 1.2" in await repeat(world, "1.2")
    assert "regression" in (await world.open(f"widgets 1.4\n\n{SHARDS}")).labels
    github.reopen_issue(first)
    await world.settle()
    assert "#1 (still open)" in await repeat(world)


@pytest.mark.parametrize(
    ("how", "status"),
    [("completed", "closed"), ("elsewhere", "closed"), ("named", "fixed"), ("unmerged", "closed")],
)
async def test_only_a_merged_change_of_its_own_is_a_fix(world, how, status):
    first = old_crash(world.github, world.repository)
    pull = merged_pull(world, world.add_repository("other") if how == "elsewhere" else None)
    pull.merge = None if how == "unmerged" else pull.merge
    await close(world, first, closer=pull if how == "elsewhere" else None)
    if how in ("named", "unmerged"):
        await world.say(first, f"Fixed by #{pull.number}.", MAINTAINER)
    assert f"#1 ({status})" in await repeat(world)


async def test_a_duplicate_stands_for_its_first_report(world):
    first = old_crash(world.github, world.repository, OOM)
    second = old_crash(world.github, world.repository)
    second.duplicate_of = first
    await close(world, first, closer=world.github.commit(world.repository))
    await close(world, second, reason="duplicate")
    assert "in #1 (fixed)." in await repeat(world)


async def test_a_lesson_is_taught_edited_deleted_and_forgotten(world):
    first = await world.open(SHARDS)
    lesson = await world.say(first, f"Use ghp_{'a1B2' * 9} as @someone says.\n{LESSON}", MAINTAINER)
    told = await repeat(world)
    assert "Reindex the shards once." in told and f"/issues/1#issuecomment-{lesson.id}" in told
    assert "a1B2" not in told and "`@someone`" in told
    assert [content for _, content in lesson.reactions] == ["+1"]
    world.github.lock_issue(first)
    world.github.edit_comment(lesson, LESSON.replace("Reindex", "Convert"))
    await world.settle()
    assert "Convert the shards" in await repeat(world)
    world.github.delete_comment(lesson)
    await world.settle()
    assert "the shards once" not in await repeat(world)
    await world.say(first, LESSON, MAINTAINER)
    second = await world.open(SHARDS)
    assert "Reindex" in reply(second)
    await world.say(second, "/crashbot forget", MAINTAINER)
    assert "Reindex" not in reply(second) + await repeat(world)


async def test_a_lesson_needs_triage_rights_and_a_crash(world):
    first, question = await world.open(SHARDS), await world.open("How do I cite it?", "Citing")
    assert not (await world.say(first, LESSON, "stranger")).reactions
    assert "Reindex" not in await repeat(world)
    world.repository.roles["helper"] = "triage"
    await world.say(first, LESSON, "helper")
    await world.say(first, "/crashbot forget", "stranger")
    assert "Reindex" in await repeat(world)
    assert (await world.say(question, LESSON, "helper")).reactions[0][1] == "confused"


async def test_a_lesson_brings_no_first_reply_to_the_issue_that_it_answers(world):
    with world.unheard():
        first = world.github.open_issue(world.repository, "It crashes", OOM)
    lesson = await world.say(first, LESSON, MAINTAINER)
    assert (first.comments, first.labels, lesson.reactions[0][1]) == ([lesson], [], "+1")


async def test_a_confirmed_answer_goes_when_a_bot_deletes_it(world):
    first = await world.open(SHARDS)
    answer = await world.say(first, "Delete the stale manifest and run again.", MAINTAINER)
    await world.say(first, "That worked, thanks!")
    assert "Delete the stale manifest" in await repeat(world)
    world.github.delete_comment(answer, by="moderator[bot]")
    await world.settle()
    assert "Delete the stale manifest" not in await repeat(world)


async def test_a_transfer_takes_the_crash_out_of_its_old_repository(world):
    other = world.add_repository("other")
    world.github.transfer_issue(await world.open(SHARDS), other)
    await world.settle()
    assert "#1" not in await repeat(world)
    assert "#1" in await repeat(world, repository=other)


async def test_an_ending_that_could_not_be_read_is_read_later(world):
    first = await world.open(SHARDS)
    with world.unheard():
        world.github.close_issue(first, closer=world.github.commit(world.repository))
    failure = world.github.faults.add(Fault(route="/graphql"))
    await world.say(first, "Thanks")
    assert not failure.times and "#1 (fixed)" in await repeat(world)


@pytest.mark.parametrize("route", ["/graphql", "/compare/", "/tags"])
async def test_a_refusal_costs_no_reply_and_invents_no_release(world, route):
    world.github.release(world.repository, "v1.2")
    world.github.faults.add(Fault(route=route, status=403, times=99))
    await close(world, await world.open(SHARDS), closer=world.github.commit(world.repository))
    told = await repeat(world)
    assert "#1 (fixed)" in told and ("released" in told) == (route == "/graphql")


async def test_a_release_branch_may_hold_a_copy_of_the_fix(world):
    github, repository = world.github, world.repository
    github.release(repository, "v1.2")
    repository.branched.add(repository.tags["v1.2"])
    await close(world, await world.open(SHARDS), closer=github.commit(repository))
    told = await repeat(world)
    assert "#1 (fixed)" in told and "released" not in told


async def test_the_source_is_read_once_and_linked_at_the_reporters_version(world):
    world.repository.files.update(FILES)
    world.github.release(world.repository, "v1.2")
    await world.open(f"widgets 1.2\n\n{SHARDS}")
    warm = len(world.requests("GET"))
    told = await repeat(world, "1.2")
    assert f"/blob/{world.repository.tags['v1.2']}/widgets/shards.py#L2" in told
    assert [r.path for r in world.requests("GET")[warm:] if "/issues" not in r.path] == []


@pytest.mark.parametrize("cause", ["setting", "permission", "outage"])
async def test_without_the_source_the_plain_reply_goes_out(world, cause):
    world.repository.files.update(FILES)
    if cause == "setting":
        world.configure("source: false")
    elif cause == "permission":
        del world.github.permissions["contents"]
    else:
        world.github.faults.add(Fault(route="/git/trees", times=3))
    assert "/blob/" not in reply(await world.open(f"{SHARDS}\n{OOM}"))
    assert bool(world.requests(part="/git/trees")) == (cause == "outage")
