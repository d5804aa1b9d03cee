"""The history that `OWNER/REPO` or `FILE.jsonl` stands for."""

import os
import re
from datetime import UTC, datetime
from pathlib import Path

from rich.progress import Progress

from bot.github.address import api_url
from bot.github.blocking import Api, Interrupted
from bot.model import InputError
from bot.tools.backtest.history.cache import cache_path, open_cache
from bot.tools.backtest.history.download import Download
from bot.tools.backtest.history.past import History, PastIssue, past_issue
from bot.tools.jsonl import read_rows

_REPOSITORY = re.compile(
    r"(?:https://github\.com/)?(\w[\w-]*/(?!\.+$)[\w.-]+?)(?:\.git)?/?", re.ASCII
)
_FILE_SUFFIXES = (".jsonl", ".ndjson", ".json")


def is_file(source: str) -> bool:
    return source.endswith(_FILE_SUFFIXES) or Path(source).is_file()


def read_history(
    source: str,
    progress: Progress,
    *,
    since: datetime | None = None,
    offline: bool = False,
    reuse: bool = False,
    dated: bool = False,
) -> History:
    """With `reuse`, GitHub is asked only if nothing is downloaded yet.

    With `dated`, what was cached without the times of comments and closings is read again.
    """
    if is_file(source):
        return _from_file(Path(source), since)
    if found := _REPOSITORY.fullmatch(source):
        start = f"{since.date().isoformat()}T00:00:00Z" if since else ""
        return _from_github(found[1], progress, start, offline=offline, reuse=reuse, dated=dated)
    raise InputError(f"{source}: neither OWNER/REPO nor a JSONL file")


def _from_github(
    repository: str, progress: Progress, since: str, *, offline: bool, reuse: bool, dated: bool
) -> History:
    def notify(message: str) -> None:
        progress.console.print(message, markup=False, highlight=False, soft_wrap=True)

    path = cache_path(api_url(os.environ), repository)
    with open_cache(path) as cache:
        try:
            if not (offline or (reuse and cache.note("issues"))):
                Download(Api(notify), cache, progress).run(repository, since, dated=dated)
        except Interrupted as error:
            if cache.note("issues") is None:
                raise
            raise InputError(
                f"{error}. What was downloaded is kept: run the command again to go on, "
                "or add --offline to use it as it is"
            ) from None
        if cache.note("issues") is None:
            raise InputError(f"{repository}: nothing is downloaded yet; run without --offline")
        complete = cache.note("complete since")
        if complete is None or since < complete:
            notify("Only part of the history is downloaded. Backtest online for the rest.")
        if dated and not cache.note("dated"):
            notify("The cache has no times of comments and closings. Backtest online to add them.")
        return History(
            name=repository,
            issues=cache.issues(since),
            live=cache.live_config(),
            repository_id=cache.note("id"),
        )


def _from_file(path: Path, since: datetime | None) -> History:
    issues: dict[str, PastIssue] = {}
    for position, (_, row) in enumerate(read_rows(path), 1):
        number = next((row[key] for key in ("number", "id") if row.get(key) is not None), position)
        if isinstance(number, float) and number.is_integer():
            # As pandas writes a column that has a gap.
            number = int(number)
        issue = past_issue(row | {"number": number}, f"{path}: issue {number!r}")
        if row.get("pull_request"):
            continue
        if issues.setdefault(issue.number, issue) != issue:
            raise InputError(f"{path}: two different issues have the id {number!r}")
    dated = [issue for issue in issues.values() if issue.created_at]
    by_date = iter(sorted(dated, key=lambda issue: issue.created_at or datetime.min))
    found = [next(by_date) if issue.created_at else issue for issue in issues.values()]
    if since and len(dated) < len(found):
        raise InputError(f'{path}: --since needs a "created_at" on every line')
    if since:
        start = since.replace(tzinfo=UTC)
        found = [issue for issue in found if issue.created_at and issue.created_at >= start]
    return History(name=path.name, issues=found)
