import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ConfigOption, SinceOption, read_config

FAILED_CHECK = 1

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Check, list and draft rules.")


@app.command()
def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Config files, rule files or folders of them."),
    ] = None,
    pack: Annotated[
        bool,
        typer.Option("--pack", help="Check the files as built-in rules, beside those that ship."),
    ] = False,
) -> None:
    """Check the schema, lint and run every example. Without a path, the built-in rules."""
    from bot.core.check.run import check_paths

    checked = check_paths(paths or [], pack=pack)
    for problem in checked.problems:
        print(problem, file=sys.stderr)
    print(f"Rules checked: {checked.rules}. Problems: {len(checked.problems)}.")
    if checked.problems:
        raise typer.Exit(FAILED_CHECK)


@app.command("list")
def list_rules(
    config: ConfigOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every field as JSON.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the catalogue page.")] = False,
) -> None:
    """List the rules that are on."""
    from bot.tools.catalogue import catalogue, plain_title

    rules = sorted(read_config(config).rules.values(), key=lambda rule: rule.id)
    if as_json:
        print(json.dumps([rule.model_dump() for rule in rules], indent=2))
    elif markdown:
        print(catalogue(rules), end="")
    else:
        width = max((len(rule.id) for rule in rules), default=0)
        for rule in rules:
            print(f"{rule.id:{width}}  {plain_title(rule, 'en')}")


@app.command()
def new(
    source: Annotated[
        str,
        typer.Argument(
            metavar="LOG | ISSUE_URL | OWNER/REPO | FILE.jsonl", help="Where the crash is."
        ),
    ],
    group: Annotated[
        str | None,
        typer.Option(metavar="ISSUE", help="Draft from every past issue with this one's crash."),
    ] = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="What happened, in a few words.")] = "",
    cause: Annotated[str, typer.Option(metavar="TEXT", help="Why, in one sentence.")] = "",
    fix: Annotated[str, typer.Option(metavar="TEXT", help="Something safe to try.")] = "",
    match: Annotated[str, typer.Option(metavar="PATTERN", help="Use this RE2 pattern.")] = "",
    rule_id: Annotated[str, typer.Option("--id", metavar="ID", help="The rule's id.")] = "",
    add: Annotated[
        bool, typer.Option("--add", help="Add the rule to the config, if it passes its check.")
    ] = False,
    config: Annotated[
        Path, typer.Option(metavar="FILE", help="The config to test the rule in and add it to.")
    ] = Path(".github/crashbot.yml"),
    since: SinceOption = None,
) -> None:
    """Draft and test a rule from a log, an issue or a backtest's group of unknown crashes."""
    from bot.rules.config.load import config_file
    from bot.tools.drafting.source import read_source
    from bot.tools.drafting.steps import Drafting, Given

    local = config_file(config) if config.exists() else None
    crashes = read_source(source, group, since, local)
    given = Given(id=rule_id, match=match, title=title, cause=cause, fix=fix, add=add)
    if not Drafting(crashes, config, local).run(given):
        raise typer.Exit(FAILED_CHECK)
