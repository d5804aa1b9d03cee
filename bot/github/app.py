"""The App's identity: its JWT, its login and a token for each installation."""

import asyncio
import time
from collections.abc import Mapping
from datetime import datetime

import aiohttp
from cachetools import LRUCache
from gidgethub.apps import get_jwt

from bot.github.client import Client
from bot.github.errors import Refused

_JWT_SECONDS = 9 * 60
_JWT_REUSE_SECONDS = 7 * 60
_TOKEN_MARGIN_SECONDS = 60
_MAX_INSTALLATIONS = 2000


class App:
    def __init__(
        self, session: aiohttp.ClientSession, base_url: str, app_id: str, private_key: str
    ) -> None:
        self._session, self._base_url = session, base_url
        self.client = Client(session, base_url, credential=_Jwt(app_id, private_key))
        self._installations: LRUCache[int, Client] = LRUCache(_MAX_INSTALLATIONS)
        self._login: str | None = None
        self._login_known = False
        self._asking = asyncio.Lock()

    def installation(self, number: int) -> Client:
        if number not in self._installations:
            token = _InstallationToken(self.client, number)
            self._installations[number] = Client(self._session, self._base_url, credential=token)
        return self._installations[number]

    async def installations(self) -> list[int]:
        return [one["id"] async for one in self.client.getiter("/app/installations?per_page=100")]

    async def repositories(self, installation: int) -> dict[int, str]:
        """The names, by id, of those that can get a new issue."""
        path = "/installation/repositories?per_page=100"
        return {
            one["id"]: one["full_name"]
            async for one in self.installation(installation).getiter(
                path, iterable_key="repositories"
            )
            if one.get("has_issues", True) and not one.get("archived")
        }

    async def login(self) -> str | None:
        """The author of our comments, unless this server has no route that tells."""
        async with self._asking:
            if not self._login_known:
                try:
                    slug = (await self.client.getitem("/app")).get("slug")
                except Refused as refusal:
                    if refusal.status != 404:
                        raise
                    slug = None
                self._login, self._login_known = slug and f"{slug}[bot]", True
        return self._login


class _Jwt:
    permissions: Mapping[str, str] | None = None
    minted_at = 0.0

    def __init__(self, app_id: str, private_key: str) -> None:
        self._app_id, self._key = app_id, private_key
        self._jwt, self._renew_at = "", 0.0

    async def authorization(self) -> str:
        if time.time() >= self._renew_at:
            self._jwt = get_jwt(app_id=self._app_id, private_key=self._key, expiration=_JWT_SECONDS)
            self._renew_at = time.time() + _JWT_REUSE_SECONDS
        return f"Bearer {self._jwt}"

    def reject(self, authorization: str) -> None:
        self._renew_at = 0


class _InstallationToken:
    permissions: Mapping[str, str] | None = None
    minted_at = 0.0

    def __init__(self, app: Client, installation: int) -> None:
        self._app, self._installation = app, installation
        self._authorization, self._renew_at = "", 0.0
        self._minting = asyncio.Lock()

    async def authorization(self) -> str:
        async with self._minting:
            if time.time() >= self._renew_at:
                path = f"/app/installations/{self._installation}/access_tokens"
                minted = await self._app.post(path, data=b"")
                expires = datetime.fromisoformat(minted["expires_at"]).timestamp()
                self._authorization, self.minted_at = f"token {minted['token']}", time.time()
                self.permissions = minted.get("permissions") or None
                self._renew_at = expires - min(_TOKEN_MARGIN_SECONDS, (expires - time.time()) / 2)
        return self._authorization

    def reject(self, authorization: str) -> None:
        if authorization == self._authorization:
            self._renew_at = 0
