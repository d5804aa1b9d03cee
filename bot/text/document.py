"""YAML that remembers its line numbers, within limits, and the errors that point into it."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from bot.model import InputError

MAX_DEPTH = 20
MAX_EXPANDED_CHARS = 500_000
MAX_PROBLEMS = 20

Location = Sequence[str | int]
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_ISSUE_NUMBER = re.compile(r"[ \t]+#[0-9]+")
# Left by copying from a web page or by a Chinese keyboard, and hard to see.
_LOOKALIKE = re.compile(r" *(?:- )?(?:-?|[a-z_]+:)([\xa0\u3000])| *(?:- )?[a-z_]+(：)")
_LOOKALIKES = {"\xa0": "no-break space", "\u3000": "full-width space", "：": "full-width colon"}
_HINTS = {
    "unknown escape": "put patterns in single quotes, where a backslash needs no escape",
    "mapping values are not allowed": "quote a text that holds ': ', and check the indentation",
    "cannot start any token": "indent with spaces, and quote a text that starts with `, @ or >",
    "tab character": "indent with spaces",
    "alphabetic or numeric": "quote a text that starts with * or &",
    "expected comment or line break": "quote a text that starts with > or |, such as '>=2.0'",
    "expected ',' or": "check the quotes and brackets; inside [ ] or { }, quote each text",
    "maximum nesting depth": f"nest at most {MAX_DEPTH} levels deep",
    "while scanning a tag": "quote a text that starts with !",
}


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class InvalidFile(InputError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(choices), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


class Document:
    """Every scalar but null stays a string, so `off` is no boolean and `1.10` no float."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        # Holding each list and mapping keeps its id from being used again.
        self._lines: dict[int, tuple[Any, dict[Any, int]]] = {}
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._size = self._deepest = 0
        self._text_lines = text.split("\n")
        self.data: Any = None
        try:
            self._read(yaml.parse(text, Loader=yaml.CSafeLoader))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise InvalidFile(Problem(name, line, f"{error.reason}; remove it")) from None
        except UnicodeDecodeError:
            # The parser lets a tag's %-escapes through unchecked, and does not say where.
            line = next((n for n, row in enumerate(self._text_lines, 1) if "%" in row), 1)
            raise InvalidFile(Problem(name, line, "quote a text that starts with !")) from None

    def problem(self, location: Location, message: str) -> Problem:
        return self._problem_at(self.line(location), message)

    def line(self, location: Location) -> int:
        """The line of the deepest part of `location` that the file has."""
        value, line = self.data, 1
        for step in location:
            _, lines = self._lines.get(id(value), (None, {}))
            if step in lines:
                value, line = value[step], lines[step]
        return line

    def _read(self, events: Iterator[Any]) -> None:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                data = self._value(next(events), events, 0)
                if data is not None and self.data is not None:
                    raise self._error(event, "a second YAML document starts here; remove '---'")
                self.data = self.data if data is None else data

    def _value(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, depth)
        if not event.anchor:
            return self._node(event, events, depth)
        size, deepest, self._deepest = self._size, self._deepest, depth
        value = self._node(event, events, depth)
        self._anchors[event.anchor] = value, self._size - size, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return value

    def _node(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        self._size += 8
        if event.tag and not event.tag.startswith("tag:yaml.org,"):
            raise self._error(event, "quote a text that starts with !, such as '!=2.0'")
        if type(event) is yaml.ScalarEvent:
            return self._scalar(event)
        self._descend(event, depth + 1)
        read = self._mapping if type(event) is yaml.MappingStartEvent else self._sequence
        return read(events, depth + 1)

    def _scalar(self, event: Any) -> str | None:
        """Refuses the valid YAML that would silently lose what its writer meant."""
        text: str = event.value
        self._size += len(text)
        if event.style == ">" and not text:
            raise self._error(event, "quote a text that starts with >, such as '>8'")
        if event.style:
            return text
        end = event.end_mark
        line = self._text_lines[end.line] if end.line < len(self._text_lines) else ""
        if lost := _ISSUE_NUMBER.match(line, end.column):
            advice = "quote the text" if text else "write the number without #, or quote the text"
            raise self._error(event, f"YAML takes '{lost[0].strip()}' for a comment; {advice}")
        return None if text in _NULLS else text

    def _descend(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} levels deep")
        self._deepest = max(self._deepest, depth)

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(event, f"no anchor &{event.anchor}; quote a text that starts with *")
        value, size, height = self._anchors[event.anchor]
        self._descend(event, depth + height)
        self._size += size
        if self._size > MAX_EXPANDED_CHARS:
            raise self._error(event, f"aliases expand to over {MAX_EXPANDED_CHARS:,} characters")
        return value

    def _sequence(self, events: Iterator[Any], depth: int) -> list[Any]:
        items: list[Any] = []
        _, lines = self._lines[id(items)] = items, {}
        while type(event := next(events)) is not yaml.SequenceEndEvent:
            lines[len(items)] = event.start_mark.line + 1
            items.append(self._value(event, events, depth))
        return items

    def _mapping(self, events: Iterator[Any], depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        _, lines = self._lines[id(mapping)] = mapping, {}
        while type(event := next(events)) is not yaml.MappingEndEvent:
            key = self._value(event, events, depth)
            if not isinstance(key, str):
                raise self._error(event, "a key must be a word; quote a text that starts with {")
            if key in lines:
                raise self._error(event, f"'{key}' is already given on line {lines[key]}")
            value = self._value(next(events), events, depth)
            if key != "<<":
                mapping[key], lines[key] = value, event.start_mark.line + 1
                continue
            for merged in value if isinstance(value, list) else [value]:
                if not isinstance(merged, dict):
                    raise self._error(event, "'<<' takes a mapping or a list of mappings")
                mapping.update({name: merged[name] for name in merged if name not in mapping})
        return mapping

    def _error(self, event: Any, message: str) -> InvalidFile:
        return InvalidFile(self._problem_at(event.start_mark.line + 1, message))

    def _problem_at(self, line: int, message: str) -> Problem:
        first = max(1, line - 1)
        for number, text in enumerate(self._text_lines[first - 1 : line + 1], first):
            if found := _LOOKALIKE.match(text):
                message += f" (line {number} has a {_LOOKALIKES[found[1] or found[2]]}; retype it)"
                break
        return Problem(self.name, line, message)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> InvalidFile:
        cause = error.problem or "unreadable"
        # An unclosed quote or bracket is noticed far below the line that opens it.
        unclosed = re.search(r"end of stream|expected ',' or|expected ':'", cause)
        mark = error.context_mark if unclosed else error.problem_mark
        general = "check the indentation, quotes and brackets"
        hint = next((hint for sign, hint in _HINTS.items() if sign in str(error)), general)
        line = mark.line + 1 if mark else 1
        return InvalidFile(self._problem_at(line, f"not valid YAML: {cause}; {hint}"))
