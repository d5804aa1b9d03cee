"""Real OCR on drawn images. Needs the ocr extra and the fonts."""

import io
import random
import subprocess
import sys
from contextlib import closing

import pytest

from bot.core.pipeline import triage
from bot.files.contents import read_local
from bot.files.ocr.process import OcrProcess, is_installed
from bot.model import Issue
from bot.rules.config import load_config
from tests.files.samples import CRASH, DECISIVE

if not is_installed():
    pytest.skip("needs the ocr extra", allow_module_level=True)

from PIL import Image

from tests.files.pictures import PROPORTIONAL, Look, encode, has_fonts, photo, plot, screenshot

if not has_fonts():
    pytest.skip("needs the DejaVu, Liberation and Noto CJK fonts", allow_module_level=True)


@pytest.fixture(scope="module")
def ocr():
    with closing(OcrProcess()) as ocr:
        yield ocr


def test_the_reply_says_that_the_line_is_from_an_image(tmp_path):
    path = tmp_path / "shot.png"
    path.write_bytes(screenshot(CRASH, Look(columns=45)))
    result = triage(Issue(attachments=read_local(path, load_config())))
    line = result.findings[0].evidence[0]
    assert (line.source, line.image) == ("shot.png", True)
    assert line.text.replace(" ", "") == DECISIVE.replace(" ", "")
    assert result.findings[0].rule == triage(Issue(body=CRASH)).findings[0].rule
    assert "Read from an image" in result.comment


def test_a_sidebar_stays_out_of_the_consoles_lines(ocr):
    look = Look(kind="ide", theme="charcoal", columns=45, quality=70)
    lines = ocr.read("a", screenshot(DECISIVE, look)).text.replace(" ", "").splitlines()
    assert DECISIVE.replace(" ", "") in lines


def test_a_dialog_on_a_desktop_is_unwrapped(ocr):
    text = "The library that the program depends on is not configured correctly on this computer"
    dialog = screenshot(text, Look(kind="dialog", font=PROPORTIONAL[0], theme="white", columns=40))
    desktop = Image.new("RGB", (1400, 400), "teal")
    desktop.paste(Image.open(io.BytesIO(dialog)), (100, 100))
    assert text.replace(" ", "") in ocr.read("a", encode(desktop, 80)).text.replace(" ", "")


def test_a_chinese_dialog(ocr):
    text = "由于找不到 MSVCP140.dll，无法继续执行代码。重新安装程序可能会解决此问题。"
    look = Look(kind="dialog", font=PROPORTIONAL[0], theme="white", columns=40)
    file = ocr.read("a", screenshot(text, look))
    assert text.replace(" ", "") in file.text.replace(" ", "")


def test_a_few_words_in_a_large_blank_image(ocr):
    desktop = Image.new("RGB", (2400, 900), "white")
    dialog = screenshot("段错误", Look(kind="dialog", theme="white", columns=30))
    desktop.paste(Image.open(io.BytesIO(dialog)), (900, 200))
    assert "段错误" in ocr.read("a", encode(desktop, None)).text


def test_a_plot_of_errors_gets_no_reply(ocr):
    file = ocr.read("a", plot(random.Random(7)))
    assert "Error rate" in file.text
    assert "failed runs" in file.text
    assert not triage(Issue(title="Results", attachments=[file])).reply


def test_a_photo_gets_a_reply_only_if_it_is_said_to_show_an_error(ocr):
    files = [ocr.read("a", photo(random.Random(1)))]
    assert not triage(Issue(title="Results", attachments=files)).reply
    assert "as text" in triage(Issue(title="I get this error", attachments=files)).comment


@pytest.mark.parametrize("size", [(1, 1), (1, 5000), (5000, 1)])
def test_odd_sizes(ocr, size):
    stripes = Image.frombytes("L", size, b"\0\xff" * 2500)
    assert ocr.read("a", encode(stripes, None)).problem == "an image with no legible text"


def test_the_pixel_limit(ocr):
    data = encode(Image.new("1", (5001, 5000)), None)
    assert ocr.read("a", data).problem == "larger than 25 megapixels"


def test_damaged_images_and_other_formats(ocr):
    tiff = io.BytesIO()
    Image.new("RGB", (8, 8)).save(tiff, "TIFF")
    for data in (b"\x89PNG", screenshot(CRASH, Look())[:900], tiff.getvalue()):
        assert ocr.read("a", data).problem == "a damaged image"


def test_nothing_is_downloaded():
    script = """
import os, sys
from bot.files.ocr import worker

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        os._exit(3)

sys.addaudithook(refuse)
worker.main()
"""
    data = screenshot("Killed", Look(columns=30))
    request = b"%d\n" % len(data) + data
    done = subprocess.run([sys.executable, "-c", script], input=request, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Killed" in done.stdout
