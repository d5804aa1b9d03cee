import asyncio
from dataclasses import replace

import aiohttp
import pytest
from yarl import URL

from bot.model import InputError
from bot.server.settings import load_settings
from bot.tools.demo.issues import SAMPLES
from bot.tools.demo.process import ServerProcess
from bot.tools.setup.addresses import GitHub
from bot.tools.setup.browser import through_local_page
from bot.tools.setup.credentials import CredentialsFile
from bot.tools.setup.manifest import load_manifest
from bot.tools.setup.registration import Registration, TryAgain
from bot.tools.standin import Fault
from tests.browser import browser  # noqa: F401
from tests.command import crashbot, finished, started
from tests.tools.setup.registrar import Registrar

PUBLIC = "https://bot.example.com"


@pytest.fixture
async def github(monkeypatch):
    async with Registrar() as registrar:
        monkeypatch.setenv("GITHUB_API_URL", registrar.url)
        yield registrar


@pytest.fixture
def registration(github, credentials):
    file = CredentialsFile(credentials)
    file.check(replace=False)
    return Registration(github=GitHub.with_api(github.url), webhook=URL(PUBLIC), file=file)


@pytest.fixture
def query(github, registration):
    return {"code": github.confirm(load_manifest()), "state": registration.state}


async def open_page(browser, setup):  # noqa: F811
    page = await browser.new_page()
    await page.goto((await setup.stdout.readline()).decode().strip())
    return page


async def test_from_the_browser_to_a_first_reply(github, browser, credentials):  # noqa: F811
    async with started("setup", PUBLIC) as setup:
        page = await open_page(browser, setup)
        await page.get_by_role("button").click()
        link = await page.get_by_role("link", name="Install the App").get_attribute("href")
        status, out, err = await finished(setup)
    assert (status, link) == (0, "https://github.com/apps/crashbot/installations/new")
    assert link in out and str(credentials) in out
    assert github.hooks.secret not in out + err and "PRIVATE KEY" not in out + err
    assert github.requests[0].path == "/settings/apps/new"
    assert github.registered.items() >= load_manifest().items()
    assert github.registered["hook_attributes"]["url"] == f"{PUBLIC}/webhook"

    file_only = dict.fromkeys(github.environment(), "") | {"CRASHBOT_CREDENTIALS": str(credentials)}
    async with ServerProcess(github, "sqlite:///crashbot.db", file_only) as server:
        issue = github.open_issue(github.add_repository(), SAMPLES[0].title, SAMPLES[0].body)
        await server.settle()
    assert len(issue.bot_comments) == 1


async def test_headless_for_an_organisation_on_enterprise_server(github, browser):  # noqa: F811
    options = ("--headless", "--checks", "--org", "acme", "--github", github.url)
    async with started("setup", f"{PUBLIC}/a'b\"<c>&d", *options) as setup:
        page = await open_page(browser, setup)
        async with page.expect_event("requestfailed") as failure:
            await page.get_by_role("button").click()
        failed = await failure.value
        status, _, err = await finished(setup, f"\nnot it\n {failed.url}\r\n")
    assert (status, failed.failure) == (0, "net::ERR_UNSAFE_PORT")
    assert err.count("has no code from GitHub") == 1
    assert "Unset GITHUB_API_URL" in err
    form, conversion = github.requests
    assert form.path == "/organizations/acme/settings/apps/new"
    assert conversion.path.startswith("/api/v3/app-manifests/")
    assert URL(github.registered["hook_attributes"]["url"]).path == "/a'b\"<c>&d"
    assert github.registered["default_permissions"]["checks"] == "write"
    assert github.registered["default_events"] == ["issues", "issue_comment", "push"]
    assert load_settings().crashbot_attachment_hosts == github.url


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--org", "acme/widgets"], "organisation's login"), (["--headless"], "the input ended")],
)
async def test_unusable_input_ends_it(github, credentials, arguments, cause):
    status, _, err = await crashbot("setup", PUBLIC, *arguments)
    assert (status, cause in err, credentials.exists()) == (2, True, False)


