"""A backtest in one screen of a terminal."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.tools.backtest.changes import Change
from bot.tools.backtest.outcome import Treatment
from bot.tools.backtest.report.wording import (
    caveats,
    config_name,
    counted,
    group_count,
    headline,
    one_line,
    shown_title,
)
from bot.tools.backtest.run import Backtest

_TOP = 5
_MAX_CHANGES = 30
_BAR_WIDTH = 30
_COLOURS = dict(zip(Treatment, ("green", "magenta", "blue", "yellow", "dim"), strict=True))


def print_summary(backtest: Backtest, report: Path) -> None:
    console, total = Console(highlight=False, markup=False, emoji=False), len(backtest.replayed)

    def say(text: str, style: str = "") -> None:
        console.print(text, style=style, soft_wrap=True)

    def row(count: int, text: str) -> None:
        console.print(f"{count:6,}  {one_line(text)}", no_wrap=True, overflow="ellipsis")

    say(f"{backtest.history.name}: {counted(total, 'issue')} under {config_name(backtest.config)}")
    say(f"{headline(backtest)}\n", "bold")
    console.print(_outcomes(backtest))
    for caveat in caveats(backtest):
        say(caveat.replace("`", ""), "dim")
    if backtest.held:
        say("\nHeld back because", "bold")
        for reason, count in backtest.held.items():
            say(f"{count:6,}  {reason}")
    if backtest.hits:
        say(f"\nTop rules, of {len(backtest.hits):,} that found a crash", "bold")
        for rule, entries in list(backtest.hits.items())[:_TOP]:
            row(len(entries), rule)
    if idle := backtest.idle_rules:
        say(f"\nYour rules that never fired: {', '.join(idle)}")
    if backtest.repeats:
        say(f"\nMost repeated, of {len(backtest.repeats):,} that still lack an answer", "bold")
        for group in backtest.repeats[:_TOP]:
            first = group.members[-1].issue
            row(len(group.members), f"{first.name} {shown_title(first.title)}")
    if backtest.groups:
        say(f"\n{group_count(backtest)}", "bold")
        for group in [group for group in backtest.groups if group.specific][:_TOP]:
            row(len(group.members), group.signature)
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
    for outcome, count in backtest.outcomes.items():
        bar = Text("█" * round(_BAR_WIDTH * count / max(total, 1)), _COLOURS[outcome])
        table.add_row(f"{count:,}", outcome.value, bar)
    return table
