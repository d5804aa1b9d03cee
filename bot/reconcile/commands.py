"""`/crashbot retriage`, `mute` and `wrong`, from those who may give them."""

import re
from dataclasses import replace
from typing import cast, get_args

from bot.concurrency import in_thread
from bot.github.repository import Repository
from bot.github.thread import Post, Thread
from bot.reconcile.memory import Memory, Verb

_COMMAND = re.compile(
    rf"^ {{0,3}}/crashbot[^\S\n]+({'|'.join(get_args(Verb))})\b", re.I | re.M | re.A
)
_COMMAND_LINE = re.compile(r"^ {0,3}/crashbot(?!\S).*", re.I | re.M)
_NOT_SAID = re.compile(
    r"""^\ {0,3}(`{3,}+|~{3,}+).*?(?:^\ {0,3}\1|\Z)
      | `[^`\n]*+`
      | <!--.*?(?:-->|\Z)
      | <(pre|code)\b.*?(?:</\2>|\Z)""",
    re.I | re.M | re.S | re.X,
)


def command_in(comment: str) -> Verb | None:
    """A command starts a line. One that is quoted, hidden or shown as code is not being given."""
    if "/crashbot" not in comment.lower():
        return None
    found = _COMMAND.search(_NOT_SAID.sub("_", comment))
    return cast(Verb, found[1].lower()) if found else None


def without_commands(comment: str) -> str:
    return _COMMAND_LINE.sub("", comment)


def standing_order(memory: Memory) -> Verb | None:
    """The latest accepted command, but a mute does not undo `wrong`."""
    standing: Verb | None = None
    for _, verb in sorted(memory.commands.items()):
        if verb and not (verb == "mute" and standing == "wrong"):
            standing = verb
    return standing


async def accept_commands(thread: Thread, memory: Memory, repository: Repository) -> Memory:
    commands, wrong_rules = dict(memory.commands), memory.wrong_rules
    may_triage: dict[str, bool | None] = {}
    given = await in_thread(_commands, thread, memory) if thread.comments else ()
    for post, verb in given:
        mutes_own = verb == "mute" and post.author == thread.opening.author
        if not mutes_own and post.author not in may_triage:
            may_triage[post.author] = await repository.may_triage(post)
        if (allowed := mutes_own or may_triage[post.author]) is None:
            continue  # the next look asks again
        commands[post.id] = verb if allowed else None
        if commands[post.id] == "wrong" and memory.rule:
            wrong_rules |= {memory.rule}
    return replace(memory, commands=commands, wrong_rules=wrong_rules)


def _commands(thread: Thread, memory: Memory) -> list[tuple[Post, Verb]]:
    new = (post for post in thread.comments if not post.by_bot and post.id not in memory.commands)
    return [(post, verb) for post in new if (verb := command_in(post.body))]
