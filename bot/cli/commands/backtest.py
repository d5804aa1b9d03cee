import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import CheckoutOption, ConfigOption, SinceOption
from bot.model import InputError

REPORT = Path("crashbot-backtest.html")

app = typer.Typer(add_completion=False)


@app.command()
def backtest(
    source: Annotated[
        str, typer.Argument(metavar="OWNER/REPO | FILE.jsonl", help="Whose issues to replay.")
    ],
    config: ConfigOption = None,
    baseline: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Compare with this config, not with the live one."),
    ] = None,
    since: SinceOption = None,
    as_opened: Annotated[
        bool, typer.Option("--as-opened", help="Replay each opening post, with no hindsight.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each issue's result, one a line.")
    ] = False,
    checkout: CheckoutOption = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where the report goes.", show_default=str(REPORT)),
    ] = None,
    offline: Annotated[
        bool, typer.Option("--offline", help="Use only what is already downloaded.")
    ] = False,
    fill_history: Annotated[
        bool,
        typer.Option(
            "--fill-history", help="Store the crashes in DATABASE_URL, for 'seen before'."
        ),
    ] = False,
) -> None:
    """Replay past issues and show what crashbot would have said. Nothing is written to GitHub.

    With --config, also show which issues that file would change. Reads GITHUB_TOKEN and
    GITHUB_API_URL.
    """
    from bot.knowledge.checkout import Checkout
    from bot.rules.config.load import CONFIG_PATH, config_file, read_document
    from bot.tools.backtest.history.source import is_file, read_history
    from bot.tools.backtest.report.html import write_report
    from bot.tools.backtest.report.summary import print_summary
    from bot.tools.backtest.run import progress_bar, run_backtest

    report = report or (None if as_json else REPORT)
    if report and (not report.parent.is_dir() or report.is_dir()):
        raise InputError(f"{report}: --report needs a file's name, in a folder that exists")
    inputs = {path.resolve() for path in (Path(source), config, baseline) if path}
    if report and report.resolve() in inputs:
        raise InputError(f"{report}: the report would overwrite this input")
    if fill_history and (config or is_file(source)):
        raise InputError("--fill-history needs OWNER/REPO under its live config, without --config")
    proposed, old = (config_file(path) if path else None for path in (config, baseline))
    # A slip in the YAML should not wait for the download.
    for file in filter(None, (proposed, old)):
        read_document(file)
    clone = Checkout(checkout) if checkout else None
    arguments = [source]
    arguments += ["--since", since.date().isoformat()] if since else []
    arguments += ["--config", str(config)] if config not in (None, Path(CONFIG_PATH)) else []
    with progress_bar() as progress:
        history = read_history(source, progress, since=since, offline=offline, dated=as_opened)
        done = run_backtest(
            history,
            progress,
            arguments=arguments,
            proposed=proposed,
            baseline=old,
            as_opened=as_opened,
            checkout=clone,
        )
    if report:
        write_report(done, report)
    # Only now, so that the last run's report is not taken for this one's.
    if not history.issues:
        raise InputError(f"{source}: no issues" + " since that day" * bool(since))
    if as_json:
        for entry in done.replayed:
            line = json.dumps({"id": entry.issue.id} | entry.result.as_json(), ensure_ascii=False)
            sys.stdout.buffer.write(line.encode(errors="backslashreplace") + b"\n")
    elif report:
        print_summary(done, report)
    if fill_history:
        from bot.tools.backtest.seen_before import store_signatures

        print(store_signatures(done), file=sys.stderr if as_json else sys.stdout)
