import pytest

from bot.core.render.earlier import may_be_regression, paragraphs
from bot.model import EarlierIssue
from tests.core.render.github_markdown import Rendered

URL = "https://github.com/acme/widgets/issues/7#issuecomment-1"
OPEN = EarlierIssue(number=9, resolved=False, status="open")


def fixed(number=7, **ending):
    return EarlierIssue(number=number, resolved=True, status="fixed", **ending)


def answered(answer, url=URL):
    return EarlierIssue(number=7, resolved=True, status="closed", answer=answer, answer_url=url)


def test_issues_known_only_as_resolved_or_not_keep_their_wording():
    earlier = [EarlierIssue(number=3, resolved=True), EarlierIssue(number=5, resolved=False)]
    assert paragraphs(earlier, None, "en") == ["The same error was reported in #3 (resolved), #5."]
    assert paragraphs([], "1.0", "en") == []


@pytest.mark.parametrize(
    ("earlier", "version", "said", "regression"),
    [
        ([OPEN], None, "#9 (still open). You can follow it in #9.", False),
        ([fixed()], "1.2", "#7 (fixed).", False),
        ([fixed(fixed_in="v1.3")], None, "**Fixed in `v1.3`.**", False),
        ([fixed(fixed_in="1.3")], "1.2", "**Fixed in 1.3; you have 1.2.**", False),
        ([fixed(fixed_in="1.10")], "1.9", "you have 1.9.**", False),
        ([fixed(fixed_in="v1.3.0")], "1.3.0rc1", "you have `1.3.0rc1`.**", False),
        ([fixed(fixed_in="v1.3.0")], "1.3", "may be a regression**.", True),
        ([fixed(fixed_in="log4j2-1.3")], "1.4", "may be a regression**.", True),
        ([fixed(unreleased=True)], "1.2", "**Fixed, not yet released.**", False),
        ([fixed(fixed_in="1.1"), fixed(8, fixed_in="1.4")], "1.2", "1.4; you have 1.2.**", False),
        ([fixed(fixed_in="1.1"), fixed(8, unreleased=True)], "1.2", "yet released.**", False),
    ],
)
def test_it_says_how_the_crash_ended(earlier, version, said, regression):
    assert paragraphs(earlier, version, "en")[0].endswith(said)
    assert may_be_regression(earlier, version) is regression


def test_chinese():
    [text] = paragraphs([fixed(fixed_in="1.3"), OPEN], "1.2", "zh-Hans")
    assert "#7（已修复）、#9（仍未关闭）" in text
    assert "已在 1.3 中修复，你使用的是 1.2" in text


def test_an_answer_is_quoted_with_its_source():
    answer = "Delete `index.db` (it's stale), then run:\n```sh\nwidgets --rebuild\n```"
    assert paragraphs([answered(answer)], None, "en")[1:] == [
        f"From [the answer]({URL}) in #7:",
        "> Delete `index.db` (it's stale), then run:\n> ```text\n> widgets --rebuild\n> ```",
    ]


@pytest.mark.parametrize(
    "answer",
    [
        "ask @someone, (@acme/team) or see #12, GH-13, acme/x#4 and 1a2b3c4d",
        "[here](https://example.com) ![i](https://example.com/i.png) www.example.com a@example.com",
        "<img src=x> <!-- crashbot --> &#64;me \\@me",
        "` @me `` @you `x`@me`y` \\`@me`",
        "# Heading\n---\n| a |\n|---|\n> - [ ] box\r@me",
        "```\n@me\n````\n@you",
        "请看@someone的#12，https://example.com/。",
    ],
)
def test_a_quoted_answer_is_inert(answer):
    quote = paragraphs([answered(answer)], None, "en")[-1]
    assert Rendered(quote).live() == ["blockquote"]


def test_an_odd_address_is_not_linked():
    lead = paragraphs([answered("Upgrade.", "https://x) @me")], None, "en")[1]
    assert lead == "From the answer in #7:"
