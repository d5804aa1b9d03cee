"""The read step."""

import re
from collections.abc import Mapping, Sequence

from bot.core.project import VERSION_FACT, Project
from bot.core.read.facts import read_facts
from bot.core.read.forms import mark_boilerplate
from bot.core.read.lines import read_lines
from bot.core.read.markdown import IMAGES
from bot.core.read.packages import project_version
from bot.core.read.report import Report
from bot.model import InputError, Issue

MAX_TEXT_CHARS = 4_000_000

_UPLOADED_FILE = re.compile(
    r"/files/[0-9]+/[^\s)]{1,200}\.(?:log|txt|gz|tgz|zip|xz|bz2|ipynb|html)\b"
)


def read(
    issue: Issue, own_facts: Mapping[str, Sequence[str]], project: Project | None = None
) -> Report:
    posts = [issue.body or "", *issue.comments]
    size = len(issue.title) + sum(map(len, posts)) + sum(len(f.text) for f in issue.attachments)
    if size > MAX_TEXT_CHARS:
        raise InputError(f"the issue's text is over {MAX_TEXT_CHARS:,} characters")
    if issue.attachments:
        unread = any(file.problem for file in issue.attachments)
    else:
        unread = any(link.search(post) for post in posts for link in (*IMAGES, _UPLOADED_FILE))
    lines = read_lines(issue)
    if project and project.boilerplate:
        mark_boilerplate(lines, project)
    facts = read_facts(lines, own_facts)
    if project and project.names and (version := project_version(lines, project.names)):
        facts.setdefault(VERSION_FACT, version)
    return Report(lines, facts, unread, followed_up=bool(issue.comments))
