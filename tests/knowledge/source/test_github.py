import json

import pytest

from bot import Issue, load_config
from bot.core.project import Project, Source
from bot.github.app import App
from bot.github.client import Client, new_session
from bot.github.source import GitHubFiles
from bot.knowledge.source.files import MAX_FILE_BYTES, SourceCache
from bot.knowledge.source.lookup import SourceLookup
from bot.tools.standin import StandIn, source_routes
from bot.tools.standin.access import private_key_pem
from bot.tools.standin.faults import Fault
from bot.tools.standin.server import APP_ID
from tests.command import crashbot
from tests.knowledge.source.projects import SITE, traceback

OLD, NEW = "a1" * 20, "b2" * 20
CODE = b"def load():\n    fail(now)\n"
FILES = {"requirements.txt": b"numpy<2", "widgets/a.py": CODE, "widgets/b c{d}.py": CODE + b"\n"}


def crash(file="a.py", version="1.0"):
    return f"widgets {version}\n" + traceback((f"{SITE}/widgets/{file}", 2, "load", "fail(now)"))


@pytest.fixture
async def github():
    async with StandIn() as github:
        repository = github.repository = github.add_repository()
        repository.files.update(FILES)
        changed = {path: data.replace(b"fail", b"work") for path, data in FILES.items()}
        repository.refs |= {OLD: dict(FILES), NEW: changed}
        repository.tags |= {"v2.0": NEW, "v1.0": OLD}
        yield github


@pytest.fixture
async def look_up(github):
    async with new_session() as session:
        client = App(session, github.url, str(APP_ID), private_key_pem()).installation(1)
        shared = SourceCache()

        async def look_up(body, cache=shared, **options):
            github.requests.clear()
            lookup = SourceLookup(GitHubFiles(client, "acme/widgets", key=1), cache, **options)
            analysis, source = await lookup.analyse(Issue(body=body), load_config())
            assert analysis.diagnosis.findings
            return analysis.project, source

        yield look_up


async def test_reads_the_reporters_version(github, look_up):
    _, source = await look_up(crash())
    assert source.permalink == f"{github.url}/acme/widgets/blob/{OLD}/widgets/a.py#L2"
    assert (source.ref, source.changed_in) == ("v1.0", "v2.0")
    assert (await look_up(crash(version="1.0-2-ga1a1a1a")))[1].ref == OLD


async def test_a_warm_repository_costs_at_most_three_calls(github, look_up):
    await look_up(crash())
    await look_up(crash())
    assert github.requests == []
    _, source = await look_up(crash("b c{d}.py"))
    assert (source.code.line, len(github.requests)) == (2, 2)
    github.repository.refs["c3" * 20] = FILES | {"widgets/a.py": CODE + b"#"}
    _, source = await look_up(crash(version="1.0-2-gc3c3c3c"))
    assert (source.code.line, len(github.requests)) == (2, 3)


async def test_a_push_is_seen_later_and_costs_only_what_changed(github, look_up):
    cache = SourceCache(refs_seconds=0)
    await look_up(crash(version=""), cache)
    github.repository.files["setup.cfg"] = b"[metadata]\nname = kit"
    project, _ = await look_up(crash(version=""), cache)
    assert project.names == ("widgets", "kit")
    assert [r.path for r in github.requests if "/contents/" in r.path] == [
        "/repos/acme/widgets/contents/setup.cfg"
    ]


async def test_tags_are_read_past_the_first_page(github, look_up):
    github.repository.tags = {f"v3.{n}": NEW for n in range(150)} | {"v1.0": OLD}
    assert (await look_up(crash()))[1].ref == "v1.0"


async def test_without_contents_access_it_asks_once(github, look_up):
    del github.permissions["contents"]
    assert await look_up(crash()) == (Project(), Source())
    await look_up(crash())
    assert github.requests == []


async def test_an_empty_repository_is_no_failure(github, look_up, caplog):
    github.repository.files.clear()
    assert await look_up(crash()) == (Project(), Source())
    assert "not read" not in caplog.text


@pytest.mark.parametrize("fault", [{"kind": "delay", "seconds": 5}, {"status": 400}])
async def test_a_failure_loses_only_the_source_and_is_not_remembered(github, look_up, fault):
    github.faults.add(Fault(route="/git/trees", **fault))
    assert await look_up(crash(), seconds=0.5) == (Project(), Source())
    assert (await look_up(crash()))[1].code


async def test_a_large_file_is_linked_without_a_line(github, look_up):
    github.repository.refs[OLD]["widgets/a.py"] += b" " * MAX_FILE_BYTES
    code = (await look_up(crash()))[1].code
    assert (code.path, code.line) == ("widgets/a.py", None)


async def test_part_of_a_tree_is_not_trusted(look_up, monkeypatch):
    monkeypatch.setattr(source_routes, "MAX_TREE_ENTRIES", 2)
    assert (await look_up(crash()))[1].code is None


@pytest.mark.parametrize(
    ("api", "site"),
    [
        ("https://api.github.com", "https://github.com"),
        ("https://git.example.com/api/v3", "https://git.example.com"),
        ("https://api.acme.ghe.com", "https://acme.ghe.com"),
    ],
)
def test_the_web_address_follows_from_the_apis(api, site):
    assert GitHubFiles(Client(None, api), "acme/widgets", key=1).url == f"{site}/acme/widgets"


async def test_triage_of_an_address_reads_the_source(github):
    issue = github.open_issue(github.repository, "It crashes", crash())
    _, out, error = await crashbot(
        *("triage", f"{github.url}/acme/widgets/issues/{issue.number}", "--json"),
        GITHUB_API_URL=github.url,
        GITHUB_TOKEN=github.access.token_for("reader"),
    )
    assert json.loads(out)["code"] == {"path": "widgets/a.py", "line": 2, "ref": "v1.0"}, error


async def test_a_forks_commit_does_not_speak_for_the_project(github, look_up):
    fork = source_routes.FORK_PREFIX.ljust(40, "0")
    github.repository.refs[fork] = FILES | {"requirements.txt": b"something-else"}
    _, source = await look_up(crash(version=f"1.0-1-g{fork[:8]}"))
    assert (source.ref, source.at_version) == (source_routes.head_of(github.repository), False)
