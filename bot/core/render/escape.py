"""Put the reporter's text into Markdown so that it stays text."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import pyromark

from bot.rules.schema import PLACEHOLDER
from bot.text.patterns import lazy_regex

_BACKTICKS = lazy_regex(r"`+")
# Words and versions that GitHub cannot link. Seven hex digits could be a commit.
_WORD = r"(?:[A-Za-z0-9]{1,6}|(?![A-Fa-f]+\b)[A-Za-z]{7,20}|[0-9]{1,6}(?:\.[0-9]{1,6})+|sm_[0-9]+)"
_HARMLESS = lazy_regex(rf"{_WORD}(?: {_WORD}){{0,3}}")
# Not an option, a pattern, a bare "/" or a way up, and no backslash to join the next line.
_SHELL_WORD = lazy_regex(r"(?=.*\w)(?!.*\.\.[/\\]|.*[/\\]\.\.)[\w./@][\w.:/@+=,\\-]*(?<!\\)")
# In a heading, a block becomes prose, where these would notify or link.
_UNLINKED_SHELL_WORD = lazy_regex(rf"(?i:(?!.*(?:@|://|www\.|gh-[0-9]))){_SHELL_WORD.pattern}")
_APART = "\u200b"
_JOINS_A_VALUE = tuple("\\`@#&/:-.;")


def code_block(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in _BACKTICKS.findall(text))])
    return f"{fence}text\n{text}\n{fence}"


def code_span(text: str) -> str:
    # GitHub's parser gives up on very long runs of backticks, so none is let in.
    text = " ".join(text.replace("`", "'").split())
    return f"`{text}`" if text else ""


def inline(value: str) -> str:
    return value if _HARMLESS.fullmatch(value) else code_span(value)


def _default(placeholder: re.Match[str]) -> str:
    return "…" if placeholder[2] is None else placeholder[2]


def fill_plain(template: str, values: Mapping[str, str]) -> str:
    if "{" not in template:
        return template
    return "".join(
        _fill_code(part, values, word)
        if word
        else PLACEHOLDER.sub(lambda found: values.get(found[1]) or _default(found), part)
        for part, word in _parts(template)
    )


def fill_markdown(template: str, values: Mapping[str, str]) -> str:
    """The template is trusted Markdown, but for HTML, in which a code span would not protect."""
    if not any(mark in template for mark in ("{", "<", "~~~", "```")):
        return template
    filled = ""
    for part, word in _parts(template):
        text = _fill_code(part, values, word) if word else _fill_prose(part, values)
        # Two code spans that touch would read as one with a longer delimiter.
        filled += _APART * (filled.endswith("`") and text.startswith("`")) + text
    # Texts are joined into one paragraph, and a block at either end must keep its own lines.
    solid = [word is _UNLINKED_SHELL_WORD for part, word in _parts(template) if part.strip()]
    return "\n\n" * solid[0] + filled + "\n\n" * solid[-1]


@lru_cache(maxsize=512)
def _parts(template: str) -> list[tuple[str, re.Pattern[str] | None]]:
    """Prose and code in turn, the code with the kind of word that may enter it."""
    # HTML is escaped later, so it hides no code. In ASCII, the parser's offsets hold for the text.
    source = template.replace("<", "?").encode("ascii", "replace").decode()
    parts: list[tuple[str, re.Pattern[str] | None]] = []
    position = 0
    events: Any = pyromark.events_with_range(source)
    for event, place in events:
        match event:
            case {"Code": _}:
                word = _SHELL_WORD
            case {"Start": {"CodeBlock": _}}:
                word = _UNLINKED_SHELL_WORD
            case _:
                continue
        start, end = place["start"], place["end"]
        parts += [(template[position:start], None), (template[start:end], word)]
        position = end
    return [*parts, (template[position:], None)]


def _fill_code(code: str, values: Mapping[str, str], word: re.Pattern[str]) -> str:
    """Code gets pasted into a shell, so only one plain word may enter it."""

    def safe_word(found: re.Match[str]) -> str:
        # A shell would take the brackets of a hidden user name for redirections.
        value = values.get(found[1], "").replace("<user>", "USER")
        return value if word.fullmatch(value) else _default(found)

    return PLACEHOLDER.sub(safe_word, code)


def _fill_prose(text: str, values: Mapping[str, str]) -> str:
    def inert(found: re.Match[str]) -> str:
        value = values.get(found[1])
        if not value:
            return _default(found)
        # The character before could escape the span's backtick, or make "@" + value a mention.
        joined = found.string.endswith((*_JOINS_A_VALUE, "}"), 0, found.start())
        return _APART + code_span(value) if joined else inline(value)

    return PLACEHOLDER.sub(inert, text.replace("<", "&lt;").replace("`", "&#96;"))
