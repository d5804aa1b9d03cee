"""Take the markup off an issue's lines.

A CommonMark parser would hide the first line of "```Traceback ..." and read everything after a
misplaced fence as code. This scanner follows what the reporter meant.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.text.patterns import lazy_regex

IMAGES = lazy_regex(r"!\[[^\]\n]{0,300}+\]\("), lazy_regex(r"<(?i:img)\b")

_QUOTE = lazy_regex(r"(?: {0,3}>(?!>> ) ?)++")
_FENCE = lazy_regex(r"`{3,}+|^\s*+~{3,4}+(?=[a-z]*$)")
_PRE = lazy_regex(r"</?pre\b[^<>]{0,300}+>")
_FENCE_INFO = lazy_regex(r"\s*+[A-Za-z0-9+#-]{0,14}+\s*+")
_LOG_WORD = lazy_regex(r"\s*(?:Killed|Aborted|\w+Error)\s*")
_HEADING = lazy_regex(r"#{1,6} +(.*)|(?:[0-9]\. )?(?:\*\*|__)([^*]{1,150})(?:\*\*|__) ?[:：]?$")
_TASK = lazy_regex(r"(?:[-*+]|[0-9]+\.) \[([ xX]?)\] ?")
_BULLET = lazy_regex(r"[-*+•] +")
_IMAGE = lazy_regex(r"!\[[^\]]{0,300}+\]\([^)]{0,2000}+\)")
_LINK = lazy_regex(r"\[([^\[\]]{0,500}+)\]\((?:https?:|file:|vscode|\.{0,2}/|url)[^)]{0,2000}+\)")
# Notebooks link each frame's file, and the link is copied with the traceback.
_EDITOR_LINK = lazy_regex(
    r"\[([^\[\]]{1,500}+)\]\((?:https://localhost:8080/#|file:|vscode)[^)]{0,2000}+\)"
)
_SUMMARY = lazy_regex(r"<summary>.{0,300}?</summary>")
_BREAK = lazy_regex(r"<br ?/?>", re.IGNORECASE)
_TAG = lazy_regex(
    r"</?(?:details|summary|code|img|b|i|em|strong|p|div|span|font|a|sub|kbd|samp|blockquote"
    r"|table|tbody|t[rdh]|[uo]l|li|h[1-6])(?: [^<>]{0,2000}+)?/?>",
    re.IGNORECASE,
)
_ENTITY = lazy_regex(r"&(?:[a-z]{2,6}|#[0-9]{1,6}|#x[0-9a-fA-F]{1,5});")
_ESCAPED = lazy_regex(r"\\([_*\[\]#<>])")
_BOLD = lazy_regex(r"(?<![\w*])\*\*(?=[^\s*])|(?<=[^\s*(])\*\*(?![\w*])")
_EXAMPLE = lazy_regex(r"[\[(](?:e\.?g\.?|i\.e\.|例如|比如|如[:：])[^\])]{0,150}+[\])]")


@dataclass(slots=True)
class RawLine:
    number: int
    text: str
    fence: int = 0
    """Which fenced block of the text it is in, counting from 1; 0 outside them."""
    quoted: bool = False
    heading: bool = False
    ticked: bool = False


def scan(markdown: str) -> Iterator[RawLine]:
    fences = 0
    fenced = quoted_fence = in_pre = in_comment = False
    closers_left = markdown.count("-->")
    for number, raw in enumerate(split_lines(markdown), 1):
        if not raw and not fenced:
            continue
        quote = _QUOTE.match(raw) if ">" in raw and (quoted_fence or not fenced) else None
        fenced = fenced and (bool(quote) or not quoted_fence or not raw.startswith("#"))
        text = raw[quote.end() :] if quote else raw
        if not fenced and (in_comment or "<!--" in text):
            text, in_comment = _without_comments(text, in_comment, closers_left)
        if closers_left:
            closers_left -= raw.count("-->")
        # HTML in a log, such as a server's error page, closes no backtick fence.
        ticks = "```" in text
        by_tag = (in_pre or not fenced) and not ticks and "pre" in text and bool(_PRE.search(text))
        splits = by_tag or ticks or "~~~" in text
        pieces = (_PRE if by_tag else _FENCE).split(text) if splits else [text]
        in_pre = by_tag if len(pieces) > 1 else in_pre
        for position, piece in enumerate(pieces):
            if position:
                fenced, quoted_fence = not fenced, bool(quote)
                fences += fenced
                if position == len(pieces) - 1 and _names_language(piece):
                    # "```python" always opens, which mends a missing fence above it.
                    fenced = fenced or (bool(piece.strip()) and not pieces[position - 1].strip())
                    continue
            if fenced:
                yield RawLine(number, _inside_fence(piece), fences, bool(quote))
            elif piece := piece.strip():
                yield from _outside_fence(number, piece, bool(quote))


def split_lines(text: str) -> list[str]:
    """A lone CR is a progress bar's, unless the text has no other line ends."""
    if "\n" not in text.rstrip():
        return text.split("\r")
    return [line.rstrip("\r") for line in text.split("\n")]


def _names_language(text: str) -> bool:
    return bool(_FENCE_INFO.fullmatch(text)) and not _LOG_WORD.fullmatch(text)


def _without_comments(text: str, in_comment: bool, closers_left: int) -> tuple[str, bool]:
    kept, position = [], 0
    while (found := text.find("-->" if in_comment else "<!--", position)) >= 0:
        if in_comment:
            closers_left -= 1
        elif closers_left <= 0:
            break
        else:
            kept.append(text[position:found])
        position, in_comment = found + (3 if in_comment else 2), not in_comment
    return "".join(kept if in_comment else [*kept, text[position:]]), in_comment


def _inside_fence(text: str) -> str:
    if "](" in text:
        text = _EDITOR_LINK.sub(r"\1", text)
    if "code>" in text:
        text = text.replace("<code>", "").replace("</code>", "")
    return _unescape(text)


def _unescape(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def _outside_fence(number: int, text: str, quoted: bool) -> Iterator[RawLine]:
    if text == "_No response_":
        return
    if text[0].isalpha() and "<" not in text:  # most lines
        yield RawLine(number, _inline(text), quoted=quoted)
    elif task := _TASK.match(text):
        if task[1].strip():
            yield RawLine(number, _inline(text[task.end() :]), quoted=quoted, ticked=True)
    elif heading := _HEADING.match(text):
        yield RawLine(number, _inline(heading[1] or heading[2] or ""), quoted=quoted, heading=True)
    else:
        bullet = _BULLET.match(text)
        for piece in _BREAK.split(text[bullet.end() :] if bullet else text):
            yield RawLine(number, _inline(piece), quoted=quoted)


def _inline(text: str) -> str:
    if "](" in text:
        text = _LINK.sub(r"\1", _IMAGE.sub(" ", text))
    if "<" in text:
        text = _TAG.sub(" ", _SUMMARY.sub(" ", text)).strip()
    if "**" in text:
        text = _BOLD.sub("", text)
    if "\\" in text and ":\\" not in text:
        text = _ESCAPED.sub(r"\1", text)
    if "[" in text or "(" in text:
        text = _EXAMPLE.sub("", text)
    if text.startswith("`") and (text.endswith("`") or text.count("`") == 1):
        text = text.strip("`")
    elif text.endswith("`") and text.count("`") == 1:
        text = text[:-1]
    return _unescape(text)
