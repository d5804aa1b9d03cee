import typer

app = typer.Typer(add_completion=False)


@app.command()
def serve() -> None:
    """Receive GitHub's webhooks and answer issues. Settings come from the environment."""
    from bot.server.settings import load_settings

    settings = load_settings()
    settings.require()  # before the slow imports

    from bot.server.serve import serve as run

    run(settings)
