"""Words and numbers that the terminal summary and the page share."""

from bot.rules.config import Config
from bot.text.redact import redact
from bot.tools.backtest.outcome import SHADOW, Treatment
from bot.tools.backtest.run import Backtest

_MAX_TITLE_CHARS = 256


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "0%"


def config_name(config: Config) -> str:
    names = [document.name for document in reversed(config.documents)]
    return " over ".join(names) or "the built-in rules"


def headline(backtest: Backtest) -> str:
    def part(count: int) -> str:
        return f"{count:,} ({share(count, backtest.crashes)})"

    return (
        f"{counted(backtest.crashes, 'crash report')}; {part(backtest.answered)} would get a "
        f"comment, {part(backtest.outcomes[Treatment.DIAGNOSED])} a cause, and "
        f"{part(backtest.labelled)} labels."
    )


def group_count(backtest: Backtest) -> str:
    crashes = sum(len(group.members) for group in backtest.groups)
    specific = sum(group.specific for group in backtest.groups)
    return (
        f"{counted(crashes, 'unknown crash', 'unknown crashes')} in "
        f"{counted(len(backtest.groups), 'group')}, {specific:,} of them specific enough for a rule"
    )


def caveats(backtest: Backtest) -> list[str]:
    """Why another way of counting would give another number, in Markdown."""
    notes = []
    if recorded := backtest.held.get(SHADOW):
        notes.append(f"With `mode: comment`, {recorded:,} would get a comment.")
    if linked := backtest.outcomes[Treatment.LINKED]:
        notes.append(
            "`triage --jsonl` reads each issue alone, so it may lack up to "
            f"{counted(linked, 'comment')} with a link and no cause."
        )
    if not backtest.as_opened and any(past.comments for past in backtest.history.issues):
        notes.append("These replies know how each thread went on. With `--as-opened` they do not.")
    if not backtest.with_checkout:
        notes.append("The server also reads the project's code and releases, as `--checkout` does.")
    return notes


def one_line(text: str) -> str:
    """Without what could steer a terminal or reverse the text beside it."""
    return "".join(character if character.isprintable() else " " for character in text)


def shown_title(title: str | None) -> str:
    return redact(one_line((title or "")[:_MAX_TITLE_CHARS])).strip() or "(no title)"
