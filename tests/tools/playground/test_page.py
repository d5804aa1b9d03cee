"""The page, in a real browser."""

import asyncio

import pytest
from playwright.async_api import expect

from bot.knowledge.checkout import Checkout
from bot.tools.playground.knowledge import Knowledge
from bot.tools.playground.server import make_app
from tests.browser import browser  # noqa: F401
from tests.clones import Clone
from tests.command import started
from tests.tools.backtest.samples import stale_index, write_jsonl

ATTACK = "<img src=x onerror=window.ran=1><script>window.ran=1</script>"
HOSTILE_CONFIG = f"""
footer: "{ATTACK} [run](javascript:window.ran=1) ![picture](/picture.png) </details></article>"
labels: {{crash: "<img src=x onerror=window.ran=1>"}}
disable: ["{ATTACK}"]
facts: {{said: 'said (.+)'}}
rules:
  - id: mine
    match: ['boom (?P<what>.+)', 'never {ATTACK}']
    title: "Boom {{what}}"
    causes: [{{text: "{ATTACK} {{said|nothing}}"}}]
"""

WRAPPED = """```
RuntimeError: the store could not be opened because cache version 3 is
not supported by this build
```"""
IN_THE_PROJECT = """It crashes on start. transformers 4.45.0
```
Traceback (most recent call last):
  File "/srv/widgets/widgets/load.py", line 2, in load
    from transformers import Gone
ImportError: cannot import name 'Gone' from 'transformers'
```"""

expect.set_options(timeout=20_000)


@pytest.fixture
async def server(aiohttp_server):
    return await aiohttp_server(make_app())


@pytest.fixture
async def page(browser, server):  # noqa: F811
    context = await browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page = await context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("response", lambda response: response.status == 404 and faults.append(response.url))
    await page.goto(str(server.make_url("/")))
    await expect(page.locator("#comment h3")).to_have_text("Stale cache")
    yield page
    assert faults == []


async def test_the_example_follows_edits_and_survives_a_reload(page):
    await expect(page.locator("#issue-pane .backdrop mark")).to_have_text(
        "cache version 3 is not supported"
    )
    await expect(page.locator("#comment")).to_contain_text("fixed in 1.4; you have 1.2")
    await expect(page.locator("#labels li")).to_have_text(["crash", "cache"])
    await expect(page.locator("#facts")).to_contain_text("3.11.4")
    await expect(page.locator("#fact-patterns")).to_contain_text("Read 1.2. From line")
    await expect(page.locator("#problems li")).to_have_count(0)
    await expect(page.locator("#lines mark")).to_have_text("cache version 3 is")

    await page.fill(
        "#body", "启动的时候报错了，请问怎么解决？\nError: cache version 7 is not supported"
    )
    await expect(page.locator("#comment h3")).to_have_text("缓存已过期")
    await page.reload()
    await expect(page.locator("#comment h3")).to_have_text("缓存已过期")


async def test_the_preview_shows_keys_numbers_and_addresses_as_github_does(page):
    footer = "footer: '<kbd>F1</kbd>, #123 or https://example.com/a.'\n"
    await page.fill("#config", footer + await page.input_value("#config"))
    await expect(page.locator("#comment kbd")).to_have_text("F1")
    await expect(page.locator("#comment a")).to_have_text(["#123", "https://example.com/a"])


async def test_hostile_text_stays_text(page):
    await page.fill("#config", HOSTILE_CONFIG)
    await page.fill("#title", ATTACK)
    await page.fill(
        "#body", f"</textarea>{ATTACK}\n```\nsaid {ATTACK}\nError: boom 😀 {ATTACK}\n```"
    )
    await page.fill("#rule", "mine")
    await expect(page.locator("#issue-pane .backdrop mark")).to_have_text(f"boom 😀 {ATTACK}")
    for part in ("#comment", "#labels", "#facts", "#problems", "#patterns", "#lines"):
        await expect(page.locator(part)).to_contain_text("<img src=x")
    await page.fill("#rule", ATTACK)
    await expect(page.locator("#verdicts")).to_contain_text(ATTACK)
    assert await page.locator("main :is(img, script, a)").count() == 0
    assert await page.evaluate("window.ran") is None


