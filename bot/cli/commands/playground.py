import sys
from contextlib import suppress
from typing import Annotated

import typer

from bot.cli.options import CheckoutOption, ConfigOption

# A browser keeps a draft by the page's address, so the port must be the same each time.
USUAL_PORT = 8377

app = typer.Typer(add_completion=False)


@app.command()
def playground(
    config: ConfigOption = None,
    checkout: CheckoutOption = None,
    history: Annotated[
        str | None,
        typer.Option(metavar="OWNER/REPO | FILE.jsonl", help="Earlier issues to link to."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help=f"By default {USUAL_PORT}, or the next free one."),
    ] = None,
) -> None:
    """Try a config on an issue in a local page. Nothing is posted, and no file is changed."""
    import asyncio

    from bot.knowledge.checkout import Checkout
    from bot.rules.config.load import config_file, config_text, load_config
    from bot.tools.backtest.history.source import read_history
    from bot.tools.backtest.run import progress_bar
    from bot.tools.playground.knowledge import Knowledge
    from bot.tools.playground.server import HOST, make_app, serve
    from bot.tools.playground.trial import checked

    def announce(taken: int) -> None:
        print(f"http://{HOST}:{taken}/", flush=True)
        if port is None and taken != USUAL_PORT:
            print(f"Port {USUAL_PORT} is in use. Each port has its own draft.", file=sys.stderr)
        print("Open this address in a browser. Ctrl+C stops the playground.", file=sys.stderr)

    text = config_text(config_file(config)) if config else None
    knowledge = Knowledge(Checkout(checkout) if checkout else None)
    if history:
        usable, _ = checked(text or "")
        with progress_bar() as progress:
            issues = read_history(history, progress, reuse=True).issues
            knowledge.learn(progress.track(issues, description="Reading"), usable or load_config())
    ports = [*range(USUAL_PORT, USUAL_PORT + 10), 0] if port is None else [port]
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(make_app(text, path=config, knowledge=knowledge), ports, announce))
