"""Every check, in the order in which faults should be mended."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

import aiohttp
from pydantic import ValidationError

from bot.files.hosts import AllowedHosts
from bot.github.client import Client, new_session
from bot.github.errors import GitHubError, Refused
from bot.model import InputError
from bot.server.settings import ServerSettings, credentials_path, load_settings
from bot.server.storage.database import check_database
from bot.tools.doctor import access, webhook
from bot.tools.doctor.check import Check
from bot.tools.setup.addresses import GitHub

_NEED_THE_KEY = "permissions, events, installations and webhook need a working key"


async def examine() -> AsyncIterator[Check]:
    try:
        settings = load_settings()
        AllowedHosts.parse(settings.crashbot_attachment_hosts)
        session = new_session()
    except InputError as error:
        mend = f"Correct that in the environment or in {credentials_path()}."
        yield Check("FAIL", "settings", str(error), mend)
        return
    async with session:
        yield _check_settings(settings)
        async for check in _check_app(settings, session):
            yield check
    yield await asyncio.to_thread(_check_database, settings)


def _check_settings(settings: ServerSettings) -> Check:
    path = credentials_path()
    if missing := settings.missing():
        mend = f"Run `crashbot setup URL`, or set them in the environment or in {path}."
        return Check("FAIL", "settings", f"not set: {', '.join(missing)}", mend)
    if not path.is_file():
        return Check("ok", "settings", "from the environment")
    if path.stat().st_mode & 0o077:
        return Check("warn", "settings", f"others can open {path}", f"Run `chmod 600 {path}`.")
    return Check("ok", "settings", f"from {path} and the environment")


async def _check_app(
    settings: ServerSettings, session: aiohttp.ClientSession
) -> AsyncIterator[Check]:
    try:
        client = settings.app(session).client
        app = access.AppProfile.model_validate(await client.getitem("/app"))
    except (InputError, GitHubError, ValidationError) as error:
        yield _key_fault(settings, error)
        yield Check("skip", "the App", _NEED_THE_KEY)
        return
    yield Check("ok", "key", f"{settings.github_api_url} knows it as {app.slug}")
    github = GitHub.with_api(settings.github_api_url)
    page = str(github.app_settings(app.organisation) / app.slug)
    yield access.check_permissions(app, page)
    yield access.check_events(app, page)
    checks: list[Check] = []
    with _asking("installations", checks):
        listed = client.getiter("/app/installations?per_page=100")
        installations = [access.Installation.model_validate(one) async for one in listed]
        checks += access.check_installations(app, installations, page)
    with _asking("webhook", checks):
        secret = settings.github_webhook_secret
        checks += await webhook.check_webhook(
            session,
            await _hook(client),
            secret.get_secret_value() if secret else None,
            github,
            page,
        )
    with _asking("deliveries", checks):
        attempts = await client.getitem("/app/hook/deliveries?per_page=1")
        checks.append(webhook.check_deliveries(attempts, page))
    for check in checks:
        yield check


def _key_fault(settings: ServerSettings, error: Exception) -> Check:
    new_key = "generate a key in the App's settings and set GITHUB_PRIVATE_KEY_PATH to the file"
    if isinstance(error, InputError):
        if not settings.github_app_id:
            return Check("skip", "key", "needs GITHUB_APP_ID")
        return Check("FAIL", "key", str(error), f"If the key is lost, {new_key}.")
    if isinstance(error, Refused) and error.status == 401:
        mend = f"Check GITHUB_APP_ID and this machine's clock. If both are right, {new_key}."
    else:
        mend = "Check the network, GITHUB_APP_ID and GITHUB_API_URL (Enterprise: HOST/api/v3)."
    found = str(error) if isinstance(error, GitHubError) else "the answer is not GitHub's"
    return Check("FAIL", "key", f"{settings.github_api_url}: {found}", mend)


async def _hook(client: Client) -> object:
    try:
        return await client.getitem("/app/hook/config")
    except Refused as refusal:
        if refusal.status != 404:
            raise
        return {}  # an App whose webhook is not active has no config


@contextmanager
def _asking(name: str, checks: list[Check]) -> Iterator[None]:
    try:
        yield
    except GitHubError as error:
        if isinstance(error, Refused) and error.status == 404:
            checks.append(Check("skip", name, "this GitHub does not list them"))
        else:
            checks.append(Check("FAIL", name, f"not checked: {error}", "Run doctor again later."))


def _check_database(settings: ServerSettings) -> Check:
    try:
        return Check("ok", "database", check_database(settings.database_url))
    except InputError as error:
        mend = "Start the database, or set DATABASE_URL to one that this user can write to."
        return Check("FAIL", "database", str(error), mend)
