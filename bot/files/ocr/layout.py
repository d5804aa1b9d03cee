"""Rebuilding the lines that a program printed from the boxes of text that OCR found."""

import re
from collections.abc import Callable
from statistics import median
from typing import NamedTuple
from unicodedata import east_asian_width

from bot.core.read.traces import MISREAD_OPENING

_NARROWEST_WRAP = 30
"""Columns. Nobody reads a log in a narrower window."""
_PADDING = 6
"""Columns that a dialog may leave empty at its right edge."""
_NEW_LINE = re.compile(
    rf"[\w.]*[a-z](Error|Exception|Warning)(:|$)|[A-Z]\w+\.\w+(\.\w+)*:|{MISREAD_OPENING}"
    r"|(?i:error|fatal|warning|note|info|panic)( ?\w+\d)?:|\[[\w :.-]+\]"
    r"|\d{4}-\d\d-\d\d|\(\w+\) ?\w+[@:]|\w+@[\w-]+:|(PS )?[A-Z]:\\\S*>|[$>] "
)
# The characters that OCR mistakes for one another, where their neighbours decide.
_MISREAD: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b[0O][x×]([0-9a-fA-FO]{4,})\b", lambda found: "0x" + found[1].replace("O", "0")),
    # A zero among capitals: ERR0R. Not in codes such as C0A1 or GTX1080.
    (r"\b[A-Z]+(?:0[A-Z]+)+\b", lambda found: found[0].replace("0", "O")),
    # Sans-serif fonts draw l and I alike.
    (r"(?<=/)I(?=ib|ocal\b)|\bI(?=ib[\w+-]*\.(?:so|dll|dylib|a)\b)", "l"),
    (r"(?<=bin/)I(?=d\b)|\bI(?=d returned\b)", "l"),
    (r"\.d[lI1|]{2}(?!\w)", ".dll"),
    (r"\bl(?=mport|ndex|nvalid|llegal|nternal|nput|nit)", "I"),
)
_PATTERNS = [(re.compile(pattern, re.ASCII), right) for pattern, right in _MISREAD]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def lines_of(boxes: list[Box], edge: float) -> list[str]:
    """The lines of one pane whose right edge is at `edge`, indented and unwrapped."""
    rows = _rows(boxes)
    cell = median((box.right - box.left) / _columns(box.text) for box in _longest(boxes)) or 1
    left = min(row.left for row in rows)
    margin = max(row.right for row in rows)
    flush = sum(margin - row.right < cell for row in rows)
    # Text that stops well short of the edge had room to go on, unless rows end level.
    bounded = edge - margin < 12 * cell or flush > 2
    wrap_at = margin if bounded else edge - _PADDING * cell
    wraps = margin - left >= _NARROWEST_WRAP * cell
    lines: list[str] = []
    for above, row in zip([None, *rows], rows, strict=False):
        joint = _joint(above, row, wrap_at, cell) if above and wraps else None
        if joint is None:
            lines.append(" " * min(8, round((row.left - left) / cell)) + row.text)
        else:
            lines[-1] += joint + row.text
    return lines


def mend(line: str) -> str:
    for pattern, right in _PATTERNS:
        line = pattern.sub(right, line)
    return line


def _rows(boxes: list[Box]) -> list[Box]:
    groups: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        first = groups[-1][0] if groups else None
        if first and box.middle - first.middle < min(box.height, first.height) / 2:
            groups[-1].append(box)
        else:
            groups.append([box])
    return [_merged(sorted(group)) for group in groups]


def _merged(boxes: list[Box]) -> Box:
    row = boxes[0]
    for box in boxes[1:]:
        text = box.text
        # Boxes that overlap both read the character between them.
        if row.right - box.left > box.height / 4 and row.text[-1:] == text[:1]:
            text = text[1:].lstrip()
        row = row._replace(right=max(row.right, box.right), text=f"{row.text} {text}")
    return row


def _joint(above: Box, row: Box, margin: float, cell: float) -> str | None:
    """What joins `row` to the row above if it continues that row's line."""
    apart = row.middle - above.middle > 2 * max(above.height, row.height)
    if apart or row.left - above.left > 1.5 * cell or _NEW_LINE.match(row.text):
        return None
    room = (margin - above.right) / cell
    wide = _columns(row.text[0]) == 2
    if room < (2.2 if wide else 0.8):
        return ""  # a terminal breaks a line anywhere
    # Dialogs and notebooks move down a whole word that does not fit.
    word = row.text.split()[0]
    finished = word[0].isupper() or above.text.endswith((".", "。", "!", "?"))
    unfinished = above.text.endswith(",") or not finished
    return " " if unfinished and not wide and room < min(len(word), 40) + 1.5 else None


def _longest(boxes: list[Box]) -> list[Box]:
    """A box's padding distorts the width of a character least in these."""
    return sorted(boxes, key=lambda box: len(box.text))[-3:]


def _columns(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