async def test_by_keyboard(page):
    for field in ("team", "title", "body", "copy", "config"):
        await page.keyboard.press("Tab")
        await expect(page.locator(f"#{field}")).to_be_focused()
    await page.keyboard.press("Control+End")
    await page.keyboard.type("mdoe: off")
    await expect(page.locator("#problems")).to_contain_text("did you mean 'mode'?")
    await expect(page.locator("#config-pane .backdrop .bad")).to_have_text("mdoe: off")
    await expect(page.locator("#comment")).to_be_hidden()

    for key in ("Control+Home", "Tab", "Enter", "Shift+End", "Delete"):
        await page.keyboard.press(key)
    await expect(page.locator("#comment h3")).to_have_text("Stale cache")

    rule = page.get_by_role("button", name="myproject.stale-cache")
    await rule.press("Enter")
    await expect(page.locator("#inspected")).to_have_text("myproject.stale-cache")
    await expect(rule).to_be_focused()
    await page.locator("#copy").press("Enter")
    await expect(page.locator("#copy")).to_have_text("Copied")
    assert await page.evaluate("navigator.clipboard.readText()") == await page.input_value(
        "#config"
    )


async def test_on_a_phone_nothing_overflows_and_marks_stay_in_line(page):
    await page.set_viewport_size({"width": 320, "height": 640})
    await page.fill(
        "#body", "很长的一行 😀\twords " * 30 + "\n" + "x" * 500 + "\nKeyError: '" + "k" * 90 + "'"
    )
    await expect(page.locator("#lines")).to_contain_text("KeyError")
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    for area in ("#body", "#config"):
        overflow = "it => [it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth]"
        assert await page.locator(area).evaluate(overflow) == [0, 0]
    await page.get_by_role("link", name="Why").click()
    await expect(page.locator("#rule")).to_be_in_viewport()


async def test_a_refusal_is_told(page):
    await page.fill("#body", "x " * 40_000)
    await expect(page.locator("#status")).to_contain_text("65536 characters")


async def test_a_result_is_stale_until_the_server_is_back(page, server, aiohttp_server):
    hung = asyncio.Queue()
    await page.route("**/trial", hung.put, times=1)
    await page.fill("#body", "Please add a dark theme.")
    await expect(page.locator("#status")).to_contain_text("Waiting")
    await expect(page.locator("#stale")).to_be_visible()
    port = server.port
    await server.close()
    await (await hung.get()).continue_()
    await expect(page.locator("#status")).to_contain_text("has stopped")
    await aiohttp_server(make_app(), port=port)
    await expect(page.locator("#status")).to_contain_text("No reply")
    await expect(page.locator("#stale")).to_be_hidden()


async def test_the_draft_outlives_the_tab_with_no_answer_and_a_reset_can_be_undone(page):
    example = await page.input_value("#body")
    other = await page.context.new_page()
    await other.route("**/trial", lambda route: route.abort())
    await other.goto(page.url)
    await expect(other.locator("#body")).to_have_value(example)
    await other.fill("#body", "mine")
    await other.fill("#config", "")
    await other.check("#team")
    await other.close()
    await expect(page.locator("#body")).to_have_value("mine")
    await page.reload()
    await expect(page.locator("#team")).to_be_checked()
    await expect(page.locator("#config")).to_have_value("")

    for text, body in (("Reset", example), ("Undo reset", "mine"), ("Reset", example)):
        await page.locator("#issue-pane").get_by_role("button", name=text, exact=True).click()
        await expect(page.locator("#body")).to_have_value(body)
    await page.reload()
    await expect(page.locator("#body")).to_have_value(example)
    await expect(page.locator("#config")).to_have_value("")


async def test_a_restart_keeps_the_draft_and_follows_a_saved_file(
    page, server, aiohttp_server, tmp_path
):
    port = server.port

    async def restart_with(saved, shown):
        nonlocal server
        await server.close()
        server = await aiohttp_server(make_app(saved, path=tmp_path / "c.yml"), port=port)
        await page.reload()
        await expect(page.locator("#body")).to_have_value("mine")
        await expect(page.locator("#config")).to_have_value(shown)

    await page.fill("#body", "mine")
    await restart_with("# one\r\n", "# one\n")
    await page.fill("#config", "# draft\n")
    await restart_with("# two\n", "# draft\n")
    await expect(page.locator("#unlike-file")).to_be_visible()
    await restart_with("# draft\r\n", "# draft\n")
    await expect(page.locator("#unlike-file")).to_be_hidden()
    await restart_with("# three\n", "# three\n")


