import typer

app = typer.Typer(add_completion=False)


@app.command()
def demo() -> None:
    """Watch the real server answer issues on a local stand-in for GitHub. Needs no account."""
    import asyncio

    from rich.console import Console
    from rich.panel import Panel
    from rich.text import Text

    from bot.cli.terminal import comment_for_terminal
    from bot.tools.demo.issues import EARLIER
    from bot.tools.demo.run import run_demo

    Console(stderr=True).print("Starting the server and delivering signed webhooks...", style="dim")
    console = Console(highlight=False)
    issues = asyncio.run(run_demo())
    console.print(f"\nOn starting, the server read the repository's past: #1, “{EARLIER.title}”.")
    for answered in issues:
        title = Text(f"#{answered.number} {answered.sample.title}", "bold")
        console.print("", Panel(Text(answered.sample.body), title=title, title_align="left"))
        if answered.comment:
            reply = comment_for_terminal(answered.comment)
            author = Text("crashbot[bot] commented", "bold")
            console.print(Panel(reply, title=author, title_align="left", border_style="green"))
        else:
            console.print(Text(f"No comment: {answered.reason}."))
        if answered.labels:
            console.print(Text.assemble(("Labels: ", "bold"), ", ".join(answered.labels)))
    console.print("\nTry your own log: crashbot triage FILE. Install the App: crashbot setup.")
