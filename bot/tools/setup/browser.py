"""The two ways to get the manifest into a browser, and GitHub's code back out of it."""

import asyncio
import base64
import sys
from collections.abc import Callable
from urllib.parse import parse_qsl

from aiohttp import web
from yarl import URL

from bot.model import InputError
from bot.tools.setup import pages
from bot.tools.setup.registration import Registered, Registration, TryAgain

HOST = "127.0.0.1"
# Browsers refuse to connect to port 1, so the code stays in the address bar and goes nowhere.
NOWHERE = URL(f"http://{HOST}:1/done")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}

Tell = Callable[[str], None]


async def through_local_page(registration: Registration, show: Tell, tell: Tell) -> Registered:
    """`show` gets the address to open; `tell` gets instructions."""
    result: asyncio.Future[Registered] = asyncio.get_running_loop().create_future()
    # A reload must not spend the code a second time while the first is being saved.
    finishing = asyncio.Lock()

    async def start(request: web.Request) -> web.Response:
        # The page holds the state, so only someone who knows the state may read it.
        if not registration.is_state(request.match_info["state"]):
            raise web.HTTPNotFound(text="Open the address that crashbot setup printed.")
        return _page(pages.start(registration, request.url.with_path("/done")))

    def retry_address(request: web.Request) -> URL | None:
        if not registration.is_state(request.query.get("state", "")):
            return None
        # With a code the App exists already, and starting over would make a second one.
        return request.rel_url if request.query.get("code") else URL("/start") / registration.state

    async def done(request: web.Request) -> web.Response:
        async with finishing:
            try:
                if not result.done():
                    result.set_result(await registration.finish(request.query))
            except TryAgain as error:
                tell(str(error))
                return _page(pages.problem(error, retry_address(request)), 400)
            except InputError as error:
                result.set_exception(error)
        if isinstance(failure := result.exception(), InputError):
            return _page(pages.problem(failure), 502)
        return _page(pages.done(result.result()))

    app = web.Application()
    app.add_routes([web.get("/done", done), web.get("/start/{state}", start)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0).start()
        tell("Open this address in a browser on this machine. If it has none, use --headless.")
        show(f"http://{HOST}:{runner.addresses[0][1]}/start/{registration.state}")
        return await result
    finally:
        await runner.cleanup()


def through_pasting(registration: Registration, show: Tell, tell: Tell) -> Registered:
    """The browser can be on any machine: nothing listens here."""
    page = base64.b64encode(pages.start(registration, NOWHERE).encode()).decode()
    tell("Copy this whole address into the address bar of a browser on any machine:")
    show(f"data:text/html;base64,{page}")
    tell("After you create the App, a page fails to load. Paste that page's address here:")
    for line in filter(str.strip, sys.stdin):
        query = dict(parse_qsl(line.strip().partition("?")[2]))
        try:
            return asyncio.run(registration.finish(query))
        except TryAgain as error:
            tell(f"{error} Paste the address that starts with {NOWHERE}:")
    raise InputError("the input ended before GitHub's address was pasted; in Docker, use -it")


def _page(html: str, status: int = 200) -> web.Response:
    return web.Response(text=html, status=status, content_type="text/html", headers=_HEADERS)
