"""Undo what terminals, log collectors and pasting do to a log's lines."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from bot.core.read.traces import ESCAPED_BREAK, split_records

# Bounds what Python's backtracking patterns can cost on one line.
MAX_LINE_CHARS = 3000
_OVERLAP = 300

_ESCAPE = re.compile(
    r"(?:\x1b|␛|\ufffd|←|\^\[|\\(?:x1b|u001b|033|e))\[[0-9;?]{0,30}[A-Za-z]"
    r"|\x1b\][^\x07\x1b]{0,500}(?:\x07|\x1b\\)|\[(?:[0-9]{1,3};){0,5}[0-9]{1,3}m(?![\]s])"
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_DRAWING = re.compile("[\u2500-\u259f❱]+")
_PROGRESS = re.compile(
    r"[0-9]{1,3}%\|[^|]{0,300}+\|(?: ?[\w.]++/[\w.]++ \[[0-9:]++<[0-9:?]++, ?[^,\]]{0,20}+\]?)?"
)
_CLOCK = r"[0-9]{1,2}:[0-9]{2}:[0-9]{2}(?:[.,:][0-9]+)?(?:Z|\ ?[+-][0-9]{2}:?[0-9]{2}|\ [AP]M)?"
_DATE = r"(?:[0-9]{4}[-/.])?[0-9]{1,2}[-/.][0-9]{1,2}(?:[-/.][0-9]{2,4})?"
_PREFIX = re.compile(
    rf"""(?:(?:
        [A-Z][a-z]{{2}}\ [0-9]{{1,2}}\ {_CLOCK}\ \S+\ [^\s:]+:      # syslog
      | ERROR\ {_DATE}\ {_CLOCK}\ \[?[\w.]+:[0-9]+\]                # vLLM, on every traceback line
      | \[(?:{_DATE}[T\ ])?{_CLOCK}\]:? | (?:{_DATE}[T\ ])?{_CLOCK}(?::|\ [-|](?=\ )|-(?=[A-Z]))?
      | \[\ ?[0-9]+\.[0-9]{{6}}\]                                   # dmesg
      | \[(?i:rank|default|worker|node)[\ _-]?[0-9]+\]:? | \[[0-9]+,[0-9]+\]<std(?:err|out)>:
      | \([\w\ :.-]{{0,40}}pid=[0-9]+[^)]{{0,40}}\)                 # Ray and vLLM workers
      | [\w.-]{{1,60}}[-_][0-9]{{1,2}}\ \|                          # Compose
      | \#[0-9]+\ [0-9]+\.[0-9]+(?=\ )                              # BuildKit
      | \[pod/[^\]]{{1,200}}\] | \[std(?:err|out)\]:? | std(?:err|out)(?:\ [FP](?=\ )|:)
    )\ ?)+""",
    re.VERBOSE,
)
# CUDA prints an assertion from every thread, and they run together.
_AFTER_ASSERTION = re.compile(r"(?<=failed\.) (?=\S{1,300}:[0-9]++: )")
_JSON_TEXT = frozenset(
    {"msg", "message", "log", "text", "event", "error", "err", "exception", "exc_info"}
    | {"stack", "stacktrace", "stack_trace", "traceback", "reason", "detail"}
)


def clean_line(text: str) -> str:
    return strip_prefixes(_tidy(text))


def _tidy(text: str) -> str:
    if "[" in text or "\x1b" in text:
        text = _ESCAPE.sub("", text)
    if "%|" in text:
        text = _PROGRESS.sub(" ", text)
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = _DRAWING.sub(" ", unicodedata.normalize("NFC", text))  # macOS splits accents off
    return " ".join(text.split())


def strip_prefixes(text: str) -> str:
    prefix = _PREFIX.match(text)
    return text[prefix.end() :] if prefix else text


def records(raw: str) -> list[tuple[str, bool]]:
    """The cleaned lines that one pasted line holds, and whether each came from a logger."""
    found = []
    pieces, unpacked = _unpack(raw)
    for piece in pieces:
        for chunk in _chunks(piece) if len(piece) > MAX_LINE_CHARS else (piece,):
            tidy = _tidy(chunk)
            text = strip_prefixes(tidy)
            logged = unpacked or len(text) < len(tidy)
            for part in _AFTER_ASSERTION.split(text) if "failed. " in text else (text,):
                for record in split_records(part):
                    if record:
                        found.append((record, logged))
    return found


def _unpack(raw: str) -> tuple[list[str], bool]:
    """The lines, and whether they were packed into a JSON entry or a string literal."""
    if '{"' in raw and (fields := _json_fields(raw)):
        return [line for field in fields for line in field.splitlines()], True
    if "\\n" in raw and ESCAPED_BREAK.search(raw):
        return raw.replace("\\t", " ").replace('\\"', '"').split("\\n"), True
    return raw.split("\r"), False


def _json_fields(raw: str) -> list[str]:
    text = strip_prefixes(raw.strip())
    try:
        entry = json.loads(text) if text.startswith("{") else {}
    except (ValueError, RecursionError):
        return []
    level = entry.get("level") or entry.get("levelname") or entry.get("severity")
    tag = f"[{level.upper()}] " if isinstance(level, str) else ""
    return [tag + text for text in _texts(entry, depth=3)]


def _texts(entry: dict[str, Any], depth: int) -> Iterator[str]:
    for key, value in entry.items():
        if isinstance(value, str) and key.lower() in _JSON_TEXT:
            yield value
        elif isinstance(value, dict) and depth:
            yield from _texts(value, depth - 1)


def _chunks(text: str) -> Iterator[str]:
    """Overlapping pieces that start at a space where there is one, so that no token is halved."""
    start = 0
    while len(text) - start > MAX_LINE_CHARS:
        end = start + MAX_LINE_CHARS
        yield text[start:end]
        start = text.rfind(" ", start + MAX_LINE_CHARS // 2, end - _OVERLAP) + 1 or end - _OVERLAP
    yield text[start:]
