"""One JSON object a line, on standard error."""

import json
import logging
from datetime import UTC, datetime
from typing import Any

_logger = logging.getLogger("crashbot")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _logger.setLevel(logging.INFO)
    # dbos adds a plain-text handler of its own unless it finds one.
    logging.getLogger("dbos").handlers = [logging.NullHandler()]
    logging.getLogger("dbos").propagate = True
    logging.captureWarnings(True)


def log(
    message: str, level: int = logging.INFO, *, trace: BaseException | None = None, **fields: Any
) -> None:
    given = {name: value for name, value in fields.items() if value not in (None, ())}
    _logger.log(level, message, exc_info=trace, extra={"fields": given})


def describe(error: BaseException) -> str:
    """Its first line: the rest of a database's error is the statement."""
    return f"{type(error).__name__}: {error}".partition("\n")[0].removesuffix(": ")
