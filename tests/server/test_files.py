import bz2
import gzip
import io
import json
import lzma
import zipfile

import pytest

from bot.files.limits import MAX_FILES
from bot.files.links import PASTE
from bot.tools.standin import Fault
from bot.tools.standin.site import MAINTAINER
from tests.server.world import NO_MODULE, OOM, reply, until

ODD_RULE = "rules: [{id: own.odd, match: [went sideways], title: Odd, causes: [{text: A}]}]"


def attach(world, name, data):
    return f"[{name}]({world.github.upload(name, data)})"


async def test_a_log_is_downloaded_once_and_without_a_token(world):
    link = attach(world, "run.log.gz", gzip.compress(f"start\x00\n{OOM}\n".encode()))
    issue = world.github.open_issue(world.repository, "It fails", link)
    world.github.edit_issue(issue, body=f"The log: {link}")
    await world.say(issue, f"Once more: {link}")
    await world.say(issue, "I use Python 3.11 on Ubuntu.")
    (download,) = world.requests("GET", "/user-attachments/")
    assert "authorization" not in download.headers
    assert OOM in reply(issue) and "run.log" in reply(issue)


async def test_only_the_reporters_files_count(world):
    issue = await world.open("See below.", title="Help")
    await world.say(issue, attach(world, "theirs.log", NO_MODULE.encode()), "passerby")
    await world.say(issue, attach(world, "mine.log", OOM.encode()))
    assert len(world.requests("GET", "/user-attachments/")) == 1 and OOM in reply(issue)


async def test_past_the_limit_the_latest_file_is_still_read(world):
    issue = await world.open(" ".join(attach(world, f"{n}.log", b"fine") for n in range(20)))
    assert len(world.requests("GET", "/user-attachments/")) == MAX_FILES
    await world.say(issue, attach(world, "last.log", OOM.encode()))
    assert OOM in reply(issue)


@pytest.mark.parametrize("kind", ["error", "primary-limit"])
async def test_a_host_that_fails_once_is_tried_again(world, kind):
    world.github.faults.add(Fault(kind=kind, route="/user-attachments/", status=503))
    assert OOM in reply(await world.open(attach(world, "run.log", OOM.encode())))


@pytest.mark.parametrize("status", [404, 503])
async def test_a_file_that_cannot_be_read_gets_a_request_for_the_text(world, status):
    world.github.faults.add(Fault(route="/user-attachments/", status=status, times=99))
    link = attach(world, "run.log", OOM.encode())
    issue = await world.open(f"It fails with an error, see {link}", title="Error on start")
    assert "text" in reply(issue) and "needs-info" in issue.labels
    assert world.outcome(issue)["warnings"][0].startswith("run.log was not read: ")


async def test_a_private_image_is_fetched_by_its_signed_url(world):
    pytest.importorskip("rapidocr")
    plain = f"{world.github.url}/user-attachments/assets/0a1b-2c3d"
    # A file's bytes decide how it is read, so this one needs no OCR.
    signed = world.github.upload("9-0a1b-2c3d.png", OOM.encode())
    private = world.add_repository("secret", private=True)
    issue = world.github.open_issue(private, "It fails", f"![image]({plain})")
    issue.body_html = f'<a href="x"><img alt="image" src="{signed}?jwt=a&amp;b=c"></a>'
    await world.settle()
    assert OOM in reply(issue)


async def test_slow_images_do_not_hold_up_text(world):
    pytest.importorskip("rapidocr")
    slow = world.github.faults.add(Fault(kind="delay", route="/user-attachments/", seconds=1))
    pictured = [
        world.github.open_issue(world.repository, "It fails", attach(world, "a.png", OOM.encode()))
        for _ in range(20)
    ]
    await until(lambda: slow.times == 0)
    world.github.faults.add(Fault(kind="delay", route="/user-attachments/", seconds=3))
    written = [world.github.open_issue(world.repository, "It crashes", OOM) for _ in range(16)]
    await until(lambda: all(issue.comments for issue in written))
    assert sum(bool(issue.comments) for issue in pictured) < 20
    await world.settle()
    assert all(map(reply, pictured))


