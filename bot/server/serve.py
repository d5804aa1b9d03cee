"""Put the server together, run it, and stop it in order."""

import asyncio
import gc
import logging
import os
import signal
import sys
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
from bot.reconcile.knowledge import Knowledge
from bot.reconcile.reconciler import Reconciler
from bot.rules.config import load_config
from bot.server import upkeep
from bot.server.endings import Endings
from bot.server.handlers import Handlers
from bot.server.logs import log, log_to_stderr
from bot.server.parking import CHECK_SECONDS, Parking
from bot.server.queue.engine import DRAIN_SECONDS, STRANDED_SECONDS, Engine
from bot.server.queue.replicas import BEAT_SECONDS, Heartbeat
from bot.server.reading import DISCOVER_SECONDS, Reader
from bot.server.settings import ServerSettings
from bot.server.storage.database import Database, open_database
from bot.server.storage.sql_store import SqlStore
from bot.server.web import DATABASE_SECONDS, Routes
from bot.server.worker import Worker, is_news

# Under the 30 s that container platforms commonly allow.
_STOP_SECONDS = DRAIN_SECONDS + 8
# After each system call the event loop may wait this long for a busy thread. The default is 5 ms.
_SWITCH_SECONDS = 0.0005


def serve(settings: ServerSettings) -> None:
    """Until SIGTERM or SIGINT."""
    settings.require()
    settings.private_key()
    hosts = AllowedHosts.parse(settings.crashbot_attachment_hosts)
    list(load_config().rules.values())  # now, and not on the event loop when a job needs them
    log_to_stderr()
    logging.getLogger("dbos").addFilter(is_news)
    sys.setswitchinterval(_SWITCH_SECONDS)
    with open_database(settings.database_url, alone=True) as database:
        asyncio.run(_run(settings, hosts, database))


async def _run(settings: ServerSettings, hosts: AllowedHosts, database: Database) -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, partial(_on_signal, asyncio.get_running_loop(), stopping))
    async with AsyncExitStack() as stack:
        app = settings.app(await stack.enter_async_context(new_session()))
        files = FileReader(await stack.enter_async_context(new_session()), hosts=hosts)
        store, configs, engine = SqlStore(database), Configs(), Engine(database)
        knowledge = Knowledge(store.history)
        reconciler = Reconciler(store, configs, files, hosts, knowledge)
        parking = Parking(database, engine, app, configs)
        handlers = Handlers(
            app=app,
            store=store,
            configs=configs,
            reconciler=reconciler,
            engine=engine,
            parking=parking,
            endings=Endings(store, configs, knowledge, hosts),
        )
        stack.push_async_callback(files.close)
        # Before any job runs: a server that cannot listen must leave them alone.
        runner, listener = await _bind(settings, engine, store)
        stack.callback(listener.close)
        if not database.is_sqlite:
            heartbeat = Heartbeat(database, engine)
            await heartbeat.beat()
            stack.push_async_callback(_leave, heartbeat)
        await engine.start(Worker(handlers, engine, settings.crashbot_max_attempts).run)
        if database.is_sqlite:
            _keep(stack, upkeep.repeat("requeueing", engine.requeue_stranded, STRANDED_SECONDS))
        else:
            # It goes on through the drain, so that no peer takes over a job that is finishing.
            _keep(stack, upkeep.repeat("heartbeat", heartbeat.watch, BEAT_SECONDS))
        stack.push_async_callback(engine.stop)
        stack.push_async_callback(runner.cleanup)
        stack.callback(listener.close)
        await listener.start_serving()
        _keep(stack, upkeep.repeat("checking configs", parking.release_mended, CHECK_SECONDS))
        prune = partial(upkeep.prune, store, engine)
        _keep(stack, upkeep.repeat("pruning", prune, upkeep.PRUNE_SECONDS))
        catch_up = upkeep.CatchUp(app, store)
        _keep(stack, upkeep.repeat("catching up", catch_up, upkeep.CATCH_UP_SECONDS))
        reader = Reader(
            app=app,
            store=store,
            knowledge=knowledge,
            hosts=hosts,
            share=settings.crashbot_history_percent / 100,
            give_way=engine.give_way,
        )
        _keep(stack, upkeep.repeat("reading histories", reader.step, CHECK_SECONDS))
        if reader.share:
            _keep(stack, upkeep.repeat("listing repositories", reader.discover, DISCOVER_SECONDS))
        gc.freeze()  # the rules and libraries stay for good; no collection need walk them again
        port = listener.sockets[0].getsockname()[1]
        log("listening", host=settings.host, port=port, database=str(database))
        await stopping.wait()
        log("draining")
        _exit_after(_STOP_SECONDS)
    log("stopped")


async def _bind(
    settings: ServerSettings, engine: Engine, store: SqlStore
) -> tuple[web.AppRunner, asyncio.Server]:
    assert settings.github_webhook_secret
    routes = Routes(settings.github_webhook_secret.get_secret_value(), engine, store)
    runner = web.AppRunner(routes.application(), access_log=None, shutdown_timeout=DATABASE_SECONDS)
    await runner.setup()
    assert runner.server
    try:
        return runner, await asyncio.get_running_loop().create_server(
            runner.server, settings.host, settings.port, backlog=1024, start_serving=False
        )
    except OSError as error:
        place = f"{settings.host}:{settings.port}"
        raise InputError(f"cannot listen on {place} ({error.strerror}); set HOST or PORT") from None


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
