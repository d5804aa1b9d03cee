"""Where a GitHub and its API are, and where it is to send webhooks."""

import ipaddress
from dataclasses import dataclass
from typing import Self

from yarl import URL

from bot.model import InputError

_ENTERPRISE_API = "/api/v3"


@dataclass(frozen=True, slots=True)
class GitHub:
    web: URL
    api: str

    @classmethod
    def at(cls, address: str) -> Self:
        """From any address on the site, or its host name alone."""
        web = _web(_url(address))
        if _is_cloud(web):
            return cls(web, f"https://api.{web.host}")
        return cls(web, f"{web}{_ENTERPRISE_API}")

    @classmethod
    def with_api(cls, api: str) -> Self:
        return cls(_web(_url(api)), api)

    def app_settings(self, organisation: str | None) -> URL:
        owner = self.web / "organizations" / organisation if organisation else self.web
        return owner / "settings" / "apps"


def webhook_url(address: str, github: GitHub) -> URL:
    """An address with no path gets the server's route. A path is a proxy's, and is kept."""
    url = _url(address)
    if out_of_reach(url, github):
        raise InputError(f"GitHub cannot reach {url.host}; give the server's public address")
    return url.with_path("/webhook") if url.path == "/" else url


def out_of_reach(url: URL, github: GitHub) -> bool:
    """An Enterprise Server can reach its own private network; github.com cannot."""
    if _is_loopback(url):
        return not _is_loopback(github.web)
    address = _ip(url)
    return _is_cloud(github.web) and address is not None and not address.is_global


def _url(address: str) -> URL:
    address = address.strip()
    try:
        url = URL(address if "://" in address else f"https://{address}")
        if url.scheme in ("http", "https") and url.host and " " not in address:
            return url
    except ValueError:
        pass
    raise InputError(f"{address!r} is not an address such as https://HOST")


def _web(url: URL) -> URL:
    bare = url.with_host(str(url.host).removeprefix("api.").removeprefix("www."))
    return URL(f"https://{bare.host}") if _is_cloud(bare) else url.origin()


def _is_cloud(url: URL) -> bool:
    return url.host == "github.com" or str(url.host).endswith(".ghe.com")


def _is_loopback(url: URL) -> bool:
    if address := _ip(url):
        return address.is_loopback or address.is_unspecified
    return f".{url.host}".endswith(".localhost")


def _ip(url: URL) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(str(url.host))
    except ValueError:
        return None
