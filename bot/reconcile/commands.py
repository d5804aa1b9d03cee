"""`/crashbot retriage`, `mute` and `wrong`, from those who may give them."""

import re
from dataclasses import replace
from typing import cast, get_args

from bot.github.repository import Repository
from bot.github.thread import Thread
from bot.reconcile.memory import Memory, Verb

_COMMAND = re.compile(
    rf"^ {{0,3}}/crashbot[^\S\n]+({'|'.join(get_args(Verb))})\b", re.I | re.M | re.A
)
_COMMAND_LINE = re.compile(r"^ {0,3}/crashbot(?!\S).*", re.I | re.M)
_FENCE = re.compile(r"^ {0,3}(?:```|~~~)", re.M)


def command_in(comment: str) -> Verb | None:
    """A command starts a line. One that is quoted or shown as code is only being talked about."""
    unfenced = "\n".join(_FENCE.split(comment)[::2])
    found = _COMMAND.search(unfenced)
    return cast(Verb, found[1].lower()) if found else None


def without_commands(comment: str) -> str:
    return _COMMAND_LINE.sub("", comment)


def standing_order(memory: Memory) -> tuple[int, Verb | None]:
    """The latest accepted command, after its comment's id. It replaces all before it."""
    accepted = [(comment, verb) for comment, verb in memory.commands.items() if verb]
    return max(accepted) if accepted else (0, None)


async def accept_commands(thread: Thread, memory: Memory, repository: Repository) -> Memory:
    commands, wrong_rules = dict(memory.commands), memory.wrong_rules
    may_triage: dict[str, bool] = {}
    for post in thread.comments:
        if post.by_bot or post.id in commands or not (verb := command_in(post.body)):
            continue
        mutes_own = verb == "mute" and post.author == thread.opening.author
        if not mutes_own and post.author not in may_triage:
            may_triage[post.author] = await repository.may_triage(post.author)
        commands[post.id] = verb if mutes_own or may_triage[post.author] else None
        if commands[post.id] == "wrong" and memory.rule:
            wrong_rules |= {memory.rule}
    return replace(memory, commands=commands, wrong_rules=wrong_rules)
