import re
from pathlib import Path

import pytest

from bot import Issue, triage
from bot.tools.demo.issues import SAMPLES
from tests.command import crashbot

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


async def test_the_catalogue_is_current():
    _, catalogue, _ = await crashbot("rules", "list", "--markdown")
    assert catalogue == (ROOT / "docs/catalogue.md").read_text("utf-8")


@pytest.mark.parametrize(("name", "sample"), [("README.md", 0), ("README.zh.md", 1)])
def test_the_readme_shows_a_real_reply(name, sample):
    comment = triage(Issue(title=SAMPLES[sample].title, body=SAMPLES[sample].body)).comment
    shown = re.findall(r"^> (.+)", (ROOT / name).read_text("utf-8"), re.M)
    assert shown and set(shown) <= set(comment.splitlines())
