import sys
from contextlib import suppress
from typing import Annotated

import typer

from bot.cli.options import ConfigOption

app = typer.Typer(add_completion=False)


@app.command()
def playground(
    config: ConfigOption = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, show_default=False, help="By default, any free one.")
    ] = 0,
) -> None:
    """Try a config on an issue in a local page. Nothing is posted or saved."""
    import asyncio

    from bot.rules.config.load import config_file, config_text
    from bot.tools.playground.server import serve

    text = config_text(config_file(config)) if config else None
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(text, port, _announce))


def _announce(address: str) -> None:
    print(address, flush=True)
    print("Open this address in a browser. Ctrl+C stops the playground.", file=sys.stderr)
