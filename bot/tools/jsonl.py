"""Issues from a file with one JSON object a line."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.model import InputError, Issue
from bot.text.decoding import read_text

MAX_JSONL_BYTES = 512 << 20


def read_issues(path: Path) -> Iterator[tuple[dict[str, Any], Issue]]:
    """Each row with its issue. The whole file is checked before the first is given."""
    text = read_text(path, MAX_JSONL_BYTES)
    if text.lstrip().startswith("["):
        raise InputError(f"{path}: a JSON array; write one object a line, as jq -c '.[]' does")
    lines = io.StringIO(text, newline=None)
    return iter([_row(f"{path}:{n}", line) for n, line in enumerate(lines, 1) if line.strip()])


def _row(place: str, line: str) -> tuple[dict[str, Any], Issue]:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too large or too deeply nested")
        raise InputError(f"{place}: not JSON ({cause}); write one object a line") from None
    if not isinstance(row, dict) or not row.keys() & {"title", "body"}:
        raise InputError(f'{place}: expected an object with "id", "title" and "body"')
    for key in ("title", "body"):
        if not isinstance(row.get(key), str | None):
            raise InputError(f'{place}: "{key}" must be a string or null')
    return row, Issue(title=row.get("title") or "", body=row.get("body"))
