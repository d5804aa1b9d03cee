"""Fetching one attachment, anonymously and from allowed hosts only."""

import asyncio
import io

import aiohttp
from yarl import URL

from bot.files import limits
from bot.files.hosts import AllowedHosts
from bot.model import InputError

_REDIRECTS = (301, 302, 303, 307, 308)
_NOT_PUBLIC = "not available without signing in, or deleted"


class TemporarilyUnavailable(Exception):
    """The host failed or was too slow. A later try may work."""


async def download(session: aiohttp.ClientSession, address: str, hosts: AllowedHosts) -> bytes:
    """The file's bytes. Raises `InputError` if no retry can help."""
    try:
        async with asyncio.timeout(limits.DOWNLOAD_SECONDS):
            return await _follow(session, address, hosts)
    except (aiohttp.ClientError, TimeoutError) as error:
        # Only the type: the message may hold a signed URL.
        raise TemporarilyUnavailable(f"download failed: {type(error).__name__}") from None


async def _follow(session: aiohttp.ClientSession, address: str, hosts: AllowedHosts) -> bytes:
    if not hosts.allows(address):
        raise InputError("not on an allowed host")
    url = URL(address)
    for _ in range(limits.MAX_REDIRECTS + 1):
        async with session.get(
            url,
            allow_redirects=False,
            raise_for_status=False,
            # A compressed answer is unpacked later, under the limit on unpacked size.
            auto_decompress=False,
            middlewares=(_anonymous,),
        ) as response:
            if response.status not in _REDIRECTS:
                return await _body(response, page=URL(address).suffix.lower() in (".html", ".htm"))
            url = _next_hop(response, hosts)
    raise InputError("redirected too many times")


async def _anonymous(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Drop whatever the shared session adds: tokens, cookies, .netrc credentials."""
    host = request.headers["Host"]
    request.headers.clear()
    request.headers.update({"Host": host, "User-Agent": "crashbot", "Accept": "*/*"})
    return await send(request)


def _next_hop(response: aiohttp.ClientResponse, hosts: AllowedHosts) -> URL:
    try:
        # Quoting it again would break a signed URL's signature.
        url = response.url.join(URL(response.headers["Location"], encoded=True))
        address = str(url)
    except (LookupError, ValueError):
        raise InputError("redirected to an invalid address") from None
    if url.path == "/login":
        raise InputError(_NOT_PUBLIC)
    if not hosts.allows(address):
        raise InputError("redirected to a host that is not allowed")
    return url


async def _body(response: aiohttp.ClientResponse, *, page: bool) -> bytes:
    limited = response.status == 403 and (
        "Retry-After" in response.headers or response.headers.get("X-RateLimit-Remaining") == "0"
    )
    if limited or response.status >= 500 or response.status in (408, 429):
        raise TemporarilyUnavailable(f"download failed: HTTP {response.status}")
    sign_in_form = response.content_type == "text/html" and not page
    if response.status in (401, 403, 404, 410) or sign_in_form:
        raise InputError(_NOT_PUBLIC)
    if response.status != 200:
        raise InputError(f"the host answered HTTP {response.status}")
    if response.content_type.startswith(("video/", "audio/")):
        raise InputError("a video or sound recording")
    limits.check_size(response.content_length or 0)
    data = io.BytesIO()
    async for chunk in response.content.iter_any():
        data.write(chunk)
        limits.check_size(data.tell())
    return data.getvalue()
