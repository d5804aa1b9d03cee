import re
from pathlib import Path

import pytest

from bot import Issue, load_config
from bot.core.pipeline import analyse, compose
from bot.core.project import Project
from bot.model import EarlierIssue
from bot.tools.demo.issues import ANSWER, SAMPLES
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


@pytest.mark.parametrize(("name", "language"), [("README.md", "en"), ("README.zh.md", "zh-Hans")])
def test_the_readme_shows_real_replies(name, language):
    answer = ANSWER.partition("\n")[0]
    earlier = [
        EarlierIssue(number=1, resolved=True, status="fixed", fixed_in="v1.3", answer=answer)
    ]
    said = set()
    for sample in SAMPLES:
        issue = Issue(title=sample.title, body=sample.body)
        analysis = analyse(issue, load_config(), Project(names=("trainer",)))
        for links in ([], earlier):
            said |= set(
                (compose(analysis, language=language, earlier=links).comment or "").split("\n")
            )
    shown = re.findall(r"^> (.+)", (ROOT / name).read_text("utf-8"), re.M)
    assert shown and set(shown) <= said
