"""The report, in a real browser."""

import asyncio
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser import browser  # noqa: F401
from tests.clones import Clone
from tests.knowledge.source.projects import SITE, traceback
from tests.tools.backtest.samples import (
    MISSING_MODULE,
    ONLY_HIGH,
    mixed_rows,
    stale_index,
    write_jsonl,
)

HOSTILE = '</script></details>"><img src=x onerror=alert(1)><script>alert(2)</script>{{7*7}}'
TOKEN = "ghp_" + "a1" * 18
ROWS = "#issues .list > div:visible"
NAMES = f"{ROWS} > details > summary > .quiet"


def configure(text):
    Path("c.yml").write_text(text)


async def find(page, name):
    await page.get_by_label("Search").fill(name)
    await page.locator(f"{ROWS} > details > summary").click()
    return page.locator(ROWS)


@pytest.fixture
def open_report(browser, crashbot, tmp_path):  # noqa: F811
    async def open_(rows, *arguments, **context):
        source = write_jsonl(Path("i.jsonl"), rows)
        # A checkout is read on an event loop of its own.
        done = await asyncio.to_thread(crashbot, "backtest", source, *arguments)
        assert done.status == 0, done.err
        page = await browser.new_page(**context)
        page.summary = done.out
        page.trouble = []
        address = (tmp_path / "crashbot-backtest.html").as_uri()
        for event in ("dialog", "pageerror", "console"):
            page.on(event, lambda happening: page.trouble.append(happening))
        page.on("request", lambda request: request.url == address or page.trouble.append(request))
        await page.goto(address)
        return page

    return open_


async def test_hostile_text_stays_text_and_fits_a_phone(open_report):
    body = f"```\nwidgets.PoolError: pool refused {TOKEN} {HOSTILE} {'x' * 150}\n```"
    row = {
        "id": HOSTILE,
        "title": f"{TOKEN} {HOSTILE}\ud800" + "w" * 100,
        "body": body,
        "html_url": "javascript:alert(3)",
        "comments": [{"user": "mia", "body": f"{TOKEN} {HOSTILE}\ud800"}],
    }
    configure("footer: '<img src=x onerror=alert(4)> [x](javascript:alert(5))'")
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
    await expect(page.locator("#issues .reply > .comment:visible")).to_contain_text(
        "No module named"
    )

    status = page.locator("#issues [role=status]")
    await page.locator("#rules a").first.press("Enter")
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
        "2024-02: Crash, held back: 1",
        "2024-03: Comment with a cause: 1",
        "2024-06: Comment with a link, no cause: 1",
    ]
    await page.get_by_role("button", name="Copy").press("Enter")
    await expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = await page.evaluate("navigator.clipboard.readText()")
    assert copied == "crashbot rules new i.jsonl --group 1 --add"


async def test_every_issue_shows_without_scripts(open_report):
    page = await open_report([{"body": f"Idea {n}"} for n in range(30)], java_script_enabled=False)
    assert await page.locator(ROWS).count() == 30


async def test_held_back_crashes_are_counted_as_in_the_terminal_and_say_why(open_report):
    configure(f"mode: shadow\n{ONLY_HIGH}")
    rows = [*mixed_rows(), {"id": 5, "body": "```\nError: the process exited with code 1\n```"}]
    page = await open_report(rows, "--config", "c.yml")
    for sentence in (
        "4 crash reports; 0 (0%) would get a comment, 0 (0%) a cause, and 0 (0%) labels.",
        "With mode: comment, 1 would get a comment.",
        "3 unknown crashes in 2 groups, 1 of them specific enough for a rule",
    ):
        assert sentence in page.summary
        await expect(page.locator("main")).to_contain_text(sentence)
    await page.locator("#held").get_by_role("link", name="confidence is medium").click()
    await expect(page.locator(NAMES)).to_have_text(["#4", "#1"])
    await page.locator("#held").get_by_role("link", name="mode is shadow").click()
    await expect(page.locator(ROWS)).to_contain_text("would record this, and post nothing")


async def test_filters_follow_back_and_never_hide_what_is_searched_for(open_report):
    page = await open_report(mixed_rows())
    names, rule, search = (
        page.locator(NAMES),
        page.locator("[name=rule]"),
        page.get_by_label("Search"),
    )

    async def showing(chosen, issues):
        await expect(rule).to_have_value(chosen)
        await expect(names).to_have_text(issues)

    await page.get_by_role("link", name="python.import.missing-module").click()
    await page.go_back()
    await showing("", ["#4", "#2", "#1"])
    await page.go_forward()
    await showing("python.import.missing-module", ["#2"])
    await rule.select_option("generic.exception")
    await page.goto("about:blank")
    await page.go_back()
    await showing("generic.exception", ["#4", "#1"])

    await search.fill("#3")
    await expect(names).to_have_text(["#3"])
    await search.fill("dark theme")
    await expect(page.locator("#elsewhere")).to_contain_text("The filters hide 1 more.")
    await page.get_by_role("button", name="Search every issue").click()
    await showing("", ["#3"])
    for words, issues in [("crash", []), ("bot", []), ("pip install", ["#2"])]:
        await search.fill(words)
        await expect(names).to_have_text(issues)
    assert page.trouble == []


