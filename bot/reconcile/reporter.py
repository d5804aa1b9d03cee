"""The reporter's side of a thread: their posts, and the files that those link to."""

import html
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from yarl import URL

from bot.concurrency import in_thread
from bot.core.read.issue import MAX_TEXT_CHARS
from bot.files.hosts import AllowedHosts
from bot.files.limits import MAX_FILES
from bot.files.links import Link, find_links
from bot.files.ocr.process import NOT_INSTALLED
from bot.files.reader import FileReader, TemporarilyUnavailable
from bot.github.thread import Post, Thread
from bot.model import Attachment, InputError, Issue
from bot.reconcile.commands import without_commands
from bot.reconcile.events import IssueEvent
from bot.reconcile.memory import Store, Texts
from bot.rules.config import Config
from bot.text.redact import redact

FileKind = Literal["logs", "images"]

_PAST_THE_LIMIT = f"past the limit of {MAX_FILES} files"
_MAX_UNFETCHED = 20
_IMAGE_SOURCE = re.compile(r'<img\b[^<>]*?\ssrc="([^"]+)"')


@dataclass
class ReporterPosts:
    thread: Thread
    hosts: AllowedHosts
    _links: list[Link] | None = field(default=None, init=False, compare=False)

    @property
    def links(self) -> list[Link]:
        # In Python 3.11 all instances share a `cached_property`'s lock, and so would all tenants.
        if self._links is None:
            self._links = self._find_links()
        return self._links

    def _find_links(self) -> list[Link]:
        """Past the limit, the opening post's first files and the latest follow-ups' count."""
        if sum(len(post.body) for post in self._posts()) > MAX_TEXT_CHARS:
            raise InputError(f"the issue's text is over {MAX_TEXT_CHARS:,} characters")
        found = (link for post in self._posts() for link in find_links(post.body, self.hosts))
        links = list({link.url: link for link in found}.values())
        files, half = [link for link in links if not link.problem], MAX_FILES // 2
        skipped = files[half : half - MAX_FILES]
        files[half : half - MAX_FILES] = []
        unfetched = [link for link in links if link.problem][:_MAX_UNFETCHED]
        unfetched += [replace(link, problem=_PAST_THE_LIMIT) for link in skipped[:_MAX_UNFETCHED]]
        return files + unfetched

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
        """The report without what the reporter has just written, or written since."""
        thread = self.thread
        if event.comment_id is None:
            return replace(self, thread=replace(thread, opening=_without(thread.opening, event)))
        comments = [
            _without(post, event) if post.id == event.comment_id else post
            for post in thread.comments
            if post.id <= event.comment_id or event.new_lines is not None
        ]
        return replace(self, thread=replace(thread, comments=comments))

    def until(self, reply: Post) -> "ReporterPosts":
        """The report without the comments that came after `reply` was last written."""

        def is_later(post: Post) -> bool:
            at, written = post.created_at, reply.updated_at
            return post.id > reply.id and not (at and written and at < written)

        comments = [post for post in self.thread.comments if not is_later(post)]
        return replace(self, thread=replace(self.thread, comments=comments))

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


def kind_of(link: Link) -> FileKind:
    return "images" if link.image else "logs"


class FilesUnread(Exception):
    """The reply needs files that the caller asked not to wait for. Logs come before images."""

    def __init__(self, unread: Sequence[Link]) -> None:
        self.kind: FileKind = "images" if all(link.image for link in unread) else "logs"


@dataclass(frozen=True, slots=True)
class Files:
    """What the linked files held."""

    texts: Texts
    unsettled: Collection[str] = ()
    """The URLs of those that are due another try."""

    @property
    def attachments(self) -> list[Attachment]:
        return [file for files in self.texts.values() for file in files]

    @property
    def incomplete(self) -> bool:
        """A host failed, so a later try may read more."""
        return any(not _lacks_ocr(self.texts[url]) for url in self.unsettled)

    @property
    def warnings(self) -> tuple[str, ...]:
        unread = (file for file in self.attachments if file.problem)
        return tuple(f"{redact(file.name)} was not read: {file.problem}" for file in unread)


class Attachments:
    def __init__(self, store: Store, reader: FileReader) -> None:
        self._store, self._reader = store, reader

    async def stored(self, event: IssueEvent, report: ReporterPosts) -> tuple[Files, list[Link]]:
        """What has been read, and what is due to be."""
        links = await in_thread(lambda: report.links)
        if not links:
            return Files({}), []
        stored, unsettled = await self._store.texts(event), await self._store.unsettled(event)
        stored = {**stored, **{one.url: one.unread(one.problem) for one in links if one.problem}}
        texts = {link.url: stored[link.url] for link in links if link.url in stored}
        due = [link for link in links if link.url not in texts or link.url in unsettled]
        return Files(texts, [url for url in unsettled if url in texts]), due

    async def unsettle(self, event: IssueEvent) -> None:
        """Have each file read again that failed, or that was cut down under the rules of then."""
        for url, texts in (await self._store.texts(event)).items():
            if any(text.problem or text.line_numbers for text in texts):
                await self._store.save_text(event, url, texts, final=False)

    async def read(
        self,
        event: IssueEvent,
        report: ReporterPosts,
        links: Sequence[Link],
        config: Config,
        *,
        last_try: bool,
    ) -> Texts:
        """For a caller with nothing stored."""
        return (await self.fetch(event, report, links, config, Files({}), last_try=last_try)).texts

    async def fetch(
        self,
        event: IssueEvent,
        report: ReporterPosts,
        links: Sequence[Link],
        config: Config,
        known: Files,
        *,
        last_try: bool,
    ) -> Files:
        """Before the last try, a host that is down raises `TemporarilyUnavailable`."""
        read, unsettled = dict(known.texts), set(known.unsettled) - {link.url for link in links}
        for link in links:
            try:
                texts: Sequence[Attachment] = await self._reader.read(report.signed(link), config)
                final = not _lacks_ocr(texts)
            except TemporarilyUnavailable as error:
                if not last_try:
                    raise TemporarilyUnavailable(f"{redact(link.name)}: {error}") from None
                texts, final = link.unread(str(error)), False
            if _has_text(read.get(link.url, ())) and not _has_text(texts):
                texts = read[link.url]
            await self._store.save_text(event, link.url, texts, final=final)
            read[link.url] = texts
            if not final:
                unsettled.add(link.url)
        return Files(read, unsettled)


def _has_text(texts: Sequence[Attachment]) -> bool:
    return any(text.text for text in texts)


def _lacks_ocr(texts: Sequence[Attachment]) -> bool:
    return any(text.problem == NOT_INSTALLED for text in texts)
