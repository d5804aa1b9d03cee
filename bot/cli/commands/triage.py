import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.options import CheckoutOption, ConfigOption, read_config
from bot.model import InputError, Issue, Language, Result

if TYPE_CHECKING:
    from bot.knowledge.source.local import LocalSource
    from bot.rules.config import Config

MAX_ISSUE_BYTES = 2 << 20

app = typer.Typer(add_completion=False)


@app.command()
def triage(
    source: Annotated[
        str,
        typer.Argument(metavar="[FILE | - | ISSUE_URL]", help="The issue's body, or its address."),
    ] = "-",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The issue's title.")] = None,
    attach: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A log, archive or screenshot.")
    ] = None,
    config: ConfigOption = None,
    language: Annotated[
        Language | None, typer.Option(help="Reply in this language, not the reporter's.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    jsonl: Annotated[
        Path | None, typer.Option(metavar="FILE", help='Read {"id", "title", "body"} lines.')
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show why each rule won or lost, and what facts saw.")
    ] = False,
    checkout: CheckoutOption = None,
) -> None:
    """Show the reply that an issue would get. Nothing is posted."""
    from bot.core import pipeline

    clone = _open_clone(checkout) if checkout else None

    def answer(issue: Issue, settings: "Config", url: str | None = None) -> Result:
        if clone:
            analysis, found = clone.analyse(issue, settings, url=url)
        elif url:
            from bot.tools.issue_url import analyse_with_source

            analysis, found = analyse_with_source(url, issue, settings)
        else:
            analysis, found = pipeline.analyse(issue, settings), None
        return pipeline.compose(analysis, language=language, source=found, explain=explain)

    if jsonl:
        from bot.tools.jsonl import read_issues, skip_reason, skipped

        if source != "-" or title or attach:
            raise InputError("--jsonl takes no FILE, --title or --attach")
        settings = read_config(config)
        rows = [(row, issue, skip_reason(row, settings)) for row, issue in read_issues(jsonl)]
        issues = (issue for _, issue, reason in rows if not reason)
        if clone:
            results = (answer(issue, settings) for issue in issues)
        else:
            analyses = pipeline.analyse_each(issues, settings)
            results = (pipeline.compose(a, language=language, explain=explain) for a in analyses)
        for row, _, reason in rows:
            result = skipped(reason) if reason else next(results)
            _print_json({"id": row["id"]} | result.as_json())
        return
    issue, settings = _read_source(source, config, optional=bool(title or attach))
    issue = _amend(issue, title, attach or [], settings)
    result = answer(issue, settings, source if _is_url(source) else None)
    if as_json:
        _print_json(result.as_json(), indent=2)
    else:
        from bot.cli.terminal import show

        show(result)


def _open_clone(path: Path) -> "LocalSource":
    from bot.knowledge.checkout import Checkout
    from bot.knowledge.source.local import LocalSource

    return LocalSource(Checkout(path))


def _is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _read_source(source: str, config: Path | None, *, optional: bool) -> tuple[Issue, "Config"]:
    from bot.text.decoding import read_text

    if _is_url(source):
        from bot.rules.config.load import config_file
        from bot.tools.issue_url import read_issue_url

        found = read_issue_url(source, config_file(config) if config else None, _warn)
        return found.issue, found.config
    settings = read_config(config)
    if source == "-" and sys.stdin.isatty():
        if not optional:
            raise InputError("give a file or an issue's URL, or pipe the text in")
        return Issue(), settings
    body = read_text(Path(source), MAX_ISSUE_BYTES, "give a log with --attach")
    return Issue(body=body), settings


def _amend(issue: Issue, title: str | None, attach: list[Path], config: "Config") -> Issue:
    if attach:
        from bot.files.contents import read_local

        files = [file for path in attach for file in read_local(path, config)]
        for file in files:
            if file.problem:
                _warn(f"{file.name}: {file.problem}")
        issue = replace(issue, attachments=[*issue.attachments, *files])
    return issue if title is None else replace(issue, title=title)


def _warn(message: str) -> None:
    print(f"crashbot: {message}", file=sys.stderr)


def _print_json(value: Any, indent: int | None = None) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    sys.stdout.buffer.write(text.encode(errors="backslashreplace") + b"\n")
