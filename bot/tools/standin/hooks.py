"""Signed webhook deliveries, and the App's record of them."""

import asyncio
import hmac
import json
import uuid
from dataclasses import dataclass, field
from datetime import datetime
from urllib.parse import urlencode

import aiohttp

from bot.tools.standin.records import Json, next_id, now
from bot.tools.standin.shapes import timestamp

ANSWER_WITHIN = aiohttp.ClientTimeout(total=10)


@dataclass(eq=False, kw_only=True)
class Delivery:
    event: str
    payload: Json
    guid: str = field(default_factory=lambda: str(uuid.uuid4()))
    status: int | None = None
    """The answer to the latest attempt; 0 when nothing answered."""


@dataclass(eq=False, kw_only=True)
class Attempt:
    delivery: Delivery
    status: int
    redelivery: bool
    id: int = field(default_factory=next_id)
    at: datetime = field(default_factory=now)

    def shape(self) -> Json:
        payload = self.delivery.payload
        failure = f"Invalid HTTP Response: {self.status}" if self.status else "failed to connect"
        return {
            "id": self.id,
            "guid": self.delivery.guid,
            "delivered_at": timestamp(self.at),
            "redelivery": self.redelivery,
            "duration": 0.1,
            "status": "OK" if 200 <= self.status < 300 else failure,
            "status_code": self.status,
            "event": self.delivery.event,
            "action": payload.get("action"),
            "installation_id": payload.get("installation", {}).get("id"),
            "repository_id": payload.get("repository", {}).get("id"),
        }


class Hooks:
    """Like GitHub, it sends in the background and never repeats a failed delivery unasked."""

    def __init__(self, secret: str) -> None:
        self.secret = secret
        self.url: str | None = None
        """Until this is set, deliveries are only recorded."""
        self.form_encoded = False
        self.proxy_status: int | None = None
        """While set, a proxy answers every delivery with it."""
        self.deliveries: list[Delivery] = []
        self.attempts: list[Attempt] = []
        self._sending: set[asyncio.Task[int]] = set()
        self._session: aiohttp.ClientSession | None = None

    def emit(self, event: str, payload: Json) -> Delivery:
        delivery = Delivery(event=event, payload=payload)
        self.deliveries.append(delivery)
        self.send_soon(delivery)
        return delivery

    def send_soon(self, delivery: Delivery) -> None:
        if self.url:
            task = asyncio.create_task(self.send(delivery))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    def encode(self, delivery: Delivery) -> tuple[dict[str, str], bytes]:
        text = json.dumps(delivery.payload, ensure_ascii=False)
        body = (urlencode({"payload": text}) if self.form_encoded else text).encode()
        kind = "x-www-form-urlencoded" if self.form_encoded else "json"
        return {
            "Content-Type": f"application/{kind}",
            "User-Agent": "GitHub-Hookshot/stand-in",
            "X-GitHub-Event": delivery.event,
            "X-GitHub-Delivery": delivery.guid,
            "X-Hub-Signature-256": self.sign(body),
        }, body

    def sign(self, body: bytes) -> str:
        return "sha256=" + hmac.new(self.secret.encode(), body, "sha256").hexdigest()

    async def send(self, delivery: Delivery, url: str | None = None) -> int:
        target = url or self.url
        if target is None:
            raise RuntimeError("set hooks.url before sending a delivery")
        status = self.proxy_status or await self._post(delivery, target)
        again = delivery.status is not None
        self.attempts.append(Attempt(delivery=delivery, status=status, redelivery=again))
        delivery.status = status
        return status

    async def _post(self, delivery: Delivery, url: str) -> int:
        self._session = self._session or aiohttp.ClientSession(timeout=ANSWER_WITHIN)
        headers, body = self.encode(delivery)
        try:
            async with self._session.post(url, data=body, headers=headers) as response:
                return response.status
        except (aiohttp.ClientError, TimeoutError):
            return 0

    async def flush(self) -> None:
        """Wait until every delivery so far has been answered or has failed."""
        while self._sending:
            await asyncio.wait(self._sending)

    async def close(self) -> None:
        await self.flush()
        if self._session:
            await self._session.close()
