"""The REST routes for issues, their comments and their labels."""

from collections.abc import Sequence
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.tools.standin.access import Access
from bot.tools.standin.answers import invalid, not_found, page, refusal
from bot.tools.standin.records import Comment, Issue
from bot.tools.standin.shapes import timestamp
from bot.tools.standin.site import Site

MAX_COMMENT_CHARACTERS = 65_536
MAX_LABEL_CHARACTERS = 50

Post = TypeVar("Post", Issue, Comment)


class IssueRoutes:
    def __init__(self, site: Site, access: Access) -> None:
        self._site, self._access, self._shapes = site, access, site.shapes

    def table(self) -> list[tuple[str, str, Handler]]:
        issue, comment = r"/issues/{number:\d+}", r"/issues/comments/{comment:\d+}"
        return [
            ("GET", "/issues", self.list_issues),
            ("GET", "/issues/comments", self.list_all_comments),
            ("GET", issue, self.get_issue),
            ("GET", f"{issue}/events", self.list_events),
            ("GET", f"{issue}/comments", self.list_comments),
            ("POST", f"{issue}/comments", self.create_comment),
            ("GET", f"{issue}/labels", self.list_labels),
            ("POST", f"{issue}/labels", self.add_labels),
            ("DELETE", f"{issue}/labels/{{label}}", self.remove_label),
            ("GET", comment, self.get_comment),
            ("PATCH", comment, self.edit_comment),
            ("DELETE", comment, self.delete_comment),
            ("GET", f"{comment}/reactions", self.list_reactions),
            ("POST", f"{comment}/reactions", self.react),
        ]

    async def list_issues(self, request: web.Request) -> web.Response:
        state = request.query.get("state", "open")
        issues = [
            issue
            for issue in self._access.repository(request).issues.values()
            if state in ("all", issue.state) and not issue.deleted and not issue.moved_to
        ]
        return page(request, _ordered(request, issues, "desc"), self._shapes.issue)

    async def list_all_comments(self, request: web.Request) -> web.Response:
        issues = self._access.repository(request).issues.values()
        comments = [comment for issue in issues if not issue.deleted for comment in issue.comments]
        return page(request, _ordered(request, comments, "asc"), self._shapes.comment)

    async def get_issue(self, request: web.Request) -> web.Response:
        shape = self._shapes.issue(self._issue(request), with_html=_wants_html(request))
        return web.json_response(shape)

    async def list_events(self, request: web.Request) -> web.Response:
        issue = self._issue(request)
        return page(request, issue.events, lambda e: self._shapes.event(issue.repository, e))

    async def list_comments(self, request: web.Request) -> web.Response:
        comments, html = self._issue(request).comments, _wants_html(request)
        return page(request, comments, lambda c: self._shapes.comment(c, with_html=html))

    async def create_comment(self, request: web.Request) -> web.Response:
        body, issue = await _comment_body(request), self._issue(request)
        if issue.locked:
            raise refusal(web.HTTPForbidden, "Unable to create comment because issue is locked.")
        comment = self._site.add_comment(issue, body, author=self._login(request))
        return web.json_response(self._shapes.comment(comment), status=201)

    async def get_comment(self, request: web.Request) -> web.Response:
        shape = self._shapes.comment(self._comment(request), with_html=_wants_html(request))
        return web.json_response(shape)

    async def edit_comment(self, request: web.Request) -> web.Response:
        body, comment = await _comment_body(request), self._comment(request)
        self._site.edit_comment(comment, body, by=self._login(request))
        return web.json_response(self._shapes.comment(comment))

    async def delete_comment(self, request: web.Request) -> web.Response:
        self._site.delete_comment(self._comment(request), by=self._login(request))
        return web.Response(status=204)

    async def list_labels(self, request: web.Request) -> web.Response:
        return page(request, self._shapes.labels(self._issue(request)), dict)

    async def add_labels(self, request: web.Request) -> web.Response:
        names, issue = (await request.json())["labels"], self._issue(request)
        if not names or any(len(name) > MAX_LABEL_CHARACTERS for name in names):
            raise invalid("name")
        known = issue.repository.labels
        if any(known[name].archived for name in map(str.lower, names) if name in known):
            raise invalid("name")
        for name in names:
            self._site.add_label(issue, name, by=self._login(request))
        return web.json_response(self._shapes.labels(issue))

    async def remove_label(self, request: web.Request) -> web.Response:
        issue, name = self._issue(request), request.match_info["label"]
        if name.lower() not in (label.lower() for label in issue.labels):
            raise refusal(web.HTTPNotFound, "Label does not exist")
        self._site.remove_label(issue, name, by=self._login(request))
        return web.json_response(self._shapes.labels(issue))

    async def list_reactions(self, request: web.Request) -> web.Response:
        return page(request, self._comment(request).reactions, lambda r: self._shapes.reaction(*r))

    async def react(self, request: web.Request) -> web.Response:
        reaction = self._login(request), (await request.json())["content"]
        reactions = self._comment(request).reactions
        if new := reaction not in reactions:
            reactions.append(reaction)
        return web.json_response(self._shapes.reaction(*reaction), status=201 if new else 200)

    def _login(self, request: web.Request) -> str:
        return self._access.caller(request).login

    def _issue(self, request: web.Request) -> Issue:
        issue = self._access.repository(request).issues.get(int(request.match_info["number"]))
        if issue is None:
            raise not_found()
        if issue.deleted:
            raise refusal(web.HTTPGone, "This issue was deleted")
        if moved := issue.moved_to:
            path = f"/repositories/{moved.repository.id}/issues/{moved.number}"
            raise web.HTTPMovedPermanently(f"{request.url.origin()}{path}")
        return issue

    def _comment(self, request: web.Request) -> Comment:
        repository = self._access.repository(request)
        comment = self._site.comments.get(int(request.match_info["comment"]))
        if comment is None or comment.issue.repository is not repository:
            raise not_found()
        return comment


def _wants_html(request: web.Request) -> bool:
    return ".full" in request.headers.get("Accept", "")


async def _comment_body(request: web.Request) -> str:
    body = (await request.json()).get("body")
    if not isinstance(body, str) or not 0 < len(body) <= MAX_COMMENT_CHARACTERS:
        raise invalid("body")
    return body


def _ordered(request: web.Request, posts: Sequence[Post], direction: str) -> list[Post]:
    query = request.query
    moment = "updated_at" if query.get("sort") == "updated" else "created_at"
    return sorted(
        (post for post in posts if timestamp(post.updated_at) >= query.get("since", "")),
        key=lambda post: (getattr(post, moment), post.id),
        reverse=query.get("direction", direction) == "desc",
    )
