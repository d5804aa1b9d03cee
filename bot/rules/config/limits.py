"""Refuse a config that would cost a shared service too much, before that cost is paid."""

from collections.abc import Iterator
from typing import Any

from bot.text.document import Document, InvalidFile, Location
from bot.text.patterns import PatternError, compiled

MAX_PATTERNS = 1000
MAX_EXAMPLES = 1000
MAX_GLOBS = 500
# A built-in pattern compiles to about 75 instructions.
MAX_INSTRUCTIONS = 100_000
# RE2 takes as long to read one \p{...} class, even where it then compiles to nothing.
_INSTRUCTIONS_IN_A_CLASS = 200
# A pattern that is too large has cost this much by the time that RE2 gives up.
_INSTRUCTIONS_IN_A_FAILURE = 40_000

_PATTERNS = (
    "facts.*",
    "rules.*.match",
    "rules.*.ignore",
    "rules.*.*.seen",
    "rules.*.causes.*.*.seen",
)
_COUNTED = (
    (_PATTERNS, MAX_PATTERNS, "patterns; join some with |"),
    (("rules.*.examples.match", "rules.*.examples.no_match"), MAX_EXAMPLES, "examples; drop some"),
    (("disable", "enable", "rules.*.explains"), MAX_GLOBS, "rule ids and globs; use a wider glob"),
)


def check_limits(document: Document) -> None:
    for paths, limit, what in _COUNTED:
        for count, (location, _) in enumerate(_texts(document, paths), 1):
            if count > limit:
                raise InvalidFile(document.problem(location, f"more than {limit:,} {what}"))
    size = 0
    for location, pattern in _texts(document, _PATTERNS):
        size += _instructions(pattern)
        if size > MAX_INSTRUCTIONS:
            message = (
                f"the patterns up to here compile to over {MAX_INSTRUCTIONS:,} instructions; "
                "use .* in place of counted repeats and \\p classes"
            )
            raise InvalidFile(document.problem(location, message))


def _instructions(pattern: str) -> int:
    """Validation words what is wrong with a pattern that does not compile."""
    reading = pattern.lower().count("\\p") * _INSTRUCTIONS_IN_A_CLASS + len(pattern)
    if reading > MAX_INSTRUCTIONS:
        return reading
    try:
        return max(reading, int(compiled(pattern).programsize))
    except PatternError as error:
        return max(reading, _INSTRUCTIONS_IN_A_FAILURE * ("too large" in str(error)))


def _texts(document: Document, paths: tuple[str, ...]) -> Iterator[tuple[Location, str]]:
    for path in paths:
        yield from _walk(document.data, path.split("."), [])


def _walk(value: Any, steps: list[str], at: Location) -> Iterator[tuple[Location, str]]:
    """The text, or the list of texts, at a path in data that is not validated yet."""
    if isinstance(value, str) and not steps:
        yield at, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if not steps or steps[0] in ("*", key):
                yield from _walk(item, steps[1:], [*at, key])
