"""Where the REST API is, and the version that we speak."""

from collections.abc import Mapping

from yarl import URL

from bot.model import InputError

PUBLIC_API = "https://api.github.com"
API_VERSION = "2022-11-28"


def checked_api_url(address: str) -> str:
    """Without the space or closing slash that a pasted address often has."""
    address = address.strip().rstrip("/")
    try:
        url = URL(address)
        if url.scheme in ("http", "https") and url.host and url.port and " " not in address:
            return address
    except ValueError:
        pass
    raise ValueError("give an address such as https://HOST/api/v3")


def api_url(environment: Mapping[str, str]) -> str:
    try:
        return checked_api_url(environment.get("GITHUB_API_URL") or PUBLIC_API)
    except ValueError as error:
        raise InputError(f"GITHUB_API_URL: {error}") from None


def site_of(api: str) -> str:
    """Enterprise Server's API is under a path, and the others' on a host of its own."""
    api = api.rstrip("/")
    return api.removesuffix("/api/v3") if api.endswith("/v3") else api.replace("//api.", "//", 1)
