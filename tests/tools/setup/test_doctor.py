import json

import pytest
from aiohttp import web

from bot.tools.demo.process import ServerProcess
from bot.tools.doctor.run import examine
from bot.tools.doctor.webhook import check_webhook
from bot.tools.setup.addresses import GitHub
from bot.tools.standin import Fault, StandIn
from bot.tools.standin.hooks import Attempt, Delivery
from tests.command import crashbot


class Patient(StandIn):
    """`changes` go over an answer's fields, by path. The App's webhook answers `hook_status`."""

    def __init__(self):
        super().__init__()
        self.changes, self.hook_status = {}, 200
        self.app.middlewares.append(self._change)
        self.app.router.add_post("/webhook", self._hook)

    @web.middleware
    async def _change(self, request, handler):
        response = await handler(request)
        if changes := self.changes.get(request.path):
            answer = json.loads(response.body)
            (answer[0] if isinstance(answer, list) else answer).update(changes)
            return web.json_response(answer)
        return response

    async def _hook(self, request):
        return web.Response(status=self.hook_status, headers={"Location": "/webhook"})


@pytest.fixture
async def github(monkeypatch):
    async with Patient() as patient:
        patient.add_repository()
        patient.hooks.url = f"{patient.url}/webhook"
        for name, value in patient.environment().items():
            monkeypatch.setenv(name, value)
        yield patient


async def faults():
    return [check async for check in examine() if check.status in ("warn", "FAIL")]


async def assert_only_fault(status, name, *words):
    [fault] = await faults()
    assert (fault.status, fault.name, bool(fault.mend)) == (status, name, True)
    assert [word for word in words if word not in str(fault)] == []


async def test_the_command_against_the_real_server(github):
    async with ServerProcess(github, "sqlite:///crashbot.db") as server:
        github.open_issue(github.names["acme/widgets"], "A question", None)
        await server.settle()
        status, out, _ = await crashbot("doctor")
        assert status == 0
        assert [" ".join(line.split()[:2]) for line in out.splitlines() if line[0] != " "] == [
            *("ok settings", "ok key", "ok permissions", "ok events", "ok installations"),
            *("ok webhook", "warn metrics", "ok deliveries", "ok database"),
        ]
        status, out, _ = await crashbot("doctor", GITHUB_WEBHOOK_SECRET="mistyped")
        assert (status, "answers 401" in out, "mistyped" in out) == (1, True, False)
    await assert_only_fault("FAIL", "webhook", "does not answer", "crashbot serve")


async def test_a_sound_install_has_no_fault_and_is_not_changed(github, tmp_path):
    assert await faults() == []
    assert [r.path for r in github.requests if r.method != "GET"] == ["/webhook"]
    assert list(tmp_path.iterdir()) == []


async def test_with_no_settings_it_points_to_setup(github, monkeypatch):
    for name in github.environment().keys() - {"GITHUB_API_URL"}:
        monkeypatch.delenv(name)
    await assert_only_fault("FAIL", "settings", "GITHUB_APP_ID", "crashbot setup")


@pytest.mark.parametrize(
    ("setting", "value", "name", "words"),
    [
        ("PORT", "eighty", "settings", ["PORT"]),
        ("CRASHBOT_ATTACHMENT_HOSTS", "*.test", "settings", ["attachment host"]),
        ("GITHUB_WEBHOOK_SECRET", "", "settings", ["GITHUB_WEBHOOK_SECRET"]),
        ("GITHUB_PRIVATE_KEY", "-----BEGIN", "key", ["not an RSA private key", "generate a key"]),
        ("GITHUB_PRIVATE_KEY_PATH", "absent.pem", "key", ["absent.pem"]),
        ("GITHUB_APP_ID", "7", "key", ["401", "GITHUB_APP_ID", "clock"]),
        ("GITHUB_API_URL", "{url}/wrong", "key", ["404", "/api/v3"]),
        ("DATABASE_URL", "sqlite:///absent/crashbot.db", "database", ["folder is missing"]),
        ("DATABASE_URL", "mysql://database", "database", ["postgresql://"]),
    ],
)
async def test_a_wrong_setting(github, monkeypatch, setting, value, name, words):
    monkeypatch.setenv(setting, value.format(url=github.url))
    await assert_only_fault("FAIL", name, *words)


