"""The Action's history. It has no database, so each run asks GitHub's search."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.concurrency import in_thread
from bot.core.diagnose import fingerprint
from bot.core.pipeline import Analysis
from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.github.history import GitHubHistory
from bot.github.repository import Repository, unless_missing
from bot.github.thread import IssueJson
from bot.knowledge.history.index import MemoryIndex
from bot.knowledge.history.lookup import Link, same_crashes
from bot.knowledge.history.record import PastCrash, record
from bot.knowledge.history.terms import is_vague
from bot.model import EarlierIssue
from bot.reconcile.memory import OnIssue
from bot.reconcile.recording import Recorder, crash_in
from bot.text.redact import redact

MAX_WORDS = 4
MAX_THREADS = 8
# GitHub takes 256 characters.
_WORD = re.compile(r"\w{2,50}")


class SearchedHistory:
    def __init__(self, new_client: Callable[[], Client]) -> None:
        """A client waits out a rate limit, and search has a small one that binds no other call."""
        self._client, self._search = new_client(), new_client()

    async def get(self, issue: OnIssue) -> PastCrash | None:
        return None

    async def put(self, issue: OnIssue, crash: PastCrash | None, signature: str | None) -> None:
        pass

    async def erase(self, issue: OnIssue) -> None:
        pass

    async def by_signature(self, issue: OnIssue, signature: str) -> list[EarlierIssue]:
        return []

    async def links(self, issue: OnIssue, crash: PastCrash, analysis: Analysis) -> list[Link]:
        # The newest issues show which words are common, and search may not have them yet.
        found, _ = await GitHubHistory(self._client, issue.repository).page()
        if words := search_words(analysis):
            with suppress(GitHubError):
                found += await GitHubHistory(self._search, issue.repository).search(words)
        issues = {one.number: one for one in found if one.number < issue.number}
        index = await in_thread(_by_opening_posts, list(issues.values()), analysis)
        repository = Repository(self._client, issue.repository)
        recorder, read = Recorder(repository), set[int]()
        due = [link.crash.number for link in same_crashes(crash, index)]
        while due and len(read) < MAX_THREADS:
            if (number := due.pop(0)) in read:
                continue
            read.add(number)
            index.remove(number)
            with unless_missing(301):
                known = issues.get(number) or await repository.issue(number, 0)
                thread = known.thread(await repository.comments(number) if known.comments else [])
                terms, _ = await in_thread(crash_in, thread, analysis.config, analysis.project)
                if terms:
                    index.put(past := await recorder.record(number, terms, thread))
                    due[:0] = filter(None, [past.duplicate_of])
        for number in set(due) - read:
            index.remove(number)
        return [link for link in same_crashes(crash, index) if link.crash.number in read]


def search_words(analysis: Analysis) -> list[str]:
    """The longest telling words of the error, or else of the innermost frame or the title."""
    messages = fingerprint.messages(analysis.report, analysis.diagnosis)
    functions = (frame.rpartition(":")[2] for frame in fingerprint.frames(analysis.diagnosis))
    title = fingerprint.words(redact(analysis.report.title))
    for words in (*messages, *map(_WORD.findall, functions), title):
        if telling := [w for w in dict.fromkeys(words) if _WORD.fullmatch(w) and not is_vague(w)]:
            return sorted(telling, key=len, reverse=True)[:MAX_WORDS]
    return []


def _by_opening_posts(issues: Sequence[IssueJson], analysis: Analysis) -> MemoryIndex:
    """One that may turn out to have a fix or an answer stands as if it had, until it is read."""
    index = MemoryIndex()
    for issue in issues:
        thread = issue.thread([])
        if terms := crash_in(thread, analysis.config, analysis.project)[0]:
            crash = record(issue.number, terms, thread, closed_at=thread.closed_at)
            promising = thread.closed or issue.comments
            index.put(crash.model_copy(update={"closer": "unread"}) if promising else crash)
    return index
