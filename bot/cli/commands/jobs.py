import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from bot.model import InputError

if TYPE_CHECKING:
    from bot.server.queue.jobs import Jobs

app = typer.Typer(
    add_completion=False, no_args_is_help=True, help="List and retry the jobs that kept failing."
)


@app.command("list")
def list_failed(
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON array.")] = False,
) -> None:
    """List the failed jobs, each with its last error."""
    with _jobs() as jobs:
        rows = [
            {
                "id": failed.job.id,
                "received": datetime.fromtimestamp(int(failed.job.received_at), UTC).isoformat(),
                "delivery": failed.job.delivery,
                "subject": failed.job.subject,
                "error": failed.error,
            }
            for failed in jobs.failed()
        ]
    lines = [f"{row['id']}  {row['received']}  {row['subject']}  {row['error']}" for row in rows]
    print(json.dumps(rows) if as_json else "\n".join(lines) or "No failed jobs.")


@app.command()
def retry(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None,
    every: Annotated[bool, typer.Option("--all", help="Retry every failed job.")] = False,
) -> None:
    """Queue failed jobs again, for the server to run."""
    if bool(ids) == every:
        raise InputError("give ids from `crashbot jobs list`, or --all")
    with _jobs() as jobs:
        failed = {one.job.id: one.job for one in jobs.failed()}
        if unknown := [name for name in ids or () if name not in failed]:
            raise InputError(f"no failed job has the id {', '.join(unknown)}")
        for name in dict.fromkeys(ids or failed):
            jobs.retry(failed[name])
            print(f"Queued {failed[name].subject}")


@contextmanager
def _jobs() -> Iterator["Jobs"]:
    from bot.server.queue.jobs import Jobs
    from bot.server.settings import load_settings
    from bot.server.storage.database import open_database

    with open_database(load_settings().database_url, create=False) as database:
        yield Jobs(database)
