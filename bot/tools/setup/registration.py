"""GitHub's manifest flow: post the manifest, get a code back, trade it for credentials."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import aiohttp
from pydantic import BaseModel, ValidationError
from yarl import URL

from bot.files.hosts import GITHUB_HOSTS
from bot.github.app import App
from bot.github.client import Client, new_session
from bot.github.errors import GitHubError, Refused
from bot.model import InputError
from bot.tools.setup.addresses import GitHub
from bot.tools.setup.credentials import CredentialsFile
from bot.tools.setup.manifest import load_manifest

_ORGANISATION = re.compile(r"[A-Za-z0-9][\w-]*", re.ASCII)


class TryAgain(Exception):
    """Nothing is lost: the right address from GitHub will still work."""


class _Created(BaseModel):
    id: int
    name: str
    html_url: str
    pem: str
    webhook_secret: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Registered:
    name: str
    install_url: str
    earlier_file: Path | None
    warning: str | None


@dataclass(frozen=True, kw_only=True)
class Registration:
    github: GitHub
    webhook: URL
    file: CredentialsFile
    organisation: str | None = None
    checks: bool = False
    state: str = field(default_factory=lambda: secrets.token_urlsafe(24))

    def __post_init__(self) -> None:
        if self.organisation is not None and not _ORGANISATION.fullmatch(self.organisation):
            raise InputError(f"--org takes an organisation's login, not {self.organisation!r}")

    @property
    def form_url(self) -> URL:
        return (self._apps / "new").with_query(state=self.state)

    def manifest(self, redirect: URL) -> dict[str, Any]:
        return load_manifest(checks=self.checks) | {
            # The App's home page is public, so it is not the server's address.
            "url": str(self.github.web / (self.organisation or "")),
            "hook_attributes": {"url": str(self.webhook), "active": True},
            "redirect_url": str(redirect),
        }

    def is_state(self, text: str) -> bool:
        return text.isascii() and secrets.compare_digest(text, self.state)

    async def finish(self, query: Mapping[str, str]) -> Registered:
        """From the query of GitHub's redirect. Raises `TryAgain` or `InputError`."""
        if not query.get("code"):
            raise TryAgain("This address has no code from GitHub.")
        if not self.is_state(query.get("state", "")):
            raise TryAgain("This address is not from this run of crashbot setup.")
        async with new_session() as session:
            app = await self._convert(session, query["code"])
            secret = app.webhook_secret or secrets.token_hex(32)
            earlier = self._save(app, secret)
            warning = None if app.webhook_secret else await self._set_secret(session, app, secret)
        install_url = f"{app.html_url}/installations/new"
        return Registered(
            name=app.name, install_url=install_url, earlier_file=earlier, warning=warning
        )

    @property
    def _apps(self) -> URL:
        return self.github.app_settings(self.organisation)

    def _by_hand(self, problem: str) -> InputError:
        return InputError(
            f"{problem}. If the App is listed at {self._apps}, delete it and run setup again, "
            "or generate its private key and webhook secret there"
        )

    async def _convert(self, session: aiohttp.ClientSession, code: str) -> _Created:
        path = f"/app-manifests/{quote(code, safe='')}/conversions"
        try:
            answer = await Client(session, self.github.api).post(path, data=b"")
            return _Created.model_validate(answer)
        except Refused as refusal:
            raise self._by_hand(f"{refusal}; a code works once, within an hour") from None
        except ValidationError:
            raise self._by_hand(f"{self.github.api} did not answer with an App") from None
        except GitHubError as error:
            # The message names the path, and the code in it is as good as the key.
            cause = str(error).rpartition(": ")[2]
            raise TryAgain(f"{self.github.api} is not answering ({cause}). Try again.") from None

    def _save(self, app: _Created, secret: str) -> Path | None:
        settings = {
            "GITHUB_API_URL": self.github.api,
            "GITHUB_APP_ID": str(app.id),
            "GITHUB_PRIVATE_KEY": app.pem,
            "GITHUB_WEBHOOK_SECRET": secret,
        }
        site = str(self.github.web)
        defaults = {} if site in GITHUB_HOSTS.origins else {"CRASHBOT_ATTACHMENT_HOSTS": site}
        try:
            return self.file.save(settings, defaults)
        except InputError as error:
            raise self._by_hand(str(error)) from None

    async def _set_secret(
        self, session: aiohttp.ClientSession, app: _Created, secret: str
    ) -> str | None:
        client = App(session, self.github.api, str(app.id), app.pem).client
        try:
            await client.patch("/app/hook/config", data={"secret": secret})
        except GitHubError as error:
            return (
                f"The App has no webhook secret yet ({error}). Copy GITHUB_WEBHOOK_SECRET "
                f"from {self.file.path} to the App's settings at {self._apps}."
            )
        return None
