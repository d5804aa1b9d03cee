"""The routes that reading a history needs: an installation's repositories, search and GraphQL."""

import re
import time

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.tools.standin.access import Access
from bot.tools.standin.answers import invalid
from bot.tools.standin.records import Issue, Json, Repository
from bot.tools.standin.site import Site

MAX_QUERY_CHARACTERS = 256
_SEARCH = re.compile(r'repo:(\S+) is:issue((?: "[^"]+")+)')


class HistoryRoutes:
    def __init__(self, site: Site, access: Access) -> None:
        self._site, self._access, self._shapes = site, access, site.shapes

    def table(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "/installation/repositories", self.list_repositories),
            ("GET", "/search/issues", self.search),
            ("POST", "/graphql", self.query),
        ]

    async def list_repositories(self, request: web.Request) -> web.Response:
        installation = self._access.caller(request).installation
        own = [one for one in self._site.repositories.values() if one.installation == installation]
        size, number = int(request.query.get("per_page", 30)), int(request.query.get("page", 1))
        shown = list(map(self._shapes.repository, own[(number - 1) * size : number * size]))
        link = {"Link": f'<{request.url.update_query(page=number + 1)}>; rel="next"'}
        return web.json_response(
            {"total_count": len(own), "repositories": shown},
            headers=link if number * size < len(own) else None,
        )

    async def search(self, request: web.Request) -> web.Response:
        """Only quoted words in one repository's issues."""
        asked = _SEARCH.fullmatch(request.query.get("q", ""))
        repository = self._visible(request, asked[1]) if asked else None
        if not (asked and repository) or len(asked[2]) > MAX_QUERY_CHARACTERS:
            raise invalid("q")
        words = asked[2].lower().split('"')[1::2]
        found = [
            self._shapes.issue(issue) | {"score": 1.0}
            for issue in repository.issues.values()
            if not (issue.deleted or issue.moved_to or issue.pull_request)
            and all(word in f"{issue.title}\n{issue.body}".lower() for word in words)
        ]
        items = found[: int(request.query.get("per_page", 30))]
        counts = {"total_count": len(found), "incomplete_results": False, "search_type": "lexical"}
        return web.json_response(counts | {"items": items})

    async def query(self, request: web.Request) -> web.Response:
        """It answers only crashbot's one query, whatever the text."""
        given, errors = (await request.json())["variables"], list[Json]()
        repository = self._visible(request, f"{given['owner']}/{given['name']}")
        issue = repository.issues.get(given["number"]) if repository else None
        if not (repository and issue):
            return web.json_response(
                {"data": {"repository": None}, "errors": [_error("NOT_FOUND")]}
            )

        def pull(one: Issue | None) -> Json | None:
            if not (one and one.pull_request):
                errors.append(_error("NOT_FOUND"))
            elif one.repository.private and "pull_requests" not in self._shapes.permissions:
                errors.append(_error("FORBIDDEN"))
            else:
                return {"mergeCommit": one.merge and {"oid": one.merge}}
            return None

        closer = {"oid": issue.closer} | _within(repository) if issue.closer else None
        if isinstance(issue.closer, Issue):
            closer = (merged := pull(issue.closer)) and merged | _within(issue.closer.repository)
        first = issue.duplicate_of
        data = _within(repository)["repository"] | {
            "issue": {
                "duplicateOf": first and {"number": first.number} | _within(first.repository),
                "timelineItems": {"nodes": [{"closer": closer}] if issue.closed_at else []},
            }
        }
        if given["named"]:
            data["pullRequest"] = pull(repository.issues.get(given["pull"]))
        failed = {"errors": errors} if errors else {}
        return web.json_response({"data": {"repository": data}} | failed)

    def _visible(self, request: web.Request, name: str) -> Repository | None:
        caller, repository = self._access.caller(request), self._site.names.get(name.lower())
        if not repository or time.time() < caller.ready:
            return None
        closed = repository.private and caller.installation != repository.installation
        return None if closed else repository


def _within(repository: Repository) -> Json:
    return {"repository": {"id": f"N_{repository.id}"}}


def _error(kind: str) -> Json:
    return {"type": kind, "message": kind.replace("_", " ").capitalize()}
