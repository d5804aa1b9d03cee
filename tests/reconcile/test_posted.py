from datetime import UTC, datetime

import pytest

from bot import Issue, triage
from bot.github.thread import Post
from bot.reconcile.posted import Posted, digest, is_taken_over, sealed

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
THEN, LATER = datetime(2026, 1, 1, tzinfo=UTC), datetime(2026, 1, 2, tzinfo=UTC)


@pytest.mark.parametrize(
    "line",
    [OOM, f"{OOM} in /home/ann/x with password=hunter22 set", f"{'x ' * 300}{OOM}{' y' * 300}"],
    ids=["plain", "masked", "cut"],
)
def test_the_quoted_line_is_found_in_its_report_and_in_no_other(line):
    posted = Posted(triage(Issue(title="It crashes", body=line)).comment)
    assert posted.is_quoting(["Hello", line]) and not posted.is_quoting(["Hello", "RuntimeError"])


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
def test_a_request_for_the_log_is_recognised_as_it_is_rendered(language):
    issue = Issue(title="Error on start", body="I get this error: ![image](https://a.test/b.png)")
    posted = Posted(triage(issue, language=language).comment)
    assert posted.asks and not Posted(posted.without_request()).asks


@pytest.mark.parametrize(
    ("body", "written", "updated_at", "theirs"),
    [
        ("a\r\nb\n", [digest("a\nb")], LATER, False),
        ("a, and more", [digest("a")], THEN, True),
        (sealed("a"), [], LATER, False),
        (f"More: {sealed('a')}", [], THEN, True),
        (f"{sealed('a')}\nMore", [], THEN, True),
        ("a", [], THEN, False),
        ("a", [], LATER, True),
    ],
)
def test_whose_the_text_is(body, written, updated_at, theirs):
    post = Post(id=1, author="bot", body=body, created_at=THEN, updated_at=updated_at)
    assert is_taken_over(post, written) == theirs
