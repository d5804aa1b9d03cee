"""gidgethub's client, with the tokens, redirects, limits and retries that it leaves to us."""

import asyncio
import re
import time
from collections.abc import Mapping
from typing import Any, Protocol
from urllib.request import getproxies, proxy_bypass

import aiohttp
import gidgethub
from gidgethub.abc import GitHubAPI
from gidgethub.sansio import accept_format
from yarl import URL

from bot.github.address import API_VERSION
from bot.github.errors import MAX_SLEEP_SECONDS, RateLimit, RateLimited, Refused, Unavailable
from bot.model import InputError

# GitHub cuts a request off at 10 s, so by then a write has landed or never will.
TIMEOUT_SECONDS = 15
_RETRY_PAUSES = (0.1, 0.5)
_MAX_SENDS = 8
_NEW_TOKEN_SECONDS = 3
_REDIRECTS = (301, 302, 307, 308)
_PROXIED = ("http", "https")
_TO_AN_ISSUE = re.compile(r"/issues/\d+$")

Answer = tuple[int, Mapping[str, str], bytes]


class Credential(Protocol):
    permissions: Mapping[str, str] | None
    """What GitHub said that it grants, if it said."""
    minted_at: float

    async def authorization(self) -> str: ...

    def reject(self, authorization: str) -> None:
        """GitHub answered 401 to it."""


def new_session() -> aiohttp.ClientSession:
    """It follows `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`.

    aiohttp's `trust_env` would too, but it also sends the passwords in `.netrc`.
    """
    proxies = read_proxies()

    class Request(aiohttp.ClientRequest):
        def update_proxy(self, *_: Any, **__: Any) -> None:
            direct = not proxies or proxy_bypass(f"{self.url.host}:{self.url.port}")
            super().update_proxy(None if direct else proxies.get(self.url.scheme), None, None)

    return aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar(), request_class=Request)


def read_proxies() -> dict[str, URL]:
    return {name: _proxy(name, url) for name, url in getproxies().items() if name in _PROXIED}


def _proxy(scheme: str, address: str) -> URL:
    try:
        url = URL(address if "://" in address else f"http://{address}")
        if url.host and url.scheme in ("http", "https"):
            return url
    except ValueError:
        pass
    # Without the value, which may hold a password.
    raise InputError(f"{scheme.upper()}_PROXY must be http://[USER:PASSWORD@]HOST:PORT")


class Client(GitHubAPI):
    """Every failure is a `GitHubError`. A POST that may have landed is never sent twice."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        base_url: str,
        *,
        token: str | None = None,
        credential: Credential | None = None,
    ) -> None:
        super().__init__("crashbot", oauth_token=token, base_url=base_url)
        self._session, self._credential = session, credential
        self._origin = URL(base_url).origin()
        self._limit = RateLimit()

    @property
    def permissions(self) -> Mapping[str, str] | None:
        return self._credential.permissions if self._credential else None

    @property
    def has_new_token(self) -> bool:
        minted_at = self._credential.minted_at if self._credential else 0
        return time.time() - minted_at < _NEW_TOKEN_SECONDS

    async def authorization(self) -> str:
        """It changes when the token does."""
        return await self._credential.authorization() if self._credential else ""

    def seconds_until_within(self, share: float) -> float:
        """Until less than `share` of the rate limit is used, by GitHub's latest count."""
        return self._limit.seconds_until_within(share)

    async def page(self, url: str) -> tuple[Any, str | None]:
        """One page of a list, and the next one's address."""
        items, following, _ = await self._make_request("GET", url, {}, b"", accept_format())
        return items, following

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def _make_request(self, method: str, url: str, *args: Any, **options: Any) -> Any:
        try:
            return await super()._make_request(method, url, *args, **options)
        except gidgethub.HTTPException as error:
            status = int(error.status_code)
            raise Refused(status, f"GitHub answered {status}: {error}") from None
        except ValueError:
            raise Unavailable(f"{method}: GitHub's answer was unreadable") from None

    async def _request(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes = b""
    ) -> Answer:
        target = URL(url, encoded=True)
        pauses = list(_RETRY_PAUSES if method != "POST" else ())
        limited = False
        for _ in range(_MAX_SENDS):
            await self._limit.wait()
            try:
                status, answer_headers, data = await self._send(method, target, headers, body)
            except Unavailable:
                if not pauses:
                    raise
                await asyncio.sleep(pauses.pop(0))
                continue
            self._limit.count(answer_headers)
            if limited := self._limit.refuses(status, answer_headers, data):
                continue
            if status not in _REDIRECTS:
                return status, answer_headers, data
            target = _redirected(method, target, status, answer_headers)
        raise RateLimited(MAX_SLEEP_SECONDS) if limited else Unavailable("too many redirects")

    async def _send(
        self, method: str, url: URL, headers: Mapping[str, str], body: bytes, *, renew: bool = True
    ) -> Answer:
        if url.origin() != self._origin:
            raise Refused(400, "GitHub pointed to another host, which gets no token")
        sent = {**headers, "x-github-api-version": API_VERSION}
        if self._credential:
            sent["authorization"] = await self._credential.authorization()
        call = f"{method} {url.path}"
        try:
            async with self._session.request(
                method,
                url,
                headers=sent,
                data=body,
                # aiohttp would turn a redirected POST into a GET, which looks like success.
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            ) as response:
                status, data = response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unavailable(f"{call}: {type(error).__name__}") from None
        if status >= 500 or status == 408:
            raise Unavailable(f"{call}: GitHub answered {status}")
        if status == 401 and self._credential and renew:
            self._credential.reject(sent["authorization"])
            return await self._send(method, url, headers, body, renew=False)
        return status, response.headers, data


def _redirected(method: str, url: URL, status: int, headers: Mapping[str, str]) -> URL:
    """A write follows a renamed repository, but not a transferred issue."""
    target = url.join(URL(headers.get("location", ""), encoded=True))
    if method != "GET" and _TO_AN_ISSUE.search(target.path):
        raise Refused(status, "the issue was transferred")
    return target if target.query_string else target.with_query(url.query)
