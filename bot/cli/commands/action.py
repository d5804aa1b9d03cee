import os

import typer

app = typer.Typer(add_completion=False)


@app.command()
def action() -> None:
    """Answer the issue in a GitHub Actions event, with the workflow's GITHUB_TOKEN."""
    import asyncio

    from bot.github.errors import GitHubError
    from bot.reconcile.action import advice, annotation, run, summary

    try:
        outcome = asyncio.run(run(os.environ))
    except GitHubError as error:
        typer.echo(annotation(advice(error)), err=True)
        raise typer.Exit(1) from None
    for warning in outcome.warnings:
        typer.echo(annotation(warning, "warning"), err=True)
    if outcome.kind == "broken-config":
        typer.echo(annotation(summary(outcome)), err=True)
        raise typer.Exit(1)
    typer.echo(summary(outcome))