async def test_saved_credentials_stop_it_before_github_is_asked(github, registration, query):
    await registration.finish(query)
    saved = registration.file.path.read_bytes()
    status, out, err = await crashbot("setup", PUBLIC)
    assert (status, out, "--replace" in err) == (2, "", True)
    assert registration.file.path.read_bytes() == saved


async def test_the_local_page_needs_the_state_and_outlives_a_wrong_one(github, registration, query):
    addresses = asyncio.Queue()
    setup = asyncio.create_task(through_local_page(registration, addresses.put_nowait, print))
    page = URL(await addresses.get())

    async def get(path, **query):
        async with aiohttp.request("GET", page.with_path(path), params=query) as response:
            return response.status, await response.text()

    assert (await get("/start/guess"))[0] == 404
    for wrong in ("guess", "", "猜"):
        status, text = await get("/done", code=query["code"], state=wrong)
        assert (status, registration.state in text) == (400, False)
    assert github.requests == []
    assert (await get("/done", **query))[0] == 200
    assert (await setup).name == "crashbot"


async def test_the_error_page_leads_on_to_one_app(github, registration, browser):  # noqa: F811
    addresses = asyncio.Queue()
    setup = asyncio.create_task(through_local_page(registration, addresses.put_nowait, print))
    github.faults.add(Fault(route="conversions", status=503))
    page = await browser.new_page()
    no_code = URL(await addresses.get()).with_path("/done") % {"state": registration.state}
    await page.goto(str(no_code))
    await page.get_by_role("link", name="Try again").click()
    await page.get_by_role("button").click()
    await page.get_by_role("link", name="Try again").click()
    await page.get_by_role("link", name="Install the App").wait_for()
    assert (await setup).name == "crashbot"
    assert [request.path for request in github.requests].count("/settings/apps/new") == 1


async def test_an_outage_leaves_the_code_usable_and_unprinted(github, registration, query):
    github.faults.add(Fault(route="conversions", status=503))
    with pytest.raises(TryAgain, match="503") as outage:
        await registration.finish(query)
    assert query["code"] not in str(outage.value)
    await registration.finish(query)
    assert load_settings().missing() == []


async def test_a_spent_code_says_where_the_app_is(github, registration, query, credentials):
    github.manifests.clear()
    with pytest.raises(InputError, match=f"within an hour.*{github.url}/settings/apps"):
        await registration.finish(query)
    assert not credentials.exists()


@pytest.mark.parametrize("outage", [False, True])
async def test_an_app_without_a_secret_is_given_one(github, registration, query, outage):
    github.gives_secret = False
    github.faults.add(Fault(route="PATCH", status=422, times=outage))
    warning = (await registration.finish(query)).warning
    secret = load_settings().github_webhook_secret.get_secret_value()
    assert len(secret) == 64
    assert (github.hooks.secret == secret, warning is None) == (not outage, not outage)


async def test_an_unusable_proxy_stops_it_before_there_is_an_app(github):
    status, out, err = await crashbot("setup", PUBLIC, https_proxy="socks5://127.0.0.1:1")
    assert (status, out) == (2, "") and "HTTPS_PROXY must be" in err


async def test_the_code_goes_by_the_proxy_and_outlives_its_refusal(
    github, registration, query, monkeypatch
):
    asked = []

    async def refuse(reader, writer):
        asked.append(await reader.readuntil(b"\r\n\r\n"))
        writer.write(b"HTTP/1.1 407 Who\r\n\r\n")
        writer.close()

    secure = URL(github.url).with_scheme("https")
    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("https_proxy", f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        with pytest.raises(TryAgain):
            await replace(registration, github=GitHub.with_api(str(secure))).finish(query)
    assert asked[0].startswith(f"CONNECT {secure.authority} ".encode())
    assert (await registration.finish(query)).name == "crashbot"
