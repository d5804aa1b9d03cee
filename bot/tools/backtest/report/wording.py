"""Words and numbers that the terminal summary and the page share."""

from bot.rules.config import Config
from bot.text.redact import redact

_MAX_TITLE_CHARS = 256


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "0%"


def config_name(config: Config) -> str:
    names = [document.name for document in reversed(config.documents)]
    return " over ".join(names) or "the built-in rules"


def one_line(text: str) -> str:
    """Without what could steer a terminal or reverse the text beside it."""
    return "".join(character if character.isprintable() else " " for character in text)


def shown_title(title: str | None) -> str:
    return redact(one_line((title or "")[:_MAX_TITLE_CHARS])).strip() or "(no title)"
