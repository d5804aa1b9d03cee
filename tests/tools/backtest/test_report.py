"""The report, in a real browser."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser import browser  # noqa: F401
from tests.tools.backtest.samples import MISSING_MODULE, mixed_rows, stale_index, write_jsonl

HOSTILE = '</script></details>"><img src=x onerror=alert(1)><script>alert(2)</script>{{7*7}}'
TOKEN = "ghp_" + "a1" * 18
ROWS = "#issues .list > div:visible"


@pytest.fixture
def open_report(browser, crashbot, tmp_path):  # noqa: F811
    async def open_(rows, *arguments, **context):
        assert crashbot("backtest", write_jsonl(Path("i.jsonl"), rows), *arguments).status == 0
        page = await browser.new_page(**context)
        page.trouble = []
        address = (tmp_path / "crashbot-backtest.html").as_uri()
        for event in ("dialog", "pageerror", "console"):
            page.on(event, lambda happening: page.trouble.append(happening))
        page.on("request", lambda request: request.url == address or page.trouble.append(request))
        await page.goto(address)
        return page

    return open_


async def test_hostile_text_stays_text_and_fits_a_phone(open_report, tmp_path):
    body = f"```\nwidgets.PoolError: pool refused {TOKEN} {HOSTILE} {'x' * 150}\n```"
    row = {
        "id": HOSTILE,
        "title": f"{TOKEN} {HOSTILE}\ud800" + "w" * 100,
        "body": body,
        "html_url": "javascript:alert(3)",
    }
    (tmp_path / "c.yml").write_text(
        "footer: '<img src=x onerror=alert(4)> [x](javascript:alert(5))'"
    )
    page = await open_report(
        [row, *mixed_rows()], "--config", "c.yml", viewport={"width": 320, "height": 640}
    )
    await page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    for section in ("#changes", "#unknown", "#issues"):
        await expect(page.locator(section)).to_contain_text(HOSTILE)
    assert await page.locator("img, a[href^=javascript], main script").count() == 0
    assert TOKEN not in await page.content()
    assert await page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.trouble == []


async def test_a_long_list_is_paged_and_filtered_by_keyboard(open_report):
    bodies = [MISSING_MODULE] * 60 + [stale_index(1), "Please add a dark theme."]
    rows = [{"title": f"report-{n}-", "body": body} for n, body in enumerate(bodies)]
    page = await open_report(rows)
    await expect(page.locator(ROWS)).to_have_count(25)
    await page.get_by_role("button", name="Show more issues").press("Enter")
    await expect(page.locator(ROWS)).to_have_count(50)
    await expect(page.locator(":focus")).to_contain_text("report-35-")
    await page.keyboard.press("Enter")
    await expect(page.locator("#issues .comment:visible")).to_contain_text("No module named")

    status = page.locator("#issues [role=status]")
    await page.locator("#rules a").press("Enter")
    await expect(status).to_have_text("Showing 25 of 60")
    await page.keyboard.press("Tab")
    await page.keyboard.type("REPORT-7-")
    await expect(status).to_have_text("Showing 1 of 1")
    await page.get_by_role("link", name="No crash, or skipped").press("Enter")
    await expect(page.locator(ROWS)).to_contain_text("report-61-")
    assert page.trouble == []


async def test_the_charts_show_the_counts_and_the_command_can_be_copied(open_report):
    page = await open_report(mixed_rows(), permissions=["clipboard-read", "clipboard-write"])
    assert await page.locator(".timeline title").all_text_contents() == [
        "2024-02: Answered, no cause known: 1",
        "2024-03: Diagnosed: 1",
        "2024-06: Answered, no cause known: 1",
    ]
    await page.get_by_role("button", name="Copy").press("Enter")
    await expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = await page.evaluate("navigator.clipboard.readText()")
    assert copied == "crashbot rules new i.jsonl --group 1 --add"


async def test_every_issue_shows_without_scripts(open_report):
    page = await open_report([{"body": f"Idea {n}"} for n in range(30)], java_script_enabled=False)
    assert await page.locator(ROWS).count() == 30
