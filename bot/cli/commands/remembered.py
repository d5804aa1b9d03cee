import json
import textwrap
from dataclasses import asdict
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def remembered(
    repository: Annotated[str, typer.Argument(metavar="OWNER/REPO")],
    as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False,
) -> None:
    """List the answers that the server remembers for a repository. Reads DATABASE_URL."""
    from bot.github.address import site_of
    from bot.server.remembered import contents
    from bot.server.settings import load_settings
    from bot.server.storage.database import open_database

    settings = load_settings()
    site = site_of(settings.github_api_url)
    with open_database(settings.database_url, create=False) as database:
        found = database.transact(lambda connection: contents(connection, repository, site))
    if as_json:
        print(json.dumps(asdict(found), ensure_ascii=False))
        return
    unread = "" if found.complete else " Its past issues are not all read yet."
    print(f"{found.repository}: crashes {found.crashes}, answers {len(found.answers)}.{unread}")
    for one in found.answers:
        # A comment may hold a terminal's control codes.
        text = "".join(c for c in one.answer if c.isprintable() or c.isspace())
        print(f"\n#{one.number}  {one.source}  {one.url}")
        print(textwrap.indent("\n".join(text.splitlines()), "    "))
