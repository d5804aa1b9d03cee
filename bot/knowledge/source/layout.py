"""What the folders of a repository are usually for."""

import re

_VENDORED = (
    r"_?vendor(?:ed)?|third[_-]?party|3rd[_-]?party|extern(?:als?)?|deps|node_modules"
    r"|(?:site|dist)-packages"
)
_ASIDE = (
    r"_*tests?_*|testing|(?:test)?fixtures?|testdata|examples?|samples?|docs?|playgrounds?"
    r"|benchmarks?|templates?|\.[^/]+"
)
_IN_VENDORED = re.compile(rf"(?:^|/)(?:{_VENDORED})/", re.IGNORECASE)
_IN_ASIDE = re.compile(rf"(?:^|/)(?:{_VENDORED}|{_ASIDE})/", re.IGNORECASE)

SOURCE_ROOTS = ("", "src/", "lib/", "python/")
"""Folders that an installer leaves out of a file's path."""


def is_vendored(path: str) -> bool:
    """A copy of another project's code."""
    return bool(_IN_VENDORED.search(path))


def is_aside(path: str) -> bool:
    """No part of what the project ships."""
    return bool(_IN_ASIDE.search(path))


def folder_of(path: str) -> str:
    """With its closing slash, or empty at the top."""
    return path[: path.rfind("/") + 1]


def plain(name: str) -> str:
    """One spelling for a package's or a module's name."""
    return re.sub(r"[-_.]+", "-", name.lower())
