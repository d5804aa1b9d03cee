import asyncio
import gzip

import aiohttp
import pytest
from aiohttp import web

from bot.files import limits
from bot.files.download import TemporarilyUnavailable, download
from bot.files.hosts import AllowedHosts
from bot.model import InputError


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
async def test_a_redirect_keeps_its_signature(session, host, status):
    host.serve("/store", body=b"log")
    address = host.redirect("/file", "/store?sig=a%2Fb%3D&type=text%2Fplain", status)
    assert await download(session, address, host.allowed) == b"log"
    assert host.requests[-1].raw_path == "/store?sig=a%2Fb%3D&type=text%2Fplain"


async def test_no_credential_is_sent_on_any_hop(host, start_host):
    store = await start_host()
    target = store.serve("/store", body=b"log")
    address = host.serve("/file", status=302, headers={"Location": target, "Set-Cookie": "a=b"})
    hosts = AllowedHosts.parse(f"{host.origin},{store.origin}")
    async with aiohttp.ClientSession(
        headers={"Authorization": "token secret", "X-Api-Key": "secret"},
        cookies={"session": "secret"},
        cookie_jar=aiohttp.CookieJar(unsafe=True),
    ) as session:
        assert await download(session, address, hosts) == b"log"
    sent = [set(request.headers) for request in host.requests + store.requests]
    assert sent == [{"Host", "User-Agent", "Accept"}] * 2


async def test_another_host_is_never_contacted(session, host, start_host):
    other = await start_host()
    target = other.serve("/private", body=b"secret")
    with pytest.raises(InputError, match="not on an allowed host"):
        await download(session, target, host.allowed)
    disguised = f"{host.origin}@{target.removeprefix('http://')}"
    for location in (target, target.removeprefix("http:"), disguised):
        host.redirect("/second", location)
        with pytest.raises(InputError, match="host that is not allowed"):
            await download(session, host.redirect("/first", "/second"), host.allowed)
    assert other.requests == []


async def test_a_redirect_loop_ends(session, host):
    with pytest.raises(InputError, match="too many times"):
        await download(session, host.redirect("/file", "/file"), host.allowed)
    assert len(host.requests) == limits.MAX_REDIRECTS + 1


@pytest.mark.parametrize(
    ("response", "problem"),
    [
        ({"status": 404}, "signing in"),
        ({"status": 403}, "signing in"),
        ({"status": 302, "headers": {"Location": "/login?return_to=x"}}, "signing in"),
        ({"text": "<h1>Sign in</h1>", "content_type": "text/html"}, "signing in"),
        ({"status": 302}, "invalid address"),
        ({"status": 302, "headers": {"Location": "http://["}}, "invalid address"),
        ({"status": 302, "headers": {"Location": "http://[]@/"}}, "invalid address"),
        ({"status": 400}, "HTTP 400"),
    ],
)
async def test_final_failures(session, host, response, problem):
    with pytest.raises(InputError, match=problem):
        await download(session, host.serve("/file", **response), host.allowed)


@pytest.mark.parametrize("status", [408, 429, 500, 503])
async def test_passing_failures(session, host, status):
    with pytest.raises(TemporarilyUnavailable, match=f"HTTP {status}"):
        await download(session, host.serve("/file", status=status), host.allowed)


async def test_a_cut_connection_is_not_taken_for_the_whole_file(session, host):
    async def cut(request):
        response = web.StreamResponse(headers={"Content-Length": "1000"})
        await response.prepare(request)
        await response.write(b"half")
        request.transport.close()
        return response

    with pytest.raises(TemporarilyUnavailable) as raised:
        await download(session, host.serve("/file", cut) + "?sig=secret", host.allowed)
    assert "secret" not in str(raised.value)


def endless(chunk, pause=0.0, headers=None):
    async def stream(request):
        response = web.StreamResponse(headers=headers)
        await response.prepare(request)
        while True:
            await response.write(chunk)
            await asyncio.sleep(pause)

    return stream


async def test_a_trickle_runs_out_of_time(session, host, monkeypatch):
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.1)
    with pytest.raises(TemporarilyUnavailable, match="Timeout"):
        await download(session, host.serve("/file", endless(b"x", 0.01)), host.allowed)


@pytest.mark.parametrize(
    "handler",
    [endless(bytes(limits.MB)), endless(b"x", 0.01, {"Content-Length": str(26 * limits.MB)})],
    ids=["streamed", "announced"],
)
async def test_the_size_limit(session, host, handler):
    with pytest.raises(InputError, match="larger than 25 MB"):
        await download(session, host.serve("/file", handler), host.allowed)


async def test_a_compressed_answer_stays_compressed(session, host):
    packed = gzip.compress(bytes(limits.MB))
    address = host.serve("/file", body=packed, headers={"Content-Encoding": "gzip"})
    assert await download(session, address, host.allowed) == packed


async def test_a_video_is_not_downloaded(session, host):
    address = host.serve("/file", endless(b"x", 0.01, {"Content-Type": "video/mp4"}))
    with pytest.raises(InputError, match="a video"):
        await download(session, address, host.allowed)
