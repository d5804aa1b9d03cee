"""As much of a post as it takes to judge a reply, redacted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.read.markdown import split_lines
from bot.model import Evidence
from bot.text.redact import redact
from bot.tools.backtest.report.wording import counted, one_line

_LINE_CHARS, _AROUND = 500, 6
# Neither can be told one line at a time.
_HIDDEN_NOTE = re.compile(r"<!--(?:(?!<!--).){0,3000}?-->", re.DOTALL)
_PRIVATE_KEY = re.compile(r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)((?:\s*+[\w+/=]{16,}+)*+)")


@dataclass(frozen=True, slots=True)
class Shown:
    text: str
    decisive: bool = False
    gap: bool = False


def excerpt(post: object, room: int, evidence: Evidence | None = None) -> list[Shown]:
    """Its first `room` characters, and the lines around `evidence`, which must be from it."""
    text = _PRIVATE_KEY.sub(lambda key: key[1] + _line_ends(key[2]), str(post or ""))
    text = _HIDDEN_NOTE.sub(lambda note: _line_ends(note[0]), text)
    return list(_chosen(split_lines(text), room, evidence))


def _line_ends(text: str) -> str:
    return "\n" * text.count("\n")


def _chosen(lines: list[str], room: int, evidence: Evidence | None) -> Iterator[Shown]:
    left_out, above = 0, ""
    for number, line in enumerate(map(str.rstrip, lines), 1):
        decisive = evidence is not None and number == evidence.line
        if room <= 0 and not (evidence and abs(number - evidence.line) <= _AROUND):
            left_out += bool(line)
            continue
        if left_out:
            yield _gap(left_out)
        if evidence and decisive and not 0 < len(line) <= _LINE_CHARS:
            yield Shown(one_line(evidence.text), decisive=True)
        elif line or above:
            shown = redact(line[: 2 * _LINE_CHARS], 0, _LINE_CHARS)
            yield Shown(one_line(shown.expandtabs(4)) + "…" * (len(line) > _LINE_CHARS), decisive)
            room -= max(len(shown), 40)
        left_out, above = 0, line
    if left_out:
        yield _gap(left_out)


def _gap(lines: int) -> Shown:
    return Shown(f"… {counted(lines, 'more line')}", gap=True)