async def test_a_browser_that_refuses_to_keep_or_copy_is_told_of(page):
    await page.evaluate("""() => {
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
        navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    }""")
    await page.fill("#config", "mode: labels")
    await expect(page.locator("#unsaved")).to_be_visible()
    await page.click("#copy")
    await expect(page.locator("#copy-refused")).to_be_visible()
    selected = "it => it.value.slice(it.selectionStart, it.selectionEnd)"
    assert await page.locator("#config").evaluate(selected) == "mode: labels"


async def test_silence_shows_its_code_and_a_team_member_gets_labels(page):
    await page.fill("#body", "Please add a dark theme.")
    await expect(page.locator("#no-reply code")).to_have_text("no-crash")
    await expect(page.locator("#title")).to_have_value("")
    await page.fill("#body", "It crashes:\n```\nModuleNotFoundError: No module named 'yaml'\n```")
    await expect(page.locator("#status")).to_contain_text("Would reply")
    await page.check("#team")
    await expect(page.locator("#no-reply code")).to_have_text("team")
    await expect(page.locator("#status")).to_contain_text("Labels only")
    await expect(page.locator("#labels li").first).to_have_text("crash")


async def test_a_match_across_a_wrapped_line_is_marked(page):
    await page.fill("#body", WRAPPED)
    await page.fill("#rule", "myproject.stale-cache")
    await expect(page.locator("#patterns")).to_contain_text("Matches a wrapped line")
    await expect(page.locator("#lines mark")).to_have_text("cache version 3 is not supported")
    marks = page.locator("#issue-pane .backdrop mark")
    await expect(marks).to_have_text(["cache version 3 is", "not supported"])


async def test_an_error_is_scrolled_into_sight_but_not_from_under_the_typist(page):
    error = page.locator("#config-pane .backdrop .bad")
    await page.fill("#config", "mdoe: off\n" + "# note\n" * 80)
    await expect(error).to_be_in_viewport()
    await page.keyboard.type("ask: log")
    await expect(page.locator("#status")).to_contain_text("broken")
    await expect(page.locator("#config-pane .backdrop > div").last).to_be_in_viewport()
    await page.focus("#body")
    await expect(error).to_be_in_viewport()


async def test_a_checkout_gives_the_code_and_the_mismatches(page, aiohttp_server, tmp_path):
    clone = Clone(tmp_path / "widgets")
    code = "def load():\n    from transformers import Gone\n"
    clone.commit({"widgets/load.py": code, "requirements.txt": "transformers<4.41\n"})
    clone.git("remote", "add", "origin", "https://github.com/acme/widgets")
    server = await aiohttp_server(make_app(knowledge=Knowledge(Checkout(clone.path))))
    await page.goto(str(server.make_url("/")))
    await expect(page.locator("#comment h3")).to_have_text("Stale cache")
    await page.fill("#body", IN_THE_PROJECT)
    await expect(page.locator("#project")).to_contain_text("transformers 4.45.0")
    await expect(page.locator("#project a")).to_have_text("widgets/load.py:2")
    await expect(page.locator("#frames li")).to_have_text(["load /srv/widgets/widgets/load.py:2"])


async def test_a_history_gives_the_earlier_issues(page, tmp_path):
    url = "https://github.com/acme/widgets/issues/7"
    rows = [{"number": 7, "title": ATTACK, "body": stale_index(7), "html_url": url}]
    history = write_jsonl(tmp_path / "issues.jsonl", rows)
    async with started("playground", "--history", history, "--port", "0") as playground:
        await page.goto((await playground.stdout.readline()).decode())
        await expect(page.locator("#comment h3")).to_have_text("Stale cache")
        await page.fill("#body", stale_index(8))
        await expect(page.locator("#earlier li")).to_have_text([f"#7 {ATTACK} (open)"])
        await expect(page.locator("#earlier a")).to_have_attribute("href", url)
        await expect(page.locator("#comment a.reference").first).to_have_text("#7")
        await page.fill("#config", "history: false")
        await expect(page.locator("#earlier")).to_be_hidden()
