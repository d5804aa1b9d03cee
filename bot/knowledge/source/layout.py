"""What the folders of a repository are usually for."""

import re

from bot.text.patterns import compiled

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
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
_GLOB_TOKEN = re.compile(r"\*\*/?|.")

SOURCE_ROOTS = ("", "src/", "lib/", "python/")
"""Folders that an installer leaves out of a file's path."""


def is_vendored(path: str) -> bool:
    """A copy of another project's code."""
    return bool(_IN_VENDORED.search(path))


def is_aside(path: str) -> bool:
    """No part of what the project ships."""
    return bool(_IN_ASIDE.search(path))


def selects(glob: str, path: str) -> bool:
    """As in CODEOWNERS: a folder takes all that is in it, and a bare name is found at any depth."""
    above = "" if "/" in glob.rstrip("/") else "(?:.*/)?"
    tokens = _GLOB_TOKEN.findall(glob.strip("/"))
    pattern = "".join(_WILDCARDS.get(token) or re.escape(token) for token in tokens)
    return bool(compiled(f"^{above}{pattern}(?:/|$)").search(path.encode()))


def folder_of(path: str) -> str:
    """With its closing slash, or empty at the top."""
    return path[: path.rfind("/") + 1]


def plain(name: str) -> str:
    """One spelling for a package's or a module's name."""
    return re.sub(r"[-_.]+", "-", name.lower())
