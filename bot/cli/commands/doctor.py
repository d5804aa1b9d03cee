import typer

app = typer.Typer(add_completion=False)


@app.command()
def doctor() -> None:
    """Check the key, permissions, events, webhook and database, and say how to mend each."""
    import asyncio

    from bot.tools.doctor.run import examine

    async def show() -> set[str]:
        statuses: set[str] = set()
        async for check in examine():
            typer.echo(str(check))
            statuses.add(check.status)
        return statuses

    if "FAIL" in asyncio.run(show()):
        raise typer.Exit(1)
