"""A result, for a person at a terminal.

Importing rich takes a fifth of a run on one issue, so a plain reply is shown without it.
"""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pyromark
import typer

from bot.model import FactReading, Result

if TYPE_CHECKING:
    from rich.text import Text

_FOLDING = re.compile(r"^<details><summary>(.*)</summary>$|^</details>$|^<sub>(.*)</sub>$", re.M)
_BOLD, _ITALIC = ("\x1b[1m", "\x1b[22m"), ("\x1b[3m", "\x1b[23m")
_STYLES = {"Heading": _BOLD, "Strong": _BOLD, "Emphasis": _ITALIC}
_BLOCKS = frozenset({"Heading", "Paragraph", "Item", "List", "CodeBlock", "Rule"})


def comment_for_terminal(comment: str) -> "Text":
    from rich.text import Text

    return Text.from_ansi(styled(comment))


def styled(comment: str, width: int = sys.maxsize) -> str:
    """The comment with its folds opened. Only prose is wrapped, so that a log can be copied."""
    unfolded = _FOLDING.sub(lambda found: f"*{found[2]}*" if found[2] else "---", comment)
    return "\n".join(_lines(unfolded.partition("\n")[2], width)).strip("\n")


def _events(markdown: str) -> Iterator[tuple[str, str, Any]]:
    """Each event as its edge (`Start`, `End` or none), its name and its value."""

    def named(event: Any) -> tuple[str, Any]:
        return (event, None) if isinstance(event, str) else next(iter(event.items()))

    for name, value in map(named, pyromark.events(markdown)):
        yield (name, *named(value)) if name in ("Start", "End") else ("", name, value)


def _lines(markdown: str, width: int) -> Iterator[str]:
    text = bullet = target = ""
    numbers: list[int | None] = []
    for edge, name, value in _events(markdown):
        if name in _STYLES and edge == "End":
            text += _STYLES[name][1]
        if name in _BLOCKS and text:
            indent = "   " * len(numbers)
            if (edge, name) == ("End", "CodeBlock"):
                yield textwrap.indent(text.removesuffix("\n"), f"{indent}    ")
            else:
                yield from textwrap.wrap(
                    text,
                    width,
                    initial_indent=indent[3:] + bullet if bullet else indent,
                    subsequent_indent=indent,
                    break_long_words=False,
                    break_on_hyphens=False,
                )
            text = bullet = ""
        if name in _BLOCKS and edge != "End" and not numbers:
            yield ""
        match edge, name:
            case "Start", "List":
                numbers.append(value)
            case "End", "List":
                numbers.pop()
            case "Start", "Item":
                number = numbers[-1]
                bullet = " • " if number is None else f"{number}. "
                numbers[-1] = None if number is None else number + 1
            case "Start", "Link":
                target = value["dest_url"]
            case "End", "Link" if not text.endswith(target):
                text += f" ({target})"
            case "Start", _ if name in _STYLES:
                text += _STYLES[name][0]
            case "", "Rule":
                yield "─" * min(width, 40)
            case "", "Code":
                text += f"`{value}`"
            case "", _:
                text += value or " "


def show(result: Result) -> None:
    if result.comment:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
        typer.echo(styled(result.comment, width))
    else:
        typer.echo(f"No comment: {result.reason}.")
        for finding in result.findings:
            typer.echo(f"{finding.rule}: {finding.evidence[0].text}")
    if result.labels:
        typer.echo(f"\n{typer.style('Labels:', bold=True)} {', '.join(result.labels)}")
    if result.candidates:
        _show_candidates(result)
    for reading in result.fact_patterns:
        typer.echo(f"\n{_described(reading)}")


def _described(reading: FactReading) -> str:
    outcome = f"read {reading.value}" if reading.value else "read nothing"
    lines = [f"{typer.style(f'Fact {reading.fact}:', bold=True)} {outcome}"]
    lines.append(f"  pattern  {reading.pattern}")
    if seen := reading.seen:
        how = "matched" if reading.value else "nearest"
        lines.append(f"  {how}  {seen.text}  ({seen.source}:{seen.line})")
    return "\n".join(lines)


def _show_candidates(result: Result) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, padding=(1, 1, 0, 0))
    for heading in ("", "rule and line", "why"):
        table.add_column(heading, overflow="fold")
    for candidate in result.candidates:
        line = candidate.evidence
        table.add_row(
            Text("won", "green") if candidate.won else Text("lost", "dim"),
            Text.assemble((candidate.rule, "bold"), f"\n{line.source}:{line.line} {line.text}"),
            Text(candidate.why),
        )
    Console(highlight=False).print(table)
