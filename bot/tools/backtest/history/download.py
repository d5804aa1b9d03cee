"""Bring the cache up to date with GitHub, one stored page at a time."""

import re
from collections.abc import Callable

from rich.progress import Progress

from bot.github.blocking import PAGE_SIZE, Api, Failing, NotShown
from bot.github.repository import file_content
from bot.model import InputError
from bot.rules.config import CONFIG_PATH, MAX_CONFIG_BYTES, ConfigFile
from bot.tools.backtest.history.cache import Cache, Row
from bot.tools.backtest.history.past import LiveConfig

_LAST_PAGE = re.compile(r'[?&]page=(\d+)[^>]*>; rel="last"')


class Download:
    def __init__(self, api: Api, cache: Cache, progress: Progress) -> None:
        self._api, self._cache, self._progress = api, cache, progress

    def run(self, repository: str, since: str, *, dated: bool = False) -> None:
        """`since` is a GitHub timestamp, or empty for all time.

        Release 0.1.0 cached no times of comments and closings. `dated` reads its rows again.
        """
        api, cache = self._api, self._cache
        _, found = api.get(f"/repos/{repository}", repository)
        if not isinstance(found, dict) or "full_name" not in found:
            raise InputError(f"{api.url} is not GitHub's REST API; check GITHUB_API_URL")
        # After a rename, the name may belong to another repository.
        if cache.note("id") not in (None, found["id"]):
            cache.clear()
        repository = found["full_name"]
        cache.set_note("id", found["id"])
        cache.set_note("complete since", None)
        if not cache.note("dated") and (dated or cache.note("issues") is None):
            cache.set_note("dated", True)
            for listing in ("issues", "issues/comments"):
                if bookmark := cache.note(listing):
                    cache.set_note(listing, [bookmark[0], bookmark[0]])
        cache.set_live_config(read_live_config(api, repository))
        cache.commit()
        self._follow(repository, "issues", since, cache.add_issues, state="all")
        stale = []
        try:
            self._follow(repository, "issues/comments", since, cache.add_comments)
        except Failing:
            api.notify("GitHub cannot list all comments at once. Reading them issue by issue.")
            stale = cache.with_unread_comments()
        stale = sorted({*stale, *cache.with_deleted_comments()})
        for number in self._progress.track(stale, description="Downloading threads"):
            cache.replace_comments(number, api.comments(repository, number))
            cache.commit()
        cache.set_note("complete since", since)
        cache.commit()

    def _follow(
        self,
        repository: str,
        listing: str,
        since: str,
        store: Callable[[list[Row]], None],
        **query: str,
    ) -> None:
        """Read a listing in order of last change, on from its bookmark.

        Each request starts at the last time seen, not at the next page number: an edit during
        the download shifts every later page, and GitHub refuses high page numbers.
        """
        start, bookmark = self._cache.note(listing) or (since, since)
        if since < start:
            start = bookmark = since
        path, page, read = f"/repos/{repository}/{listing}", 1, 0
        task = self._progress.add_task(f"Downloading {listing.rpartition('/')[2]}", total=None)
        while True:
            window = query | ({"since": bookmark} if bookmark else {})
            headers, rows = self._api.get(
                path,
                repository,
                sort="updated",
                direction="asc",
                per_page=PAGE_SIZE,
                page=page,
                **window,
            )
            store(rows)
            latest = rows[-1]["updated_at"] if rows else bookmark
            last_page = _LAST_PAGE.search(headers.get("link", ""))
            pages_left = int(last_page[1]) - page if last_page else None
            # A bulk edit can give more than a page of issues the same time.
            page, bookmark = (page + 1 if latest == bookmark else 1), latest
            self._cache.set_note(listing, [start, bookmark])
            self._cache.commit()
            read += len(rows)
            if 'rel="next"' not in headers.get("link", ""):
                self._progress.update(task, completed=read, total=read)
                return
            total = pages_left and read + pages_left * PAGE_SIZE
            self._progress.update(task, completed=read, total=total)


def read_live_config(api: Api, repository: str) -> LiveConfig:
    shared = f"{repository.partition('/')[0]}/.github"
    return LiveConfig(
        organisation=_file(api, shared) if shared != repository else None,
        repository=_file(api, repository),
    )


def _file(api: Api, repository: str) -> ConfigFile | None:
    name = f"{repository}/{CONFIG_PATH}"
    try:
        _, file = api.get(f"/repos/{repository}/contents/{CONFIG_PATH}", name)
    except NotShown as refused:
        if refused.status != 404:
            api.notify(f"{refused}. Going on without that file.")
        return None
    data = file_content(file, MAX_CONFIG_BYTES)
    return None if data is None else ConfigFile(name, data)
