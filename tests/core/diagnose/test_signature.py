import pytest

from bot.model import EarlierIssue
from tests.triaging import run

LINE = "FileNotFoundError: [Errno 2] No such file or directory: '{}/vocab.txt'"


def test_paths_and_numbers_do_not_tell_two_crashes_apart():
    assert run(LINE.format("/srv/a")).signature == run(LINE.format("/opt/models/b")).signature
    assert run("CartError: item 7 has no price").signature == "CartError: item <n> has no price"


@pytest.mark.parametrize(
    "log",
    [
        "Segmentation fault (core dumped)",
        "java.lang.NullPointerException",
        "IndexError: list index out of range",
    ],
)
def test_a_crash_that_says_little_links_no_issue(log):
    result = run(log, earlier=[EarlierIssue(number=3, resolved=True)])
    assert result.signature is None
    assert result.earlier == []


def test_three_earlier_issues_are_linked_resolved_ones_first():
    earlier = [EarlierIssue(number=n, resolved=n == 2) for n in range(1, 6)]
    assert "#2 (resolved), #5, #4." in run(LINE.format("."), earlier=earlier).comment
