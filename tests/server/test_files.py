import gzip

import pytest

from bot.files.limits import MAX_FILES
from bot.tools.standin import Fault
from tests.server.world import NO_MODULE, OOM, reply, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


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


async def test_a_host_that_fails_once_is_tried_again(world):
    world.github.faults.add(Fault(route="/user-attachments/", status=503))
    assert OOM in reply(await world.open(attach(world, "run.log", OOM.encode())))


@pytest.mark.parametrize("status", [404, 503])
async def test_a_file_that_cannot_be_read_gets_a_request_for_the_text(world, status):
    world.github.faults.add(Fault(route="/user-attachments/", status=status, times=99))
    link = attach(world, "run.log", OOM.encode())
    issue = await world.open(f"It fails with an error, see {link}", title="Error on start")
    assert "text" in reply(issue) and "needs-info" in issue.labels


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
    slow = world.github.faults.add(
        Fault(kind="delay", route="/user-attachments/", seconds=3, times=2)
    )
    pictured = [
        world.github.open_issue(world.repository, "It fails", attach(world, "a.png", OOM.encode()))
        for _ in range(80)
    ]
    await until(lambda: slow.times == 0)
    world.github.faults.add(Fault(kind="delay", route="/user-attachments/", seconds=3, times=2))
    written = [world.github.open_issue(world.repository, "It crashes", OOM) for _ in range(16)]
    await until(lambda: all(issue.comments for issue in written))
    assert sum(bool(issue.comments) for issue in pictured) < 40
    await world.settle()
    assert all(map(reply, pictured))
