import json

import pytest

from bot.tools.standin import StandIn
from tests.tools.backtest.samples import MISSING_MODULE

URL = "https://github.com/acme/widgets/issues/1"


def first_evidence(done):
    return json.loads(done.out)["findings"][0]["evidence"][0]


def test_the_authors_comment_counts_and_no_one_elses(crashbot, github, repository):
    issue = github.open_issue(repository, "It stops", None)
    for _ in range(100):
        github.add_comment(issue, "Segmentation fault (core dumped)", author="other")
    github.add_comment(issue, MISSING_MODULE)
    done = crashbot("triage", f"{URL}#issuecomment-5", "--json")
    assert first_evidence(done)["source"] == "comment 1"
    assert len(json.loads(done.out)["findings"]) == 1


def test_an_attachment_is_read_without_the_token(crashbot, github, repository):
    link = github.upload("run.log", b"start\nModuleNotFoundError: No module named 'yaml'\n")
    github.open_issue(repository, "It stops", f"[run.log]({link}) [b.log]({link}x.log)")
    done = crashbot("triage", URL, "--json")
    assert first_evidence(done).items() >= {"source": "run.log", "line": 2}.items()
    assert "b.log: not available" in done.err
    sent = {("attachments" in r.path, "authorization" in r.headers) for r in github.requests}
    assert sent == {(True, False), (False, True)}


def test_the_live_config_applies_after_a_transfer(crashbot, github, repository):
    target = github.add_repository("acme/gadgets")
    github.push(target, {".github/crashbot.yml": b"labels: {crash: bug}"})
    github.transfer_issue(github.open_issue(repository, "It stops", MISSING_MODULE), target)
    assert "bug" in json.loads(crashbot("triage", URL, "--json").out)["labels"]


def test_the_host_in_the_url_gets_no_request(crashbot, github, repository):
    github.open_issue(repository, "It stops", MISSING_MODULE)
    with StandIn().in_thread() as other:
        address = other.url.replace("127.0.0.1", "localhost")
        done = crashbot("triage", f"{address}/acme/widgets/issues/1")
        assert (done.status, "set GITHUB_API_URL" in done.err, other.requests) == (2, True, [])


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("issues/1", "is a pull request"),
        ("issues/2", "This issue was deleted"),
        ("issues/3", "acme/widgets#3: not found"),
        ("discussions/1", "not an issue's address"),
    ],
)
def test_what_is_no_issue_is_explained(crashbot, github, repository, path, message):
    github.open_issue(repository, "pull", None, pull_request=True)
    github.delete_issue(github.open_issue(repository, "spam", None))
    done = crashbot("triage", f"https://github.com/acme/widgets/{path}")
    assert (done.status, message in done.err) == (2, True)