async def test_a_reply_stands_beside_its_issue_its_first_answer_and_what_it_links_to(open_report):
    rows = mixed_rows()
    rows[3] |= {"body": "It stops.", "user": "ann"}
    rows[3]["comments"] = [
        {"user": "bo", "body": "Me too"},
        {"user": "mia", "author_association": "OWNER", "body": "Which log?"},
        {"user": "ann", "body": stale_index(12, "bob")},
    ]
    page = await open_report(rows)
    row = await find(page, "#4")
    await expect(row.locator(".thread mark")).to_contain_text("/home/<user>/data/index.db")
    await expect(row.locator(".answer")).to_have_text("The team's first answer Which log?")
    await expect(row.locator(".linked mark")).to_contain_text("written by format 3")
    issue, reply = [await row.locator(side).bounding_box() for side in (".thread", ".reply")]
    assert issue["y"] == reply["y"] and issue["x"] + issue["width"] < reply["x"]
    await expect(page.locator("#repeats")).to_contain_text("2 issues since #1")
    await row.locator(".linked").get_by_role("link", name="#1").click()
    await expect(page.locator(f"{ROWS} .reply")).to_be_visible()
    await expect(page.locator(f"{ROWS} .reply")).to_contain_text("No comment: no cause fits")


async def test_a_groups_answer_the_code_and_a_mismatch_are_shown(open_report, tmp_path):
    clone = Clone(tmp_path / "widgets")
    commit = clone.commit({"requirements.txt": "transformers<4.41\n", "run.py": "fit(x)\n"})
    ours = ("/home/me/widgets/run.py", 1, "<module>", "fit(x)")
    crash = traceback(ours, (f"{SITE}/transformers/trainer.py", 9, "train", "step()"))
    lesson = {"user": "mia", "author_association": "OWNER", "body": "/crashbot remember Delete it."}
    url = "https://github.com/acme/widgets/issues/1"
    rows = [
        {"body": f"transformers 4.45.0\n{crash}", "html_url": url},
        {"body": stale_index(3), "comments": [lesson]},
    ]
    page = await open_report(rows, "--checkout", clone.path)
    await expect(page.locator("#unknown")).to_contain_text("from the answer in #2: Delete it.")
    await page.get_by_role("link", name="a version that the project rejects").click()
    await expect(page.locator(f"{ROWS} .mismatch")).to_have_text(
        "The reporter has transformers 4.45.0, and requirements.txt asks for <4.41."
    )
    await expect(page.locator(f"{ROWS} .code a")).to_have_attribute(
        "href", f"https://github.com/acme/widgets/blob/{commit}/run.py#L1"
    )


async def test_marks_are_kept_and_give_the_lines_that_quiet_the_bad_replies(open_report, crashbot):
    page = await open_report([*mixed_rows(), {"id": 5, "body": "Segmentation fault (core dumped)"}])
    for name, mark in [("#2", "Bad"), ("#4", "Bad"), ("#5", "Good")]:
        await (await find(page, name)).get_by_role("button", name=mark).click()
    await page.reload()
    await expect(page.locator("#marks [role=status]")).to_contain_text("1 good and 2 bad, of 3")
    await expect(page.locator("#marks tbody tr").first.locator("td")).to_have_text(
        ["generic.exception", "0", "1", "0"]
    )
    await page.get_by_label("Search").fill("")
    await page.locator("[name=mark]").select_option("bad")
    await expect(page.locator(NAMES)).to_have_text(["#4", "#2"])

    lines = page.locator("#quiet .command code")
    configure(await lines.text_content())
    assert (
        "; 1 (25%) would get a comment" in crashbot("backtest", "i.jsonl", "--config", "c.yml").out
    )
    await page.reload()
    await expect(page.locator("#marks [role=status]")).to_contain_text("1 good and 0 bad, of 1")

    configure("rules: [{id: generic.exception, labels: x}]")
    crashbot("backtest", "i.jsonl", "--config", "c.yml")
    await page.reload()
    await expect(lines).to_contain_text('"respond: label" to your entry for generic.exception')
    assert page.trouble == []


async def test_marks_work_where_the_browser_stores_nothing(open_report):
    page = await open_report(mixed_rows())
    await page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 0 }})")
    await page.reload()
    await (await find(page, "#2")).get_by_role("button", name="Good").click()
    await expect(page.locator("#marks [role=status]")).to_contain_text("1 good and 0 bad")
    await expect(page.locator("#unsaved")).to_be_visible()


async def test_an_empty_history_replaces_the_last_report(open_report, crashbot):
    page = await open_report(mixed_rows())
    assert crashbot("backtest", "i.jsonl", "--since", "2030-01-01").status == 2
    await page.reload()
    await expect(page.locator("main")).to_have_text("There are no issues to replay.")
    assert page.trouble == []
