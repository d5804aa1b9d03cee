"""Issues from a file with one JSON object a line, in the names of GitHub's API or of `gh`."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.model import InputError, Issue, Result
from bot.rules.config import Config
from bot.text.decoding import read_text

MAX_JSONL_BYTES = 512 << 20
BY_A_BOT = "a bot opened the issue"

Row = dict[str, Any]


def read_issues(path: Path) -> Iterator[tuple[Row, Issue]]:
    """Each row with its issue. The whole file is checked before the first is given.

    A row with no `id` gets its `number` as one.
    """
    rows = read_rows(path)
    return iter([(row | {"id": _id(row)}, _issue(place, row)) for place, row in rows])


def read_rows(path: Path) -> list[tuple[str, Row]]:
    """Each after its place in the file."""
    text = read_text(path, MAX_JSONL_BYTES)
    if text.lstrip().startswith("["):
        raise InputError(f"{path}: a JSON array; write one object a line, as jq -c '.[]' does")
    lines = ((f"{path}:{n}", line) for n, line in enumerate(io.StringIO(text, newline=None), 1))
    return [(place, _row(place, line)) for place, line in lines if line.strip()]


def skip_reason(row: Row, config: Config) -> str | None:
    """Why the server would leave the issue alone."""
    if row.get("pull_request"):
        return "it is a pull request"
    if by_bot(row):
        return BY_A_BOT
    labels = map(str, label_names(row.get("labels")))
    return config.skip_reason(str(login(row.get("user") or row.get("author"))), labels)


def skipped(reason: str) -> Result:
    return Result(
        reply=False,
        reason=reason,
        language="en",
        findings=(),
        environment={},
        questions=(),
        labels=(),
        comment=None,
        signature=None,
        reason_code="skipped",
    )


def login(user: Any) -> Any:
    return (user.get("login") if isinstance(user, dict) else user) or ""


def label_names(labels: Any) -> Any:
    if not isinstance(labels, list):
        return [labels] if labels else []
    return [label.get("name") if isinstance(label, dict) else label for label in labels]


def by_bot(post: Row) -> bool:
    user = post.get("user") or post.get("author")
    user = user if isinstance(user, dict) else {"login": user}
    marked = user.get("is_bot") is True or "Bot" in (user.get("type"), user.get("__typename"))
    return marked or str(user.get("login")).endswith("[bot]")


def by_team(post: Row) -> bool:
    role = post.get("author_association") or post.get("authorAssociation")
    return role in ("OWNER", "MEMBER", "COLLABORATOR")


def _id(row: Row) -> Any:
    return row.get("number") if row.get("id") is None else row["id"]


def _issue(place: str, row: Row) -> Issue:
    if not (isinstance(row.get("comments"), list) and row["comments"]):
        return Issue(title=row.get("title") or "", body=row.get("body"), by_team=by_team(row))
    # Slow to import, and most files have no threads.
    from bot.tools.backtest.history.past import past_issue

    return past_issue(row | {"number": 0}, place).issue()


def _row(place: str, line: str) -> Row:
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
    return row