async def test_a_reply_written_while_the_host_was_down_is_mended_unasked(world):
    world.github.faults.add(Fault(route="/user-attachments/", status=503, times=3))
    link = attach(world, "run.log", OOM.encode())
    issue = await world.open(f"It fails with an error, see {link}", title="Error on start")
    assert OOM in reply(issue) and "needs-info" not in issue.labels


async def test_retriage_reads_again_a_file_that_was_refused(world):
    world.github.faults.add(Fault(route="/user-attachments/", status=404))
    issue = await world.open(attach(world, "run.log", OOM.encode()))
    await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert OOM in reply(issue)


async def test_retriage_cuts_a_big_log_under_the_new_rules_and_keeps_it_if_that_fails(world):
    filler = "step done\n" * 3000
    issue = await world.open(attach(world, "run.log", f"{filler}went sideways\n{filler}".encode()))
    world.configure(ODD_RULE)  # with no push event, as another replica would find it
    await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert "went sideways" in reply(issue)
    world.github.faults.add(Fault(route="/user-attachments/", status=404))
    await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert "went sideways" in reply(issue)


async def test_a_retriage_that_another_job_saw_first_still_cuts_the_log_anew(world):
    filler, hooks = "step done\n" * 3000, world.github.hooks
    log = f"{filler}went sideways\n{filler}{OOM}"
    issue = await world.open(attach(world, "run.log", log.encode()))
    world.configure(ODD_RULE)
    url, hooks.url = hooks.url, None
    world.github.add_comment(issue, "/crashbot retriage", author=MAINTAINER)
    hooks.url, late = url, hooks.deliveries[-1]
    await world.say(issue, "thanks")
    hooks.send_soon(late)
    await world.server.settle()
    assert "went sideways" in reply(issue)


async def test_links_that_are_never_fetched_push_no_log_out(world):
    others = [attach(world, f"{n}.pdf", b"") for n in range(2 * MAX_FILES)]
    others.insert(MAX_FILES, attach(world, "run.log", OOM.encode()))
    issue = await world.open(" ".join(others))
    assert OOM in reply(issue) and "0.pdf was not read" in world.outcome(issue)["warnings"][0]


async def test_a_file_past_the_limit_is_named_and_its_reply_stays(world):
    logs = [attach(world, f"{n}.log", b"fine") for n in range(MAX_FILES)]
    issue = await world.open(" ".join([*logs[:3], attach(world, "run.log", OOM.encode())]))
    posted = reply(issue)
    await world.say(issue, " ".join(logs[3:]))
    assert reply(issue) == posted
    assert world.outcome(issue)["warnings"] == ["run.log was not read: past the limit of 6 files"]


async def test_a_paste_is_named_with_the_reason_and_takes_no_files_place(world):
    logs = [attach(world, f"{n}.log", b"fine") for n in range(MAX_FILES - 1)]
    logs.insert(3, attach(world, "run.log", OOM.encode()))
    issue = await world.open(" ".join(["https://pastebin.com/a1b2c3", *logs]))
    assert OOM in reply(issue) and f"`pastebin.com`: `{PASTE}`" in reply(issue)
    assert world.outcome(issue)["warnings"] == [f"pastebin.com was not read: {PASTE}"]


def zipped(name, text):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, text)
    return data.getvalue()


NOTEBOOK = {"cells": [{"outputs": [{"output_type": "stream", "text": [OOM]}]}], "nbformat": 4}
AWKWARD = {
    "run.log.xz": lzma.compress(OOM.encode()),
    "run.log.bz2": bz2.compress(OOM.encode()),
    "run.ipynb": json.dumps(NOTEBOOK).encode(),
    "run.html": f"<html><body><pre><b>{OOM}</b></pre></body></html>".encode(),
    "report.zip": zipped("error.json", json.dumps({"error": OOM})),
    "cut.log": f"██\n{OOM}\n██".encode()[1:-1],
    "cut-utf-16.log": f"start\n{OOM}\n".encode("utf-16")[3:],
    "shift-jis.log": f"モジュールが見つかりません\n{OOM}".encode("cp932"),
}


@pytest.mark.parametrize("name", AWKWARD)
async def test_an_awkward_file_is_picked_up_and_read(world, name):
    issue = await world.open(attach(world, name, AWKWARD[name]))
    assert OOM in reply(issue) and name in reply(issue)
