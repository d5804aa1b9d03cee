"""Which tag or commit a stated version means."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from packaging.version import InvalidVersion, Version

_TAG = re.compile(
    r"(?P<prefix>.*?)[-_/@]?v?\.?(?P<version>\d{1,9}(?:[._]\d{1,9})+[\w.-]{0,20})", re.I
)
_PLAIN_PREFIXES = ("", "r", "rel", "release", "releases", "version")
_COMMIT = re.compile(r"(?:^|[-+.]g?)((?=\d*[a-f])[0-9a-f]{7,40})$")


def commit_in(version: str) -> str | None:
    """A build from source often states its commit, as in 1.2-14-gabc1234."""
    found = _COMMIT.search(version)
    return found[1] if found else None


@lru_cache(maxsize=4096)
def parse(text: str) -> Version | None:
    try:
        return Version(text)
    except InvalidVersion:
        return None


def releases(tags: Mapping[str, str], names: Sequence[str]) -> dict[Version, str]:
    """Each version's tag. A version that several of a repository's packages have is left out."""
    prefixes = (*_PLAIN_PREFIXES, *names)
    found: dict[Version, list[tuple[bool, str]]] = {}
    for tag in tags:
        parts = _TAG.fullmatch(tag)
        version = parse(parts["version"].replace("_", ".")) if parts else None
        if parts and version and (prefix := parts["prefix"].lower()) in prefixes:
            found.setdefault(version, []).append((prefix not in _PLAIN_PREFIXES, tag))
    return {
        version: min(named)[1]
        for version, named in found.items()
        if not min(named)[0] or len({tags[tag] for _, tag in named}) == 1
    }


def newest_after(version: Version, released: Mapping[Version, str]) -> str | None:
    """The newest full release in the same series of tags, if it is later than `version`."""
    series = _series(released[version]) if version in released else None
    later = [
        other
        for other, tag in released.items()
        if other > version and not other.is_prerelease and series in (None, _series(tag))
    ]
    return released[max(later)] if later else None


def _series(tag: str) -> str:
    parts = _TAG.fullmatch(tag)
    return parts["prefix"].lower() if parts else ""
