import json
from datetime import UTC, datetime

import pytest

from bot import Issue, load_config
from bot.knowledge.checkout import Checkout
from bot.knowledge.source.local import LocalSource
from tests.clones import Clone
from tests.command import crashbot
from tests.knowledge.source.projects import SITE, traceback

CRASH = traceback((f"{SITE}/widgets/a.py", 2, "load", "fail(now)"))


@pytest.fixture
def clone(tmp_path):
    clone = Clone(tmp_path / "widgets")
    clone.first = clone.commit({"widgets/a.py": "def load():\n    fail(now)\n"}, tag="v1.0")
    clone.commit({"widgets/a.py": "def load():\n    pass\n"}, date="2021-01-01")
    clone.git("tag", "--annotate", "--message", "Release", "v1.1", date="2021-01-01")
    return clone


def source_of(clone, body, **options):
    return LocalSource(Checkout(clone.path)).analyse(Issue(body=body), load_config(), **options)[1]


def test_a_replay_sees_nothing_later(clone):
    before = datetime(2020, 6, 1, tzinfo=UTC)
    assert source_of(clone, f"widgets 1.0\n{CRASH}").changed_in == "v1.1"
    assert source_of(clone, f"widgets 1.0\n{CRASH}", before=before).changed_in is None
    assert source_of(clone, CRASH, before=before).ref == clone.first
    assert source_of(clone, CRASH, before=datetime(2019, 1, 1, tzinfo=UTC)).code is None


@pytest.mark.parametrize(
    "remote", ["git@github.com:acme/widgets.git", "https://me:secret@github.com/acme/widgets"]
)
def test_the_link_comes_from_the_origin(clone, remote):
    clone.git("remote", "add", "origin", remote)
    permalink = source_of(clone, f"widgets 1.0\n{CRASH}").permalink
    assert permalink == f"https://github.com/acme/widgets/blob/{clone.first}/widgets/a.py#L2"


async def test_the_command_takes_a_checkout(clone, tmp_path):
    issues = tmp_path / "issues.jsonl"
    issues.write_text(json.dumps({"id": 1, "body": f"widgets 1.0\n{CRASH}"}))
    status, out, _ = await crashbot("triage", "--jsonl", issues, "--checkout", clone.path)
    assert (status, json.loads(out)["code"]) == (
        0,
        {"path": "widgets/a.py", "line": 2, "ref": "v1.0"},
    )
    status, _, error = await crashbot("triage", issues, "--checkout", tmp_path)
    assert status == 2
    assert "not a git clone" in error
