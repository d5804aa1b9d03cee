from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.pipeline import triage
from bot.model import Issue
from bot.tools.preview import comment_html
from tests.browser import browser  # noqa: F401

HOSTILE = [
    "<script>window.ran = 1</script>",
    "<img src=x onerror='window.ran = 1'>",
    "<details open ontoggle='window.ran = 1'>",
    "<iframe src='http://127.0.0.1/frame'></iframe>",
    "<link rel=stylesheet href='http://127.0.0.1/style'>",
    "![picture](http://127.0.0.1/picture.png)",
    "[link](javascript:window.ran=1)",
    "[link](&#106;avascript:window.ran=1)",
    "<javascript:window.ran=1>",
    "[link](data:text/html,x)",
    '[link](<http://127.0.0.1/" onfocus="window.ran=1" autofocus="> "title")',
    '```"><img src=x>\n</code></pre><img src=x>\n```',
    "</details></details></summary></div>",
    "- <details>\n\n</details>",
    "<!-- never closed",
]
PIECES = [*HOSTILE, "<details>", "</details>", "<sub>", "</sub>", "<summary>", "\n", "\n\n"]
PIECES += ["- ", "1. ", "> ", "# ", "*", "**", "~~", "`", "|a|\n|-|\n", "|", "[ ] ", "word", "---"]
PIECES += ["<kbd>", "</kbd>", "#1", "www.a.b", ")"]
ALLOWED = {"div", "p", "blockquote", "pre", "code", "ul", "ol", "li", "em", "strong", "del", "a"}
ALLOWED |= {"table", "thead", "tr", "td", "br", "hr", "details", "summary", "sub", "kbd"}
ALLOWED |= {f"h{level}" for level in range(1, 7)}


def tree(markdown):
    html = comment_html(markdown).replace("<br>", "<br/>").replace("<hr>", "<hr/>")
    return ElementTree.fromstring(f"<div>{html}</div>")


def test_a_real_reply_keeps_its_structure():
    reply = tree(triage(Issue(body="ModuleNotFoundError: No module named 'yaml'")).comment)
    assert reply[0].tag == "h3"
    assert reply.findtext("pre/code") == "ModuleNotFoundError: No module named 'yaml'\n"
    assert reply.findtext("details/summary") == "Details"
    assert reply.find("details/p/code") is not None
    assert "a bot" in reply.findtext("p/sub")
    assert "<!--" not in "".join(reply.itertext())


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("one\ntwo", "<p>one<br>two</p>"),
        ("3. three", '<ol start="3"><li>three</li></ol>'),
        ("- [x] ~~done~~", "<ul><li>☑ <del>done</del></li></ul>"),
        ("<font>big</font>", "<p>&lt;font&gt;big&lt;/font&gt;</p>"),
        ("<kbd>Ctrl</kbd><br/><b>C</b>", "<p><kbd>Ctrl</kbd><br><b>C</b></p>"),
        ("`<sub>`", "<p><code>&lt;sub&gt;</code></p>"),
        ("[a](javascript:x)", "<p>a</p>"),
        ("![a plot](https://example.com/a.png)", "<p><em>[image] a plot</em></p>"),
        ("<details>\n\ntext", "<details>\n<p>text</p></details>"),
        ("half \ud83d", "<p>half ?</p>"),
    ],
)
def test_markdown(markdown, html):
    assert comment_html(markdown) == html


@pytest.mark.parametrize(
    ("markdown", "links"),
    [
        ("See #123, GH-4 and a/b#5.", {"#123": None, "GH-4": None, "a/b#5": None}),
        ("见#12。Ask @a-b or a@example.com.", {"#12": None, "@a-b": None, "a@example.com": None}),
        (
            "(http://example.com/a_(b)?c&d).",
            {"http://example.com/a_(b)?c&d": "http://example.com/a_(b)?c&d"},
        ),
        ("www.example.com, then", {"www.example.com": "http://www.example.com"}),
        ("[#1](http://example.com)", {"#1": "http://example.com"}),
        ("`#1` C#2 #3d #\u200b4\n```\n#5 http://example.com\n```", {}),
    ],
)
def test_what_github_links_by_itself(markdown, links):
    assert {link.text: link.get("href") for link in tree(markdown).iter("a")} == links


def test_a_web_link_can_be_followed():
    link = tree("<https://example.com/?a=1&b=2>").find("p/a")
    assert link.get("href") == "https://example.com/?a=1&b=2"


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_markdown_gives_balanced_and_harmless_tags(markdown):
    for element in tree(markdown).iter():
        assert element.tag in ALLOWED
        assert set(element.attrib) <= {"href", "rel", "target", "start", "class"}
        assert element.get("href", "http://").startswith("http://")


async def test_in_a_browser_nothing_runs_loads_or_escapes(browser):  # noqa: F811
    page = await browser.new_page()
    requests = []
    await page.route("**", lambda route: requests.append(route.request.url) or route.abort())
    replies = "".join(map(comment_html, HOSTILE))
    await page.set_content(f"<details open><div>{replies}<span>end</span></div></details>")
    assert await page.locator("body > details > div > span").inner_text() == "end"
    assert "<script>" in await page.inner_text("body")
    assert await page.evaluate("window.ran") is None
    assert requests == []
