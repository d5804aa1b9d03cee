"""The calls that read a repository's past issues, and how they ended."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import quote, urlencode

from pydantic import ValidationError
from yarl import URL

from bot.github.client import Client
from bot.github.errors import RateLimited, Unavailable
from bot.github.repository import unless_missing
from bot.github.thread import IssueJson

NEWEST_FIRST = "state=all&sort=created&direction=desc&per_page=100"
MAX_FOUND = 30

# REST names neither the pull request that closed an issue nor a duplicate's first report.
ENDING = """
query Ending($owner: String!, $name: String!, $number: Int!, $pull: Int!, $named: Boolean!) {
  repository(owner: $owner, name: $name) {
    id
    issue(number: $number) {
      duplicateOf { number repository { id } }
      timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) {
        nodes {
          ... on ClosedEvent {
            closer {
              ... on Commit { oid repository { id } }
              ... on PullRequest { mergeCommit { oid } repository { id } }
            }
          }
        }
      }
    }
    pullRequest(number: $pull) @include(if: $named) { mergeCommit { oid } }
  }
}
"""
_GRAPHQL_LIMIT_SECONDS = 600
_NOT_SERVED = (400, 405, 422)


@dataclass(frozen=True, slots=True)
class Ending:
    """Only what is in the same repository."""

    closer: str | None = None
    duplicate_of: int | None = None


@dataclass(frozen=True, slots=True)
class Comparison:
    holds: bool
    diverged: bool
    """The release has commits of its own, one of which may be a copy."""
    released_at: datetime | None


class GitHubHistory:
    def __init__(self, client: Client, full_name: str) -> None:
        self._client, self._name = client, full_name
        self._path = f"/repos/{quote(full_name)}"

    async def page(self, cursor: str = NEWEST_FIRST) -> tuple[list[IssueJson], str | None]:
        """Its issues, and the next page's cursor. Only a query is kept, so it names no other."""
        rows, following = await self._client.page(f"{self._path}/issues?{cursor}")
        return _issues(rows), URL(following, encoded=True).raw_query_string if following else None

    async def search(self, words: Sequence[str]) -> list[IssueJson]:
        """Those with every word, best first. In quotes, a word is no operator or qualifier."""
        quoted = " ".join('"{}"'.format(word.replace('"', " ")) for word in words)
        query = urlencode({"q": f"repo:{self._name} is:issue {quoted}", "per_page": MAX_FOUND})
        found = await self._client.getitem(f"/search/issues?{query}")
        own = f"/repos/{self._name}".lower()
        return _issues(
            [row for row in found["items"] if row["repository_url"].lower().endswith(own)]
        )

    async def ending(self, number: int, named_pull: int | None = None) -> Ending:
        """`named_pull` counts if it is merged and nothing closed the issue."""
        owner, _, name = self._name.partition("/")
        variables = {"owner": owner, "name": name, "number": number}
        data = await self._query(variables | {"pull": named_pull or 0, "named": bool(named_pull)})
        repository = data.get("repository") or {}
        if not (issue := repository.get("issue")):
            return Ending(await self._closing_commit(number))

        def own(node: Any) -> Any:
            return node if node and node.get("repository") == {"id": repository["id"]} else {}

        [closing] = issue["timelineItems"]["nodes"] or [None]
        closer = own(closing and closing.get("closer")) or repository.get("pullRequest") or {}
        commit = closer.get("mergeCommit") or closer
        return Ending(commit.get("oid"), own(issue["duplicateOf"]).get("number"))

    async def compare(self, release: str, commit: str) -> Comparison:
        """Both are commits' ids."""
        found = await self._client.getitem(f"{self._path}/compare/{release}...{commit}?per_page=1")
        committer = found.get("base_commit", {}).get("commit", {}).get("committer") or {}
        return Comparison(
            holds=found["status"] in ("behind", "identical"),
            diverged=found["status"] == "diverged",
            released_at=datetime.fromisoformat(committer["date"]) if "date" in committer else None,
        )

    async def _query(self, variables: dict[str, Any]) -> Any:
        """A part that is closed to this token is null, and the rest still comes."""
        answer = {}
        address = self._client.base_url.rstrip("/").removesuffix("/v3") + "/graphql"
        with unless_missing(*_NOT_SERVED):
            answer = await self._client.post(
                address, data={"query": ENDING, "variables": variables}
            )
        kinds = {error.get("type") for error in answer.get("errors", ())}
        if kinds & {"RATE_LIMIT", "RATE_LIMITED"}:
            raise RateLimited(_GRAPHQL_LIMIT_SECONDS)
        if kinds & {"INTERNAL", "SERVICE_UNAVAILABLE"}:
            raise Unavailable("POST /graphql: GitHub failed")
        return answer.get("data") or {}

    async def _closing_commit(self, number: int) -> str | None:
        """All that REST tells, as on an Enterprise Server too old for the query."""
        commit = None
        with unless_missing():
            path = f"{self._path}/issues/{number}/events?per_page=100"
            async for event in self._client.getiter(path):
                if event.get("event") == "closed":
                    own = f"/repos/{self._name}/".lower() in str(event.get("commit_url")).lower()
                    commit = event.get("commit_id") if own else None
        return commit


def _issues(rows: Sequence[Any]) -> list[IssueJson]:
    issues = []
    for row in rows:
        with suppress(ValidationError):  # one unreadable issue must not hide its page
            issues.append(IssueJson.model_validate(row))
    return [issue for issue in issues if issue.pull_request is None]
