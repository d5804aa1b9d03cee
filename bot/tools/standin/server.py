"""The stand-in's loopback server."""

import asyncio
import contextlib
import json
import threading
import time
from collections.abc import Iterator
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.tools.standin.access import Access, private_key_pem
from bot.tools.standin.answers import not_found
from bot.tools.standin.app_routes import AppRoutes
from bot.tools.standin.faults import Faults
from bot.tools.standin.history_routes import HistoryRoutes
from bot.tools.standin.hooks import Hooks
from bot.tools.standin.issue_routes import IssueRoutes
from bot.tools.standin.records import LoggedRequest, next_id
from bot.tools.standin.repository_routes import RepositoryRoutes
from bot.tools.standin.shapes import Shapes
from bot.tools.standin.site import Site
from bot.tools.standin.source_routes import SourceRoutes

APP_ID = 4242
REPOSITORY_PATHS = ("/repos/{owner}/{name}", r"/repositories/{repository:\d+}")


class StandIn(Site):
    """Add routes to `app` before entering it."""

    def __init__(self, *, slug: str = "crashbot") -> None:
        self.permissions = {"issues": "write", "metadata": "read", "contents": "read"}
        shapes = Shapes(app_id=APP_ID, slug=slug, permissions=self.permissions)
        super().__init__(shapes, Hooks("stand-in webhook secret"))
        self.access = Access(self)
        self.faults = Faults()
        self.requests: list[LoggedRequest] = []
        self._uploads: dict[str, bytes] = {}
        self.app = web.Application(middlewares=[self._observe])
        router = self.app.router
        for table in (
            AppRoutes(self, self.access).table(),
            HistoryRoutes(self, self.access).table(),
        ):
            for method, path, handler in table:
                router.add_route(method, path, handler)
        for routes in (
            IssueRoutes(self, self.access),
            RepositoryRoutes(self, self.access),
            SourceRoutes(self.access),
        ):
            for method, path, handler in routes.table():
                for repository in REPOSITORY_PATHS:
                    router.add_route(method, repository + path, handler)
        router.add_get("/user-attachments/{rest:.+}", self._download)
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.1)

    @property
    def url(self) -> str:
        return self.shapes.api

    def environment(self) -> dict[str, str]:
        """The settings that point `crashbot serve` here."""
        return {
            "GITHUB_API_URL": self.url,
            "GITHUB_APP_ID": str(APP_ID),
            "GITHUB_PRIVATE_KEY": private_key_pem(),
            "GITHUB_WEBHOOK_SECRET": self.hooks.secret,
            "CRASHBOT_ATTACHMENT_HOSTS": self.url,
        }

    def upload(self, name: str, data: bytes) -> str:
        """Attach a file, and give its URL."""
        path = f"/user-attachments/files/{next_id()}/{name}"
        self._uploads[path] = data
        return self.url + path

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.shapes.api = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.hooks.close()
        await self._runner.cleanup()

    @contextlib.contextmanager
    def in_thread(self) -> Iterator[Self]:
        """Serve from a thread of its own, for clients that block."""
        loop = asyncio.new_event_loop()
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        try:
            yield asyncio.run_coroutine_threadsafe(self.__aenter__(), loop).result()
        finally:
            asyncio.run_coroutine_threadsafe(self.__aexit__(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    @web.middleware
    async def _observe(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        data, status = await request.read(), 500
        try:
            response = await self.faults.serve(request, handler)
            status = response.status
            response.headers.extend(self.access.spend(request, response))
            return response
        except web.HTTPException as refused:
            status = refused.status
            raise
        finally:
            body = json.loads(data) if data and "json" in request.content_type else None
            headers = {name.lower(): value for name, value in request.headers.items()}
            self.requests.append(
                LoggedRequest(request.method, request.path, status, body, headers, time.monotonic())
            )

    async def _download(self, request: web.Request) -> web.Response:
        if request.path not in self._uploads:
            raise not_found()
        return web.Response(body=self._uploads[request.path])
