"""Tell the runtime's and libraries' frames from the application's, by `owners.yaml`."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from bot.core.read.traces.model import Owner
from bot.text.document import Document
from bot.text.patterns import lazy_regex

_OWNERS: tuple[Owner, ...] = ("library", "runtime")
# Bounds what the patterns can cost. A path's end and a function's start say the most.
_MAX_CHARS = 300
_BACKSLASHES = lazy_regex(r"\\+")


@cache
def _table() -> Any:
    path = Path(__file__).with_suffix(".yaml")
    return Document(path.name, path.read_text("utf-8")).data


@cache
def _patterns(runtime: str, owner: Owner, part: str) -> list[re.Pattern[str]]:
    sections = (_table()[name].get(owner, {}) for name in (runtime, "all"))
    return [re.compile(pattern) for section in sections for pattern in section.get(part, ())]


@lru_cache(maxsize=4096)
def owner_of(runtime: str, path: str | None, function: str | None) -> tuple[Owner, str | None]:
    """Whose the frame is, and the package if it is a library's."""
    path = _BACKSLASHES.sub("/", (path or "")[-_MAX_CHARS:])
    for owner in _OWNERS:
        for pattern in _patterns(runtime, owner, "paths") if path else ():
            if found := pattern.search(path):
                return owner, found[1] if pattern.groups else None
        for pattern in _patterns(runtime, owner, "functions"):
            if found := pattern.match(function or "", 0, _MAX_CHARS):
                return owner, found[1] if pattern.groups else None
    return "application", None
