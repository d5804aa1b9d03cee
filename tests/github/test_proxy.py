import asyncio
import base64
import os

import aiohttp
import pytest

from bot import InputError
from bot.files.download import download
from bot.files.hosts import AllowedHosts
from bot.github.client import new_session
from bot.tools.standin import StandIn


@pytest.fixture(autouse=True)
def no_proxy_yet(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def proxy():
    """Its address, and the head of each request. It forwards nothing."""
    heads = []

    async def answer(reader, writer):
        heads.append((await reader.readuntil(b"\r\n\r\n")).decode())
        status = "403 No" if heads[-1].startswith("CONNECT") else "200 OK"
        writer.write(f"HTTP/1.1 {status}\r\nContent-Length: 2\r\n\r\nhi".encode())
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}", heads


@pytest.fixture
async def github():
    async with StandIn() as github:
        yield github


@pytest.mark.parametrize("scheme", ["http://", ""])
async def test_https_goes_through_the_proxy_with_its_password(monkeypatch, proxy, github, scheme):
    address, heads = proxy
    monkeypatch.setenv("HTTPS_PROXY", f"{scheme}ann:secret@{address}")
    async with new_session() as session:
        with pytest.raises(aiohttp.ClientHttpProxyError):
            await session.get(github.url.replace("http", "https"), headers={"Authorization": "ghs"})
    assert heads[0].startswith("CONNECT ") and "ghs" not in heads[0]
    assert base64.b64encode(b"ann:secret").decode() in heads[0]


async def test_a_download_goes_through_it_too(monkeypatch, proxy, github):
    monkeypatch.setenv("HTTP_PROXY", proxy[0])
    async with new_session() as session:
        url, hosts = github.upload("a.log", b"direct"), AllowedHosts.parse(github.url)
        assert await download(session, url, hosts) == b"hi"


async def test_no_proxy_is_followed_and_netrc_is_not(monkeypatch, tmp_path, proxy, github):
    (tmp_path / "netrc").write_text("default login ann password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("HTTP_PROXY", proxy[0])
    monkeypatch.setenv("NO_PROXY", "example.test, 127.0.0.1")
    async with new_session() as session, session.get(f"{github.url}/app"):
        assert not proxy[1] and "authorization" not in github.requests[0].headers


@pytest.mark.parametrize(
    "value", ["socks5://ann:secret@127.0.0.1:1", "http://ann:secret@[", "http://"]
)
async def test_an_unusable_proxy_is_named_without_its_password(monkeypatch, value):
    monkeypatch.setenv("HTTPS_PROXY", value)
    with pytest.raises(InputError, match="HTTPS_PROXY") as error:
        new_session()
    assert "secret" not in str(error.value)
