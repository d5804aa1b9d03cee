"""What a comment itself says, as against what it quotes, shows or hides."""

import re

_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_FENCED = re.compile(r"^ {0,3}(?:```|~~~).*?(?:(?:```|~~~)[ \t]*$|\Z)", re.DOTALL | re.MULTILINE)
# An answer by e-mail carries the message that it answers.
_QUOTED = re.compile(r"^ {0,3}>.*\n?|^On .{10,200}\swrote:$", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")
_MAX_CHARS = 8000


def visible(comment: str) -> str:
    return _HIDDEN.sub("", "\n".join(comment[:_MAX_CHARS].splitlines()))


def unquoted(comment: str) -> str:
    return _QUOTED.sub("", visible(comment)).strip()


def prose(comment: str) -> str:
    return _FENCED.sub("", unquoted(comment)).strip()


def sentences(comment: str) -> list[str]:
    return [text for part in _SENTENCE_END.split(prose(comment)) if (text := part.strip())]


def shortened(text: str, limit: int) -> str:
    """A command cut in half may do something else, so the cut is after a line or a sentence."""
    if len(text) <= limit:
        return text
    ends = [found.start() for found in _SENTENCE_END.finditer(text, 0, limit)]
    blocks = [range(*found.span()) for found in _FENCED.finditer(text)]
    end = max((end for end in ends if not any(end in block for block in blocks)), default=0)
    return f"{text[:end].rstrip()} …" if end else text[:limit].rsplit(" ", 1)[0] + " …"
