"""Crash reports and threads for the history's tests."""

from dataclasses import replace

from bot.core.pipeline import analyse
from bot.github.thread import Post, Thread
from bot.knowledge.history.index import MemoryIndex
from bot.knowledge.history.lookup import earlier_issues, same_crashes
from bot.knowledge.history.record import record
from bot.knowledge.history.terms import terms_of
from bot.model import Issue
from bot.rules.config import load_config

STALE = "widgets.StaleIndexError: widget index was written by format 3 and cannot be upgraded"


def traceback(error, *functions):
    frames = "".join(f'  File "/srv/app/{f}.py", line 3, in {f}\n    go()\n' for f in functions)
    return f"```\nTraceback (most recent call last):\n{frames}{error}\n```"


def thread(*comments, closed=False, first_id=1):
    """Each comment is an author and a text. The reporter is `reporter`, and the team `team`."""
    posts = [
        Post(id=post_id, author=author, body=body, by_team=author == "team")
        for post_id, (author, body) in enumerate(comments, first_id)
    ]
    opening = Post(id=0, author="reporter")
    return Thread(title="", opening=opening, comments=posts, closed=closed, resolved=closed)


def crash(number, body=None, title="", talk=None, by=None, **ending):
    issue = Issue(title=title, body=body or traceback(STALE, "main", "load"))
    terms = terms_of(analyse(issue, load_config()))
    made = record(number, terms, talk or thread(), teachers={"team"}, **ending)
    opening = Post(id=0, author=by or f"user{number}")
    reporter = record(number, terms, replace(thread(), opening=opening)).reporter
    return made.model_copy(update={"reporter": reporter})


def linked(new, *old):
    index = MemoryIndex()
    for one in old:
        index.put(one)
    return earlier_issues(new, same_crashes(new, index), address=lambda n, c: f"{n}/{c}")
