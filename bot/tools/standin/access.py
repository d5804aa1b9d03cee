"""Who is calling, and what they may see."""

import functools
import secrets
import time
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

import jwt
from aiohttp import web
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from bot.tools.standin.answers import not_found, refusal
from bot.tools.standin.records import Json, Repository
from bot.tools.standin.shapes import timestamp
from bot.tools.standin.site import Site

MAX_JWT_SECONDS = 600


@functools.cache
def _key() -> rsa.RSAPrivateKey:
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def private_key_pem() -> str:
    return (
        _key()
        .private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.TraditionalOpenSSL,
            serialization.NoEncryption(),
        )
        .decode()
    )


@dataclass(kw_only=True)
class Caller:
    login: str
    installation: int | None = None
    expires: float = float("inf")
    ready: float = 0


class Access:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.tokens: dict[str, Caller] = {}
        self.token_seconds = 3600.0
        self.token_lag_seconds = 0.0
        """For this long, a new installation token finds no repository."""
        self.rate_limit: int | None = None
        """Calls in the stand-in's first hour. As on Enterprise Server, there is none by default."""
        self._spent: Counter[tuple[int | None, str]] = Counter()
        self._reset = int(time.time()) + 3600

    def spend(self, request: web.Request, response: web.StreamResponse) -> dict[str, str]:
        """The headers that count an installation's call. Only a `Fault` enforces the limit."""
        caller = self.tokens.get(_credential(request))
        if not (caller and self.rate_limit) or response.status >= 400:
            return {}
        calls, reset = self.rate_limit, self._reset
        resource = "graphql" if request.path == "/graphql" else "core"
        self._spent[key := (caller.installation, resource)] += 1
        counts = {"Limit": calls, "Remaining": max(calls - self._spent[key], 1), "Reset": reset}
        return {f"X-RateLimit-{k}": str(v) for k, v in (counts | {"Resource": resource}).items()}

    def token_for(self, login: str) -> str:
        token = f"ghp_{secrets.token_hex(18)}"
        self.tokens[token] = Caller(login=login)
        return token

    def mint(self, installation: int) -> Json:
        shapes = self._site.shapes
        token, expires = f"ghs_{secrets.token_hex(18)}", time.time() + self.token_seconds
        self.tokens[token] = Caller(
            login=shapes.bot_login,
            installation=installation,
            expires=expires,
            ready=time.time() + self.token_lag_seconds,
        )
        expires_at = timestamp(datetime.fromtimestamp(expires, UTC))
        return {"token": token, "expires_at": expires_at, "permissions": shapes.permissions}

    def require_app(self, request: web.Request) -> None:
        try:
            claims = jwt.decode(
                _credential(request),
                _key().public_key(),
                algorithms=["RS256"],
                options={"require": ["iat", "exp", "iss"], "verify_iss": False},
            )
        except jwt.InvalidTokenError:
            raise refusal(web.HTTPUnauthorized, "A JSON web token could not be decoded") from None
        if str(claims["iss"]) != str(self._site.shapes.app_id):
            raise refusal(web.HTTPUnauthorized, "Integration not found")
        if claims["exp"] > time.time() + MAX_JWT_SECONDS:
            raise refusal(web.HTTPUnauthorized, "'Expiration time' claim is too far in the future")

    def caller(self, request: web.Request) -> Caller:
        if not _credential(request) and request.method == "GET":
            return Caller(login="")
        caller = self.tokens.get(_credential(request))
        installed = caller and caller.installation in (None, *self._site.installations)
        if caller is None or not installed or caller.expires < time.time():
            raise refusal(web.HTTPUnauthorized, "Bad credentials")
        return caller

    def repository(self, request: web.Request, permission: str = "issues") -> Repository:
        """The repository that the path names, if the caller may do this to it."""
        caller, path = self.caller(request), request.match_info
        reading = request.method == "GET"
        name = f"{path.get('owner')}/{path.get('name')}".lower()
        by_id = self._site.repositories.get(int(path.get("repository", 0)))
        repository = by_id or self._site.names.get(name)
        if repository is None or time.time() < caller.ready:
            raise not_found()
        installed = caller.installation == repository.installation
        if repository.private and not installed and caller.login not in repository.roles:
            raise not_found()
        if not by_id and name != repository.full_name.lower():
            rest = request.raw_path.split("/", 4)[4:]
            location = "/".join([f"{request.url.origin()}/repositories/{repository.id}", *rest])
            raise (web.HTTPMovedPermanently if reading else web.HTTPTemporaryRedirect)(location)
        if caller.installation is not None and (installed or not reading):
            self._require(permission, "read" if reading else "write", installed)
        if repository.archived and not reading:
            raise refusal(web.HTTPForbidden, "Repository was archived so is read-only.")
        return repository

    def _require(self, permission: str, level: str, installed: bool) -> None:
        if not installed or self._site.shapes.permissions.get(permission) not in (level, "write"):
            needed = {"X-Accepted-GitHub-Permissions": f"{permission}={level}"}
            raise refusal(web.HTTPForbidden, "Resource not accessible by integration", needed)


def _credential(request: web.Request) -> str:
    return request.headers.get("Authorization", "").partition(" ")[2]
