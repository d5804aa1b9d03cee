"""What is known of packages in general, from `packages.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from bot.knowledge.source.layout import plain
from bot.text.document import Document

_BUILD = re.compile(r"-(?:gpu|cpu|headless|binary|nightly|macos)$")
_LANGUAGE = re.compile(r"^py(?:thon)?-?|-py(?:thon)?$")


@cache
def table(name: str) -> dict[str, list[str]]:
    path = Path(__file__).with_suffix(".yaml")
    tables: Any = Document(path.name, path.read_text("utf-8")).data
    return dict(tables[name])


def without_build(key: str) -> str:
    return _BUILD.sub("", key)


def modules_of(key: str) -> set[str]:
    """The names that a package may be imported under, each spelt as a key is."""
    package = without_build(key)
    known = table("imported_as").get(package, ())
    return {key, package, _LANGUAGE.sub("", package), *map(plain, known)}
