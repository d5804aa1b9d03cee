"""What a rule is drafted from: a group of past issues, an issue or a log."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from bot.files.contents import read_local
from bot.model import InputError, Issue
from bot.rules.config import Config, ConfigFile, load_config
from bot.tools.backtest.groups import answer_in, group_key
from bot.tools.backtest.history.past import History, LiveConfig, PastIssue
from bot.tools.backtest.history.source import read_history
from bot.tools.backtest.run import progress_bar
from bot.tools.drafting.error_line import crash_in
from bot.tools.issue_url import read_issue_url


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    issues: Sequence[Issue]
    live: LiveConfig
    history: History | None = None
    answer: tuple[PastIssue, str] | None = None
    """How one of a group's threads was answered."""


def read_source(
    source: str, group: str | None, since: datetime | None, local: ConfigFile | None
) -> Source:
    if group:
        with progress_bar() as progress:
            return _from_group(
                read_history(source, progress, since=since, reuse=True), group, local
            )
    if source.lower().startswith(("http://", "https://")):
        found = read_issue_url(source, local, partial(print, file=sys.stderr))
        return Source(issues=[found.issue], live=found.live)
    if source != "-" and not Path(source).exists():
        raise InputError(f"{source}: no such log file; for a repository, add --group ISSUE")
    return _from_log(Path(source), local)


def _from_log(path: Path, local: ConfigFile | None) -> Source:
    files = read_local(path, load_config(*LiveConfig().files(local)))
    if files and all(file.problem for file in files):
        raise InputError(f"{path}: {files[0].problem}")
    return Source(issues=[Issue(attachments=files)], live=LiveConfig())


def _from_group(history: History, number: str, local: ConfigFile | None) -> Source:
    """The issue of that number, and every other in its group."""
    config = load_config(*history.live.files(local))
    named = (past for past in history.issues if number in (past.number, past.name))
    if (seed := next(named, None)) is None:
        raise InputError(
            f"{history.name} has no issue {number}; if it is new, run the backtest again"
        )
    members = [seed]
    if crash := crash_in(seed.issue(), config):
        key = group_key(crash.signature)
        for past in mentioning(key, history, config):
            other = crash_in(past.issue(), config) if past is not seed else None
            if other and group_key(other.signature) == key:
                members.append(past)
    issues = [past.issue() for past in members]
    return Source(issues=issues, live=history.live, history=history, answer=answer_in(members))


def mentioning(phrase: str, history: History, config: Config) -> list[PastIssue]:
    """The issues that hold the phrase's longest word, which spares the triage of the rest."""
    words = re.findall(r"(?<![\\<\[])\b[a-z]{3,}\b", phrase.lower(), re.ASCII)
    word = max(words, key=len, default="")
    return [
        past
        for past in history.issues
        if word in f"{past.title} {past.body} {' '.join(past.issue().comments)}".lower()
        and not past.skip_reason(config)
    ]
