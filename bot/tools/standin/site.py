"""What can happen on GitHub. People call these directly; the API calls them for the App."""

import dataclasses
import hashlib
from datetime import datetime
from typing import Any

from bot.tools.standin.hooks import Hooks
from bot.tools.standin.records import (
    Comment,
    Issue,
    IssueEvent,
    Json,
    Label,
    Repository,
    next_id,
    now,
)
from bot.tools.standin.shapes import WEB, Shapes, timestamp

MAINTAINER = "maintainer"
"""An administrator of every repository."""


class Site:
    def __init__(self, shapes: Shapes, hooks: Hooks) -> None:
        self.shapes, self.hooks = shapes, hooks
        self.repositories: dict[int, Repository] = {}
        self.names: dict[str, Repository] = {}
        """By lower-case full name, former names included."""
        self.comments: dict[int, Comment] = {}
        self.installations: dict[int, str] = {}
        """Each installation's account."""

    def add_repository(
        self, full_name: str = "acme/widgets", *, installation: int = 1, private: bool = False
    ) -> Repository:
        repository = Repository(full_name=full_name, installation=installation, private=private)
        repository.roles[MAINTAINER] = "admin"
        self.repositories[repository.id] = self.names[full_name.lower()] = repository
        self.installations.setdefault(installation, repository.owner)
        self.shapes.organizations.add(repository.owner)
        return repository

    def rename(self, repository: Repository, full_name: str) -> None:
        repository.former_names.append(repository.full_name)
        repository.full_name = full_name
        self.names[full_name.lower()] = repository

    def push(self, repository: Repository, files: dict[str, bytes], *, branch: str = "") -> str:
        """Commit the files, and give the commit's SHA."""
        branch = branch or repository.default_branch
        tree = repository.files
        if branch != repository.default_branch:
            tree = repository.refs.setdefault(branch, dict(repository.files))
        sha = hashlib.sha1(str(next_id()).encode()).hexdigest()
        url = f"{WEB}/{repository.full_name}/commit/{sha}"
        person = {"name": MAINTAINER, "email": None}
        commit = {
            **{"id": sha, "tree_id": sha, "distinct": True, "message": "Change", "url": url},
            **{"timestamp": timestamp(now()), "author": person, "committer": person},
            "added": [path for path in files if path not in tree],
            "modified": [path for path in files if path in tree],
            "removed": [],
        }
        tree.update(files)
        repository.refs[sha] = dict(tree)
        payload = {
            **{"ref": f"refs/heads/{branch}", "before": "1" * 40, "after": sha, "base_ref": None},
            **{"created": False, "deleted": False, "forced": False, "compare": url},
            **{"commits": [commit], "head_commit": commit, "pusher": person},
        }
        self.hooks.emit("push", payload | self._context(repository, MAINTAINER))
        return sha

    def release(self, repository: Repository, tag: str) -> None:
        """Tag the default branch as it is."""
        repository.tags = {tag: self.commit(repository)} | repository.tags

    def commit(self, repository: Repository) -> str:
        """One that changes no file, and that no earlier one holds."""
        sha = hashlib.sha1(str(next_id()).encode()).hexdigest()
        for lacked in repository.lacking.values():
            lacked.add(sha)
        repository.refs[sha], repository.lacking[sha] = dict(repository.files), set()
        return sha

    def open_issue(
        self,
        repository: Repository,
        title: str,
        body: str | None,
        *,
        author: str = "reporter",
        labels: tuple[str, ...] = (),
        created_at: datetime | None = None,
        pull_request: bool = False,
    ) -> Issue:
        """With `created_at`, the issue is history: no delivery tells of it."""
        number = len(repository.issues) + 1
        issue = Issue(repository=repository, number=number, title=title, body=body, author=author)
        issue.pull_request = pull_request
        repository.issues[number] = issue
        for name in labels:
            self._attach(issue, name, author)
        if created_at:
            issue.created_at = issue.updated_at = created_at
        elif not pull_request:
            self._emit("issues", "opened", issue, author)
        return issue

    def edit_issue(self, issue: Issue, *, by: str = "", **fields: str | None) -> None:
        """`fields` are `title` and `body`."""
        changes = {name: {"from": getattr(issue, name) or ""} for name in fields}
        for name, value in fields.items():
            setattr(issue, name, value)
        self._emit("issues", "edited", issue, by or issue.author, changes=changes)

    def close_issue(
        self, issue: Issue, *, reason: str = "completed", closer: Issue | str | None = None
    ) -> None:
        """`closer` is a merged pull request, or a commit."""
        issue.state, issue.state_reason = "closed", reason
        issue.closer, issue.closed_at = closer, now()
        commit = closer if isinstance(closer, str) else None
        issue.events.append(IssueEvent(event="closed", actor=MAINTAINER, commit=commit))
        self._emit("issues", "closed", issue, MAINTAINER)

    def reopen_issue(self, issue: Issue) -> None:
        issue.state, issue.state_reason, issue.closed_at = "open", "reopened", None
        self._emit("issues", "reopened", issue, MAINTAINER)

    def lock_issue(self, issue: Issue) -> None:
        issue.locked = True
        self._emit("issues", "locked", issue, MAINTAINER)

    def delete_issue(self, issue: Issue) -> None:
        issue.deleted = True
        self._emit("issues", "deleted", issue, MAINTAINER)

    def transfer_issue(self, issue: Issue, target: Repository) -> Issue:
        number = len(target.issues) + 1
        moved = dataclasses.replace(
            issue, repository=target, number=number, id=next_id(), labels=[], events=[]
        )
        target.issues[number] = issue.moved_to = moved
        issue.comments = []
        for comment in moved.comments:
            comment.issue = moved
        for action, subject, age, other in (
            ("transferred", issue, "new", moved),
            ("opened", moved, "old", issue),
        ):
            changes = {
                f"{age}_issue": self.shapes.issue(other),
                f"{age}_repository": self.shapes.repository(other.repository),
            }
            self._emit("issues", action, subject, MAINTAINER, changes=changes)
        return moved

    def add_comment(self, issue: Issue, body: str, *, author: str = "") -> Comment:
        """The issue's author writes it, unless another is named."""
        comment = Comment(issue=issue, author=author or issue.author, body=body)
        issue.comments.append(comment)
        self.comments[comment.id] = comment
        self._emit_comment("created", comment, comment.author)
        return comment

    def edit_comment(self, comment: Comment, body: str, *, by: str = "") -> None:
        changes = {"body": {"from": comment.body}}
        comment.body, comment.updated_at = body, now()
        self._emit_comment("edited", comment, by or comment.author, changes=changes)

    def delete_comment(self, comment: Comment, *, by: str = MAINTAINER) -> None:
        comment.issue.comments.remove(comment)
        del self.comments[comment.id]
        self._emit_comment("deleted", comment, by)

    def add_label(self, issue: Issue, name: str, *, by: str = MAINTAINER) -> None:
        if label := self._attach(issue, name, by):
            shape = self.shapes.label(issue.repository, label)
            self._emit("issues", "labeled", issue, by, label=shape)

    def remove_label(self, issue: Issue, name: str, *, by: str = MAINTAINER) -> None:
        label = issue.repository.labels[name.lower()]
        issue.labels.remove(label.name)
        issue.events.append(IssueEvent(event="unlabeled", actor=by, label=label))
        shape = self.shapes.label(issue.repository, label)
        self._emit("issues", "unlabeled", issue, by, label=shape)

    def install(self, installation: int) -> None:
        """Tell the App of the installation, with the repositories that it has by now."""
        own = (one for one in self.repositories.values() if one.installation == installation)
        payload = {
            "action": "created",
            "installation": self.shapes.installation(
                installation, self.installations[installation]
            ),
            "repositories": list(map(self.shapes.repository_stub, own)),
            "sender": self.shapes.user(MAINTAINER),
        }
        self.hooks.emit("installation", payload)

    def uninstall(self, installation: int) -> None:
        shape = self.shapes.installation(installation, self.installations.pop(installation))
        sender = self.shapes.user(MAINTAINER)
        payload = {"action": "deleted", "installation": shape, "sender": sender}
        self.hooks.emit("installation", payload)

    def remove_from_installation(self, repository: Repository) -> None:
        installation, repository.installation = repository.installation, 0
        self._emit_selection("removed", repository, installation)

    def add_to_installation(self, repository: Repository, installation: int) -> None:
        repository.installation = installation
        self._emit_selection("added", repository, installation)

    def _emit_selection(self, action: str, repository: Repository, installation: int) -> None:
        payload = {
            "action": action,
            "installation": self.shapes.installation(installation, repository.owner),
            "repositories_added": [],
            "repositories_removed": [],
            f"repositories_{action}": [self.shapes.repository_stub(repository)],
            "repository_selection": "selected",
            "requester": None,
            "sender": self.shapes.user(MAINTAINER),
        }
        self.hooks.emit("installation_repositories", payload)

    def _attach(self, issue: Issue, name: str, by: str) -> Label | None:
        label = issue.repository.labels.setdefault(name.lower(), Label(name=name))
        if label.name in issue.labels:
            return None
        issue.labels.append(label.name)
        issue.events.append(IssueEvent(event="labeled", actor=by, label=label))
        return label

    def _emit_comment(self, action: str, comment: Comment, by: str, **extra: Any) -> None:
        shape = self.shapes.comment(comment)
        self._emit("issue_comment", action, comment.issue, by, comment=shape, **extra)

    def _emit(self, event: str, action: str, issue: Issue, by: str, **extra: Any) -> None:
        issue.updated_at = now()
        payload = {"action": action, "issue": self.shapes.issue(issue), **extra}
        self.hooks.emit(event, payload | self._context(issue.repository, by))

    def _context(self, repository: Repository, by: str) -> Json:
        installation = repository.installation
        return {
            "repository": self.shapes.repository(repository),
            "sender": self.shapes.user(by),
            "installation": {"id": installation, "node_id": f"N_{installation}"},
        }
