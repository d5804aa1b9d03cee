"""The page, in a real browser."""

import pytest
from playwright.async_api import expect

from bot.tools.playground.server import make_app
from tests.browser import browser  # noqa: F401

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

expect.set_options(timeout=20_000)


@pytest.fixture
async def server(aiohttp_server):
    return await aiohttp_server(make_app())


@pytest.fixture
async def page(browser, server):  # noqa: F811
    page = await browser.new_page(permissions=["clipboard-read", "clipboard-write"])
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
    await expect(page.locator("#problems li")).to_have_count(0)
    await expect(page.locator("#lines mark")).to_have_text("cache version 3 is")

    await page.fill(
        "#body", "启动的时候报错了，请问怎么解决？\nError: cache version 7 is not supported"
    )
    await expect(page.locator("#comment h3")).to_have_text("缓存已过期")
    await page.reload()
    await expect(page.locator("#comment h3")).to_have_text("缓存已过期")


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
    for field in ("title", "body", "copy", "config"):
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
    await expect(page.locator("#comment")).to_contain_text("KeyError")
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    for area in ("#body", "#config"):
        overflow = "it => [it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth]"
        assert await page.locator(area).evaluate(overflow) == [0, 0]
    await page.get_by_role("link", name="Why").click()
    await expect(page.locator("#rule")).to_be_in_viewport()


async def test_a_refusal_and_a_stopped_server_are_told(page, server):
    await page.fill("#body", "x " * 40_000)
    await expect(page.locator("#status")).to_contain_text("65536 characters")
    await server.close()
    await page.fill("#body", "x")
    await expect(page.locator("#status")).to_contain_text("has stopped")
