"""From a thread on GitHub to what the history keeps of it."""

from copy import copy
from dataclasses import replace

from bot.concurrency import in_thread
from bot.core.pipeline import analyse
from bot.core.project import Project
from bot.files.hosts import GITHUB_HOSTS, AllowedHosts
from bot.github.history import Ending, GitHubHistory
from bot.github.repository import Repository
from bot.github.source import GitHubFiles
from bot.github.thread import Thread
from bot.knowledge.history.claims import said_fixed_by
from bot.knowledge.history.record import PastCrash, record
from bot.knowledge.history.teaching import commanders
from bot.knowledge.history.terms import Terms, terms_of
from bot.model import InputError
from bot.reconcile.memory import Texts
from bot.reconcile.reporter import ReporterPosts
from bot.rules.config import Config

MAX_TEACHERS = 10
"""Each costs a call. The team's are asked about first, so strangers cannot crowd them out."""


def keeps_history(config: Config) -> bool:
    return config.settings.history and config.mode != "off"


def crash_in(
    thread: Thread,
    config: Config,
    project: Project,
    texts: Texts | None = None,
    hosts: AllowedHosts = GITHUB_HOSTS,
) -> tuple[Terms | None, str | None]:
    """Its terms and its signature. An issue that would get no reply is not linked to either."""
    opening = thread.opening
    if thread.pull_request or opening.by_bot or config.skip_reason(opening.author, thread.labels):
        return None, None
    try:
        analysis = analyse(ReporterPosts(thread, hosts).issue(texts or {}), config, project)
    except InputError:
        return None, None
    return terms_of(analysis), analysis.signature


class Recorder:
    """For one job: it asks about each person's rights once."""

    def __init__(self, repository: Repository) -> None:
        self._repository = copy(repository)
        self._repository.patient = False
        self._github = GitHubHistory(repository.client, repository.full_name)
        self._files = GitHubFiles(repository.client, repository.full_name, key=0)
        self._rights: dict[str, bool | None] = {}

    @property
    def teachers(self) -> set[str]:
        """Of those asked about so far."""
        return {login for login, allowed in self._rights.items() if allowed}

    @property
    def unsure(self) -> bool:
        """GitHub would not tell someone's rights, so a lesson may be missing."""
        return None in self._rights.values()

    async def record(self, number: int, terms: Terms, thread: Thread) -> PastCrash:
        """An open issue with no command costs no call."""
        await self.ask_rights(thread)
        ending = await self._ending(number, thread) if thread.closed else Ending()
        return await in_thread(self.as_known, number, terms, thread, ending)

    def as_known(self, number: int, terms: Terms, thread: Thread, ending: Ending) -> PastCrash:
        return record(
            number,
            terms,
            replace(thread, comments=[post for post in thread.comments if not post.hidden]),
            closed_at=thread.closed_at,
            closer=ending.closer,
            duplicate_of=ending.duplicate_of,
            teachers=self.teachers,
            address=self.address(number),
        )

    def address(self, number: int, comment: int | None = None) -> str:
        anchor = f"#issuecomment-{comment}" if comment else ""
        return f"{self._files.url}/issues/{number}{anchor}"

    async def ask_rights(self, thread: Thread) -> None:
        logins = await in_thread(commanders, thread) if thread.comments else set()
        posts = {post.author: post for post in thread.comments if post.author in logins}
        for post in sorted(posts.values(), key=lambda p: (not p.by_team, -p.id))[:MAX_TEACHERS]:
            if post.author not in self._rights:
                self._rights[post.author] = await self._repository.may_triage(post)

    async def _ending(self, number: int, thread: Thread) -> Ending:
        claim = await in_thread(said_fixed_by, thread, self.address(number)) or ""
        pull = int(claim[1:]) if claim.startswith("#") else None
        ending = await self._github.ending(number, pull)
        if claim and not (pull or ending.closer) and (head := await self._files.head()):
            return replace(ending, closer=await self._files.commit(claim.lower(), head))
        return ending
