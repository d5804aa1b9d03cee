import pytest

from bot.files.links import OTHER_TYPE, PASTE, Link, find_links

FILES = "https://github.com/user-attachments/files/17"
LOG = f"{FILES}/train.log"
IMAGE = "https://github.com/user-attachments/assets/0b7c1f6e"


@pytest.mark.parametrize(
    "markdown",
    [
        f"[train.log]({LOG})",
        f"[my log]({LOG}#top)",
        f"See {LOG}.",
        f"日志在{LOG}，请看",
        f"<{LOG}>",
        f"`{LOG}`",
        f'`<!--` curl "{LOG}">out',
        f"[log][1]\n\n[1]: {LOG}",
        f'<a href="{LOG}">log</a>',
        f"<details>\r\n<summary>Log</summary>\r\n[train.log]({LOG})\r\n</details>",
        f"[train.log]({LOG}) and again {LOG} \ud800",
    ],
)
def test_a_log(markdown):
    assert find_links(markdown) == [Link(url=LOG, name="train.log", image=False)]


@pytest.mark.parametrize(
    "markdown", [f"![Image]({IMAGE})", f'<img width="800" alt="Image" src="{IMAGE}" />', IMAGE]
)
def test_a_screenshot(markdown):
    assert find_links(markdown) == [Link(url=IMAGE, name="screenshot", image=True)]


def test_order_and_names():
    links = find_links(f"![a]({IMAGE}) [训练 日志.txt]({FILES}/default.txt) ![b]({IMAGE}2)")
    assert [link.name for link in links] == ["screenshot", "训练 日志.txt", "screenshot 2"]


@pytest.mark.parametrize(
    "markdown",
    [
        "",
        f"<!-- for example\n\n![a]({IMAGE})\n-->",
        f"Text <!-- {LOG} --> text",
        f"> [train.log]({LOG})\n\nThe same here",
        "Put long logs on https://gist.github.com/ or https://pastebin.com",
        pytest.param(f"{LOG} " + "x" * 262_144, id="too long"),
        "[train.log](https://example.org/user-attachments/files/17/train.log)",
        "![build](https://github.com/octo/app/actions/workflows/ci.yml/badge.svg)",
    ],
)
def test_links_that_are_not_the_reporters_log(markdown):
    assert find_links(markdown) == []


@pytest.mark.parametrize(
    ("address", "name", "problem"),
    [
        (f"{FILES}/train.py", "train.py", OTHER_TYPE),
        (f"{FILES}/a.dmp", "a.dmp", OTHER_TYPE),
        ("https://gist.github.com/octo/0b7c1f6e", "gist.github.com", PASTE),
        ("https://pastebin.com/raw/a1B2", "pastebin.com", PASTE),
        ("http://paste.ubuntu.com/p/a1B2/", "paste.ubuntu.com", PASTE),
    ],
)
def test_what_is_not_read_says_why(address, name, problem):
    link = Link(url=address, name=name, image=False, problem=problem)
    assert find_links(f"The log: {address}.") == [link]
