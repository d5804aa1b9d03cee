"""The way from GitHub to the server: tried from here, and as GitHub last found it."""

import hmac
import uuid
from typing import Any

import aiohttp
from yarl import URL

from bot.tools.doctor.check import Check
from bot.tools.setup.addresses import GitHub, out_of_reach

# As long as GitHub waits.
_TIMEOUT = aiohttp.ClientTimeout(total=10)
_PING = b"{}"
_METRICS_START = b"# HELP "


async def check_webhook(
    session: aiohttp.ClientSession, hook: Any, secret: str | None, github: GitHub, page: str
) -> list[Check]:
    url = URL(hook.get("url") or "")
    if not url.host or out_of_reach(url, github):
        found = f"GitHub cannot reach {_shown(url)}" if url.host else "the App has no webhook URL"
        mend = f"At {page}, make the webhook active, with the URL https://PUBLIC-HOST/webhook."
        return [Check("FAIL", "webhook", found, mend)]
    if not hook.get("secret"):
        mend = f"At {page}, set the webhook secret to the value of GITHUB_WEBHOOK_SECRET."
        return [Check("FAIL", "webhook", "GitHub does not sign its deliveries", mend)]
    if not secret:
        return [Check("skip", "webhook", "needs GITHUB_WEBHOOK_SECRET")]
    checks = [await _ping(session, url, secret, page)]
    unverified = str(hook.get("insecure_ssl")) == "1"
    if unverified or (url.scheme, github.web.scheme) == ("http", "https"):
        mend = f"At {page}, use an https URL with SSL verification."
        checks.append(Check("warn", "webhook", "others can read issue text on its way", mend))
    if checks[0].status == "ok" and await _shows_metrics(session, url.join(URL("metrics"))):
        mend = "Have the proxy or tunnel forward /webhook alone."
        checks.append(Check("warn", "metrics", "/metrics answers at the public address", mend))
    return checks


def check_deliveries(attempts: Any, page: str) -> Check:
    """`attempts` are GitHub's, newest first."""
    if not attempts:
        return Check("skip", "deliveries", "GitHub has sent none lately")
    latest = attempts[0]
    status, when = latest["status_code"], latest["delivered_at"]
    if 200 <= status < 300:
        return Check("ok", "deliveries", f"GitHub's latest was accepted at {when}")
    found = f"GitHub's latest failed at {when}: {latest['status']}"
    again = f"redeliver it at {page}/advanced."
    if status == 401:
        mend = f"Set the App's webhook secret to the value of GITHUB_WEBHOOK_SECRET, then {again}"
        return Check("FAIL", "deliveries", found, mend)
    # GitHub pings a new App before its server can have started.
    return Check("warn", "deliveries", found, f"Once the webhook check passes, {again}")


async def _ping(session: aiohttp.ClientSession, url: URL, secret: str, page: str) -> Check:
    headers = {
        "Content-Type": "application/json",
        "X-GitHub-Event": "ping",
        "X-GitHub-Delivery": f"doctor-{uuid.uuid4()}",
        "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), _PING, "sha256").hexdigest(),
    }
    start = "Start `crashbot serve` and the proxy or tunnel in front of it"
    try:
        async with session.post(
            url, data=_PING, headers=headers, allow_redirects=False, timeout=_TIMEOUT
        ) as response:
            status = response.status
    except (aiohttp.ClientError, TimeoutError) as error:
        found = f"{_shown(url)} does not answer from this machine ({type(error).__name__})"
        bad_certificate = isinstance(error, aiohttp.ClientSSLError)
        mend = "Give the proxy a valid certificate for that name" if bad_certificate else start
        return Check("FAIL", "webhook", found, f"{mend}, or correct the URL at {page}.")
    if 200 <= status < 300:
        return Check("ok", "webhook", f"{_shown(url)} accepts a signed ping")
    if status == 401:
        mend = "Restart the server with this GITHUB_WEBHOOK_SECRET; it has another."
    elif status < 400:
        mend = f"GitHub follows no redirect. Give the final URL at {page}."
    elif status < 500:
        mend = f"It must lead to the server's /webhook. Correct the proxy, or the URL at {page}."
    else:
        mend = f"{start}."
    return Check("FAIL", "webhook", f"{_shown(url)} answers {status} to a signed ping", mend)


async def _shows_metrics(session: aiohttp.ClientSession, url: URL) -> bool:
    try:
        async with session.get(url, allow_redirects=False, timeout=_TIMEOUT) as response:
            return await response.content.read(len(_METRICS_START)) == _METRICS_START
    except (aiohttp.ClientError, TimeoutError):
        return False


def _shown(url: URL) -> URL:
    """People put tokens in a hook's user part and query, and paste this output into issues."""
    return url.with_user(None).with_query(None)