async def test_credentials_that_others_can_read(github, credentials):
    credentials.parent.mkdir()
    credentials.touch()
    credentials.chmod(0o644)
    await assert_only_fault("warn", "settings", f"chmod 600 {credentials}")


async def test_a_missing_permission_links_to_the_owners_page(github):
    github.permissions["issues"] = "read"
    github.shapes.organizations.add("maintainer")
    page = "/organizations/maintainer/settings/apps/crashbot/permissions"
    await assert_only_fault("FAIL", "permissions", "lacks issues: write", page)


async def test_single_file_does_for_contents_if_it_names_the_config(github):
    github.permissions["single_file"] = github.permissions.pop("contents")
    github.changes["/app/installations"] = {"single_file_paths": ["crashbot.yml"]}
    await assert_only_fault("FAIL", "installations", ".github/crashbot.yml")
    github.changes["/app/installations"] = {"single_file_paths": [".github/crashbot.yml"]}
    await assert_only_fault("warn", "installations", "replies lack the project's code")


async def test_checks_without_the_push_event(github):
    github.permissions["checks"] = "write"
    await assert_only_fault("warn", "events", "push")


@pytest.mark.parametrize(
    ("path", "changes", "status", "name", "word"),
    [
        ("", {"events": ["issues"]}, "FAIL", "events", "issue_comment"),
        (
            "/installations",
            {"permissions": {"contents": "read"}},
            "FAIL",
            "installations",
            "issues",
        ),
        ("/installations", {"suspended_at": "2026-01-01"}, "warn", "installations", "suspended"),
        ("/hook/config", {"url": ""}, "FAIL", "webhook", "no webhook URL"),
        ("/hook/config", {"secret": None}, "FAIL", "webhook", "does not sign"),
        ("/hook/config", {"insecure_ssl": "1"}, "warn", "webhook", "SSL verification"),
    ],
)
async def test_a_fault_on_github(github, path, changes, status, name, word):
    github.changes[f"/app{path}"] = changes
    await assert_only_fault(status, name, word)


async def test_an_app_that_is_not_installed(github):
    github.installations.clear()
    await assert_only_fault("FAIL", "installations", "/apps/crashbot/installations/new")


@pytest.mark.parametrize(("status", "word"), [(308, "redirect"), (404, "proxy"), (502, "Start")])
async def test_what_a_proxy_answers_in_the_servers_place(github, status, word):
    github.hook_status = status
    await assert_only_fault("FAIL", "webhook", str(status), word)


async def test_a_local_webhook_url_is_not_called_or_shown_whole():
    hook = {"url": "http://me:hidden@localhost/webhook?key=hidden"}
    [check] = await check_webhook(None, hook, "secret", GitHub.at("github.com"), "PAGE")
    assert (check.status, check.found) == ("FAIL", "GitHub cannot reach http://localhost/webhook")


@pytest.mark.parametrize(("code", "status", "word"), [(401, "FAIL", "secret"), (0, "warn", "once")])
async def test_githubs_latest_delivery(github, code, status, word):
    for answer in (200, code):
        delivery = Delivery(event="ping", payload={})
        github.hooks.attempts.append(Attempt(delivery=delivery, status=answer, redelivery=False))
    [fault] = await faults()
    assert (fault.status, fault.name, word in fault.mend.lower()) == (status, "deliveries", True)


async def test_an_outage_fails_one_check_and_the_rest_go_on(github):
    github.faults.add(Fault(route="/app/installations", times=9))
    await assert_only_fault("FAIL", "installations", "not checked", "500")
