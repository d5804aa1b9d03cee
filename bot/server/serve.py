"""Put the server together, run it, and stop it in order."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any

from aiohttp import web
from sqlalchemy.exc import SQLAlchemyError

from bot.files.hosts import AllowedHosts
from bot.files.reader import FileReader
from bot.github.client import new_session
from bot.model import InputError
from bot.reconcile.configs import Configs
from bot.reconcile.reconciler import Reconciler
from bot.rules.config import load_config
from bot.server import upkeep
from bot.server.handlers import Handlers
from bot.server.logs import log, log_to_stderr
from bot.server.queue.engine import DRAIN_SECONDS, Engine
from bot.server.queue.replicas import BEAT_SECONDS, Heartbeat
from bot.server.settings import ServerSettings
from bot.server.storage.database import Database, open_database
from bot.server.storage.sql_store import SqlStore
from bot.server.web import DATABASE_SECONDS, Routes
from bot.server.worker import Worker, is_news

# Under the 30 s that container platforms commonly allow.
_STOP_SECONDS = DRAIN_SECONDS + 8


def serve(settings: ServerSettings) -> None:
    """Until SIGTERM or SIGINT."""
    settings.require()
    settings.private_key()
    hosts = AllowedHosts.parse(settings.crashbot_attachment_hosts)
    load_config()
    log_to_stderr()
    logging.getLogger("dbos").addFilter(is_news)
    with open_database(settings.database_url) as database:
        asyncio.run(_run(settings, hosts, database))


async def _run(settings: ServerSettings, hosts: AllowedHosts, database: Database) -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, partial(_on_signal, asyncio.get_running_loop(), stopping))
    async with AsyncExitStack() as stack:
        app = settings.app(await stack.enter_async_context(new_session()))
        files = FileReader(await stack.enter_async_context(new_session()), hosts=hosts)
        store, configs, engine = SqlStore(database), Configs(), Engine(database)
        reconciler = Reconciler(store, configs, files, hosts)
        handlers = Handlers(
            app=app, store=store, configs=configs, reconciler=reconciler, engine=engine
        )
        stack.push_async_callback(files.close)
        if not database.is_sqlite:
            heartbeat = Heartbeat(database, engine)
            await heartbeat.beat()
            stack.push_async_callback(_leave, heartbeat)
        await engine.start(Worker(handlers, engine, settings.crashbot_max_attempts).run)
        if not database.is_sqlite:
            # It goes on through the drain, so that no peer takes over a job that is finishing.
            _keep(stack, upkeep.repeat("heartbeat", heartbeat.watch, BEAT_SECONDS))
        stack.push_async_callback(engine.stop)
        port = await _listen(stack, settings, engine)
        prune = partial(upkeep.prune, store, engine)
        _keep(stack, upkeep.repeat("pruning", prune, upkeep.PRUNE_SECONDS))
        catch_up = upkeep.CatchUp(app, store)
        _keep(stack, upkeep.repeat("catching up", catch_up, upkeep.CATCH_UP_SECONDS))
        gc.freeze()  # the rules and libraries stay for good; no collection need walk them again
        log("listening", host=settings.host, port=port, database=str(database))
        await stopping.wait()
        log("draining")
        _exit_after(_STOP_SECONDS)
    log("stopped")


async def _listen(stack: AsyncExitStack, settings: ServerSettings, engine: Engine) -> int:
    assert settings.github_webhook_secret
    routes = Routes(settings.github_webhook_secret.get_secret_value(), engine)
    runner = web.AppRunner(routes.application(), access_log=None, shutdown_timeout=DATABASE_SECONDS)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
    except OSError as error:
        place = f"{settings.host}:{settings.port}"
        raise InputError(f"cannot listen on {place} ({error.strerror}); set HOST or PORT") from None
    return int(runner.addresses[0][1])


def _keep(stack: AsyncExitStack, chore: Coroutine[Any, Any, None]) -> None:
    stack.callback(asyncio.create_task(chore).cancel)


def _on_signal(loop: asyncio.AbstractEventLoop, stopping: asyncio.Event, *_: object) -> None:
    if not loop.is_closed():
        loop.call_soon_threadsafe(stopping.set)


async def _leave(heartbeat: Heartbeat) -> None:
    with suppress(SQLAlchemyError):
        await heartbeat.leave()


def _exit_after(seconds: float) -> None:
    """While the database is down dbos's threads retry for ever. Every job is on disk already."""
    timer = threading.Timer(seconds, os._exit, [1])
    timer.daemon = True
    timer.start()
