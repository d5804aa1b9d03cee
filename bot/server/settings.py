"""The server's settings: the environment, over the file that `crashbot setup` writes."""

import os
from pathlib import Path
from typing import Annotated

import aiohttp
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from pydantic import AfterValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.github.address import PUBLIC_API, checked_api_url
from bot.github.app import App
from bot.model import InputError
from bot.text.decoding import read_text

_MAX_KEY_BYTES = 1 << 20
_SECRET = "GITHUB_WEBHOOK_SECRET"


class ServerSettings(BaseSettings):
    model_config = SettingsConfigDict(
        extra="ignore", env_ignore_empty=True, env_file_encoding="utf-8-sig"
    )

    github_app_id: str | None = None
    github_private_key: SecretStr | None = None
    github_private_key_path: Path | None = None
    github_webhook_secret: SecretStr | None = None
    github_api_url: Annotated[str, AfterValidator(checked_api_url)] = PUBLIC_API
    host: str = "127.0.0.1"
    port: int = Field(8080, ge=0, le=65535)
    database_url: str = Field("sqlite:///crashbot.db", repr=False)
    crashbot_attachment_hosts: str = ""
    crashbot_max_attempts: int = Field(15, ge=1)
    crashbot_history_percent: int = Field(25, ge=0, le=90)

    def missing(self) -> list[str]:
        key = self.github_private_key or self.github_private_key_path
        required = {
            "GITHUB_APP_ID": self.github_app_id,
            "GITHUB_PRIVATE_KEY (or GITHUB_PRIVATE_KEY_PATH)": key,
            _SECRET: self.github_webhook_secret,
        }
        return [name for name, value in required.items() if not value]

    def require(self, *, secret: bool = True) -> None:
        if missing := [name for name in self.missing() if secret or name != _SECRET]:
            raise InputError(f"not set: {', '.join(missing)}. `crashbot setup` registers an App")

    def private_key(self) -> str:
        if path := self.github_private_key_path:
            name = "GITHUB_PRIVATE_KEY_PATH"
            try:
                pem = read_text(path, _MAX_KEY_BYTES, "give the App's .pem file")
            except InputError as error:
                raise InputError(f"{name}: {error}") from None
        else:
            name = "GITHUB_PRIVATE_KEY"
            pem = self.github_private_key.get_secret_value() if self.github_private_key else ""
        # Many hosts take only one-line variables.
        pem = pem.replace("\\n", "\n").strip()
        try:
            if isinstance(load_pem_private_key(pem.encode(), None), RSAPrivateKey):
                return pem
        except (ValueError, TypeError):
            pass
        raise InputError(f"{name} is not an RSA private key; give the App's whole .pem file")

    def app(self, session: aiohttp.ClientSession) -> App:
        self.require(secret=False)
        return App(session, self.github_api_url, str(self.github_app_id), self.private_key())


def credentials_path() -> Path:
    folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path("~/.config").expanduser())
    return Path(os.environ.get("CRASHBOT_CREDENTIALS") or folder / "crashbot" / "credentials.env")


def load_settings() -> ServerSettings:
    try:
        return ServerSettings(_env_file=credentials_path())
    except ValidationError as invalid:
        problems = (f"{str(e['loc'][0]).upper()}: {e['msg']}" for e in invalid.errors())
        raise InputError("; ".join(problems)) from None
    except (OSError, UnicodeError) as error:
        raise InputError(f"{credentials_path()}: cannot be read: {error}") from None
