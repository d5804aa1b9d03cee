"""Reading linked attachments without holding up the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import aiohttp

from bot.files.contents import Picture, open_file
from bot.files.download import TemporarilyUnavailable, download
from bot.files.hosts import GITHUB_HOSTS, AllowedHosts
from bot.files.links import Link
from bot.files.ocr.process import NOT_INSTALLED, OcrProcess, is_installed
from bot.model import Attachment, InputError
from bot.rules.config import Config

__all__ = ["FileReader", "TemporarilyUnavailable"]

_AT_ONCE = 2


class FileReader:
    def __init__(
        self, session: aiohttp.ClientSession, *, hosts: AllowedHosts = GITHUB_HOSTS
    ) -> None:
        self._session = session
        self._hosts = hosts
        self._ocr = OcrProcess()
        self._closed = False
        # Logs and images queue apart, so a log never waits for OCR, and a burst of either
        # keeps only a few files in memory.
        self._log_turns = asyncio.Semaphore(_AT_ONCE)
        self._image_turns = asyncio.Semaphore(_AT_ONCE)
        # One for each turn, or a tenant's big log would hold up another's small one.
        self._searching = ThreadPoolExecutor(_AT_ONCE, "crashbot-logs")
        self._ocr_thread = ThreadPoolExecutor(1, "crashbot-ocr")

    async def read(self, link: Link, config: Config) -> tuple[Attachment, ...]:
        """The texts in a file: several for an archive.

        A bad file gives an attachment with a `problem`. Raises `TemporarilyUnavailable`.
        """
        if link.problem:
            return link.unread(link.problem)
        if link.image and not is_installed():
            return link.unread(NOT_INSTALLED)
        loop = asyncio.get_running_loop()
        async with self._image_turns if link.image else self._log_turns:
            try:
                data = await download(self._session, link.url, self._hosts)
            except InputError as error:
                return link.unread(str(error))
            if not data:
                return ()
            parts = await loop.run_in_executor(self._searching, open_file, link.name, data, config)
            del data
            if link.image:
                return await self._finish(parts)
        # Outside the turn, or the screenshots in an archive would keep other logs waiting.
        return await self._finish(parts)

    async def close(self) -> None:
        """Stop the OCR worker. The session stays open: it is the caller's."""
        self._closed = True
        self._searching.shutdown(wait=False, cancel_futures=True)
        self._ocr_thread.shutdown(wait=False, cancel_futures=True)
        # Not in the loop's default executor: dbos has shut that down by now.
        self._ocr.close()

    async def _finish(self, parts: list[Attachment | Picture]) -> tuple[Attachment, ...]:
        return tuple([await self._see(p) if isinstance(p, Picture) else p for p in parts])

    async def _see(self, picture: Picture) -> Attachment:
        loop = asyncio.get_running_loop()
        file = await loop.run_in_executor(
            self._ocr_thread, self._ocr.read, picture.name, picture.data
        )
        if self._closed and file.problem:
            raise TemporarilyUnavailable("stopped while reading an image")
        return file
