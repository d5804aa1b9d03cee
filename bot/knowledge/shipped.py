"""Which release on GitHub first holds a fix. `releases` answers the same from a clone."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from cachetools import LRUCache

from bot.concurrency import SingleFlight
from bot.github.history import Comparison, GitHubHistory
from bot.github.source import MAX_TAGS
from bot.knowledge.source import tags

Comparisons = SingleFlight[Comparison]
_UNKNOWN = None, False


def new_comparisons() -> Comparisons:
    """Two commits always compare alike, so nothing expires."""
    return SingleFlight(LRUCache(10_000))


class GitHubReleases:
    """It bisects, so it takes it that a release holds what lower ones hold."""

    def __init__(
        self,
        github: GitHubHistory,
        repository_id: int,
        comparisons: Comparisons,
        names: Sequence[str],
    ) -> None:
        self._github, self._key, self._comparisons = github, repository_id, comparisons
        self._names = names

    async def shipping(
        self, commits: Mapping[str, str], fix: str, fixed_at: datetime | None, version: str | None
    ) -> tuple[str | None, bool]:
        """As `releases.shipping`. `commits` are by tag."""
        released = tags.releases(commits, self._names)
        versions = sorted(one for one in released if not one.is_prerelease)
        if not versions:
            return _UNKNOWN

        async def compare(place: int) -> Comparison:
            release = commits[released[versions[place]]]
            key = self._key, release, fix
            return await self._comparisons.get(key, lambda: self._github.compare(release, fix))

        low, high = 0, len(versions) - 1
        newest = await compare(high)
        if not newest.holds:
            older = newest.released_at and fixed_at and newest.released_at < fixed_at
            return None, not newest.diverged or bool(older)
        if (stated := tags.parse(version or "")) in versions:
            own = versions.index(stated)
            low, high = (low, own) if (await compare(own)).holds else (own + 1, high)
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if (await compare(middle)).holds else (middle + 1, high)
        if low == 0 and len(commits) >= MAX_TAGS:
            return _UNKNOWN  # a tag that was not listed may be lower
        return released[versions[low]], False
