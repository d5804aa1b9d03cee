import asyncio
import io
import signal
import sys

import aiohttp
import pytest

from bot.model import InputError
from bot.tools.playground.server import MAX_REQUEST_BYTES, make_app, serve


@pytest.fixture
async def client(aiohttp_client):
    return await aiohttp_client(make_app())


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
async def test_only_its_own_page_is_answered(client, headers, status):
    for response in (
        await client.get("/start", headers=headers),
        await client.post("/trial", json={}, headers=headers),
    ):
        assert response.status == status
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (b"{", 400, "Invalid JSON"),
        (b"[]", 400, "request"),
        (b'{"body": 1}', 400, "body"),
        (b'{"body": "\\ud800"}', 400, "Invalid JSON"),
        (b'{"body": "%s"}' % (b"x" * 65_537), 400, "65536 characters"),
        (b" " * (MAX_REQUEST_BYTES + 1), 413, "2 MiB"),
    ],
    ids=range(6),
)
async def test_a_bad_request_names_its_cause(client, data, status, cause):
    response = await client.post(
        "/trial", data=io.BytesIO(data), headers={"Content-Type": "application/json"}
    )
    assert response.status == status
    assert cause in await response.text()


async def test_a_form_and_other_files_are_refused(client):
    assert (await client.post("/trial", data="{}")).status == 415
    assert (await client.get("/server.py")).status == 404


async def test_a_port_in_use_is_a_clear_error(client):
    with pytest.raises(InputError, match="choose another --port"):
        await serve(make_app(), [client.port], print)


async def test_the_next_port_is_taken_if_the_first_is_in_use(client):
    ports = asyncio.Queue()
    serving = asyncio.create_task(serve(make_app(), [client.port, 0], ports.put_nowait))
    assert await ports.get() not in (client.port, 0)
    serving.cancel()
    await asyncio.wait([serving])


async def test_the_command_starts_from_a_file_even_a_broken_one(tmp_path):
    path = tmp_path / "crashbot.yml"
    path.write_text("mode: 安静", "utf-16")
    command = [sys.executable, "-m", "bot", "playground", "--config", path, "--port", "0"]
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        address = (await process.stdout.readline()).decode().strip()
        assert address.startswith("http://127.0.0.1:")
        async with aiohttp.ClientSession() as session, session.get(f"{address}start") as response:
            assert (await response.json())["config"] == "mode: 安静"
    finally:
        process.send_signal(signal.SIGTERM)
        await process.wait()
