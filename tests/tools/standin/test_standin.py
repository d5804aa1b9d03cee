import aiohttp
import pytest
from gidgethub import apps
from github import Auth, Github

from bot.tools.standin import Fault, StandIn


def test_pygithub_pages_through_issues_and_comments():
    with StandIn().in_thread() as github:
        repository = github.add_repository("acme/widgets")
        for number in range(35):
            github.add_comment(github.open_issue(repository, f"title {number}", None), "more")
        token = Auth.Token(github.access.token_for("maintainer"))
        client = Github(base_url=github.url, auth=token, seconds_between_requests=0)
        remote = client.get_repo("acme/widgets")
        assert [issue.number for issue in remote.get_issues(state="all")] == [*range(35, 0, -1)]
        assert remote.get_issues_comments().totalCount == 35


@pytest.fixture
async def github():
    async with StandIn() as github:
        yield github


async def call(github, method, path, token, **options):
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        aiohttp.ClientSession(headers=headers) as session,
        session.request(method, github.url + path, allow_redirects=False, **options) as response,
    ):
        return response.status


@pytest.mark.parametrize(
    ("app_id", "seconds", "status"),
    [("4242", 600, 200), ("1", 600, 401), ("4242", 86400, 401), ("4242", 30, 401)],
)
async def test_the_jwt_is_checked(github, app_id, seconds, status):
    key = github.environment()["GITHUB_PRIVATE_KEY"]
    token = apps.get_jwt(app_id=app_id, private_key=key, expiration=seconds)
    assert await call(github, "GET", "/app", token) == status


async def test_a_token_reaches_only_its_installation(github):
    github.add_repository("acme/widgets", private=True)
    github.add_repository("other/secret", installation=2, private=True)
    token = github.access.mint(1)["token"]
    assert await call(github, "GET", "/repos/acme/widgets", token) == 200
    assert await call(github, "GET", "/repos/other/secret", token) == 404
    assert await call(github, "GET", "/repos/acme/widgets", "unknown") == 401


async def test_a_renamed_repository_redirects_reads_and_writes_differently(github):
    repository = github.add_repository("acme/widgets")
    github.open_issue(repository, "title", None)
    github.rename(repository, "acme/gadgets")
    token, path = github.access.mint(1)["token"], "/repos/acme/widgets/issues/1/comments"
    assert await call(github, "GET", path, token) == 301
    assert await call(github, "POST", path, token, json={"body": "x"}) == 307


async def test_a_lost_answer_still_writes(github):
    issue = github.open_issue(github.add_repository("acme/widgets"), "title", None)
    github.faults.add(Fault(kind="lost-answer", route="POST"))
    token, path = github.access.mint(1)["token"], "/repos/acme/widgets/issues/1/comments"
    assert await call(github, "POST", path, token, json={"body": "x"}) == 502
    assert [comment.author for comment in issue.comments] == ["crashbot[bot]"]
