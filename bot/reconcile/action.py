"""One workflow event, answered as the server would but with no database."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path

from bot.files.hosts import AllowedHosts
from bot.files.reader import FileReader, TemporarilyUnavailable
from bot.github.address import api_url
from bot.github.client import Client, new_session
from bot.github.errors import Doubted, GitHubError, RateLimited, Refused, Unavailable
from bot.github.repository import Repository
from bot.model import InputError
from bot.reconcile.configs import Configs
from bot.reconcile.events import Event, Ignored, IssueEvent, Outcome, read_event
from bot.reconcile.knowledge import Knowledge
from bot.reconcile.memory import NoStore
from bot.reconcile.reconciler import Reconciler
from bot.reconcile.searched import SearchedHistory
from bot.text.decoding import read_text

LOGIN = "github-actions[bot]"
MAX_EVENT_BYTES = 25 << 20
PAUSES = (1, 3, 10, 30)
# A refusal, or a file's host that fails, is believed after this many pauses.
_DOUBTS = 3
# Enough for a secondary limit. A primary one can last an hour, and runner time is paid for.
MAX_LIMIT_SECONDS = 120

_REQUIRED = ("GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH", "GITHUB_TOKEN")
_ATTACHMENT_HOSTS = ("GITHUB_SERVER_URL", "CRASHBOT_ATTACHMENT_HOSTS")


async def run(environment: Mapping[str, str], pauses: Sequence[float] = PAUSES) -> Outcome:
    """Raises `InputError` or `GitHubError`."""
    if missing := [name for name in _REQUIRED if not environment.get(name)]:
        raise InputError(
            f"not set: {', '.join(missing)}. Run this in a workflow, "
            "with `GITHUB_TOKEN: ${{ github.token }}` in the step's env"
        )
    event = _event(environment["GITHUB_EVENT_NAME"], Path(environment["GITHUB_EVENT_PATH"]))
    if isinstance(event, Ignored):
        return Outcome("silent", event.reason)
    if not isinstance(event, IssueEvent):
        return Outcome("silent", "only the server uses this event")
    hosts = AllowedHosts.parse(",".join(environment.get(name, "") for name in _ATTACHMENT_HOSTS))
    async with new_session() as session:
        api, token = api_url(environment), environment["GITHUB_TOKEN"].strip()
        client = Client(session, api, token=token)
        history = SearchedHistory(lambda: Client(session, api, token=token))
        files = FileReader(session, hosts=hosts)
        reconciler = Reconciler(NoStore(), Configs(), files, hosts, Knowledge(history))

        async def attempt(patient: bool) -> Outcome:
            repository = Repository(client, event.repository, patient=patient)
            return await reconciler.reconcile(event, repository, LOGIN)

        try:
            return await _persist(attempt, pauses)
        finally:
            await files.close()


def summary(outcome: Outcome) -> str:
    rule = f" ({outcome.rule})" if outcome.rule else ""
    return f"{outcome.kind}{rule}{f': {outcome.reason}' if outcome.reason else ''}"


def advice(error: GitHubError) -> str:
    if isinstance(error, Refused) and error.status == 403:
        return f"{error}. Give the workflow `permissions: {{issues: write, contents: read}}`."
    if isinstance(error, Refused) and error.status == 401:
        return f"{error}. Set GITHUB_TOKEN to the workflow's own token."
    return f"{error}. Run the job again later; it will not comment twice."


def annotation(message: str, level: str = "error") -> str:
    """One line, so that no part of the message can pass for another workflow command."""
    return f"::{level}::" + message.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _event(name: str, path: Path) -> Event | Ignored:
    text = read_text(path, MAX_EVENT_BYTES, "GitHub sends no such event")
    try:
        payload = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a JSON event: {error}") from None
    return read_event(name, payload)


async def _persist(
    attempt: Callable[[bool], Awaitable[Outcome]], pauses: Sequence[float]
) -> Outcome:
    """Each attempt reads the issue first, so a write whose answer was lost is not repeated."""
    doubts, failures = list(pauses[:_DOUBTS]), list(pauses)
    while True:
        try:
            return await attempt(bool(doubts))
        except (Doubted, TemporarilyUnavailable):
            await asyncio.sleep(doubts.pop(0))
        except Refused as refusal:
            if not doubts or refusal.status not in (401, 403):
                raise
            await asyncio.sleep(doubts.pop(0))
        except (Unavailable, RateLimited) as error:
            limit = error.seconds if isinstance(error, RateLimited) else 0
            if not failures or limit > MAX_LIMIT_SECONDS:
                raise
            await asyncio.sleep(max(limit, failures.pop(0)))
