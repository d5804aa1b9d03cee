"""One issue by its address, read as the server reads it: comments and attachments too."""

import asyncio
import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from bot.core.pipeline import Analysis, analyse
from bot.core.project import Source
from bot.files.hosts import AllowedHosts
from bot.files.reader import FileReader
from bot.github.address import PUBLIC_API, api_url
from bot.github.blocking import Api, Notify
from bot.github.client import Client, new_session
from bot.github.source import GitHubFiles
from bot.knowledge.source.files import SourceCache
from bot.knowledge.source.lookup import SourceLookup
from bot.model import InputError, Issue
from bot.reconcile.events import IssueEvent
from bot.reconcile.memory import NoStore, Texts
from bot.reconcile.reporter import Attachments, ReporterPosts
from bot.rules.config import Config, ConfigFile, load_config
from bot.tools.backtest.history.download import read_live_config
from bot.tools.backtest.history.past import LiveConfig, PastIssue

_NO_EVENT = IssueEvent(installation=None, repository_id=0, repository="", number=0)
_ISSUE_URL = re.compile(
    r"https?://(?:www\.)?(?P<host>[\w.-]+)(?::\d+)?/(?P<repository>\w[\w-]*/(?!\.+/)[\w.-]+)"
    r"/(?:issues|pull)/(?P<number>\d{1,10})/?(?:[?#].*)?",
    re.ASCII | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class LiveIssue:
    issue: Issue
    live: LiveConfig
    config: Config


def read_issue_url(url: str, replacement: ConfigFile | None, notify: Notify) -> LiveIssue:
    """Only the URL's path is used: every request, and so the token, goes to GITHUB_API_URL."""
    found = _ISSUE_URL.fullmatch(url.strip())
    if not found:
        raise InputError(
            f"{url}: not an issue's address, as in https://github.com/OWNER/REPO/issues/1"
        )
    host, repository, number = found["host"].lower(), found["repository"], int(found["number"])
    api = Api(notify, rendered=True)
    elsewhere = InputError(
        f"{url} is not on the GitHub at {api.url}; set GITHUB_API_URL to the API of {host}"
    )
    if api.url == PUBLIC_API and host != "github.com":
        raise elsewhere
    _, row = api.get(f"/repos/{repository}/issues/{number}", f"{repository}#{number}")
    if not isinstance(row, dict) or "html_url" not in row:
        raise elsewhere
    if host not in (urlsplit(row["html_url"]).hostname, urlsplit(api.url).hostname):
        raise elsewhere
    if "pull_request" in row:
        raise InputError(f"{url} is a pull request, and crashbot answers only issues")
    # The issue may have been transferred, or its repository renamed.
    repository = "/".join(row["repository_url"].split("/")[-2:])
    comments = api.comments(repository, row["number"]) if row["comments"] else []
    past = PastIssue.model_validate(row | {"comments": comments})
    live = read_live_config(api, repository)
    config = load_config(*live.files(replacement))
    if reason := past.skip_reason(config):
        notify(f"The server would leave this issue alone: {reason}.")
    report = past.report(attachment_hosts())
    issue = report.issue(asyncio.run(_read_files(report, config)))
    for file in issue.attachments:
        if file.problem:
            notify(f"{file.name}: {file.problem}")
    return LiveIssue(issue, live, config)


def analyse_with_source(url: str, issue: Issue, config: Config) -> tuple[Analysis, Source]:
    """Only with a token: without one, a few runs would use up the hour's 60 requests."""
    found, token = _ISSUE_URL.fullmatch(url.strip()), os.environ.get("GITHUB_TOKEN", "").strip()
    if not (found and token):
        return analyse(issue, config), Source()

    async def look_up(repository: str) -> tuple[Analysis, Source]:
        async with new_session() as session:
            client = Client(session, api_url(os.environ), token=token)
            files = GitHubFiles(client, repository, key=repository)
            return await SourceLookup(files, SourceCache()).analyse(issue, config)

    return asyncio.run(look_up(found["repository"]))


def attachment_hosts() -> AllowedHosts:
    return AllowedHosts.parse(os.environ.get("CRASHBOT_ATTACHMENT_HOSTS", ""))


async def _read_files(report: ReporterPosts, config: Config) -> Texts:
    async with new_session() as session:
        reader = FileReader(session, hosts=report.hosts)
        try:
            return await Attachments(NoStore(), reader).read(
                _NO_EVENT, report, report.links, config, last_try=True
            )
        finally:
            await reader.close()
