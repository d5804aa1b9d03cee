import json
import sys
import time
from dataclasses import asdict, astuple
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.server.feedback import Reply, Totals
    from bot.server.settings import ServerSettings

app = typer.Typer(add_completion=False)


@app.command()
def feedback(
    repository: Annotated[
        str | None, typer.Argument(metavar="[OWNER/REPO]", help="Only this repository.")
    ] = None,
    days: Annotated[int, typer.Option(min=1, max=36500, help="How far back to look.")] = 90,
    as_json: Annotated[bool, typer.Option("--json", help="Print the totals as JSON.")] = False,
) -> None:
    """Total the thumbs and `/crashbot wrong` that each rule's replies got."""
    import asyncio

    from bot.server.feedback import stored_replies, totals
    from bot.server.settings import load_settings
    from bot.server.storage.database import open_database

    settings = load_settings()
    with open_database(settings.database_url, create=False) as database:
        replies = stored_replies(database, time.time() - days * 86400, repository)
    by_rule = totals(asyncio.run(_refreshed(replies, settings)))
    if as_json:
        print(json.dumps([{"rule": rule, **asdict(total)} for rule, total in by_rule.items()]))
    elif by_rule:
        _show(by_rule)
    else:
        print(f"No replies in the last {days} days.")


async def _refreshed(replies: list["Reply"], settings: "ServerSettings") -> list["Reply"]:
    from bot.github.client import new_session
    from bot.github.errors import GitHubError
    from bot.model import InputError
    from bot.server.feedback import with_present_thumbs

    try:
        async with new_session() as session:
            return await with_present_thumbs(replies, settings.app(session))
    except (InputError, GitHubError) as error:
        print(f"crashbot: thumbs are as the server last saw them ({error})", file=sys.stderr)
        return replies


def _show(by_rule: dict[str, "Totals"]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    counts = (
        Column(name, justify="right") for name in ("replies", "shadowed", "+1", "-1", "wrong")
    )
    table = Table(Column("rule", overflow="fold"), *counts, box=None)
    for rule, total in by_rule.items():
        table.add_row(Text(rule), *map(str, astuple(total)))
    Console().print(table)
