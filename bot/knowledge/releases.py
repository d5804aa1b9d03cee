"""Which commit fixed an issue, and which release first holds it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Protocol

from bot.core.render.earlier import release_order
from bot.knowledge.checkout import Checkout

# GitHub's closing keywords. A number after `owner/name` or in an address may be another project's.
_CLOSES = re.compile(
    r"(?<!not )(?<!n't )(?<!partially )(?<!partly )\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +"
    r"(?:issue )?(?:#|gh-)([0-9]{1,9})\b",
    re.IGNORECASE,
)
_MERGES = re.compile(r"Merge pull request #([0-9]{1,9})\b|.*\(#([0-9]{1,9})\)$", re.MULTILINE)
_REVERTS = re.compile(r"^This reverts commit ([0-9a-f]{40})", re.MULTILINE)
_RELEASE_TAG = re.compile(r"(?:[\w.-]*[-_/@])?[vV]?[0-9]+(?:[._][0-9]+)+(?:\.?post[0-9]+)?|v[0-9]+")
_BACKPORT_SECONDS = 7 * 86400


class Releases(Protocol):
    """A pre-release is none."""

    def exist(self) -> bool:
        """Whether the project makes releases at all."""

    def first_holding(self, commit: str, *, after: str | None = None) -> str | None:
        """The tag of the lowest release that holds the commit, above version `after` if given."""

    def holds(self, version: str, commit: str) -> bool | None:
        """None if no release has that version."""


def shipping(releases: Releases, commit: str, version: str | None) -> tuple[str | None, bool]:
    """The release to name to someone who has `version`, and whether there is none yet."""
    first = releases.first_holding(commit)
    # A fix to an older line of releases need not be in a higher version.
    if first and version and releases.holds(version, commit) is False:
        first = releases.first_holding(commit, after=version)
    return first, first is None and releases.exist()


@dataclass(frozen=True, slots=True)
class _Commit:
    id: str
    parents: list[str]
    committed: int
    written: int
    change: tuple[str, str]
    """Its author and its subject."""
    message: str


class GitReleases:
    """A clone's commits and tags. Set `now` to see only those that there were at that time."""

    def __init__(self, checkout: Checkout) -> None:
        self.now: datetime | None = None
        self._checkout = checkout
        self._holding: dict[str, set[str]] = {}
        self._closing: dict[int, list[str]] = defaultdict(list)
        self._merges: dict[str, str] = {}
        self._reverts: dict[str, str] = {}
        for commit in map(self._commits.__getitem__, self._landed):
            reverted = _REVERTS.findall(commit.message)
            # A revert's subject repeats the one that it undoes.
            for number in () if reverted else _CLOSES.findall(commit.message):
                self._closing[int(number)].append(commit.id)
            if merge := _MERGES.match(commit.message):
                self._merges[f"#{merge[1] or merge[2]}"] = commit.id
            self._reverts |= dict.fromkeys(reverted, commit.id)

    def fix_of(self, number: int, claimed: str | None = None) -> str | None:
        """The last commit that closes the issue, or else the `#12` or id that someone named."""
        standing = (c for c in reversed(self._fixes(number, claimed)) if self._stands(c))
        return next(standing, None)

    def changes_to(self, number: int, claimed: str | None = None) -> Iterator[int]:
        """The times, in seconds, at which `fix_of` may change."""
        for commit in self._fixes(number, claimed):
            yield self._landed[commit]
            if commit in self._reverts:
                yield self._landed[self._reverts[commit]]

    def exist(self) -> bool:
        return any(map(self._is_past, self._tags.values()))

    def first_holding(self, commit: str, *, after: str | None = None) -> str | None:
        floor = release_order(after or "") or ()
        tags = (tag for tag in self._tags_holding(commit) if self._is_past(self._tags[tag]))
        ordered = ((order, tag) for tag in tags if (order := release_order(tag)) and order > floor)
        return min(ordered, default=(None, None))[1]

    def holds(self, version: str, commit: str) -> bool | None:
        wanted = release_order(version)
        past = (tag for tag, made in self._tags.items() if self._is_past(made))
        named = {tag for tag in past if release_order(tag) == wanted}
        return bool(named & self._tags_holding(commit)) if named else None

    def _is_past(self, seconds: int) -> bool:
        return self.now is None or seconds < self.now.timestamp()

    def _stands(self, commit: str) -> bool:
        revert = self._reverts.get(commit)
        undone = revert is not None and self._is_past(self._landed[revert])
        return self._is_past(self._landed[commit]) and not undone

    def _fixes(self, number: int, claimed: str | None) -> list[str]:
        named = self._merges.get(claimed or "")
        if claimed and not claimed.startswith("#"):
            named = next((c for c in self._landed if c.startswith(claimed.lower())), None)
        return [*filter(None, [named]), *self._closing.get(number, ())]

    def _tags_holding(self, commit: str) -> set[str]:
        if commit not in self._holding:
            # A merge's work is its second parent, which is what a release branch would pick.
            work = [commit, *self._commits[commit].parents[1:2]]
            copies = (copy for c in work if c in self._commits for copy in self._copies(c))
            tags = self._checkout.git("tag", "--no-column", *(f"--contains={c}" for c in copies))
            self._holding[commit] = set(tags.split()) & self._tags.keys()
        return self._holding[commit]

    def _copies(self, commit: str) -> Iterator[str]:
        """A cherry-pick keeps the time of writing. One made anew for a release branch is close."""
        own = self._commits[commit]
        for other in self._commits.values():
            leeway = 0 if other.id in self._landed else _BACKPORT_SECONDS
            if other.change == own.change and abs(other.written - own.written) <= leeway:
                yield other.id

    @cached_property
    def _tags(self) -> dict[str, int]:
        fields = "--format=%(refname:strip=2) %(creatordate:unix)"
        rows = map(str.split, self._checkout.git("for-each-ref", fields, "refs/tags").splitlines())
        return {row[0]: int(row[1]) for row in rows if row[1:] and _RELEASE_TAG.fullmatch(row[0])}

    @cached_property
    def _commits(self) -> dict[str, _Commit]:
        log = self._checkout.git(
            "log", "-z", "--format=%H %P%n%ct%n%at%n%an%n%B", "HEAD", "--tags", "--"
        )
        commits = {}
        for entry in filter(None, log.split("\0")):
            ids, committed, written, author, message = entry.split("\n", 4)
            own, *parents = ids.split()
            change = author, message.partition("\n")[0]
            times = int(committed or 0), int(written or 0)
            commits[own] = _Commit(own, parents, *times, change, message)
        return commits

    @cached_property
    def _landed(self) -> dict[str, int]:
        """When each commit reached the checked-out branch, which for most is their merge."""
        landed: dict[str, int] = {}
        for step in self._checkout.git(
            "rev-list", "--first-parent", "--reverse", "HEAD", "--"
        ).split():
            waiting = [step]
            while waiting:
                if (commit := waiting.pop()) not in landed and commit in self._commits:
                    landed[commit] = self._commits[step].committed
                    waiting += self._commits[commit].parents
        return landed
