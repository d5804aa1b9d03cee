"""How people talk, as data: cues.yaml."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from bot.text.document import Document
from bot.text.patterns import compiled

# The tags and scopes that may come before a title's first word. To RE2, Chinese characters are \W.
_OPENING = r"^[^\w\p{Han}]*(?:\[[^\]]*\] ?|[\w./ -]+: )*[^\w\p{Han}]*"


@cache
def cue_table() -> Mapping[str, Mapping[str, Sequence[str]]]:
    """For each cue, its patterns with their examples."""
    path = Path(__file__).with_suffix(".yaml")
    table: dict[str, Any] = Document(path.name, path.read_text("utf-8")).data
    return table


def expand(pattern: str) -> str:
    return pattern.replace("{opening}", _OPENING)


@cache
def _any_of(cue: str) -> Any:
    joined = "|".join(f"(?:{expand(pattern)})" for pattern in cue_table()[cue])
    return compiled(joined, memory=4 << 20)  # with less, RE2 gives up on its fast automaton


def heard(cue: str, text: str) -> str | None:
    """The words in `text` that give the cue."""
    found = _any_of(cue).search(text.encode()) if text else None
    return found[0].decode() if found else None


def cue_span(cue: str, text: str) -> tuple[int, int] | None:
    span: tuple[int, int] | None = _any_of(cue).search(text).span() if heard(cue, text) else None
    return span
