"""Find a frame's function in a source file, by indentation, which serves in most languages."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

_MAX_LINE_CHARS = 400
_MAX_DEFINITIONS = 50
_BRACKETED = re.compile(r"<[^<>]*>|\([^()]*\)|\[[^\[\]]*\]")
_NAMELESS = re.compile(r"h[0-9a-f]{16}|func\d+|\d+|operator|lambda\$.*|<.*")
_NOT_A_DEFINITION = re.compile(
    r"\s*(?:(?:return|if|elif|else|for|while|with|await|throw|raise|assert|yield|case|new)\b"
    r"|//|/?\*|#)"
)
# What may stand at a function's own indentation without ending it.
_INSIDE = re.compile(r"\s*(?:[{):#]|//|$|where\b|try\b|\w+:\s*$)")


def short_name(function: str | None) -> str | None:
    """`load`, from `ns::Model<T>::load(int) const` or `pkg.(*Model).load`."""
    name, removed = (function or "")[:_MAX_LINE_CHARS].replace(".<", "\0<"), 1
    if "\0" in name and not name.rpartition("\0")[2].partition(">")[2]:
        return None  # as in Object.<anonymous>
    while removed:
        name, removed = _BRACKETED.subn("", name)
    parts = re.findall(r"~?[\w$]+", name.replace("{{closure}}", "").removesuffix(" const"))
    return next((part for part in reversed(parts) if not _NAMELESS.fullmatch(part)), None)


def spans(lines: Sequence[str], name: str) -> Iterator[range]:
    """The line numbers of each definition of that name."""
    word = re.escape(name)
    defines = re.compile(
        rf"\b(?:def|class|fn|func|fun|function)\b[^=]*?(?<![\w$]){word}(?![\w$])"
        rf"|^[\w\s:<>,*&~\[\]?@]*(?<![\w$~]){word}\s*(?:\(|[=:]\s*(?:async\b|function\b|\())"
    )
    starts = (
        (start, line)
        for start, line in enumerate(lines)
        if name in line and len(line) <= _MAX_LINE_CHARS and not line.rstrip().endswith(";")
        if defines.search(line) and not _NOT_A_DEFINITION.match(line)
    )
    for start, line in islice(starts, _MAX_DEFINITIONS):
        depth, end = _indent(line), start + 1
        while end < len(lines) and (_indent(lines[end]) > depth or _INSIDE.match(lines[end])):
            end += 1
        closed = end < len(lines) and lines[end].lstrip().startswith("}")
        # A call that goes on over several lines opens no body.
        if closed or re.search(r"\b(?:def|class)\b", line):
            yield range(start + 1, end + 1 + closed)


def code_of(lines: Sequence[str], span: range) -> str:
    """Without comment lines and spacing, whose changes mend nothing."""
    kept = (lines[n - 1] for n in span if not lines[n - 1].lstrip().startswith(("//", "# ")))
    return "".join("".join(kept).split()).replace("'", '"')


def _indent(line: str) -> int:
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())
