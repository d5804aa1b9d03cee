"""Past issues for the backtest's tests."""

import json
from datetime import UTC, datetime, timedelta

MISSING_MODULE = "```\nModuleNotFoundError: No module named 'yaml'\n```"
ONLY_HIGH = "min_confidence: high\nrules: [{id: python.import.missing-module, confidence: high}]"
TEXTS = ["--title", "Stale index", "--cause", "The index is too old.", "--fix", "Delete it."]


def day(number):
    return datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number)


def stale_index(version, user="alice"):
    """A crash that no built-in rule knows."""
    return (
        "It stops at start.\n\n```\nTraceback (most recent call last):\n"
        '  File "app.py", line 3, in <module>\n    load()\n'
        f"widgets.StaleIndexError: widget index /home/{user}/data/index.db was written by "
        f"format {version} and cannot be upgraded\n```"
    )


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def mixed_rows():
    bodies = [stale_index(3), MISSING_MODULE, "Please add a dark theme.", stale_index(12, "bob")]
    return [
        {"id": n, "title": f"Issue {n}", "body": body, "created_at": day(40 * n).isoformat()}
        for n, body in enumerate(bodies, 1)
    ]
