"""Records as the JSON that GitHub's published schemas describe."""

import html
import zlib
from datetime import datetime

from bot.tools.standin.records import Comment, Issue, IssueEvent, Json, Label, Repository

WEB = "https://github.com"
EPOCH = "2024-01-01T00:00:00Z"
REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket")
USER_LINKS = (
    "followers following gists starred subscriptions organizations repos events received_events"
)
REPOSITORY_LINKS = """archive assignees blobs branches collaborators comments commits compare
    contents contributors deployments downloads events forks git_commits git_refs git_tags hooks
    issue_comment issue_events issues keys labels languages merges milestones notifications pulls
    releases stargazers statuses subscribers subscription tags teams trees"""
REPOSITORY_COUNTS = """forks forks_count open_issues open_issues_count size stargazers_count
    watchers watchers_count network_count subscribers_count"""
REPOSITORY_FEATURES = "has_downloads has_pages has_projects has_wiki has_discussions disabled fork"


def timestamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def _identity(number: int) -> Json:
    return {"id": number, "node_id": f"N_{number}"}


class Shapes:
    def __init__(self, *, app_id: int, slug: str, permissions: dict[str, str]) -> None:
        self.api = "http://127.0.0.1"
        self.app_id, self.slug, self.permissions = app_id, slug, permissions
        self.bot_login = f"{slug}[bot]"
        self.organizations: set[str] = set()

    def user(self, login: str) -> Json:
        name = login.removesuffix("[bot]")
        url = f"{self.api}/users/{name}"
        person = "Organization" if login in self.organizations else "User"
        return {
            **_identity(zlib.crc32(login.encode())),
            **{f"{link}_url": f"{url}/{link}" for link in USER_LINKS.split()},
            "login": login,
            "type": person if name == login else "Bot",
            "url": url,
            "html_url": f"{WEB}/{name}",
            "avatar_url": f"{url}/avatar",
            "gravatar_id": "",
            "site_admin": False,
        }

    def app(self) -> Json:
        return {
            **_identity(self.app_id),
            "slug": self.slug,
            "name": self.slug,
            "owner": self.user("maintainer"),
            "description": None,
            "external_url": "https://example.com",
            "html_url": f"{WEB}/apps/{self.slug}",
            "created_at": EPOCH,
            "updated_at": EPOCH,
            "permissions": self.permissions,
            "events": ["issues", "issue_comment"],
        }

    def installation(self, number: int, account: str) -> Json:
        return {
            "id": number,
            "account": self.user(account),
            "access_tokens_url": f"{self.api}/app/installations/{number}/access_tokens",
            "repositories_url": f"{self.api}/installation/repositories",
            "html_url": f"{WEB}/settings/installations/{number}",
            "app_id": self.app_id,
            "app_slug": self.slug,
            "target_id": self.user(account)["id"],
            "target_type": self.user(account)["type"],
            "repository_selection": "selected",
            "permissions": self.permissions,
            "events": ["issues", "issue_comment"],
            "created_at": EPOCH,
            "updated_at": EPOCH,
            **dict.fromkeys(("single_file_name", "suspended_at", "suspended_by")),
        }

    def check_run(self, number: int, asked: Json) -> Json:
        url, output = f"{self.api}/check-runs/{number}", asked.get("output", {})
        return {
            **_identity(number),
            **dict.fromkeys(("url", "html_url", "details_url"), url),
            **dict.fromkeys(("started_at", "completed_at", "external_id", "check_suite")),
            **{key: asked.get(key) for key in ("name", "head_sha", "conclusion")},
            "status": "completed" if "conclusion" in asked else "queued",
            "output": {
                **{key: output.get(key) for key in ("title", "summary", "text")},
                "annotations_count": len(output.get("annotations", ())),
                "annotations_url": f"{url}/annotations",
            },
            "app": self.app(),
            "pull_requests": [],
        }

    def repository_stub(self, repository: Repository) -> Json:
        return {
            **_identity(repository.id),
            "name": repository.name,
            "full_name": repository.full_name,
            "private": repository.private,
        }

    def repository(self, repository: Repository) -> Json:
        url, page = self._url(repository), f"{WEB}/{repository.full_name}"
        return {
            **self.repository_stub(repository),
            **{f"{link}_url": f"{url}/{link}" for link in REPOSITORY_LINKS.split()},
            **dict.fromkeys(("html_url", "clone_url", "git_url", "ssh_url", "svn_url"), page),
            **dict.fromkeys(REPOSITORY_COUNTS.split(), 0),
            **dict.fromkeys(REPOSITORY_FEATURES.split(), False),
            **dict.fromkeys(("description", "homepage", "language", "license", "mirror_url")),
            **dict.fromkeys(("created_at", "updated_at", "pushed_at"), EPOCH),
            "url": url,
            "owner": self.user(repository.owner),
            "archived": repository.archived,
            "default_branch": repository.default_branch,
            "visibility": "private" if repository.private else "public",
            "has_issues": True,
            "topics": [],
        }

    def label(self, repository: Repository, label: Label) -> Json:
        return {
            **_identity(label.id),
            "url": f"{self._url(repository)}/labels/{label.id}",
            "name": label.name,
            "color": label.color,
            "archived_at": EPOCH if label.archived else None,
            "archived_by": None,
            "description": label.description,
            "default": False,
        }

    def labels(self, issue: Issue) -> list[Json]:
        known = issue.repository.labels
        return [self.label(issue.repository, known[name.lower()]) for name in issue.labels]

    def issue(self, issue: Issue, *, with_html: bool = False) -> Json:
        repository = issue.repository
        url = f"{self._url(repository)}/issues/{issue.number}"
        shape = {
            **self._post(issue, repository, url, [], with_html),
            **{f"{link}_url": f"{url}/{link}" for link in ("labels", "comments", "events")},
            **dict.fromkeys(("assignee", "milestone", "active_lock_reason")),
            "repository_url": self._url(repository),
            "html_url": f"{WEB}/{repository.full_name}/issues/{issue.number}",
            "number": issue.number,
            "title": issue.title,
            "labels": self.labels(issue),
            "state": issue.state,
            "state_reason": issue.state_reason,
            "locked": issue.locked,
            "assignees": [],
            "comments": len(issue.comments),
            "closed_at": timestamp(issue.closed_at) if issue.closed_at else None,
        }
        if issue.pull_request:
            links = ("url", "html_url", "diff_url", "patch_url")
            shape["pull_request"] = dict.fromkeys(links, url.replace("/issues/", "/pulls/"))
        return shape

    def comment(self, comment: Comment, *, with_html: bool = False) -> Json:
        repository, number = comment.issue.repository, comment.issue.number
        url = f"{self._url(repository)}/issues/comments/{comment.id}"
        reactions = [content for _, content in comment.reactions]
        return {
            **self._post(comment, repository, url, reactions, with_html),
            "html_url": f"{WEB}/{repository.full_name}/issues/{number}#issuecomment-{comment.id}",
            **({"minimized": {"reason": "outdated"}} if comment.hidden else {}),
            "issue_url": f"{self._url(repository)}/issues/{number}",
        }

    def event(self, repository: Repository, event: IssueEvent) -> Json:
        label = event.label and {"label": {"name": event.label.name, "color": event.label.color}}
        return {
            **_identity(event.id),
            **(label or {}),
            "commit_id": event.commit,
            "commit_url": event.commit and f"{self._url(repository)}/commits/{event.commit}",
            "performed_via_github_app": None,
            "url": f"{self._url(repository)}/issues/events/{event.id}",
            "actor": self.user(event.actor),
            "event": event.event,
            "created_at": timestamp(event.created_at),
        }

    def reaction(self, login: str, content: str) -> Json:
        identity = _identity(zlib.crc32(f"{login} {content}".encode()))
        return {**identity, "user": self.user(login), "content": content, "created_at": EPOCH}

    def _url(self, repository: Repository) -> str:
        return f"{self.api}/repos/{repository.full_name}"

    def _post(
        self,
        post: Issue | Comment,
        repository: Repository,
        url: str,
        reactions: list[str],
        with_html: bool,
    ) -> Json:
        shape = {
            **_identity(post.id),
            "url": url,
            "user": self.user(post.author),
            "body": post.body,
            "created_at": timestamp(post.created_at),
            "updated_at": timestamp(post.updated_at),
            "author_association": "COLLABORATOR" if post.author in repository.roles else "NONE",
            "performed_via_github_app": self.app() if post.author == self.bot_login else None,
            "reactions": {
                "url": f"{url}/reactions",
                "total_count": len(reactions),
                **{content: reactions.count(content) for content in REACTIONS},
            },
        }
        if with_html:
            shape["body_html"] = post.body_html or f"<p>{html.escape(post.body or '')}</p>"
        return shape
