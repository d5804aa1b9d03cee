"""GET requests to GITHUB_API_URL, with each refusal put into words."""

import os
import time
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from github import Auth, Github, GithubException
from urllib3 import Retry

from bot.github.address import API_VERSION, api_url
from bot.github.errors import UNSTATED_SECONDS, is_limit, stated_seconds
from bot.model import InputError

PAGE_SIZE = 100
LONGEST_WAIT_SECONDS = 90
"""Covers a secondary limit. The hourly one is not waited for."""
_WAITS = 3

Notify = Callable[[str], None]


class NotShown(InputError):
    """GitHub has no such thing, or does not show it to this token."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Interrupted(InputError):
    """A later try may work."""


class Failing(Interrupted):
    """GitHub keeps answering 5xx, as it may to a request that is too much work."""


class Api:
    def __init__(self, notify: Notify, *, rendered: bool = False) -> None:
        """With `rendered`, posts also come as HTML, which has a private image's address."""
        self._accept = "application/vnd.github" + ".full" * rendered + "+json"
        self.url, self.notify = api_url(os.environ), notify
        token = os.environ.get("GITHUB_TOKEN", "").strip()
        if not (token.isascii() and token.isprintable()):
            raise InputError("GITHUB_TOKEN holds characters that no token has; copy it again")
        self._anonymous = not token
        # PyGithub's own retries would sleep for up to an hour without a word.
        retry = Retry(
            total=3,
            backoff_factor=0.5,
            status_forcelist=range(500, 600),
            respect_retry_after_header=False,
            raise_on_status=False,
        )
        self._requester = Github(
            base_url=self.url,
            auth=Auth.Token(token) if token else None,
            user_agent="crashbot",
            api_version=API_VERSION,
            retry=retry,
            seconds_between_requests=0,
        ).requester

    def get(self, path: str, subject: str, **query: str | int) -> tuple[Mapping[str, str], Any]:
        """The answer's headers and JSON. `subject` names what is asked for in an error.

        PyGithub's objects are not used: each field that GitHub leaves out costs them a request.
        """
        waits = 0
        while True:
            try:
                return self._requester.requestJsonAndCheck(
                    "GET", path, query, {"Accept": self._accept}
                )
            except GithubException as error:
                headers = error.headers or {}
                if not is_limit(error.status, headers, str(error.data).encode()):
                    raise self._explain(error, subject) from None
                stated = stated_seconds(headers)
                seconds = UNSTATED_SECONDS if stated is None else stated
                if seconds > LONGEST_WAIT_SECONDS or waits == _WAITS:
                    raise self._limited(seconds) from None
            except (OSError, RuntimeError, ValueError) as error:
                cause = "redirected elsewhere" if isinstance(error, RuntimeError) else "no answer"
                raise Interrupted(
                    f"{self.url}: {cause} ({type(error).__name__}); "
                    "check the network and GITHUB_API_URL"
                ) from None
            self.notify(f"GitHub's rate limit: waiting {seconds:.0f} s.")
            time.sleep(seconds)
            waits += 1

    def comments(self, repository: str, number: int) -> list[dict[str, Any]]:
        found: list[dict[str, Any]] = []
        path, subject = f"/repos/{repository}/issues/{number}/comments", f"{repository}#{number}"
        while True:
            page = len(found) // PAGE_SIZE + 1
            _, rows = self.get(path, subject, per_page=PAGE_SIZE, page=page)
            found += rows
            if len(rows) < PAGE_SIZE:
                return found

    def _limited(self, seconds: float) -> Interrupted:
        until = datetime.fromtimestamp(time.time() + seconds + 59)
        advice = "; set GITHUB_TOKEN for 5,000 requests an hour, not 60" * self._anonymous
        return Interrupted(f"GitHub's rate limit is used up until {until:%H:%M}{advice}")

    def _explain(self, error: GithubException, subject: str) -> InputError:
        said = error.data.get("message", "") if isinstance(error.data, dict) else ""
        if error.status == 401:
            token = "is not set" if self._anonymous else "is wrong, revoked or expired"
            return InputError(f"{self.url} answered 401: GITHUB_TOKEN {token}")
        if error.status == 404:
            access = "set GITHUB_TOKEN" if self._anonymous else "give GITHUB_TOKEN access to it"
            advice = f"check the spelling, and if it is private, {access}"
            return NotShown(f"{subject}: not found at {self.url}; {advice}", 404)
        if error.status >= 500:
            return Failing(f"{self.url} keeps answering {error.status}")
        return NotShown(f"{subject}: GitHub answered {error.status}: {said}", error.status)
