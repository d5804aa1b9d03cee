import asyncio
import threading

import pytest

from bot.core.pipeline import triage
from bot.files import reader as reader_module
from bot.files.links import find_links
from bot.files.ocr.process import NOT_INSTALLED, OcrProcess
from bot.files.reader import FileReader, TemporarilyUnavailable
from bot.model import Attachment, Issue
from bot.rules.config import load_config
from tests.files.samples import CRASH, DECISIVE, first_evidence, zipped

FILES = "/user-attachments/files/1"
IMAGE = "/user-attachments/assets/0b7c"
PNG = b"\x89PNG\r\n"


@pytest.fixture
async def reader(session, host):
    reader = FileReader(session, hosts=host.allowed)
    yield reader
    await reader.close()


@pytest.fixture
def read(reader, host):
    return lambda address: reader.read(find_links(address, host.allowed)[0], load_config())


@pytest.fixture
def stuck_ocr(monkeypatch):
    """OCR that has begun on an image and ends only when it is closed."""
    begun, closed = threading.Event(), threading.Event()

    def read(self, name, data):
        begun.set()
        closed.wait(30)
        return Attachment(name=name, image=True, problem="killed")

    monkeypatch.setattr(reader_module, "is_installed", lambda: True)
    monkeypatch.setattr(OcrProcess, "read", read)
    monkeypatch.setattr(OcrProcess, "close", lambda self: closed.set())
    return begun


async def test_from_a_link_to_evidence(read, host):
    host.serve("/store", body=zipped({"logs/run.log": CRASH.encode("utf-16")}))
    files = await read(host.redirect(f"{FILES}/logs.zip", "/store"))
    assert first_evidence(*files) == ("logs.zip/logs/run.log", 4, DECISIVE)


@pytest.mark.parametrize(
    ("body", "asked"),
    [
        ("It crashes on start: {}", True),
        ("启动时报错 {}", True),
        ("My benchmark results: {}", False),
    ],
)
async def test_a_private_file_gets_a_request_for_the_text(read, host, body, asked):
    address = host.serve(f"{FILES}/run.log", status=404)
    result = triage(Issue(body=body.format(address), attachments=await read(address)))
    assert result.reply == asked
    assert ("log" in [question.about for question in result.questions]) == asked


async def test_an_unread_file_does_not_stop_triage(read, host):
    files = await read(host.serve(f"{FILES}/run.log", status=404))
    assert triage(Issue(body=CRASH, attachments=files)).findings[0].evidence[0].text == DECISIVE


async def test_a_passing_failure_is_raised(read, host):
    with pytest.raises(TemporarilyUnavailable):
        await read(host.serve(f"{FILES}/run.log", status=502))


async def test_without_ocr_an_image_is_not_downloaded(read, host, monkeypatch):
    monkeypatch.setattr(reader_module, "is_installed", lambda: False)
    files = await read(host.serve(IMAGE, body=PNG))
    assert files == (Attachment(name="screenshot", image=True, problem=NOT_INSTALLED),)
    assert host.requests == []


async def test_a_log_never_waits_for_ocr(read, reader, host, stuck_ocr):
    images = [
        host.serve(IMAGE, body=PNG),
        host.serve(f"{FILES}/a.zip", body=zipped({"a.png": PNG})),
    ]
    waiting = [asyncio.create_task(read(address)) for address in images * 3]
    await asyncio.to_thread(stuck_ocr.wait)
    async with asyncio.timeout(20):
        (file,) = await read(host.serve(f"{FILES}/run.log", body=CRASH.encode()))
    assert file.text == CRASH
    assert not any(task.done() for task in waiting)
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)


async def test_a_shutdown_does_not_mark_an_image_unreadable(read, reader, host, stuck_ocr):
    reading = asyncio.create_task(read(host.serve(IMAGE, body=PNG)))
    await asyncio.to_thread(stuck_ocr.wait)
    await reader.close()
    with pytest.raises(TemporarilyUnavailable):
        await reading


async def test_a_link_with_a_problem_is_never_fetched(read, host):
    (file,) = await read(host.serve(f"{FILES}/core.dmp", body=CRASH.encode()))
    assert (file.name, file.problem) == ("core.dmp", "a type of file that is not read")
    assert host.requests == []


async def test_an_attached_page_is_not_taken_for_a_sign_in_form(read, host):
    page = host.serve(f"{FILES}/run.html", text=f"<pre>{CRASH}</pre>", content_type="text/html")
    assert first_evidence(*await read(page))[2] == DECISIVE
