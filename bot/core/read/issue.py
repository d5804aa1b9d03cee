"""The read step."""

import re
from collections.abc import Mapping, Sequence

from bot.core.project import VERSION_FACT, Project
from bot.core.read.facts import read_facts
from bot.core.read.forms import mark_boilerplate
from bot.core.read.lines import read_lines
from bot.core.read.markdown import IMAGES
from bot.core.read.packages import project_version
from bot.core.read.report import Line, Report
from bot.model import InputError, Issue

MAX_TEXT_CHARS = 4_000_000

_UPLOADED_FILE = re.compile(
    r"/files/[0-9]+/[^\s)]{1,200}\.(?:log|txt|gz|tgz|zip|xz|bz2|ipynb|html)\b"
)


def text_length(issue: Issue) -> int:
    files = (file.text for file in issue.attachments)
    return sum(map(len, (issue.title, issue.body or "", *issue.comments, *files)))


def read(
    issue: Issue, own_facts: Mapping[str, Sequence[str]], project: Project | None = None
) -> Report:
    return read_each([issue], own_facts, project)[0]


def read_each(
    issues: Sequence[Issue], own_facts: Mapping[str, Sequence[str]], project: Project | None = None
) -> list[Report]:
    if any(text_length(issue) > MAX_TEXT_CHARS for issue in issues):
        raise InputError(f"the issue's text is over {MAX_TEXT_CHARS:,} characters")
    lines = [read_lines(issue) for issue in issues]
    return [_report(*one, own_facts, project) for one in zip(issues, lines, strict=True)]


def _report(
    issue: Issue, lines: list[Line], own_facts: Mapping[str, Sequence[str]], project: Project | None
) -> Report:
    posts = [issue.body or "", *issue.comments]
    if issue.attachments:
        unread = any(file.problem for file in issue.attachments)
    else:
        unread = any(link.search(post) for post in posts for link in (*IMAGES, _UPLOADED_FILE))
    if project and project.boilerplate:
        mark_boilerplate(lines, project)
    facts = read_facts(lines, own_facts)
    if project and project.names and (version := project_version(lines, project.names)):
        facts.setdefault(VERSION_FACT, version)
    return Report(lines, facts, unread, followed_up=bool(issue.comments))
