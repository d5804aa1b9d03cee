"""The read step."""

import re
from collections.abc import Mapping, Sequence

from bot.core.read.facts import read_facts
from bot.core.read.lines import read_lines
from bot.core.read.markdown import IMAGE
from bot.core.read.report import Report
from bot.model import InputError, Issue

MAX_TEXT_CHARS = 4_000_000

_UPLOADED_FILE = re.compile(r"/files/[0-9]+/[^\s)]{1,200}\.(?:log|txt|gz|tgz|zip)\b")


def read(issue: Issue, own_facts: Mapping[str, Sequence[str]]) -> Report:
    posts = [issue.body or "", *issue.comments]
    size = len(issue.title) + sum(map(len, posts)) + sum(len(f.text) for f in issue.attachments)
    if size > MAX_TEXT_CHARS:
        raise InputError(f"the issue's text is over {MAX_TEXT_CHARS:,} characters")
    if issue.attachments:
        unread = any(file.problem for file in issue.attachments)
    else:
        unread = any(IMAGE.search(post) or _UPLOADED_FILE.search(post) for post in posts)
    lines = read_lines(issue)
    return Report(lines, read_facts(lines, own_facts), unread, followed_up=bool(issue.comments))
