"""`/crashbot remember` and `/crashbot forget`."""

import re
from collections.abc import Container

from bot.github.thread import Post, Thread
from bot.knowledge.history.answers import Answer
from bot.knowledge.history.speech import prose, shortened, unquoted
from bot.text.redact import redact

MAX_TAUGHT_CHARS = 1500

_COMMAND = re.compile(r"^ {0,3}/crashbot[^\S\n]+(remember|forget)\b[ :]*", re.I | re.M | re.A)
_OTHER_COMMAND = re.compile(r"^ {0,3}/crashbot(?!\S).*", re.I | re.M)


def command_in(post: Post) -> str | None:
    """It starts a line. One that is quoted, hidden or shown as code is only being talked about."""
    if post.by_bot or "/crashbot" not in post.body.lower():
        return None
    found = _COMMAND.search(prose(post.body))
    return found[1].lower() if found else None


def commanders(thread: Thread) -> set[str]:
    """The logins whose rights decide what the thread teaches."""
    return {post.author for post in thread.comments if command_in(post)}


def lesson_in(thread: Thread, teachers: Container[str]) -> tuple[Answer | None, int]:
    """The answer that stands, and the id of the last comment that says `forget`, or 0."""
    taught, forgotten_at = None, 0
    for post in thread.comments:
        command = command_in(post) if post.author in teachers else None
        if command == "forget":
            taught, forgotten_at = None, post.id
        elif command and (text := _rest_of(post.body)):
            taught = Answer(text=text, comment_id=post.id)
    return taught, forgotten_at


def _rest_of(comment: str) -> str:
    rest = _OTHER_COMMAND.sub("", _COMMAND.sub("", unquoted(comment)))
    return shortened(redact(rest.strip()), MAX_TAUGHT_CHARS)
