"""Serve the page to a browser on this machine, and to nothing else."""

import asyncio
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from bot.model import InputError
from bot.tools.playground.knowledge import Knowledge
from bot.tools.playground.trial import Draft, run_trial

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 2 << 20

_FOLDER = Path(__file__).parent
_FILES = {
    "/": ("index.html", "text/html"),
    "/playground.css": ("playground.css", "text/css"),
    "/playground.js": ("playground.js", "text/javascript"),
    "/draft.js": ("draft.js", "text/javascript"),
    "/editor.js": ("editor.js", "text/javascript"),
    "/results.js": ("results.js", "text/javascript"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
# Any port, so that the page also works through a forwarded one.
_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def make_app(
    config: str | None = None, *, path: Path | None = None, knowledge: Knowledge | None = None
) -> web.Application:
    """`config` is the text to start with, in place of the example's, and `path` is its file."""
    first = {
        # A title would stay when a body is pasted, and speak for an issue that is not its own.
        "title": "",
        "body": _text("example/issue.md"),
        "team": False,
        "config": _text("example/crashbot.yml") if config is None else config,
        "rule": "",
        "file": str(path.resolve()) if path else "",
    }
    # The checkout's cache is not made for several threads.
    one_at_a_time = asyncio.Lock()

    async def start(request: web.Request) -> web.Response:
        return web.json_response(first)

    async def trial(request: web.Request) -> web.Response:
        draft = await _draft(request)
        async with one_at_a_time:
            try:
                return web.json_response(await asyncio.to_thread(run_trial, draft, knowledge))
            except InputError as error:
                raise web.HTTPBadRequest(text=str(error)) from None

    app = web.Application(middlewares=[_own_page_only], client_max_size=MAX_REQUEST_BYTES)
    app.add_routes([web.get("/start", start), web.post("/trial", trial)])
    app.add_routes(web.get(route, _file) for route in _FILES)
    app.on_response_prepare.append(_add_headers)
    return app


async def serve(
    app: web.Application, ports: Sequence[int], announce: Callable[[int], None]
) -> None:
    """On the first of `ports` that is free."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        for port in ports:
            try:
                await web.TCPSite(runner, HOST, port).start()
                break
            except OSError as error:
                if port == ports[-1]:
                    message = f"port {port}: {error.strerror}; choose another --port"
                    raise InputError(message) from None
        announce(runner.addresses[0][1])
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site can make the browser call this port, or point its own name at it."""
    host = request.headers.get("Host", "")
    if not _LOOPBACK.fullmatch(host):
        raise web.HTTPForbidden(text=f"Open the playground at {HOST} or localhost.")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        raise web.HTTPForbidden(text="Only the playground's own page may call it.")
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _text(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")


async def _file(request: web.Request) -> web.Response:
    name, content_type = _FILES[request.path]
    return web.Response(text=_text(f"static/{name}"), content_type=content_type)


async def _draft(request: web.Request) -> Draft:
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send JSON.")
    try:
        return Draft.model_validate_json(await request.read())
    except web.HTTPRequestEntityTooLarge:
        message = f"The issue and the config are over {MAX_REQUEST_BYTES >> 20} MiB; shorten them."
        raise web.HTTPRequestEntityTooLarge(MAX_REQUEST_BYTES, 0, text=message) from None
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field = error["loc"][0] if error["loc"] else "request"
        raise web.HTTPBadRequest(text=f"The {field} cannot be used. {error['msg']}.") from None
