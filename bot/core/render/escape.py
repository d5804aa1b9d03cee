"""Put the reporter's text into Markdown so that it stays text."""

import re
from collections.abc import Mapping

from bot.rules.schema import PLACEHOLDER

_BACKTICKS = re.compile(r"`+")
_CODE = re.compile(r"(?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)", re.DOTALL)
# Words and versions that GitHub cannot link. Seven hex digits could be a commit.
_WORD = r"(?:[A-Za-z0-9]{1,6}|(?![A-Fa-f]+\b)[A-Za-z]{7,20}|[0-9]{1,6}(?:\.[0-9]{1,6})+|sm_[0-9]+)"
_HARMLESS = re.compile(rf"{_WORD}(?: {_WORD}){{0,3}}")
_SHELL_WORD = re.compile(r"[\w.:/@+=,\\<>\[\] -]*")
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
    return PLACEHOLDER.sub(lambda found: values.get(found[1]) or _default(found), template)


def fill_markdown(template: str, values: Mapping[str, str]) -> str:
    """The template is trusted Markdown, but for HTML, in which a code span would not protect."""
    if "{" not in template and "<" not in template:
        return template
    parts, position = [], 0
    for code in _CODE.finditer(template):
        parts.append(_fill_prose(template[position : code.start()], values))
        parts.append(_fill_code(code[0], values))
        position = code.end()
    parts.append(_fill_prose(template[position:], values))
    filled = ""
    for part in parts:
        # Two code spans that touch would read as one with a longer delimiter.
        filled += _APART * (filled.endswith("`") and part.startswith("`")) + part
    return filled


def _fill_code(code: str, values: Mapping[str, str]) -> str:
    """Code in a fix gets pasted into a shell, so only a plain name may enter it."""

    def plain_name(found: re.Match[str]) -> str:
        value = values.get(found[1], "")
        plain = _SHELL_WORD.fullmatch(value) and not re.search(
            r"[<>]|^-| -", value.replace("<user>", "")
        )
        return value if value and plain else _default(found)

    return PLACEHOLDER.sub(plain_name, code)


def _fill_prose(text: str, values: Mapping[str, str]) -> str:
    def inert(found: re.Match[str]) -> str:
        value = values.get(found[1])
        if not value:
            return _default(found)
        # The character before could escape the span's backtick, or make "@" + value a mention.
        joined = found.string.endswith((*_JOINS_A_VALUE, "}"), 0, found.start())
        return _APART + code_span(value) if joined else inline(value)

    return PLACEHOLDER.sub(inert, text.replace("<", "&lt;").replace("`", "&#96;"))
