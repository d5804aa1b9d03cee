"""A backtest in one screen of a terminal."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.tools.backtest.changes import Change
from bot.tools.backtest.replay import Treatment
from bot.tools.backtest.report.wording import config_name, counted, one_line, share, shown_title
from bot.tools.backtest.run import Backtest

_TOP = 5
_MAX_CHANGES = 30
_BAR_WIDTH = 30
_COLOURS = dict(zip(Treatment, ("green", "blue", "yellow", "dim"), strict=True))


def print_summary(backtest: Backtest, report: Path) -> None:
    console, total = Console(highlight=False, markup=False, emoji=False), len(backtest.replayed)

    def say(text: str, style: str = "") -> None:
        console.print(text, style=style, soft_wrap=True)

    say(f"{backtest.history.name}: {counted(total, 'issue')} under {config_name(backtest.config)}")
    say(
        f"{counted(backtest.crashes, 'crash report')}; {backtest.answered:,} "
        f"({share(backtest.answered, backtest.crashes)}) would get a comment.\n",
        "bold",
    )
    console.print(_outcomes(backtest))
    if backtest.hits:
        say(f"\nTop rules, of {len(backtest.hits):,} that diagnosed an issue", "bold")
        for rule, entries in list(backtest.hits.items())[:_TOP]:
            say(f"{len(entries):6,}  {rule}")
    if idle := backtest.idle_rules:
        say(f"\nYour rules that never fired: {', '.join(idle)}")
    if groups := [group for group in backtest.groups if group.specific]:
        say(
            f"\nUnknown crashes that a rule could answer, of {counted(len(groups), 'group')}",
            "bold",
        )
        for group in groups[:_TOP]:
            line = f"{len(group.members):6,}  {one_line(group.signature)}"
            console.print(line, no_wrap=True, overflow="ellipsis")
            say(f"        {one_line(backtest.draft_command(group))}", "dim")
    if backtest.baseline:
        changed = counted(len(backtest.changes), "issue changes", "issues change")
        say(f"\nAgainst {config_name(backtest.baseline)}: {changed}", "bold")
        print_changes(console, backtest.changes, "in the report")
    say(f"\nEvery reply: {report}. Nothing was written to GitHub.")


def print_changes(console: Console, changes: Sequence[Change], rest: str) -> None:
    for change in changes[:_MAX_CHANGES]:
        issue = change.after.issue
        heading = Text(one_line(f"{issue.name:>6}  {shown_title(issue.title)}"))
        console.print(heading, no_wrap=True, overflow="ellipsis")
        console.print(Text(one_line(f"        {change.summary}"), "cyan"), soft_wrap=True)
    if len(changes) > _MAX_CHANGES:
        console.print(Text(f"        and {len(changes) - _MAX_CHANGES:,} more {rest}"))


def _outcomes(backtest: Backtest) -> Table:
    table, total = Table.grid(padding=(0, 2)), len(backtest.replayed)
    table.add_column(justify="right", min_width=6)
    table.add_column()
    table.add_column(justify="right")
    for outcome, count in backtest.outcomes.items():
        bar = Text("█" * round(_BAR_WIDTH * count / max(total, 1)), _COLOURS[outcome])
        table.add_row(f"{count:,}", outcome.value, share(count, total), bar)
    return table
