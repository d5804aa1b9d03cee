"""The four routes."""

import asyncio
import logging
import time
from contextlib import suppress

import gidgethub
from aiohttp import web
from gidgethub import sansio
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import SQLAlchemyError

from bot.model import InputError
from bot.reconcile.events import Ignored, read_event
from bot.server import metrics
from bot.server.logs import describe, log
from bot.server.queue.engine import Engine
from bot.server.queue.job import Job
from bot.server.storage.sql_store import SqlStore

MAX_DELIVERY_BYTES = 3 * 25 * 1024 * 1024
"""GitHub sends up to 25 MB, which form encoding can triple."""
DATABASE_SECONDS = 5
"""Half of what GitHub waits for an answer."""
_MAX_HEADER_CHARS = 100
# A disk that is nearly full may take the small write that tests it, and still refuse a job.
_UNREADY_SECONDS = 10


class Routes:
    def __init__(self, secret: str, engine: Engine, store: SqlStore) -> None:
        self._secret, self._engine, self._store = secret, engine, store

    def application(self) -> web.Application:
        app = web.Application(client_max_size=MAX_DELIVERY_BYTES)
        app.router.add_post("/webhook", self._webhook)
        app.router.add_get("/healthz", self._health)
        app.router.add_get("/readyz", self._ready)
        app.router.add_get("/metrics", self._metrics)
        return app

    async def _webhook(self, request: web.Request) -> web.Response:
        with metrics.ACKNOWLEDGEMENT.time():
            status, reason = await self._receive(request)
        metrics.DELIVERIES.labels(status).inc()
        log(
            "delivery",
            logging.INFO if status < 300 else logging.WARNING,
            delivery=request.headers.get("X-GitHub-Delivery", "")[:_MAX_HEADER_CHARS],
            event=request.headers.get("X-GitHub-Event", "")[:_MAX_HEADER_CHARS],
            status=status,
            reason=reason,
        )
        return web.Response(status=status, text=reason if status != 503 else "try again later")

    async def _receive(self, request: web.Request) -> tuple[int, str]:
        # gidgethub would settle for SHA-1, and cannot compare a signature that is not ASCII.
        signature = request.headers.get("X-Hub-Signature-256", "")
        if not (signature.startswith("sha256=") and signature.isascii()):
            return 401, "no SHA-256 signature"
        try:
            body = await request.read()
            delivery = sansio.Event.from_http(request.headers, body, secret=self._secret)
            event = read_event(delivery.event, delivery.data)
        except web.HTTPRequestEntityTooLarge:
            return 413, "larger than any delivery that GitHub sends"
        except gidgethub.ValidationFailure:
            return 401, "the signature does not match GITHUB_WEBHOOK_SECRET"
        except KeyError:
            return 400, "X-GitHub-Event or X-GitHub-Delivery is missing"
        except (gidgethub.BadRequest, RecursionError, LookupError):
            return 400, "the body is neither JSON nor a form with a JSON payload"
        except InputError as error:
            return 400, str(error)
        if isinstance(event, Ignored):
            return 200, f"ignored: {event.reason}"
        if event.installation is None:
            return 200, "ignored: it names no installation, so it is not the App's webhook"
        guid = delivery.delivery_id[:_MAX_HEADER_CHARS].encode("ascii", "replace").decode()
        try:
            async with asyncio.timeout(DATABASE_SECONDS):
                await self._engine.add(Job.for_delivery(guid, body, event))
        except (SQLAlchemyError, TimeoutError) as error:
            return 503, f"the database did not store it: {describe(error)}"
        return 202, "queued"

    async def _health(self, request: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def _ready(self, request: web.Request) -> web.Response:
        with suppress(SQLAlchemyError, TimeoutError):
            async with asyncio.timeout(DATABASE_SECONDS):
                await self._store.set_mark("ready-at", time.time_ns())
            if time.time() - self._engine.refused_at > _UNREADY_SECONDS:
                return web.Response(text="ready")
        return web.Response(status=503, text="the database does not take writes")

    async def _metrics(self, request: web.Request) -> web.Response:
        await self._count_jobs()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _count_jobs(self) -> None:
        with suppress(SQLAlchemyError, TimeoutError):
            async with asyncio.timeout(DATABASE_SECONDS):
                counts = await self._engine.chore(self._engine.jobs.counts)
            for state, count in counts.items():
                metrics.JOBS.labels(state).set(count)
            return
        metrics.JOBS.clear()
