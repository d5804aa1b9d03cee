"""The reporter's side of a thread: their posts, and the files that those link to."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from yarl import URL

from bot.files.hosts import AllowedHosts
from bot.files.limits import MAX_FILES
from bot.files.links import Link, find_links
from bot.files.ocr.process import NOT_INSTALLED
from bot.files.reader import FileReader, TemporarilyUnavailable
from bot.github.thread import Post, Thread
from bot.model import Attachment, Issue
from bot.reconcile.commands import without_commands
from bot.reconcile.events import IssueEvent
from bot.reconcile.memory import Store, Texts
from bot.rules.config import Config

_IMAGE_SOURCE = re.compile(r'<img\b[^<>]*?\ssrc="([^"]+)"')


@dataclass(frozen=True)
class ReporterPosts:
    thread: Thread
    hosts: AllowedHosts

    @cached_property
    def links(self) -> list[Link]:
        """Past the limit, the opening post's first files and the latest follow-ups' count."""
        found = (link for post in self._posts() for link in find_links(post.body, self.hosts))
        links = list({link.url: link for link in found}.values())
        half = MAX_FILES // 2
        return links if len(links) <= MAX_FILES else links[:half] + links[half - MAX_FILES :]

    def issue(self, texts: Texts) -> Issue:
        opening, *own = self._posts()
        comments = (without_commands(post.body) for post in own)
        own_ids = {post.id for post in own}
        return Issue(
            title=self.thread.title,
            body=opening.body,
            comments=[comment for comment in comments if comment.strip()],
            other_comments=[post.body for post in self.thread.comments if post.id not in own_ids],
            attachments=[text for link in self.links for text in texts.get(link.url, ())],
            by_team=opening.by_team,
        )

    def before(self, event: IssueEvent) -> "ReporterPosts":
        """The report without what the reporter has just written."""
        thread = self.thread
        if event.comment_id is None:
            return replace(self, thread=replace(thread, opening=_without(thread.opening, event)))
        comments = [_without(c, event) if c.id == event.comment_id else c for c in thread.comments]
        return replace(self, thread=replace(thread, comments=comments))

    def signed(self, link: Link) -> Link:
        """A private repository's image opens only by the short-lived URL in the rendered post."""
        if not link.image:
            return link
        name = URL(link.url).name
        for post in self._posts():
            for source in map(html.unescape, _IMAGE_SOURCE.findall(post.html)):
                if name in source.partition("?")[0] and self.hosts.allows(source):
                    return replace(link, url=source)
        return link

    def _posts(self) -> list[Post]:
        opening = self.thread.opening
        # Every deleted account is shown as "ghost", so those comments may be anyone's.
        author = None if opening.author == "ghost" else opening.author
        return [opening, *(post for post in self.thread.comments if post.author == author)]


def _without(post: Post, event: IssueEvent) -> Post:
    if event.new_lines is None:
        return replace(post, body="")
    new = set(event.new_lines)
    kept = (line for index, line in enumerate(post.body.split("\n")) if index not in new)
    return replace(post, body="\n".join(kept))


class FilesUnread(Exception):
    """The reply needs files that the caller asked not to wait for. Logs come before images."""

    def __init__(self, unread: Sequence[Link]) -> None:
        self.images = all(link.image for link in unread)


class Attachments:
    def __init__(self, store: Store, reader: FileReader) -> None:
        self._store, self._reader = store, reader

    async def stored(self, event: IssueEvent, report: ReporterPosts) -> tuple[Texts, list[Link]]:
        """What has been read, and what has not."""
        texts = await self._store.texts(event) if report.links else {}
        return texts, [link for link in report.links if link.url not in texts]

    async def read(
        self,
        event: IssueEvent,
        report: ReporterPosts,
        links: Sequence[Link],
        config: Config,
        *,
        last_try: bool,
    ) -> Texts:
        """Before the last try, a host that is down raises `TemporarilyUnavailable`."""
        read: dict[str, Sequence[Attachment]] = {}
        for link in links:
            try:
                texts = await self._reader.read(report.signed(link), config)
                final = all(text.problem != NOT_INSTALLED for text in texts)
            except TemporarilyUnavailable as error:
                if not last_try:
                    raise
                texts, final = link.unread(str(error)), False
            await self._store.save_text(event, link.url, texts, final=final)
            read[link.url] = texts
        return read
