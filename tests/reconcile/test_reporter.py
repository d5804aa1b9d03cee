import pytest

from bot.files.hosts import GITHUB_HOSTS
from bot.github.thread import IssueJson
from bot.reconcile.reporter import ReporterPosts


@pytest.mark.parametrize(
    ("association", "by_team"),
    [
        ("OWNER", True),
        ("MEMBER", True),
        ("COLLABORATOR", True),
        ("CONTRIBUTOR", False),
        (None, False),
    ],
)
def test_triage_is_told_of_a_team_members_report(association, by_team):
    thread = IssueJson(number=1, author_association=association).thread([])
    assert ReporterPosts(thread, GITHUB_HOSTS).issue({}).by_team == by_team
